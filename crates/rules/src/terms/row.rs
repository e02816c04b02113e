//! What is in force at one step of a track.

use serde::{Deserialize, Serialize};

use super::{Effect, Effects, effect_keys};
use crate::basics::{DiceExpr, wording::joined};

/// Its fields are named as the keys of a file.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Row {
    pub mnv_hindrance: u32,
    pub offense_hindrance: u32,
    /// In percent.
    pub speed: u32,
    pub can_fire: bool,
    pub immobilized: bool,
    pub disabled: bool,
    /// It is destroyed unless these dice come to its DCN or less.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub save: Option<DiceExpr>,
    /// This one holds for every higher step too.
    pub destroyed: bool,
}

impl Default for Row {
    fn default() -> Self {
        Self::NONE
    }
}

impl Effects for Row {
    const KEYS: &'static [Effect<Self>] = effect_keys! {
        speed "Speed, percent" Number 0..=100;
        mnv_hindrance "MNV Hindrance" Number 0..=20;
        offense_hindrance "Attack Hindrance" Number 0..=20;
        can_fire "Can fire" Flag;
        immobilized "Immobilized" Flag;
        disabled "Disabled" Flag;
        save "Save on DCN" Dice;
        destroyed "Destroyed" Flag;
    };

    fn words(&self) -> String {
        match (self.handicap(), self.peril()) {
            (handicap, None) => handicap,
            (_, Some(peril)) if self.destroyed || (Self { save: None, ..*self }) == Self::NONE => {
                peril
            }
            (handicap, Some(peril)) => format!("{handicap}, {peril}"),
        }
    }
}

impl Row {
    pub const NONE: Self = Self {
        mnv_hindrance: 0,
        offense_hindrance: 0,
        speed: 100,
        can_fire: true,
        immobilized: false,
        disabled: false,
        save: None,
        destroyed: false,
    };

    /// In percent, whatever it is that stops the ship.
    pub fn speed_left(&self) -> u32 {
        if self.immobilized || self.disabled { 0 } else { self.speed }
    }

    /// Adds another track's row. Hindrance adds up, and the lowest speed holds.
    pub fn add(&mut self, other: &Self) {
        self.mnv_hindrance += other.mnv_hindrance;
        self.offense_hindrance += other.offense_hindrance;
        self.speed = self.speed.min(other.speed_left());
        self.can_fire &= other.can_fire;
    }

    /// What it does to a ship that survives it, in a few words.
    pub fn handicap(&self) -> String {
        let Self { mnv_hindrance: mnv, offense_hindrance: offense, can_fire, .. } = *self;
        let is_even = can_fire && mnv > 0 && mnv == offense;
        let parts = [
            (!can_fire).then(|| "cannot fire".into()),
            match self.speed_left() {
                0 => Some("stopped".into()),
                speed => (speed < 100).then(|| format!("speed {speed}%")),
            },
            is_even.then(|| format!("all rolls −{mnv}")),
            (mnv > 0 && !is_even).then(|| format!("MNV −{mnv}")),
            (offense > 0 && can_fire && !is_even).then(|| format!("attacks −{offense}")),
        ];
        match joined(parts.into_iter().flatten(), ", ") {
            _ if self.disabled => "disabled".into(),
            words if words.is_empty() => "no effect".into(),
            words => words,
        }
    }

    /// "save d12" or "destroyed", if it can destroy a ship.
    pub fn peril(&self) -> Option<String> {
        if self.destroyed {
            Some("destroyed".into())
        } else {
            self.save.map(|dice| format!("save {dice:#}"))
        }
    }
}
