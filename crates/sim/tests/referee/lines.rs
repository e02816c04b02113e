//! Entries, dice and corrections.

use ironwake_rules::{Fact, Status};
use ironwake_sim::referee::PassageState;

use crate::Desk;

#[test]
fn each_die_is_asked_for_by_name_when_the_rules_call_for_it() {
    let mut desk = Desk::new();
    let script = [
        ("val 3d10+15", "Valiant, damage: d10"),
        ("0 9", "Valiant, damage: d10"),
        ("8", "Valiant, failure type: d20"),
        ("7 17", ""),
        ("wolf 31", ""),
        ("end", "Valiant, crew hit: d8"),
        ("5", "Valiant, crew hit: d10"),
        ("", "Sea Wolf, vital wound: d10"),
        ("3", ""),
    ];
    for (line, question) in script {
        desk.enter(&[line]);
        assert_eq!(desk.asks(), question, "after {line:?}");
    }
    assert_eq!(desk.state(0).get("damage"), &Fact::Number(42));
    assert_eq!(desk.failures(), "(hull 0, mobility 1, engineering 0, weaponry 1)");
    let typed: Vec<_> = desk.referee.log()[2].dice.iter().map(|it| it.is_typed).collect();
    assert_eq!(typed, [true, false]);
    let log = desk.referee.markdown();
    assert!(log.contains("Failure type: d20 = 7 (typed), 17 (typed)"), "{log}");
    assert!(log.contains("(rolled)") && log.contains("Mobility 1 of 3"), "{log}");
}

#[test]
fn a_correction_keeps_later_dice_and_asks_only_for_those_now_missing() {
    let mut desk = Desk::new();
    desk.enter(&["1 25", "3", "end", "1 2d10+10", "4 6", "17", "end", "9", "2 31", "end", "5"]);
    assert_eq!(desk.failures(), "(hull 1, mobility 0, engineering 0, weaponry 1)");
    let (before, wolf) = (desk.state(0), desk.state(1));

    desk.correct(1, 1, "12");
    assert_eq!(desk.asks(), "Valiant, crew hit: d12");
    assert_eq!(desk.referee.log()[2].progress, PassageState::Waiting);
    assert_eq!(desk.state(1), wolf);
    desk.enter(&["10"]);
    assert_eq!(desk.asks(), "");
    assert_eq!(desk.failures(), "(hull 0, mobility 0, engineering 1, weaponry 1)");
    assert_eq!(desk.state(0).get("crew").to_string(), "(engine 54, weapons 91)");

    // The d12's face is no roll of a d8.
    desk.correct(1, 1, "7");
    assert_eq!(desk.asks(), "Valiant, crew hit: d8");
    desk.correct(1, 1, "3");
    assert_eq!((desk.asks(), desk.state(0)), (String::new(), before.clone()));

    desk.correct(1, 0, "valiant 45");
    assert_eq!(desk.asks(), "Valiant, failure type: d20");
    desk.enter(&["1"]);
    assert_eq!(desk.failures(), "(hull 2, mobility 0, engineering 0, weaponry 1)");
    desk.correct(1, 0, "valiant 25");
    assert_eq!(desk.state(0), before);
    desk.correct(1, 0, "strike");
    assert_eq!(desk.failures(), "(hull 0, mobility 0, engineering 0, weaponry 1)");
    desk.enter(&["round 1 val 25", "3"]);
    assert_eq!(desk.state(0), before);
}

#[test]
fn a_line_that_makes_no_sense_is_refused_with_its_cause_and_changes_nothing() {
    let mut desk = Desk::new();
    desk.enter(&["add vigilant orange Vandal"]);
    let refuse = |desk: &mut Desk, cases: &[(&str, &str)]| {
        let before = desk.referee.fight().clone();
        for (line, cause) in cases {
            let why = desk.attempt(line, None).unwrap_err();
            assert!(why.contains(cause), "{line}: {why}");
        }
        assert_eq!(*desk.referee.fight(), before);
    };
    let cases = [
        ("va 10", "fits Valiant and Vandal"),
        ("45", "1 to 3"),
        ("regent 10", "no ship “regent”"),
        ("1", "give the damage"),
        ("1 10 wet", "no kind of hit “wet”"),
        ("1 10 m", "fits melee and mobility"),
        ("1 2000000", "at most 1000000"),
        ("1 900000", "over 10000 dice"),
        ("1 bail 5", "cannot leak"),
        ("2 bail many", "whole number"),
        ("1 stabilize", "nothing to stabilize"),
        ("1 repair", "until the fight is over"),
        ("round 2 1 10", "1 to 1"),
        ("add vigilant valiant", "another ship is named"),
    ];
    refuse(&mut desk, &cases);
    desk.enter(&["1 45"]);
    refuse(&mut desk, &[("21", "d20 has no 21"), ("1 2 3", "only 2 of"), ("end", "first give")]);
}

