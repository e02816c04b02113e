//! What has happened in a fight, passage by passage, and the places in it that can be corrected.

use std::fmt;

use ironwake_content::{RoundPart, Spot};
use ironwake_report::narration::Line;
use ironwake_rules::{Die, Purpose};

/// An entry, or what befell one ship before or after a round's entries.
#[derive(Clone, Debug, PartialEq)]
pub struct Passage {
    pub spot: Spot,
    pub ship: usize,
    /// Those that were used, in order.
    pub dice: Vec<UsedDie>,
    /// Empty until it is played.
    pub lines: Vec<Line>,
    pub progress: PassageState,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct UsedDie {
    /// Among its spot's dice.
    pub place: usize,
    pub named: NamedDie,
    pub face: u32,
    pub is_typed: bool,
}

/// It displays as "failure type: d20".
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct NamedDie {
    pub die: Die,
    /// In a user's damage system.
    pub(super) table: Option<&'static str>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PassageState {
    Played,
    Asking(NamedDie),
    /// For a die that an earlier passage of its ship lacks.
    Waiting,
}

/// A die that the rules call for and the fight lacks.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Question {
    pub spot: Spot,
    pub ship: usize,
    pub named: NamedDie,
}

/// An entry, or one die, that is picked to be corrected.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct LogCursor {
    pub spot: Spot,
    /// Its place among the spot's dice.
    pub die: Option<usize>,
}

impl Passage {
    /// Its entry, if it is one, and then each of its dice.
    pub fn marks(&self) -> impl Iterator<Item = LogCursor> {
        let entry = matches!(self.spot.moment, RoundPart::Entry(_)).then_some(None);
        let dice = self.dice.iter().map(|used| Some(used.place));
        entry.into_iter().chain(dice).map(|die| LogCursor { spot: self.spot, die })
    }
}

impl fmt::Display for NamedDie {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let Die { purpose, sides } = self.die;
        let name = match purpose {
            Purpose::Table if let Some(table) = self.table => &format!("roll on {table}"),
            Purpose::Dcn => "damage control (DCN)",
            Purpose::Mnv => "maneuver (MNV)",
            Purpose::Con => "casualties (CON)",
            Purpose::Vital => "vital wound",
            Purpose::Deterioration => "system lost",
            Purpose::Wound => "to wound",
            Purpose::Hand => "which hand",
            Purpose::Weapon => "which weapon",
            Purpose::Facing => "side struck (1 is the bow, then clockwise)",
            Purpose::Attack => "attack roll",
            Purpose::Injury => "serious injury",
            _ => &purpose.to_string().replace('_', " "),
        };
        write!(f, "{name}: d{sides}")
    }
}
