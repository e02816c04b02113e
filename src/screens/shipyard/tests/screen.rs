//! A shipyard with no window, and a hand to work it.

use std::time::Duration;

use bevy_egui::egui::{Event, Key, Modifiers, PointerButton, accesskit::Role};
use egui_kittest::{Harness, kittest::Queryable};
use ironwake_content::{Home, Library};
use ironwake_rules::{Class, Damage, DamageTable};

use crate::screens::shipyard::{act::IntentResult, layout, yard::Yard};
use crate::ui::theme;

pub(super) struct Desk {
    pub(super) yard: Yard,
    pub(super) library: Library,
    pub(super) home: Home,
    pub(super) outcome: Option<Result<IntentResult, String>>,
}

pub(super) struct Screen(pub(super) Harness<'static, Option<Desk>>);

impl Screen {
    /// With these files in the user's `classes` folder.
    pub(super) fn with(files: &[(&str, &str)]) -> Self {
        let home = Home::in_memory();
        files.iter().for_each(|(name, text)| home.write(&home.classes().join(name), text).unwrap());
        Self::in_home(home)
    }

    /// The game is killed, and started again.
    pub(super) fn restarted(mut self) -> Self {
        Self::in_home(self.desk().home.clone())
    }

    pub(super) fn in_home(home: Home) -> Self {
        let library = Library::load(&home);
        let (mut yard, problems) = Yard::restore(&home, &library);
        assert_eq!(problems, []);
        yard.follow(&library);
        // The first frame is empty, since fonts take effect on the next.
        let mut harness = Harness::builder().with_size([1280.0, 720.0]).build_ui_state(
            |ui, desk: &mut Option<Desk>| {
                let Some(Desk { yard, library, home, outcome, .. }) = desk else { return };
                if let Some(intent) = layout::show(ui, yard, library) {
                    *outcome =
                        Some(intent.carry_out(yard, library, home).map_err(|it| it.to_string()));
                }
                yard.settle(ui.ctx(), home).unwrap();
            },
            None,
        );
        theme::install(&harness.ctx);
        *harness.state_mut() = Some(Desk { yard, library, home, outcome: None });
        harness.run_steps(2);
        Self(harness)
    }

    pub(super) fn desk(&mut self) -> &mut Desk {
        self.0.state_mut().as_mut().unwrap()
    }

    pub(super) fn class(&mut self) -> Class {
        Class::clone(self.desk().yard.draft.class())
    }

    pub(super) fn factor(&mut self) -> u32 {
        let DamageTable::Failures(table) = self.class().table else { panic!("it has no factor") };
        table.factor
    }

    pub(super) fn press(&mut self, role: Role, label: &str) {
        self.0.get_by_role_and_label(role, label).click_accesskit();
        self.0.run_steps(3);
    }

    pub(super) fn click(&mut self, label: &str) {
        self.press(Role::Button, label);
    }

    pub(super) fn open(&mut self, name: &str) {
        self.0.key_press_modifiers(Modifiers::COMMAND, Key::O);
        self.0.run_steps(3);
        self.click(name);
    }

    pub(super) fn type_in(&mut self, role: Role, label: &str, text: &str) {
        self.0.get_by_role_and_label(role, label).focus();
        self.0.run_steps(3);
        self.0.key_press_modifiers(Modifiers::COMMAND, Key::A);
        for letter in text.chars() {
            self.0.event(Event::Text(letter.into()));
            self.0.step();
        }
    }

    pub(super) fn enter(&mut self, role: Role, label: &str, text: &str) {
        self.type_in(role, label, text);
        self.key(Modifiers::NONE, Key::Enter);
    }

    pub(super) fn key(&mut self, modifiers: Modifiers, key: Key) {
        self.0.key_press_modifiers(modifiers, key);
        self.0.run_steps(3);
    }

    /// A press and a release within one frame, as a trackpad gives them.
    pub(super) fn tap(&mut self, label: &str) {
        let pos = self.0.get_by_role_and_label(Role::Button, label).rect().center();
        let (button, modifiers) = (PointerButton::Primary, Modifiers::NONE);
        let taps =
            [true, false].map(|pressed| Event::PointerButton { pos, button, pressed, modifiers });
        self.0.input_mut().events.extend([Event::PointerMoved(pos)].into_iter().chain(taps));
        self.0.run_steps(4);
    }

    pub(super) fn says(&self, words: &str) -> bool {
        self.0.query_all_by_label_contains(words).next().is_some()
    }

    pub(super) fn damage_taken(&mut self) -> Damage {
        self.desk().yard.range.ship().harm.total.0
    }

    pub(super) fn set(&mut self, label: &str, value: &str) {
        self.enter(Role::SpinButton, label, value);
    }

    /// Studies answer in their own time.
    pub(super) fn wait_for(&mut self, words: &str) {
        let shown = (0..6000).any(|_| {
            std::thread::sleep(Duration::from_millis(10));
            self.0.step();
            self.says(words)
        });
        assert!(shown, "the screen never said “{words}”");
    }

    pub(super) fn file(&mut self, path: &str) -> String {
        let home = &self.desk().home;
        home.read(&home.root().join(path), 1).unwrap()
    }
}
