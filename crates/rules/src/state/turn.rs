//! Where the battle stands: the round, the phase, whose turn it is, and who has won.

use enum_map::EnumMap;
use serde::{Deserialize, Serialize};

use crate::basics::{Points, Round, Side};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Turn {
    pub round: Round,
    pub phase: Phase,
    /// This side moves last.
    pub initiative: Side,
    /// `None` while the dice are rolling, and once the battle is over.
    pub to_act: Option<Side>,
    /// Rounds for which each side has held its zone.
    pub held: EnumMap<Side, u32>,
    /// The last round in which anything was hit.
    #[serde(default)]
    pub last_hit: Option<Round>,
    pub verdict: Option<Verdict>,
}

impl Turn {
    /// While the first side aims, the one that will be asked after it.
    pub fn aims_next(&self) -> Option<Side> {
        let is_first = self.phase == Phase::Fire && self.to_act == Some(self.initiative);
        is_first.then(|| self.initiative.enemy())
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Phase {
    #[default]
    Start,
    Move,
    Fire,
    DamageControl,
    Resolve,
    Over,
    /// The start of round 1, if a side has a zone to deploy in.
    Deploy,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Verdict {
    /// `None` is a draw.
    pub winner: Option<Side>,
    pub ending: Ending,
    pub score: EnumMap<Side, Points>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Ending {
    /// The winner met its goal, or the loser no longer can.
    Objective,
    /// The loser has nothing left that can fire. If neither has, ships left decide.
    Silenced,
    /// Neither side can hurt the other, or has for some time. Points decide.
    Stalemate,
    /// Points decide, unless a side had only to hold out.
    RoundLimit,
    Conceded,
}
