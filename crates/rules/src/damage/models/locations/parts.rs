//! Where a ship can be hit, and the stats that it loses there.

use enum_map::Enum;
use serde::{Deserialize, Serialize};
use strum::VariantArray;

use crate::terms::{Cause, Location, Track};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Enum, Serialize, Deserialize, VariantArray)]
#[derive(strum::IntoStaticStr)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum Stat {
    Speed,
    Mnv,
    Offense,
    Batteries,
    Armor,
    Reliability,
    Sensors,
    Comms,
    Security,
}

impl Stat {
    /// Lose enough of one of these and the ship is dead in the water.
    pub const VITAL: [(Self, Cause); 3] = [
        (Self::Speed, Cause::SpeedHalved),
        (Self::Mnv, Cause::MnvHalved),
        (Self::Offense, Cause::OffenseHalved),
    ];

    pub fn name(self) -> &'static str {
        match self {
            Self::Speed => "Speed",
            Self::Mnv => "MNV",
            Self::Offense => "Offense",
            Self::Batteries => "Batteries",
            Self::Armor => "Armor",
            Self::Reliability => "Reliability",
            Self::Sensors => "Sensors",
            Self::Comms => "Comms",
            Self::Security => "Security",
        }
    }

    /// The jury rig that gives a point of it back.
    pub(super) fn part(self) -> Option<Track> {
        match self {
            Self::Speed => Some(Track::Engineering),
            Self::Mnv => Some(Track::Mobility),
            Self::Offense => Some(Track::Weaponry),
            Self::Batteries => Some(Track::Control),
            _ => None,
        }
    }

    pub(super) fn rule(self) -> &'static str {
        match self {
            Self::Speed => "A third of this, rounded up, is its longest burn.",
            Self::Mnv => "It evades on this, and turns 60° for each 3.",
            Self::Offense => "The strength of its shots.",
            Self::Batteries => "How many shots it fires.",
            Self::Armor => "A shot wounds on a d6 of 4 or more, plus this, less its strength.",
            Self::Reliability => {
                "A d6 at or under this saves a location from all but a critical's harm."
            }
            Self::Sensors => "Each 3 take 1 off the Hindrance of long range.",
            Self::Comms => "Two ships with 3 or more hit one target 1 more easily.",
            Self::Security => "A d6 at or under this repels boarders.",
        }
    }
}

impl Location {
    /// What an attacker aims for to hit it.
    pub(super) fn part(self) -> Option<Track> {
        match self {
            Self::Crew => None,
            Self::Command => Some(Track::Control),
            Self::Weapons => Some(Track::Weaponry),
            Self::Armor => Some(Track::Hull),
            Self::ControlSurfaces => Some(Track::Mobility),
            Self::EngineRoom => Some(Track::Engineering),
        }
    }

    /// What a hit here wears down, given the d6 for its detail.
    pub(super) fn stats(self, detail: Option<u32>) -> &'static [Stat] {
        match (self, detail) {
            (Self::Command, Some(..=2)) => &[Stat::Sensors],
            (Self::Command, Some(3 | 4)) => &[Stat::Comms],
            (Self::Command, _) => &[Stat::Security],
            (Self::Weapons, Some(..=3)) => &[Stat::Offense],
            (Self::Weapons, Some(4 | 5)) => &[Stat::Batteries],
            (Self::Weapons, _) => &[Stat::Offense, Stat::Batteries],
            (Self::EngineRoom, Some(..=3)) => &[Stat::Speed],
            (Self::EngineRoom, Some(4 | 5)) => &[Stat::Reliability],
            (Self::EngineRoom, _) => &[Stat::Speed, Stat::Reliability],
            _ => &[Stat::Mnv],
        }
    }
}
