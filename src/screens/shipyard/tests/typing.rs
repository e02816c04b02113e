//! A field takes a whole valid value, or keeps the old one and says why.

use bevy_egui::egui::{Key, Modifiers, accesskit::Role};
use ironwake_rules::Damage;

use super::screen::Screen;

#[test]
fn dice_are_never_taken_half_typed() {
    let mut screen = Screen::with(&[]);
    let stock = screen.class();
    screen.click("Guns");
    screen.type_in(Role::TextInput, "Each hit", "5d10+");
    assert_eq!(screen.class(), stock);
    screen.key(Modifiers::NONE, Key::Enter);
    assert_eq!(screen.class(), stock);
    assert!(screen.says("Not changed: write a whole number or dice"));
}

#[test]
fn a_shot_is_fired_with_what_was_typed_or_not_at_all() {
    let mut screen = Screen::with(&[]);
    screen.click("Firing range");
    screen.type_in(Role::TextInput, "Next hit deals", "12+");
    screen.tap("Fire one");
    assert_eq!(screen.damage_taken(), Damage(0));
    assert!(screen.says("Not changed: write a whole number or dice"));
    screen.type_in(Role::TextInput, "Next hit deals", "21");
    screen.tap("Fire one");
    assert_eq!(screen.damage_taken(), Damage(21));
}

#[test]
fn a_number_is_taken_however_its_field_is_left() {
    let mut screen = Screen::with(&[("tough.toml", "base = 'vigilant'\nname = 'Tough'")]);
    screen.open("Tough");
    screen.type_in(Role::SpinButton, "Failure factor", "31");
    screen.tap("Crew");
    assert_eq!((screen.factor(), screen.says("Failure factor")), (31, false));
    screen.click("Damage");

    screen.type_in(Role::SpinButton, "Failure factor", "32");
    screen.key(Modifiers::COMMAND, Key::S);
    assert!(screen.file("classes/tough.toml").contains("factor = 32"));
    screen.type_in(Role::SpinButton, "Failure factor", "33");
    screen.tap("Save");
    assert!(screen.file("classes/tough.toml").contains("factor = 33"));
    for (modifiers, factor) in [(Modifiers::NONE, 34), (Modifiers::SHIFT, 35)] {
        screen.type_in(Role::SpinButton, "Failure factor", &factor.to_string());
        screen.key(modifiers, Key::Tab);
        assert_eq!(screen.factor(), factor);
    }
}

#[test]
fn a_number_is_neither_rounded_nor_clamped() {
    let mut screen = Screen::with(&[]);
    for typed in ["2.5", "0", "99999999999", "2,5", "30x"] {
        screen.set("Failure factor", typed);
        assert!(screen.says("Not changed: type a whole number from 1 to"), "{typed}");
        assert!(!screen.desk().yard.draft.is_changed(), "{typed}");
    }
}

#[test]
fn escape_drops_the_typing_and_no_more() {
    let mut screen = Screen::with(&[]);
    screen.type_in(Role::SpinButton, "Failure factor", "31");
    screen.key(Modifiers::NONE, Key::Escape);
    screen.click("Hull");
    screen.type_in(Role::TextInput, "Name", "Other");
    screen.key(Modifiers::NONE, Key::Escape);
    assert!(!screen.desk().yard.draft.is_changed() && screen.desk().outcome.is_none());
}

#[test]
fn a_name_counts_as_it_is_typed_and_comes_back_if_it_is_left_blank() {
    let mut screen = Screen::with(&[]);
    screen.click("Hull");
    screen.type_in(Role::TextInput, "Name", "Other");
    assert_eq!(screen.class().name, "Other");
    (0..5).for_each(|_| screen.key(Modifiers::NONE, Key::Backspace));
    screen.key(Modifiers::NONE, Key::Enter);
    assert_eq!(screen.class().name, "Vigilant");
}
