//! Each unfinished battle has a file of its own, and nothing else is ever written over.

use std::{
    env, fs,
    io::{BufRead, BufReader},
    path::PathBuf,
    process::{Command, Stdio},
    thread,
    time::Duration,
};

use ironwake_content::Home;
use ironwake_host::{Autosave, Game, SavedGames};
use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus};
use tempfile::TempDir;

use crate::table::{played, start};

const RELEASED_SAVE: &[u8] = include_bytes!("../fixtures/save-v1.ironwake");

fn duel(orders: usize) -> Game {
    played(start("duel", 1), orders)
}

/// Each save's name and number of orders, the newest first.
fn saves(home: &Home) -> Vec<(String, usize)> {
    let saves = SavedGames(home).stored_games().into_iter().filter(|it| !it.is_replay);
    saves.map(|it| (it.name, Game::load(home, &it.path).unwrap().record().orders.len())).collect()
}

fn assert_saves(home: &Home, expected: &[(&str, usize)]) {
    let expected: Vec<_> = expected.iter().map(|&(name, orders)| (name.into(), orders)).collect();
    assert_eq!(saves(home), expected);
}

fn newest(home: &Home) -> PathBuf {
    SavedGames(home).unfinished().next().unwrap().path
}

#[test]
fn each_battle_keeps_to_its_own_file_until_it_becomes_a_replay() {
    let home = Home::in_memory();
    let [mut first, mut second] = [(); 2].map(|()| Autosave::new(&home));
    first.write(&duel(1)).unwrap();
    second.write(&duel(2)).unwrap();
    first.write(&duel(3)).unwrap();
    assert_saves(&home, &[("autosave-duel", 3), ("autosave-duel-2", 2)]);

    Autosave::continuing(&home, &newest(&home)).write(&duel(usize::MAX)).unwrap();
    assert_saves(&home, &[("autosave-duel-2", 2)]);
    let replay = SavedGames(&home).stored_games().remove(0);
    assert!(replay.is_replay && replay.summary.unwrap().verdict.is_some());
}

#[test]
fn a_battle_keeps_its_save_if_its_replay_cannot_be_written() {
    let home = Home::in_memory();
    home.write(&home.replays(), "a file in the folder's place").unwrap();
    let mut autosave = Autosave::new(&home);
    autosave.write(&duel(4)).unwrap();
    assert!(autosave.write(&duel(usize::MAX)).is_err());
    assert_saves(&home, &[("autosave-duel", 4)]);
}

#[test]
fn playing_on_from_a_copy_changes_neither_it_nor_its_namesake() {
    let home = Home::in_memory();
    Autosave::new(&home).write(&duel(1)).unwrap();
    let elsewhere = home.exports().join("autosave-duel.ironwake");
    duel(2).save(&home, &elsewhere).unwrap();
    let copy = SavedGames(&home).save_game("Mine", &duel(3)).unwrap();
    for (path, orders) in [(&elsewhere, 4), (&copy, 5)] {
        Autosave::continuing(&home, path).write(&duel(orders)).unwrap();
    }
    assert_saves(
        &home,
        &[("autosave-duel-3", 5), ("autosave-duel-2", 4), ("mine", 3), ("autosave-duel", 1)],
    );
    assert_eq!(Game::load(&home, &elsewhere).unwrap().record().orders.len(), 2);
}

#[test]
fn two_windows_that_continue_one_battle_part_ways() {
    let home = Home::in_memory();
    Autosave::new(&home).write(&duel(1)).unwrap();
    let [mut one, mut other] = [(); 2].map(|()| Autosave::continuing(&home, &newest(&home)));
    one.write(&duel(2)).unwrap();
    other.write(&duel(3)).unwrap();
    assert_saves(&home, &[("autosave-duel-2", 3), ("autosave-duel", 2)]);
}

#[test]
fn a_released_autosave_is_continued_past_a_finished_and_a_damaged_one() {
    let home = Home::in_memory();
    let path = |name: &str| home.saves().join(format!("{name}.ironwake"));
    home.write(&path("autosave-previous"), RELEASED_SAVE).unwrap();
    duel(usize::MAX).save(&home, &path("autosave")).unwrap();
    home.write(&path("autosave-duel"), "{").unwrap();
    assert_eq!(newest(&home), path("autosave-previous"));
    assert_eq!(SavedGames(&home).stored_games().len(), 3);

    Autosave::new(&home).write(&duel(1)).unwrap();
    assert_eq!(home.read(&path("autosave-duel"), 1).unwrap(), "{");
    assert_eq!(home.read_bytes(&path("autosave-previous"), 9).unwrap(), RELEASED_SAVE);
}

#[test]
fn a_deleted_save_comes_back_even_if_its_name_has_been_taken() {
    let home = Home::in_memory();
    Autosave::new(&home).write(&duel(1)).unwrap();
    let mut stored = SavedGames(&home).stored_games().remove(0);
    let deleted = SavedGames(&home).delete(&stored).unwrap();
    assert_saves(&home, &[]);
    Autosave::new(&home).write(&duel(2)).unwrap();
    SavedGames(&home).restore(&mut stored, &deleted).unwrap();
    assert_saves(&home, &[("autosave-duel", 2), ("autosave-duel-2", 1)]);
}

/// The test runs itself as the process to kill, with this naming the folder to save in.
const VICTIM: &str = "IRONWAKE_TEST_SAVE_FOR_EVER";

#[test]
fn a_process_killed_while_it_saves_leaves_a_whole_save() {
    if let Some(home) = env::var_os(VICTIM).map(Home::at) {
        let mut autosave = Autosave::continuing(&home, &newest(&home));
        for game in [5, 10, 15].map(duel).iter().cycle().take(10_000) {
            eprintln!("saving");
            autosave.write(game).unwrap();
        }
        return;
    }
    let folder = TempDir::new().unwrap();
    let home = Home::at(folder.path());
    Autosave::new(&home).write(&duel(5)).unwrap();
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(1);
    for _ in 0..200 {
        let mut victim = Command::new(env::current_exe().unwrap())
            .args([
                "--exact",
                "--nocapture",
                "autosaves::a_process_killed_while_it_saves_leaves_a_whole_save",
            ])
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
        let [(_, orders)] = saves(&home)[..] else { panic!("{:?}", saves(&home)) };
        assert!([5, 10, 15].contains(&orders));
    }
    // One that was killed before it could be locked is empty, and is cleared a minute later.
    let kept = fs::read_dir(Home::at(folder.path()).saves()).unwrap().map(Result::unwrap);
    let mut kept = kept.filter(|file| file.metadata().unwrap().len() > 0);
    assert!(kept.all(|file| file.path().extension().is_some_and(|it| it == "ironwake")));
}
