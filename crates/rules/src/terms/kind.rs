//! What a unit is, how big, and where it travels.

use serde::{Deserialize, Serialize};
use strum::{Display, VariantArray};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, Display, VariantArray)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum Kind {
    Ship,
    Submarine,
    Liftgas,
    Gravnet,
    Spaceship,
    Land,
    Automount,
    Aircraft,
}

impl Kind {
    pub fn is_vehicle(self) -> bool {
        self.is_ashore() || self == Self::Aircraft
    }

    pub fn is_ashore(self) -> bool {
        matches!(self, Self::Land | Self::Automount)
    }

    pub fn is_airship(self) -> bool {
        matches!(self, Self::Liftgas | Self::Gravnet)
    }

    pub fn floats(self) -> bool {
        matches!(self, Self::Ship | Self::Submarine)
    }

    /// Where it is unless it has dived or landed.
    pub fn layer(self) -> Layer {
        match self {
            Self::Ship | Self::Submarine | Self::Land | Self::Automount => Layer::Surface,
            Self::Liftgas | Self::Gravnet | Self::Aircraft => Layer::Air,
            Self::Spaceship => Layer::Space,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[derive(Serialize, Deserialize, Display, VariantArray)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum Size {
    Medium,
    Large,
    Huge,
    Gargantuan,
    Colossal,
    Galleon,
    Titan,
}

impl Size {
    /// From 1 for medium to 7 for titan.
    pub fn rank(self) -> u32 {
        self as u32 + 1
    }

    pub fn clears_shoals(self) -> bool {
        self <= Self::Large
    }
}

/// At sea, one unit of each layer may share a hex. In space there is room for all.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
#[derive(Serialize, Deserialize, Display, VariantArray)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum Layer {
    Submerged,
    #[default]
    Surface,
    Air,
    Space,
}
