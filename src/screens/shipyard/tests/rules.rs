//! Editing, saving and deleting rule sets, and deleting a class.

use bevy_egui::egui::{Event, Key, Modifiers, PointerButton, accesskit::Role, vec2};
use egui_kittest::kittest::Queryable;
use ironwake_rules::{RuleSet, Track};

use super::screen::Screen;

impl Screen {
    fn rules(&mut self) -> RuleSet {
        RuleSet::clone(self.desk().yard.draft.rules())
    }

    pub(super) fn open_chapter(&mut self, name: &str) {
        self.click("Rules");
        self.press(Role::ComboBox, "Chapter");
        self.click(name);
    }

    fn drag(&mut self, label: &str, by: f32) {
        let from = self.0.get_by_label(label).rect().center();
        let (button, modifiers, to) =
            (PointerButton::Primary, Modifiers::NONE, from + vec2(by, 0.0));
        let press = |pos, pressed| Event::PointerButton { pos, button, pressed, modifiers };
        for event in [
            Event::PointerMoved(from),
            press(from, true),
            Event::PointerMoved(to),
            press(to, false),
        ] {
            self.0.event(event);
            self.0.run_steps(2);
        }
    }
}

#[test]
fn a_band_is_dragged_shut_and_opened_again() {
    let mut screen = Screen::with(&[]);
    screen.click("Rules");
    screen.drag("Edge after Engineering", 300.0);
    assert_eq!(*screen.rules().failures.types.row(20), Track::Engineering);
    screen.set("Highest face of Engineering", "17");
    assert_eq!(screen.rules().failures.types.spelled(&Track::Weaponry), "18-20");
    screen.wait_for("under the standard rules");
    screen.wait_for("Vigilant lasts");
    screen.wait_for("A duel runs");
    screen.click("Reset Failure type");
    assert!(screen.rules().is_standard());
}

#[test]
fn a_row_takes_another_die_and_a_track_grows_and_shrinks() {
    let mut screen = Screen::with(&[]);
    screen.click("Rules");
    screen.click("Hull 5");
    screen.enter(Role::TextInput, "Save on DCN", "D10");
    assert_eq!(screen.rules().failures.hull.get(5).unwrap().save, "d10".parse().ok());
    screen.click("Lengthen Hull");
    let hull = screen.rules().failures.hull;
    assert_eq!([7, 8].map(|degree| hull.get(degree).unwrap().destroyed), [false, true]);
    (0..4).for_each(|_| screen.click("Shorten Hull"));
    let rules = screen.rules();
    assert_eq!(
        (rules.failures.hull.rows().len(), rules.failures.submarine.hull.rows().len()),
        (4, 2)
    );
    assert_eq!(screen.restarted().rules(), rules);
}

#[test]
fn a_rule_set_is_named_saved_again_and_deleted() {
    let mut screen = Screen::with(&[]);
    screen.open_chapter("Gunnery and morale");
    screen.set("Raking, percent", "200");
    screen.click("Save rules");
    screen.type_in(Role::TextInput, "Name of the new rule set", "Forgiving");
    assert!(screen.says("Another has that name"));
    screen.enter(Role::TextInput, "Name of the new rule set", "Our table");
    screen.set("Raking, percent", "250");
    screen.click("Save rules");
    let text = screen.file("rules/our-table.toml");
    assert!(text.contains("name = \"Our table\"") && text.contains("raking = 250"), "{text}");
    screen.click("Delete…");
    screen.click("Delete it");
    assert!(screen.rules().is_standard() && screen.desk().library.rule_set("our-table").is_none());
    assert_eq!(screen.file("deleted/our-table.toml"), text);

    screen.key(Modifiers::COMMAND, Key::Z);
    assert_eq!(screen.rules().gunnery.raking, 250);
}

#[test]
fn a_class_is_deleted_unless_another_needs_it() {
    let mut screen = Screen::with(&[
        ("swift.toml", "base = 'jackal'\nname = 'Swift'\nspeed = 12"),
        ("swifter.toml", "base = 'swift'\nname = 'Swifter'\nspeed = 13"),
    ]);
    let mut delete = |name| {
        screen.open(name);
        screen.click("Delete");
        screen.click("Delete it");
        let desk = screen.desk();
        (
            desk.outcome.take().unwrap().err(),
            desk.yard.draft.id().to_owned(),
            desk.library.class("swift").is_some(),
        )
    };
    let (refusal, _, is_there) = delete("Swift");
    assert!(refusal.unwrap().contains("swifter.toml needs it") && is_there);
    assert_eq!(delete("Swifter"), (None, "swift".into(), true));
    assert_eq!(delete("Swift"), (None, "jackal".into(), false));
}
