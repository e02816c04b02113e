//! The parts of a ship that a hit can name, or that its drawing can show lost.

use enum_map::Enum;
use serde::{Deserialize, Serialize};

use super::kind::Kind;

/// A type of failure, or under another model the like part. On a vehicle, Hull is called Structural and Engineering is called Engine.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Enum, Serialize, Deserialize, strum::VariantArray)]
#[derive(strum::IntoStaticStr)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum Track {
    Hull,
    Mobility,
    Engineering,
    Weaponry,
    /// Vehicles only. On a ship it means Hull.
    Control,
}

impl Track {
    pub fn name(self, kind: Kind) -> &'static str {
        match self {
            Self::Hull if kind.is_vehicle() => "Structural",
            Self::Hull => "Hull",
            Self::Mobility => "Mobility",
            Self::Engineering if kind.is_vehicle() => "Engine",
            Self::Engineering => "Engineering",
            Self::Weaponry => "Weaponry",
            Self::Control => "Control",
        }
    }

    /// Its key in a drill.
    pub fn key(self, kind: Kind) -> &'static str {
        match self {
            Self::Hull if kind.is_vehicle() => "structural",
            Self::Engineering if kind.is_vehicle() => "engine",
            _ => self.into(),
        }
    }

    /// Degrees past this become Hull, and Hull stops here.
    pub fn max_degree(self) -> u32 {
        match self {
            Self::Hull => 7,
            Self::Mobility | Self::Engineering | Self::Control => 3,
            Self::Weaponry => 4,
        }
    }
}

/// A spaceship's systems.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, strum::VariantArray)]
#[derive(strum::IntoStaticStr)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum ShipSystem {
    Weapons,
    Bays,
    Shields,
    Sensors,
    Engines,
    Ftl,
}

impl ShipSystem {
    pub fn name(self) -> &'static str {
        match self {
            Self::Weapons => "Weapons",
            Self::Bays => "Bays",
            Self::Shields => "Shields",
            Self::Sensors => "Sensors",
            Self::Engines => "Engines",
            Self::Ftl => "FTL",
        }
    }
}
