//! What the keyboard can do in a battle, and which key does it.

use std::collections::BTreeMap;

use bevy_egui::egui::Key;
use serde::{Deserialize, Serialize};
use strum::VariantArray;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, VariantArray)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Action {
    Proceed,
    Pick,
    Up,
    Down,
    Left,
    Right,
    NextShip,
    NextTarget,
    NextWeapon,
    AimAll,
    Evade,
    Special,
    Bail,
    Hint,
    Undo,
    ZoomIn,
    ZoomOut,
    FitMap,
    Rules,
}

impl Action {
    fn standard(self) -> (Key, &'static str) {
        match self {
            Self::Proceed => (Key::Space, "Hold, fire, or skip"),
            Self::Pick => (Key::Enter, "Click at the cursor"),
            Self::Up => (Key::ArrowUp, "Cursor up"),
            Self::Down => (Key::ArrowDown, "Cursor down"),
            Self::Left => (Key::ArrowLeft, "Cursor left"),
            Self::Right => (Key::ArrowRight, "Cursor right"),
            Self::NextShip => (Key::N, "Next ship"),
            Self::NextTarget => (Key::T, "Next target"),
            Self::NextWeapon => (Key::W, "Next weapon"),
            Self::AimAll => (Key::A, "Aim all"),
            Self::Evade => (Key::E, "Evade"),
            Self::Special => (Key::D, "Dive, ram, plot, jump"),
            Self::Bail => (Key::B, "Bail and patch"),
            Self::Hint => (Key::H, "Hint"),
            Self::Undo => (Key::Z, "Undo"),
            Self::ZoomIn => (Key::Equals, "Zoom in"),
            Self::ZoomOut => (Key::Minus, "Zoom out"),
            Self::FitMap => (Key::F, "Show the whole map"),
            Self::Rules => (Key::F1, "Rules"),
        }
    }

    pub(crate) fn label(self) -> &'static str {
        self.standard().1
    }
}

/// The names of the keys that differ from the standard ones.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Keys(BTreeMap<Action, String>);

impl Keys {
    pub(crate) fn of(&self, action: Action) -> Key {
        self.0.get(&action).and_then(|name| Key::from_name(name)).unwrap_or(action.standard().0)
    }

    /// An action that had the key gets this one's old key, so that none is left without.
    pub(crate) fn bind(&mut self, action: Action, key: Key) {
        let old = self.of(action);
        if let Some(&other) = Action::VARIANTS.iter().find(|&&other| self.of(other) == key) {
            self.0.insert(other, old.name().to_owned());
        }
        self.0.insert(action, key.name().to_owned());
    }

    /// Such as "Aim all (A)".
    pub(crate) fn caption(&self, text: &str, action: Action) -> String {
        format!("{text} ({})", self.of(action).name())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn taking_a_key_swaps_it() {
        let mut keys = Keys::default();
        keys.bind(Action::Undo, Key::A);
        assert_eq!((keys.of(Action::Undo), keys.of(Action::AimAll)), (Key::A, Key::Z));
    }
}
