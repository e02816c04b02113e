//! The sides of a ship that a hit can come from.

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[derive(strum::Display, strum::VariantArray)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum HullSide {
    Fore,
    Starboard,
    StarboardBow,
    StarboardQuarter,
    Aft,
    Port,
    PortQuarter,
    PortBow,
}

impl HullSide {
    /// A ship's six sectors are counted clockwise from the bow.
    pub(super) fn covers(self, sector: u8) -> bool {
        let sectors = match self {
            Self::Fore => 0..=0,
            Self::Starboard => 1..=2,
            Self::StarboardBow => 1..=1,
            Self::StarboardQuarter => 2..=2,
            Self::Aft => 3..=3,
            Self::Port => 4..=5,
            Self::PortQuarter => 4..=4,
            Self::PortBow => 5..=5,
        };
        sectors.contains(&sector)
    }
}
