//! Editing, trying and saving a class.

use bevy_egui::egui::{Key, Modifiers, accesskit::Role};
use egui_kittest::kittest::Queryable;
use ironwake_content::{Library, document::Source};
use ironwake_report::narration::kind_name;
use ironwake_rules::Kind;
use ironwake_sim::referee::Referee;
use strum::VariantArray;

use super::screen::Screen;
use crate::screens::shipyard::act::IntentResult;

#[test]
fn a_change_is_marked_charted_and_undone() {
    let mut screen = Screen::with(&[]);
    let stock = screen.factor();
    assert!(screen.0.query_by_label("Reset Failure factor").is_none());
    screen.set("Failure factor", "5000");
    screen.wait_for("It typically takes over 100 hits to stop, against");
    screen.wait_for(&format!("{stock} →"));
    screen.click("Undo");
    assert_eq!(screen.factor(), stock);
    screen.click("Redo");
    assert_eq!(screen.factor(), 5000);
    screen.click("Reset Failure factor");
    assert!(!screen.desk().yard.draft.is_changed());
}

#[test]
fn a_design_is_saved_in_its_folder_whatever_its_name_and_then_fought_and_printed() {
    let mut screen = Screen::with(&[]);
    screen.set("Failure factor", "33");
    screen.click("Save");
    screen.enter(Role::TextInput, "Name of the new class", "../Vigilant");
    let expected =
        "version = 1\nbase = \"vigilant\"\nname = \"../Vigilant\"\n\n[failures]\nfactor = 33\n";
    assert_eq!(screen.file("classes/vigilant-2.toml"), expected);
    assert!(!screen.desk().yard.draft.is_unsaved());

    screen.click("Record sheet");
    screen.click("As SVG");
    assert!(screen.file("exports/vigilant.svg").contains("../Vigilant"));
    screen.click("Fight with it now");
    screen.click("Start the battle");
    let Some(Ok(IntentResult::Battle(game))) = screen.desk().outcome.take() else {
        panic!("no battle")
    };
    assert_eq!(*game.record().setup.units[0].class, screen.class());
}

#[test]
fn a_written_file_keeps_its_comments_and_an_outside_edit_can_be_undone() {
    let text = "# Ours\nbase = \"vigilant\"\nname = \"Tough\"\n\n[failures]\nfactor = 30 # agreed on Friday\n";
    let mut screen =
        Screen::with(&[("tough.toml", text), ("bad.toml", "base = \"vigilant\"\nsped = 9")]);
    screen.click("⚠ 1 problem");
    screen.wait_for("bad.toml:2");
    screen.click("Tough");
    screen.set("Failure factor", "41");
    screen.click("Save");
    assert!(screen.file("classes/tough.toml").ends_with("factor = 41 # agreed on Friday\n"));
    assert!(screen.file("classes/tough.toml").contains("# Ours\n"));

    screen.set("Failure factor", "42");
    let desk = screen.desk();
    desk.home.write(&desk.home.classes().join("tough.toml"), text).unwrap();
    desk.library = Library::load(&desk.home);
    assert!(desk.yard.follow(&desk.library).unwrap().contains("Undo"));
    assert_eq!(screen.factor(), 30);
    screen.click("Undo");
    assert_eq!(screen.factor(), 42);
}

#[test]
fn unsaved_work_waits_while_another_class_is_open() {
    let mut screen = Screen::with(&[]);
    screen.set("Failure factor", "33");
    screen.open("Anvil");
    assert_eq!(screen.class().name, "Anvil");
    screen.open("Vigilant");
    assert_eq!(screen.factor(), 33);
}

#[test]
fn every_kind_can_be_picked_and_shown_on_every_tab() {
    let mut screen = Screen::with(&[]);
    for &kind in Kind::VARIANTS.iter().rev() {
        screen.click("Hull");
        screen.press(Role::ComboBox, "Kind");
        screen.click(kind_name(kind));
        let class = screen.class();
        for tab in [
            "Damage",
            "Guns",
            "Crew",
            "Rules",
            "Speed",
            "Firepower",
            "Hit chance",
            "Flooding",
            "Make it even",
            "Firing range",
            "Duels",
        ] {
            screen.click(tab);
        }
        assert_eq!((class.kind, screen.class()), (kind, class.clone()));
    }
}

