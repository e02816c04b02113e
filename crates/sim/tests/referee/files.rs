//! What a fight carries: its names, rules and systems.

use ironwake_content::{FileKind, document::Source};
use ironwake_rules::{Fact, Status};
use ironwake_sim::referee::{Command, Referee};

use crate::{CLASSES, Desk, read, read_drill, run};

const OWN_SYSTEM: &str = r#"name = "Test"
ships = [{ name = "Tub", class = "tub" }]
[systems.luck]
each_hit = ["damage hull"]
pools.hull = { points = 10, every.4 = "mishaps" }
tables.mishaps = { roll = "d6", 1-5 = "1 hull", 6 = { destroyed = true } }
[classes.tub]
name = "Tub"
kind = "ship"
luck = {}
"#;

#[test]
fn names_stay_text_in_the_log() {
    let mut desk = Desk::new();
    desk.enter(&["name <b>#1</b>", "1 rename *[A](x)*|", "1 5"]);
    let log = desk.referee.markdown();
    assert!(log.starts_with(r"# \<b\>\#1\</b\>") && !log.contains("[A]"), "{log}");
    assert!(log.contains(r"| \*\[A\](x)\*\| | Blue |"), "{log}");
}

#[test]
fn a_fault_in_a_file_is_told_with_its_line() {
    let cases = [
        ("entries = [{ ship = 3, bail = 1 }]", "from 1 to 2, not 3"),
        ("entries = [{ ship = 1 }]", "exactly one of"),
        ("closing = [{ ship = 1, dice = [{ for = 'dcn', d = 6, typed = 7 }] }]", "1 to 6, not 7"),
    ];
    for (text, cause) in cases {
        let why = read(&format!("{CLASSES}[[rounds]]\n{text}")).unwrap_err();
        assert!(why.starts_with("fight.toml:15: ") && why.contains(cause), "{why}");
    }
    assert!(read(&format!("version = 2\n{CLASSES}")).unwrap_err().contains("newer Ironwake"));
}

#[test]
fn a_fight_follows_its_rule_set_and_keeps_it() {
    let mut desk = Desk::new();
    desk.enter(&["1 25", "17", "end", "9"]);
    let house = "[rules.failures]\ncrew_hit = { weaponry = '2d8' }";
    let rules = read(&format!("{CLASSES}{house}")).unwrap().rules;
    desk.referee = desk.referee.obey(&Command::Rules(rules.clone()), 0).unwrap();
    assert_eq!(desk.asks(), "Valiant, crew hit: d8");
    desk.enter(&["8 7"]);
    assert_eq!(desk.state(0).get("crew").get("weapons"), &Fact::Number(85));
    assert_eq!(read(&desk.referee.fight().to_text()).unwrap().rules, rules);
    assert_eq!(run(&read_drill(&desk.referee.drill(0).to_text()), 1).rounds[0], desk.state(0));
    assert!(desk.referee.markdown().contains("2d8"));
    desk.enter(&["rules standard"]);
    assert_eq!(desk.state(0).get("crew").get("weapons"), &Fact::Number(91));
}

#[test]
fn rules_that_a_ships_starting_failures_do_not_fit_are_refused() {
    let harmed = CLASSES.replacen(" }", ", failures = { weaponry = 3 } }", 1);
    let short = "[rules.failures.weaponry]\n3 = false\n4 = false";
    let rules = Command::Rules(read(&format!("{CLASSES}{short}")).unwrap().rules);
    let why = Referee::new(read(&harmed).unwrap()).obey(&rules, 0).err().unwrap();
    assert!(why.starts_with("Valiant starts with failures"), "{why}");
}

#[test]
fn a_users_own_system_is_asked_for_by_its_tables_and_travels_in_the_file() {
    let mut desk = Desk::of(read(OWN_SYSTEM).unwrap());
    desk.enter(&["tub 4"]);
    assert_eq!(desk.asks(), "Tub, roll on Mishaps: d6");
    desk.enter(&["6", "end"]);
    assert_eq!(desk.state(0).get("status"), &Fact::word(Status::Destroyed));
    assert_eq!(read(&desk.referee.fight().to_text()).as_ref(), Ok(desk.referee.fight()));
    assert_eq!(run(&read_drill(&desk.referee.drill(0).to_text()), 1).rounds[0], desk.state(0));
}

#[test]
fn the_manuals_example_is_a_fight_with_no_die_missing() {
    let page = include_str!("../../../../docs/referee.md");
    let text = page.split("```toml").nth(1).unwrap().split("```").next().unwrap();
    let desk = Desk::of(read(text).unwrap());
    assert_eq!(FileKind::of(&Source::new("fight.toml", text)), Some(FileKind::Fight));
    assert_eq!(desk.asks(), "");
    assert_eq!(desk.failures(), "(hull 1, mobility 1, engineering 0, weaponry 0)");
}

#[test]
fn a_fight_of_version_1_opens_at_the_die_that_it_was_left_at() {
    let desk = Desk::of(read(include_str!("../fixtures/fight-v1.toml")).unwrap());
    assert_eq!(desk.asks(), "Fox, failure type: d20");
    assert_eq!(desk.failures(), "(hull 1, mobility 0, engineering 0, weaponry 1)");
}
