//! A voyage as a file.

use ironwake_ai::AiPlayer;
use ironwake_campaign::{Refit, SavedVoyage, Stage, Voyage, play_out};
use ironwake_content::{Home, save_envelope::Format};
use ironwake_host::Game;
use ironwake_rules::{Player, Track};
use serde_json::{Value, json};

use crate::umpire::*;

const FIXTURE: &[u8] = include_bytes!("../fixtures/campaign-v1.voyage");
const WITH_A_PRIZE: &[u8] = include_bytes!("../fixtures/campaign-v2.voyage");

fn load(bytes: &[u8]) -> Result<SavedVoyage, String> {
    let home = Home::in_memory();
    let path = home.write_new(&home.saves(), "mine", "voyage", bytes).unwrap();
    SavedVoyage::load(&home, &path).map_err(|problem| problem.cause)
}

fn between_battles(voyage: &Voyage) -> SavedVoyage {
    SavedVoyage { voyage: voyage.clone(), battle: None }
}

/// Plays until it has at least this many orders, or is over.
fn played(mut game: Game, orders: usize) -> Game {
    let mind = AiPlayer::new(Player::Ensign, 1);
    while let Some(side) =
        game.battle().turn().to_act.filter(|_| game.record().orders.len() < orders)
    {
        for order in mind.decide(game.battle().view(side)) {
            game.submit(side, order).unwrap();
        }
    }
    game
}

#[test]
fn a_save_of_version_1_opens_and_plays_to_the_end() {
    let mut saved = load(FIXTURE).unwrap();
    assert_eq!((saved.voyage.stage(), saved.voyage.coins()), (Stage::Briefing, 150));
    assert_eq!(damage(&saved.voyage.fleet()[IRON]), ([1, 0, 0, 2], 60));
    saved.battle = saved.battle.map(|game| played(game, usize::MAX));
    saved.settle();
    assert_eq!((saved.voyage.stage(), saved.battle.is_none()), (Stage::Debrief, true));
    play_out(&mut saved.voyage, Player::Ensign, &mut Default::default());
    assert!(matches!(saved.voyage.stage(), Stage::Won | Stage::Lost));
}

#[test]
fn a_save_of_version_1_gets_its_ships_points_and_saves_as_the_newest() {
    let old = load(FIXTURE).unwrap();
    let units = &old.voyage.campaign().chapters[0].setup.units;
    assert!(old.voyage.fleet().iter().zip(units).all(|(ship, unit)| ship.points == unit.points));
    assert_eq!(load(&old.to_bytes()).unwrap().voyage, old.voyage);
}

#[test]
fn a_save_of_version_2_keeps_its_prize_and_its_refit_and_plays_to_the_end() {
    let mut saved = load(WITH_A_PRIZE).unwrap();
    let prize = &saved.voyage.fleet()[2];
    assert_eq!((&*prize.name, prize.is_prize), ("Foe 2", true));
    assert_eq!((&prize.refits[..], prize.class.mbl), (&[Refit::Rangefinders][..], 9));
    saved.battle = Some(played(saved.battle.unwrap(), usize::MAX));
    saved.settle();
    assert_eq!(saved.voyage.stage(), Stage::Debrief);
    play_out(&mut saved.voyage, Player::Ensign, &mut Default::default());
    assert!(matches!(saved.voyage.stage(), Stage::Won | Stage::Lost));
}

#[test]
fn reloading_at_any_stage_rerolls_nothing() {
    let steps: [fn(&mut Voyage); 7] = [
        |it| fight(it, ironwake_rules::Side::Blue, &[failures(&[(Track::Mobility, 3)], 0)]),
        |it| it.carry_on().unwrap(),
        |it| it.stand_a_watch().unwrap(),
        |it| win(it, &[]),
        |it| it.stand_a_watch().unwrap(),
        |it| it.sail_on().unwrap(),
        |it| it.leave_port(&it.suggested_orders()).unwrap(),
    ];
    let mut voyage = voyage();
    for step in steps {
        let mut reloaded = load(&between_battles(&voyage).to_bytes()).unwrap().voyage;
        step(&mut voyage);
        step(&mut reloaded);
        assert_eq!(reloaded, voyage);
    }
}

