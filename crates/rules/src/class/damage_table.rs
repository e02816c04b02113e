//! The stats of each damage model. A class has exactly one of these tables.

use serde::{Deserialize, Serialize};

use crate::Kind;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, strum::IntoStaticStr)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum DamageTable {
    Failures(FailuresTable),
    Vehicle(VehicleTable),
    Wounds(WoundsTable),
    Deterioration(DeteriorationTable),
    Locations(LocationsTable),
}

impl DamageTable {
    /// The table's name in a class file.
    pub fn name(&self) -> &'static str {
        self.into()
    }

    pub fn suits(&self, kind: Kind) -> bool {
        match self {
            Self::Failures(_) => !kind.is_vehicle(),
            Self::Vehicle(_) => kind.is_vehicle(),
            Self::Wounds(_) => kind.floats(),
            Self::Deterioration(_) | Self::Locations(_) => kind == Kind::Spaceship,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct FailuresTable {
    /// Damage to a degree of failure. At least 1.
    pub factor: u32,
    pub dcn: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct VehicleTable {
    /// Damage to a degree of failure. At least 1.
    pub factor: u32,
    pub dcn: u32,
    pub occupants: u32,
    /// At least 1.
    pub occupant_hp: u32,
    /// What an aircraft has to glide on.
    pub energy: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct WoundsTable {
    /// At least 1.
    pub hp: u32,
    pub dr: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct DeteriorationTable {
    pub capacity: u32,
    pub shields: u32,
    pub engineer: i32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct LocationsTable {
    pub armor: u32,
    pub reliability: u32,
    pub offense: u32,
    pub batteries: u32,
    pub sensors: u32,
    pub comms: u32,
    pub security: u32,
    pub hands: u32,
}

/// Lets a ship with failures leak.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct LeaksTable {
    pub from_hull_degree: u32,
}
