//! Special orders, which are ours: a ship has at most one a round, each with a gain and a price.

use serde::{Deserialize, Serialize};

use super::parts::Track;
use crate::basics::ShipId;

#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    Serialize,
    Deserialize,
    strum::IntoStaticStr,
    strum::VariantNames
)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum SpecialOrder {
    Evade,
    FlankSpeed,
    MakeSmoke,
    Tow(ShipId),
    JuryRig(Track),
    AimFor(Track),
    Brace,
    Board(ShipId),
}

/// When an order is given, and so when the enemy learns of it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Timing {
    /// As part of its course or its burn, in the open.
    WithMove,
    /// In the Move or the Fire phase. It is rolled at once, in the open.
    AtOnce,
    /// In the Fire phase, in secret until both sides have fired.
    WithFire,
}

impl SpecialOrder {
    pub fn timing(self) -> Timing {
        match self {
            Self::Evade | Self::FlankSpeed | Self::MakeSmoke | Self::Tow(_) => Timing::WithMove,
            Self::JuryRig(_) => Timing::AtOnce,
            Self::AimFor(_) | Self::Brace | Self::Board(_) => Timing::WithFire,
        }
    }

    /// The speed, or the longest burn, that it leaves a ship.
    pub(crate) fn pace(order: Option<Self>, usual: u32) -> u32 {
        match order {
            Some(Self::Evade | Self::Tow(_)) => usual / 2,
            Some(Self::FlankSpeed) => usual + (usual / 3).max(1),
            _ => usual,
        }
    }

    /// The other ship that it names.
    pub fn other(self) -> Option<ShipId> {
        if let Self::Tow(ship) | Self::Board(ship) = self { Some(ship) } else { None }
    }
}

/// The parts that are jury-rigged. Each acts a step lighter until it is next harmed.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Rigs(u8);

impl Rigs {
    pub fn has(self, part: Track) -> bool {
        self.0 >> part as u8 & 1 == 1
    }

    pub fn with(self, part: Track) -> Self {
        Self(self.0 | 1 << part as u8)
    }

    pub(crate) fn remove(&mut self, part: Track) {
        self.0 &= !(1 << part as u8);
    }
}
