//! The parts of a ship that a hit can name, or that its drawing can show lost.

use enum_map::Enum;
use serde::{Deserialize, Serialize};

use super::kind::Kind;

/// A type of failure, or under another model the like part. On a vehicle, Hull is called Structural and Engineering is called Engine.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Enum, Serialize, Deserialize)]
#[derive(strum::VariantArray, strum::IntoStaticStr)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum Track {
    #[serde(alias = "structural")]
    Hull,
    Mobility,
    #[serde(alias = "engine")]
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
}

/// Where a spaceship with hit locations can be hit.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Enum, Serialize, Deserialize)]
#[derive(strum::VariantArray)]
#[serde(rename_all = "snake_case")]
pub enum Location {
    Crew,
    Command,
    Weapons,
    Armor,
    #[serde(alias = "control")]
    ControlSurfaces,
    #[serde(alias = "engines")]
    EngineRoom,
}

impl Location {
    pub fn name(self) -> &'static str {
        match self {
            Self::Crew => "Crew compartment",
            Self::Command => "Bridge",
            Self::Weapons => "Weapons",
            Self::Armor => "Armor",
            Self::ControlSurfaces => "Control surfaces",
            Self::EngineRoom => "Engine room",
        }
    }

    /// Its key in a rule set.
    pub fn key(self) -> &'static str {
        ["crew", "command", "weapons", "armor", "control", "engines"][self as usize]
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