#[test]
fn a_weapon_is_added_and_takes_only_real_dice() {
    let mut screen = Screen::with(&[]);
    screen.click("Guns");
    screen.click("Add");
    for typed in ["4D6 + 1", "1000000d1000000"] {
        screen.enter(Role::TextInput, "Each hit", typed);
        assert_eq!(screen.class().weapons.last().unwrap().damage.to_string(), "4d6+1");
    }
    screen.click("Remove");
    assert!(!screen.desk().yard.draft.is_changed());
}

#[test]
fn the_range_hands_its_design_and_its_record_to_the_referee() {
    let mut screen = Screen::with(&[]);
    screen.set("Failure factor", "33");
    screen.click("Firing range");
    screen.enter(Role::TextInput, "Next hit deals", "9d10+30");
    screen.click("Fire one");
    screen.click("Go on in the referee");
    let source = Source::new("fight.toml", &screen.file("fights/vigilant.toml"));
    let desk = screen.desk();
    let referee = Referee::new(desk.library.read_fight(&source).into_result().unwrap());
    assert!(matches!(desk.outcome, Some(Ok(IntentResult::Referee(_)))));
    assert_eq!((referee.question(), &referee.drill(0)), (None, desk.yard.draft.record()));
}

#[test]
fn a_weakened_ship_is_made_even_with_its_base() {
    let mut screen = Screen::with(&[]);
    let stock = screen.factor();
    screen.set("Failure factor", "5");
    screen.click("Make it even");
    screen.set("Lowest value", &stock.to_string());
    screen.set("Highest value", &stock.to_string());
    screen.wait_for("Between ensigns");
    assert!(screen.says("between captains"));
    screen.click(&format!("Use {stock}"));
    assert_eq!(screen.factor(), stock);
}

#[test]
fn a_design_beyond_the_sliders_has_an_untested_price() {
    let mut screen = Screen::with(&[]);
    screen.set("Failure factor", "80");
    assert!(!screen.says("Untested price"));
    screen.set("Failure factor", "81");
    assert!(screen.says("Untested price"));
}

#[test]
fn undo_does_not_rename_a_saved_design() {
    let mut screen = Screen::with(&[]);
    let stock = screen.factor();
    screen.set("Failure factor", "33");
    screen.click("Save");
    screen.enter(Role::TextInput, "Name of the new class", "Bulwark");
    screen.key(Modifiers::COMMAND, Key::Z);
    assert_eq!((screen.class().name.as_str(), screen.factor()), ("Bulwark", stock));
    screen.key(Modifiers::COMMAND, Key::Z);
    assert_eq!(screen.class().name, "Bulwark");
}

#[test]
fn replacing_a_class_leaves_those_based_on_it_alone() {
    let mut screen =
        Screen::with(&[("quick.toml", "base = 'vigilant'\nname = 'Quick'\nspeed = 9")]);
    let quick = |screen: &mut Screen| screen.desk().library.class("quick").unwrap().class.clone();
    let before = quick(&mut screen);
    screen.set("Failure factor", "33");
    screen.click("Save");
    screen.click("Replace Vigilant instead");
    assert!(screen.file("classes/vigilant.toml").contains("factor = 33"));
    assert_eq!(quick(&mut screen), before);
}

#[test]
fn the_base_is_charted_under_the_same_house_rules() {
    let mut screen = Screen::with(&[]);
    screen.open_chapter("Leaks");
    screen.set("Minutes a round", "30");
    screen.click("Hull");
    screen.enter(Role::TextInput, "Role", "A twin");
    for chart in ["Flooding", "Still fighting"] {
        screen.click(chart);
        screen.wait_for(match chart {
            "Flooding" => "rounds, as for its base",
            _ => "to stop, as for its base",
        });
    }
}