#[test]
fn a_ship_is_found_by_its_number_its_name_or_the_start_of_any_word_of_it() {
    let mut desk = Desk::new();
    desk.enter(&["add vigilant", "add vigilant", "add vigilant Round Table"]);
    for (line, ship) in [("SEA WOLF, 9", 1), ("wo 9", 1), ("vigilant 9", 2), ("vigilant b 9", 3)] {
        assert_eq!(desk.referee.ship_named(line), Ok((ship, "9")), "{line}");
    }
    assert_eq!([3, 4].map(|ship| desk.referee.handle(ship)), ["Vigilant B", "5"]);
    desk.enter(&["add vigilant HMS Kettle 3", "add vigilant HMS Kettle 30"]);
    assert_eq!(desk.referee.ship_named("kettle 3 9"), Ok((5, "9")));
    assert!(desk.referee.ship_named("kettle 9").unwrap_err().contains("fits HMS Kettle 3 and"));
}

#[test]
fn removing_a_ship_leaves_the_others_their_own_hits_and_dice() {
    let mut desk = Desk::new();
    desk.enter(&["1 25", "7", "2 31", "end", "4", "3"]);
    let wolf = desk.state(1);
    desk.enter(&["valiant remove"]);
    assert_eq!((desk.asks(), desk.state(0)), (String::new(), wolf));
}

#[test]
fn afterward_come_casualties_repair_and_the_bill() {
    let mut desk = Desk::new();
    desk.enter(&["1 127", "1 2 15 16 17 18", "2 45", "finish", "1 2 3 1", "2", "3"]);
    assert_eq!(desk.asks(), "Valiant, casualties (CON): d12");
    desk.enter(&["1 2 10 11 12"]);
    let words = |desk: &Desk, ship: usize| {
        let reckoning = desk.referee.ships()[ship].reckoning.clone().unwrap();
        [reckoning.casualty_words(), reckoning.dock_words()].concat()
    };
    let told = words(&desk, 0);
    assert_eq!(told[0], "Weapons crew: 1 dead, 2 revivable, 4 downed");
    assert_eq!(
        told[2..],
        ["The dock's bill: 34 coins and 21 days", "Rushed: 68 coins and 11 days"]
    );
    desk.enter(&["1 repair 2", "12 1", "2 repair"]);
    assert_eq!(words(&desk, 0)[2], "The dock's bill: 34 coins and 20 days");
    assert_eq!(words(&desk, 1)[1], "The dock's bill: 10 coins and 2 days");
    desk.enter(&["1 repair 3"]);
    assert_eq!(desk.asks(), "Valiant, damage control (DCN): d12");
}

#[test]
fn a_hit_on_a_ship_that_is_out_is_refused_but_one_that_a_correction_strands_is_kept() {
    let mut desk = Desk::new();
    desk.enter(&["1 20 hull", "end", "1 5"]);
    desk.correct(1, 0, "1 140 hull");
    assert_eq!(desk.referee.ships()[0].ship.status(), Status::Destroyed);
    assert!(desk.referee.log().last().unwrap().lines[0].text.contains("does nothing"));
    assert_eq!(desk.attempt("1 5", None), Err("Valiant is out of the fight".into()));
}

#[test]
fn a_ship_that_is_out_counts_toward_no_next_failure() {
    let mut desk = Desk::new();
    let counts_on = |desk: &Desk| {
        let (fight, ship) = (desk.referee.fight(), &desk.referee.ships()[0].ship);
        let gauges = ship.gauges(&fight.ships[0].class.info(&fight.rules));
        (ship.status().is_out(), gauges.iter().any(|it| it.value.contains("to the next")))
    };
    assert_eq!(counts_on(&desk), (false, true));
    desk.enter(&["val 905 hull", "all", "end", "all"]);
    assert_eq!(counts_on(&desk), (true, false));
}
