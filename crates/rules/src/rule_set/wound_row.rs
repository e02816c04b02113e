//! What one result on the table of vital wounds does.

use enum_map::{EnumMap, enum_map};
use serde::{Deserialize, Serialize};

use crate::{
    basics::wording::{count, joined},
    terms::{Defense, Effect, Effects, Track, effect_keys},
};

/// Its fields are named as the keys of a file.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct WoundRow {
    pub leaks: u32,
    /// Off every later wound's roll, besides the usual penalty.
    pub penalty: u32,
    pub offense_hindrance: u32,
    pub speed_loss: u32,
    pub turn_cost: u32,
    pub halve_dr: bool,
    pub armor: u32,
    pub fortitude: u32,
    pub reflex: u32,
    pub mental: u32,
}

impl WoundRow {
    pub(crate) fn defenses(&self) -> EnumMap<Defense, u32> {
        enum_map! {
            Defense::Armor => self.armor,
            Defense::Fortitude => self.fortitude,
            Defense::Reflex => self.reflex,
            Defense::Mental => self.mental,
        }
    }

    /// Whether an attacker who aims for this part hopes for it.
    pub(crate) fn harms(&self, part: Track) -> bool {
        match part {
            Track::Hull => self.leaks > 0,
            Track::Mobility => self.speed_loss + self.turn_cost > 0,
            Track::Weaponry => self.offense_hindrance > 0,
            Track::Engineering | Track::Control => false,
        }
    }

    /// Whether it does anything but leak.
    pub(crate) fn lingers(&self) -> bool {
        Self { leaks: 0, ..*self } != Self::default()
    }
}

impl Effects for WoundRow {
    const KEYS: &'static [Effect<Self>] = effect_keys! {
        leaks "Leaks" Number 0..=10;
        penalty "Off later rolls" Number 0..=20;
        offense_hindrance "Attack Hindrance" Number 0..=20;
        speed_loss "Speed lost" Number 0..=20;
        turn_cost "Added turn cost" Number 0..=20;
        halve_dr "Halves resistance" Flag;
        armor "Armor lost" Number 0..=20;
        fortitude "Fortitude lost" Number 0..=20;
        reflex "Reflex lost" Number 0..=20;
        mental "Mental lost" Number 0..=20;
    };

    /// Worded to follow a colon.
    fn words(&self) -> String {
        let Self { leaks, penalty, offense_hindrance, speed_loss, turn_cost, armor, .. } = *self;
        let is_even = self.defenses().values().all(|&loss| loss == armor);
        let others = [
            (leaks > 0, if leaks == 1 { "a leak".into() } else { count(leaks, "leak", "leaks") }),
            (penalty > 0, format!("later wounds roll at a further −{penalty}")),
            (offense_hindrance > 0, format!("attacks are hindered by {offense_hindrance}")),
            (speed_loss > 0, format!("speed −{speed_loss}")),
            (turn_cost > 0, format!("turns cost {turn_cost} more")),
            (self.halve_dr, "maximum damage resistance is halved".into()),
            (is_even && armor > 0, format!("all defenses −{armor}")),
        ];
        let defenses = self.defenses().into_iter();
        let defenses = defenses.map(|(it, loss)| (loss > 0 && !is_even, format!("{it:?} −{loss}")));
        let all = others.into_iter().chain(defenses).filter(|it| it.0).map(|it| it.1);
        Some(joined(all, ", ")).filter(|it| !it.is_empty()).unwrap_or("no ill effect".into())
    }
}
