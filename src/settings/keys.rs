//! What the keyboard can do in a battle, and which key does it.

use std::collections::BTreeMap;

use bevy_egui::egui::Key;
use ironwake_content::document::{Table, Value};
use serde::Serialize;
use strum::{AsRefStr, VariantArray};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, AsRefStr, VariantArray)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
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
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
pub(crate) struct Keys(BTreeMap<Action, String>);

impl Keys {
    /// They step back, and walk through the buttons.
    pub(crate) const RESERVED: [Key; 2] = [Key::Escape, Key::Tab];

    /// Gives each key to one action, whatever the table says, and notes what it had to change.
    pub(super) fn read(table: &Table) -> Self {
        let mut keys = Self::default();
        let mut chosen: Vec<(Action, Key, Value)> = Vec::new();
        let twice = |key: Key, one: Action, other: Action| {
            format!("{} is bound twice, to `{}` and `{}`", key.name(), one.as_ref(), other.as_ref())
        };
        for &action in Action::VARIANTS {
            let Some(value) = table.get(action.as_ref()) else { continue };
            let Some(key) = read_key(value) else { continue };
            if let Some(&(holder, ..)) = chosen.iter().find(|&&(_, taken, _)| taken == key) {
                value.fault(format!("{}; the first keeps it", twice(key, holder, action)));
                continue;
            }
            keys.bind(action, key);
            chosen.push((action, key, value));
        }
        let is_chosen = |action| chosen.iter().any(|&(it, ..)| it == action);
        for &(action, key, value) in &chosen {
            let usual = Action::VARIANTS.iter().find(|it| it.standard().0 == key);
            if let Some(&usual) = usual.filter(|&&it| !is_chosen(it)) {
                let instead = keys.of(usual).name();
                value.fault(format!("{}; the second is now {instead}", twice(key, action, usual)));
            }
        }
        keys
    }

    /// `+` zooms in as well, unless it has been given to something else.
    pub(crate) fn action_of(&self, key: Key) -> Option<Action> {
        let bound = Action::VARIANTS.iter().copied().find(|&action| self.of(action) == key);
        bound.or((key == Key::Plus).then_some(Action::ZoomIn))
    }

    pub(crate) fn is_spare(&self, key: Key) -> bool {
        self.action_of(key).is_none()
    }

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

fn read_key(value: Value) -> Option<Key> {
    let key = value.as_str().and_then(Key::from_name).filter(|key| !Keys::RESERVED.contains(key));
    key.or_else(|| value.must_be("a key other than Escape and Tab, such as \"U\" or \"F2\""))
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

    #[test]
    fn plus_zooms_in_until_it_is_taken() {
        let mut keys = Keys::default();
        for key in [Key::Plus, Key::Equals] {
            assert_eq!(keys.action_of(key), Some(Action::ZoomIn));
        }
        keys.bind(Action::Hint, Key::Plus);
        assert_eq!(keys.action_of(Key::Plus), Some(Action::Hint));
    }
}
