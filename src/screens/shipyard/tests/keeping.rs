//! No work is lost to a kill, to another class or to a button.

use bevy_egui::egui::accesskit::Role;
use ironwake_rules::Damage;

use super::screen::Screen;

fn fire(screen: &mut Screen, damage: &str) {
    screen.click("Firing range");
    screen.enter(Role::TextInput, "Next hit deals", damage);
    screen.click("Fire one");
}

#[test]
fn drafts_rules_and_records_outlast_a_kill() {
    let mut screen = Screen::with(&[]);
    screen.set("Failure factor", "33");
    fire(&mut screen, "9d10+30");
    let record = screen.desk().yard.range.drill().rounds.clone();
    screen.open("Anvil");
    screen.open_chapter("Leaks");
    screen.set("Minutes a round", "7");
    screen.click("Hull");
    screen.type_in(Role::MultilineTextInput, "DESCRIPTION", "Half a sent");

    let mut screen = screen.restarted();
    assert_eq!((&*screen.class().name, &*screen.class().description), ("Anvil", "Half a sent"));
    screen.open("Vigilant");
    assert_eq!(screen.factor(), 33);
    assert_eq!(screen.desk().yard.draft.rules().round_minutes, 7);
    assert_eq!((record.len(), &screen.desk().yard.range.drill().rounds), (1, &record));
}

#[test]
fn whatever_erases_is_undone_even_after_a_kill() {
    for eraser in ["Repair", "Take back", "Reset"] {
        let mut screen = Screen::with(&[]);
        screen.set("Failure factor", "33");
        fire(&mut screen, "40");
        screen.click(eraser);
        screen.open("Anvil");
        let mut screen = screen.restarted();
        screen.open("Vigilant");
        assert_ne!((screen.factor(), screen.damage_taken()), (33, Damage(40)), "{eraser}");
        screen.click("Undo");
        assert_eq!((screen.factor(), screen.damage_taken()), (33, Damage(40)), "{eraser}");
    }
}

#[test]
fn a_draft_outlives_its_class_file() {
    let mut screen = Screen::with(&[("tough.toml", "base = 'vigilant'\nname = 'Tough'")]);
    screen.open("Tough");
    screen.set("Failure factor", "33");
    screen.open("Anvil");
    let home = screen.desk().home.clone();
    home.remove(&home.classes().join("tough.toml")).unwrap();

    let mut screen = screen.restarted();
    screen.open("Tough");
    screen.click("Save");
    assert!(screen.file("classes/tough.toml").contains("factor = 33"));
}

#[test]
fn work_that_is_saved_under_a_new_name_is_no_longer_the_originals() {
    let mut screen = Screen::with(&[]);
    screen.set("Failure factor", "33");
    screen.click("Save");
    screen.enter(Role::TextInput, "Name of the new class", "Bulwark");
    let mut screen = screen.restarted();
    assert_eq!((&*screen.class().name, screen.factor()), ("Bulwark", 33));
    assert!(screen.desk().yard.drafts().all(|draft| !draft.is_unsaved()));
}
