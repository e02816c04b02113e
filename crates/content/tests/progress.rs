//! The record of battles won.

use ironwake_content::{Home, Library, Progress};
use ironwake_rules::Player::{Admiral, Captain, Ensign, Human, Random};

const VERSION_1: &str = include_str!("fixtures/progress-v1.toml");

fn home_with(text: &str) -> Home {
    let home = Home::in_memory();
    home.write(&home.progress(), text).unwrap();
    home
}

#[test]
fn version_1_is_read_and_is_what_the_game_writes() {
    let wins = [("duel", Admiral), ("first-command", Ensign), ("my own battle", Captain)];
    let (stored, home) = (Progress::read(&home_with(VERSION_1)).unwrap(), Home::in_memory());
    for (id, level) in wins {
        assert_eq!(stored.best(id), Some(level));
        Progress::note_win(&home, id, level).unwrap();
    }
    assert_eq!(home.read(&home.progress(), 1).unwrap(), VERSION_1);
}

#[test]
fn only_a_higher_level_of_the_ai_is_a_best() {
    let home = Home::in_memory();
    let bests = [Random, Human, Captain, Ensign, Captain, Admiral]
        .map(|level| Progress::note_win(&home, "duel", level).unwrap().is_a_best);
    assert_eq!(bests, [false, false, true, false, false, true]);
    assert_eq!(Progress::read(&home).unwrap().best("duel"), Some(Admiral));
}

#[test]
fn the_next_is_the_first_in_the_librarys_order_that_is_not_won() {
    let (library, home) = (Library::builtin(), Home::in_memory());
    for tutorial in [true, false] {
        for scenario in library.scenarios().iter().filter(|it| it.tutorial == tutorial) {
            assert_eq!(Progress::read(&home).unwrap().next(&library, tutorial), Some(scenario));
            Progress::note_win(&home, &scenario.id, Ensign).unwrap();
        }
        assert_eq!(Progress::read(&home).unwrap().next(&library, tutorial), None);
    }
}

#[test]
fn a_damaged_or_newer_record_is_reported_and_kept() {
    let cases = [
        (VERSION_1.replace("admiral", "emperor"), 4, "`duel` must be"),
        (VERSION_1.replace("version = 1", "version = 2"), 1, "newer"),
        (VERSION_1.replace("[beaten]", "[beaten"), 3, ""),
    ];
    for (text, line, cause) in cases {
        let home = home_with(&text);
        let problem = Progress::read(&home).unwrap_err();
        assert!(problem.line == Some(line) && problem.cause.contains(cause), "{problem}");
        assert_eq!(home.read(&home.progress(), 1).unwrap(), text);

        let (told, kept) = Progress::note_win(&home, "duel", Ensign).unwrap().set_aside.unwrap();
        assert_eq!((told, home.read(&kept, 1).unwrap()), (problem, text));
        assert_eq!(Progress::read(&home).unwrap().best("duel"), Some(Ensign));
    }
}
