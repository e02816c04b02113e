//! Special orders, which are ours: a ship has at most one a round, each with a gain and a price.

use serde::{Deserialize, Serialize};

use super::parts::Track;
use crate::basics::{Hindrance, Odds, ShipId};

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
    /// Engines at flank speed take no harm on this.
    pub const STRAIN_ODDS: Odds = Odds { needs: 10, sides: 12 };
    /// How much easier a ship under full sail is to hit.
    pub const FULL_SAIL: Hindrance = Hindrance(-1);
    pub const SMOKE_CHARGES: u32 = 2;
    /// Counting the round in which it is made.
    pub const SMOKE_ROUNDS: u32 = 2;
    /// For a model with no stat to roll a jury rig on.
    pub const PLAIN_RIG_ODDS: Odds = Odds { needs: 8, sides: 12 };
    /// On each shot that is aimed for a part.
    pub const AIMING: Hindrance = Hindrance(1);
    /// What comes off each die of damage, and off the strength, of a hit on a braced ship.
    pub const BRACED_BY: u32 = 1;
    /// What a braced ship adds to its DCN.
    pub const BRACED_SAVES: u32 = 3;

    pub fn timing(self) -> Timing {
        match self {
            Self::Evade | Self::FlankSpeed | Self::MakeSmoke | Self::Tow(_) => Timing::WithMove,
            Self::JuryRig(_) => Timing::AtOnce,
            Self::AimFor(_) | Self::Brace | Self::Board(_) => Timing::WithFire,
        }
    }

    /// On all of the ship's own fire this round.
    pub fn hindrance(self) -> Hindrance {
        Hindrance(match self {
            Self::Evade | Self::JuryRig(_) => 1,
            Self::Brace | Self::Board(_) => 2,
            Self::FlankSpeed | Self::MakeSmoke | Self::Tow(_) | Self::AimFor(_) => 0,
        })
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
