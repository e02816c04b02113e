//! Repair at sea, and the ambush. Iron's DCN of 12 never fails, and its party clears 10 a watch.

use ironwake_campaign::{Denial, Stage, Voyage};
use ironwake_rules::{Side, Track};

use crate::umpire::*;

fn crippled(mut voyage: Voyage) -> Voyage {
    win(&mut voyage, &[failures(&[(Track::Engineering, 3), (Track::Weaponry, 4)], 5)]);
    assert_eq!(voyage.stage(), Stage::AtSea);
    voyage
}

#[test]
fn a_watch_takes_four_hours_and_mends_the_chosen_degree() {
    let mut voyage = crippled(reach(voyage(), 2));
    let mut other = voyage.clone();
    voyage.stand_a_watch().unwrap();
    assert_eq!((damage(&voyage.fleet()[IRON]), voyage.watches_left()), (([0, 0, 2, 4], 135), 179));
    other.set_mend_first(IRON, Track::Weaponry).unwrap();
    other.stand_a_watch().unwrap();
    assert_eq!(damage(&other.fleet()[IRON]), ([0, 0, 3, 3], 135));

    (0..4).for_each(|_| voyage.stand_a_watch().unwrap());
    assert_eq!(damage(&voyage.fleet()[IRON]), ([0, 0, 2, 3], 100));
    assert_eq!(voyage.stand_a_watch(), Err(Denial::NothingToRepair));
}

#[test]
fn damage_short_of_a_degree_is_worth_a_watch_only_with_no_port_ahead() {
    for (battle, stage) in [(1, Stage::InPort), (2, Stage::AtSea)] {
        let mut voyage = reach(voyage(), battle);
        win(&mut voyage, &[failures(&[], 19)]);
        assert_eq!(voyage.stage(), stage);
    }
}

#[test]
fn an_ambush_catches_those_under_repair_four_rounds_from_ready() {
    let mut voyage = crippled(voyage());
    voyage.stand_a_watch().unwrap();
    assert_eq!((voyage.stage(), damage(&voyage.fleet()[IRON]).1), (Stage::Ambushed, 145));
    let setup = voyage.next_setup().unwrap();
    assert_eq!(setup.units.iter().map(|it| it.unready_rounds).collect::<Vec<_>>(), [4, 0, 0]);

    win(&mut voyage, &[]);
    assert_eq!((voyage.stage(), voyage.ambush_risk(), voyage.coins()), (Stage::AtSea, 0, 150));
}

#[test]
fn conceding_an_ambush_gives_up_the_ships_that_cannot_move() {
    let mut voyage = crippled(voyage());
    voyage.stand_a_watch().unwrap();
    fight(&mut voyage, Side::Orange, &[]);
    let lost = [IRON, OAK].map(|ship| voyage.fleet()[ship].lost.is_some());
    assert_eq!((lost, voyage.defeats()), ([true, false], 0));
}

#[test]
fn a_crew_on_guard_mends_nothing() {
    let mut voyage = crippled(voyage());
    voyage.set_under_repair(IRON, false).unwrap();
    assert_eq!(voyage.stand_a_watch(), Err(Denial::NothingToRepair));
}

#[test]
fn getting_under_way_saves_the_tow() {
    let safe = || crippled(voyage_of(&TRIALS.replace("ambush_risk = 100", ""), 1));
    let (mut towed, mut mended) = (safe(), safe());
    assert!(towed.fleet()[IRON].could_get_under_way());
    towed.sail_on().unwrap();
    mended.stand_a_watch().unwrap();
    mended.sail_on().unwrap();
    assert_eq!((towed.watches_left(), mended.watches_left()), (162, 179));
}

#[test]
fn there_is_no_watch_past_the_deadline() {
    let voyage = crippled(voyage_of(&TRIALS.replace("days = 30", "days = 0"), 1));
    assert_eq!(voyage.check_watch(), Err(Denial::NoTime));
}
