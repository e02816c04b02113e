//! What has happened in a fight, passage by passage, and the places in it that can be corrected.

use ironwake_content::{Moment, Spot, Thrown};
use ironwake_report::narration::Line;
use ironwake_rules::Die;

/// An entry, or what befell one ship before or after a round's entries.
#[derive(Clone, Debug, PartialEq)]
pub struct Passage {
    pub spot: Spot,
    pub ship: usize,
    /// Those that were used, in order, each with its place among the spot's dice.
    pub dice: Vec<(usize, Thrown)>,
    /// Empty until it is played.
    pub lines: Vec<Line>,
    pub progress: Progress,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Progress {
    Played,
    Asking(Die),
    /// For a die that an earlier passage of its ship lacks.
    Waiting,
}

/// A die that the rules call for and the fight lacks.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Question {
    pub spot: Spot,
    pub ship: usize,
    pub die: Die,
}

/// An entry, or one die, that is picked to be corrected.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Mark {
    pub spot: Spot,
    /// Its place among the spot's dice.
    pub die: Option<usize>,
}

impl Passage {
    /// Its entry, if it is one, and then each of its dice.
    pub fn marks(&self) -> impl Iterator<Item = Mark> {
        let entry = matches!(self.spot.moment, Moment::Entry(_)).then_some(None);
        let dice = self.dice.iter().map(|&(place, _)| Some(place));
        entry.into_iter().chain(dice).map(|die| Mark { spot: self.spot, die })
    }
}
