//! Saves and replays of whole battles.

use data_encoding::BASE64;
use flate2::{Compression, read::GzDecoder, write::GzEncoder};
use ironwake_content::{Home, Library};
use ironwake_host::{BATTLE_FORMAT, Game, RULES_VERSION, SavedGames};
use ironwake_rules::{Player, Round};
use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus};
use serde_json::{Value, json};

use crate::table::{played, start};

/// A game whose file was changed and sealed again, as by other rules.
fn altered(game: &Game, change: impl FnOnce(&mut Value)) -> Result<Game, String> {
    let mut body: Value = BATTLE_FORMAT.open(&game.to_bytes())?.parse()?;
    let packed = BASE64.decode(body["events"].as_str().unwrap().as_bytes()).unwrap();
    body["events"] = serde_json::from_reader(GzDecoder::new(&packed[..])).unwrap();
    change(&mut body);
    let mut gzip = GzEncoder::new(Vec::new(), Compression::fast());
    serde_json::to_writer(&mut gzip, &body["events"]).unwrap();
    body["events"] = json!(BASE64.encode(&gzip.finish().unwrap()));
    Game::from_bytes(&BATTLE_FORMAT.seal(&game.summary(), &body))
}

#[test]
fn a_battle_saved_at_any_point_goes_on_identically() {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(1);
    for scenario in Library::builtin().scenarios() {
        let seed = rng.random();
        let whole = played(start(&scenario.id, seed), 600);
        let mut game = start(&scenario.id, seed);
        let orders = &whole.record().orders;
        for given in orders {
            if rng.random_range(0..orders.len()) < 5 {
                game = Game::from_bytes(&game.to_bytes()).unwrap();
            }
            game.submit(given.side, given.order.clone()).unwrap();
        }
        assert!(game.to_bytes() == whole.to_bytes(), "{} with seed {seed}", scenario.id);
        assert_eq!(game.verify(), Ok(()));
    }
}

#[test]
fn a_battle_loads_even_if_no_scenario_file_could_describe_it() {
    let mut setup = (*start("duel", 1).record().setup).clone();
    setup.units[1].name = setup.units[0].name.clone();
    setup.units[1].position = setup.units[0].position;
    let bytes = Game::new(setup.into(), 1, [Player::Ensign; 2]).to_bytes();
    assert!(Game::from_bytes(&bytes).unwrap().to_bytes() == bytes);
}

#[test]
fn a_branch_and_a_rewind_are_the_game_as_it_was() {
    let whole = played(start("wolf-pack", 3), usize::MAX);
    for kept in (0..=whole.record().orders.len()).step_by(11) {
        let earlier = played(start("wolf-pack", 3), kept);
        assert!(whole.branch(kept).to_bytes() == earlier.to_bytes(), "{kept}");
        let mut undone = whole.clone();
        undone.rewind(&earlier.mark());
        assert!(undone.to_bytes() == earlier.to_bytes(), "{kept}");
    }
}

#[test]
fn a_save_cut_short_or_with_a_byte_changed_is_refused() {
    let bytes = played(start("duel", 1), 4).to_bytes();
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(1);
    for at in (0..400).chain((400..bytes.len() - 1).step_by(23)) {
        let cause = Game::from_bytes(&bytes[..at]).err().unwrap();
        assert!(cause.contains("cut short"), "{at}: {cause}");
        let mut changed = bytes.clone();
        changed[at] ^= rng.random_range(1..=255);
        assert!(Game::from_bytes(&changed).is_err(), "{at}");
    }
    let from_windows = format!("\u{feff}{}", String::from_utf8_lossy(&bytes).replace('\n', "\r\n"));
    assert!(Game::from_bytes(from_windows.as_bytes()).unwrap().to_bytes() == bytes);
}

#[test]
fn a_well_sealed_record_that_does_not_hold_together_is_refused() {
    let game = played(start("duel", 1), 20);
    let changes = [
        ("/setup/units/0/class/failures/factor", json!(0)),
        ("/setup/units/1/aboard", json!(9)),
        ("/deployment/ships/0/model/failures/table/factor", json!(0)),
        ("/rounds/0/dice/streams", json!([])),
        ("/present/events", json!(1 << 20)),
        ("/rounds", json!([])),
        ("/orders/0/0", json!(1 << 20)),
        ("/events/0", json!({ "did": [9, "dived"] })),
        ("/events/0", json!({ "ship": [0, { "mounts": [] }] })),
    ];
    assert!(altered(&game, |_| ()).is_ok());
    for (pointer, value) in changes {
        let changed = altered(&game, |record| *record.pointer_mut(pointer).unwrap() = value);
        assert!(changed.is_err(), "{pointer}");
    }
}

#[test]
fn verifying_names_the_first_round_that_differs_and_other_rules() {
    let game = played(start("line-of-battle", 1), usize::MAX);
    let in_third_round = game.record().rounds[2].orders_before;
    let mismatch =
        |change: &dyn Fn(&mut Value)| altered(&game, change).unwrap().verify().unwrap_err();

    let conceded = mismatch(&|record| record["orders"][in_third_round][2] = json!("concede"));
    assert_eq!((conceded.round, conceded.other_rules), (Round(3), None));
    let refused = mismatch(&|record| record["orders"][in_third_round][2] = json!("commit"));
    assert_eq!((refused.round, refused.refusal.is_some()), (Round(3), true));
    let older = mismatch(&|record| {
        record["rounds"][2]["dice"] = record["rounds"][1]["dice"].clone();
        record["rules_version"] = json!(RULES_VERSION + 1);
    });
    assert_eq!(older.round, Round(2));
    assert!(older.to_string().contains("from other rules"));
}

#[test]
fn a_file_that_cannot_be_read_is_never_overwritten() {
    let (home, game) = (Home::in_memory(), start("duel", 1));
    let whole = String::from_utf8(game.to_bytes()).unwrap();
    let newer = whole.replacen("\"version\":2", "\"version\":999", 1);
    assert!(Game::from_bytes(newer.as_bytes()).err().unwrap().contains("from a newer Ironwake"));
    let path = home.saves().join("mine.ironwake");
    for unreadable in [&newer, &whole[..900], "my notes"] {
        home.write(&path, unreadable).unwrap();
        assert!(game.save(&home, &path).unwrap_err().cause.starts_with("not overwritten"));
        assert_eq!(home.read(&path, 1).unwrap(), unreadable);
    }
}

#[test]
fn saves_and_replays_are_listed_and_an_unwritable_folder_is_reported() {
    let (home, game) = (Home::in_memory(), start("duel", 1));
    home.write(&home.replays(), "a file in the folder's place").unwrap();
    assert!(SavedGames(&home).save_replay(&game).unwrap_err().cause.starts_with("cannot write it"));
    let paths = ["../Mine", "mine"].map(|name| SavedGames(&home).save_game(name, &game).unwrap());
    assert_eq!(paths, ["mine.ironwake", "mine-2.ironwake"].map(|name| home.saves().join(name)));
    let summaries: Vec<_> =
        SavedGames(&home).stored_games().into_iter().map(|it| it.summary).collect();
    assert_eq!(summaries, [Ok(game.summary()), Ok(game.summary())]);
}
