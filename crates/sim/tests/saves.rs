//! Saves and replays of whole battles. They are here because it takes the AI to play one.

use std::{
    env, fs,
    io::{BufRead, BufReader},
    process::{Command, Stdio},
    sync::Arc,
    thread,
    time::Duration,
};

use ironwake_ai::AiPlayer;
use ironwake_content::{Home, Library};
use ironwake_host::SavedGames;
use ironwake_host::{BATTLE_FORMAT, Game, RULES_VERSION};
use ironwake_report::markdown;
use ironwake_rules::{Player, Round};
use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus};
use serde_json::{Value, json};
use tempfile::TempDir;

fn start(scenario: &str, seed: u64) -> Game {
    let setup = Arc::clone(&Library::builtin().scenario(scenario).unwrap().setup);
    Game::new(setup, seed, [Player::Random, Player::Ensign])
}

/// Plays until it has this many orders, or is over.
fn played(mut game: Game, orders: usize) -> Game {
    let minds = game.record().players.map(|player| AiPlayer::new(player, game.record().seed));
    while let Some(side) = game.battle().turn().to_act {
        for order in minds[side as usize].decide(game.battle().view(side)) {
            if game.record().orders.len() >= orders {
                return game;
            }
            game.submit(side, order).unwrap();
        }
    }
    game
}

/// A game whose file was changed and sealed again, as by other rules.
fn altered(game: &Game, change: impl FnOnce(&mut Value)) -> Result<Game, String> {
    let mut body: Value = BATTLE_FORMAT.open(&game.to_bytes())?.parse()?;
    change(&mut body);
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
    let [latest, _] = SavedGames(&home).autosaves();
    for unreadable in [&newer, &whole[..900], "my notes"] {
        home.write(&latest, unreadable).unwrap();
        assert!(game.save(&home, &latest).unwrap_err().cause.starts_with("not overwritten"));
        SavedGames(&home).autosave(whole.as_bytes()).unwrap();
        let kept =
            SavedGames(&home).stored_games().into_iter().map(|it| home.read(&it.path, 1).unwrap());
        assert_eq!(kept.filter(|text| text == unreadable).count(), 1);
    }
}

#[test]
fn the_autosave_before_is_kept_and_stands_in_for_a_damaged_one() {
    let home = Home::in_memory();
    for orders in 1..=3 {
        SavedGames(&home).autosave(&played(start("duel", 1), orders).to_bytes()).unwrap();
    }
    let loaded = || {
        let (game, problems) = SavedGames(&home).load_autosave();
        (game.unwrap().record().orders.len(), problems.len())
    };
    assert_eq!(loaded(), (3, 0));
    home.write(&SavedGames(&home).autosaves()[0], "{").unwrap();
    assert_eq!(loaded(), (2, 1));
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

#[test]
fn names_stay_text_in_a_report() {
    let mut setup = (*start("duel", 1).record().setup).clone();
    setup.units[0].name = "<b>[a](b)|*\n# x".into();
    let game = played(Game::new(setup.into(), 1, [Player::Ensign; 2]), usize::MAX);
    let text = markdown(game.record());
    assert!(text.contains(r"| \<b\>\[a\](b)\|\* \# x |") && !text.contains("<b>"), "{text}");
    assert_eq!(text.matches("\n## Round ").count(), game.record().rounds.len());
}

/// The test runs itself as the process to kill, with this naming the folder to save in.
const VICTIM: &str = "IRONWAKE_TEST_SAVE_FOR_EVER";

#[test]
fn a_process_killed_while_it_saves_leaves_a_whole_save() {
    if let Some(home) = env::var_os(VICTIM).map(Home::at) {
        let sources =
            SavedGames(&home).stored_games().into_iter().filter(|stored| stored.is_replay);
        let saves: Vec<_> = sources.map(|stored| fs::read(stored.path).unwrap()).collect();
        for bytes in saves.iter().cycle().take(10_000) {
            eprintln!("saving");
            SavedGames(&home).autosave(bytes).unwrap();
        }
        return;
    }
    let folder = TempDir::new().unwrap();
    let home = Home::at(folder.path());
    for game in [5, 10, 15].map(|orders| played(start("duel", 1), orders)) {
        SavedGames(&home).save_replay(&game).unwrap();
        SavedGames(&home).autosave(&game.to_bytes()).unwrap();
    }
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(1);
    for _ in 0..200 {
        let mut victim = Command::new(env::current_exe().unwrap())
            .args(["--exact", "--nocapture", "a_process_killed_while_it_saves_leaves_a_whole_save"])
            .env(VICTIM, folder.path())
            .stdout(Stdio::null())
            .stderr(Stdio::piped())
            .spawn()
            .unwrap();
        let mut news = BufReader::new(victim.stderr.take().unwrap()).lines();
        assert_eq!(news.next().unwrap().unwrap(), "saving");
        thread::sleep(Duration::from_micros(rng.random_range(0..5000)));
        victim.kill().unwrap();
        assert!(!victim.wait().unwrap().success());
        for path in SavedGames(&home).autosaves() {
            assert!([5, 10, 15].contains(&Game::load(&home, &path).unwrap().record().orders.len()));
        }
    }
    // One that was killed before it could be locked is empty, and is cleared a minute later.
    let kept = fs::read_dir(Home::at(folder.path()).saves()).unwrap().map(Result::unwrap);
    let mut kept = kept.filter(|file| file.metadata().unwrap().len() > 0);
    assert!(kept.all(|file| file.path().extension().is_some_and(|it| it == "ironwake")));
}