#[test]
fn a_battle_left_halfway_goes_on_identically() {
    let voyage = voyage();
    let halfway = played(voyage.open_battle().unwrap(), 9);
    let mut loaded =
        load(&SavedVoyage { voyage, battle: Some(halfway.clone()) }.to_bytes()).unwrap();
    loaded.settle();
    let [resumed, unbroken] = [loaded.battle.unwrap(), halfway].map(|game| played(game, 60));
    assert!(resumed.to_bytes() == unbroken.to_bytes());
}

#[test]
fn a_file_that_is_cut_short_changed_or_newer_is_refused() {
    for at in (0..FIXTURE.len() - 1).step_by(FIXTURE.len() / 60) {
        assert!(load(&FIXTURE[..at]).err().unwrap().contains("cut short"), "{at}");
        let mut changed = FIXTURE.to_vec();
        changed[at] ^= 1;
        assert!(load(&changed).is_err(), "{at}");
    }
    let newer = String::from_utf8_lossy(FIXTURE).replacen("\"version\":1", "\"version\":3", 1);
    assert!(load(newer.as_bytes()).err().unwrap().contains("newer"));
}

#[test]
fn a_well_sealed_voyage_that_does_not_hold_together_is_refused() {
    let format = Format { name: "Ironwake campaign", version: 1 };
    let changes = [
        ("/chapter", json!(5)),
        ("/chapter", json!(2)),
        ("/watches_left", json!(u32::MAX)),
        ("/campaign/chapters", json!([])),
        ("/campaign/chapters/4/setup/units", json!([])),
        ("/fleet/0/harm/model/failures/table/factor", json!(0)),
        ("/fleet/0/unfit/engine/downed", json!(u32::MAX)),
        ("/fleet/1/class/speed", json!(7)),
    ];
    for (pointer, value) in changes {
        let mut body: Value = format.open(FIXTURE).unwrap().parse().unwrap();
        *body["voyage"].pointer_mut(pointer).expect(pointer) = value;
        assert!(load(&format.seal(&(), &body)).is_err(), "{pointer}");
    }
    let format = Format { version: 2, ..format };
    let changes = [
        ("/fleet/2/refits", json!([])),
        ("/fleet/2/refits", json!(["rangefinders", "rangefinders"])),
        ("/fleet/2/points", json!(u32::MAX)),
        ("/fleet/1/is_prize", json!(true)),
    ];
    for (pointer, value) in changes {
        let mut body: Value = format.open(WITH_A_PRIZE).unwrap().parse().unwrap();
        body["battle"] = Value::Null;
        assert!(load(&format.seal(&(), &body)).is_ok());
        *body["voyage"].pointer_mut(pointer).expect(pointer) = value;
        assert!(load(&format.seal(&(), &body)).is_err(), "{pointer}");
    }
}

#[test]
fn the_previous_save_stands_in_and_a_damaged_one_is_never_overwritten() {
    let (home, first) = (Home::in_memory(), between_battles(&voyage()));
    let path = first.new_path(&home);
    first.save(&home, &path).unwrap();
    assert_ne!(first.new_path(&home), path);
    between_battles(&reach(voyage(), 2)).save(&home, &path).unwrap();
    assert_eq!(SavedVoyage::all_in(&home)[0].summary.as_ref().unwrap().battle, 2);

    home.write(&path, "{").unwrap();
    let (recovered, problems) = SavedVoyage::recover(&home, &path);
    assert_eq!((recovered.unwrap().voyage, problems.len()), (voyage(), 1));
    first.save(&home, &path).unwrap();
    assert_eq!(home.read(&home.saves().join("sea-trials-unreadable.voyage"), 1).unwrap(), "{");
}
