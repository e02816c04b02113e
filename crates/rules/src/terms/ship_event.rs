//! What one ship did or suffered, for the log, the animation and the sound.

use serde::{Deserialize, Serialize};
use smallvec::SmallVec;

use super::{
    fate::{Cause, Status},
    harm_event::HarmEvent,
    hit::Hit,
    parts::Track,
    position::Pose,
    special_order::SpecialOrder,
};
use crate::basics::{Damage, DiceExpr, Facing, Hex, Odds, Purpose, Roll, ShipId, Water};

/// Something that one ship did or suffered, with every die.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, strum::EnumDiscriminants)]
#[serde(rename_all = "snake_case")]
#[strum_discriminants(name(ShipEventKind), derive(PartialOrd, Ord, strum::VariantArray))]
pub enum ShipEvent {
    /// The d12 that each side rolled, Blue's first. It is told of the winner's first ship.
    WonInitiative {
        faces: [u32; 2],
    },
    /// Its side placed it before the first round.
    Deployed,
    /// Any but evading, which shows as its roll.
    Ordered(SpecialOrder),
    /// The wind has come round to blow from here. It is told of the first ship.
    WindVeered(Facing),
    /// They run on the map, and strike in a later round if at all.
    LaunchedTorpedoes {
        weapon: usize,
        target: ShipId,
    },
    /// It was in the way of a run.
    Torpedoed {
        from: ShipId,
        weapon: usize,
        odds: Odds,
        shots: SmallVec<[Shot; 4]>,
    },
    /// Every pose from the first to the last.
    Moved {
        path: Vec<Pose>,
        #[serde(default, skip_serializing_if = "std::ops::Not::not")]
        cut_short: bool,
    },
    /// A move in orbit, with or without a burn.
    Flew {
        from: Hex,
        to: Hex,
        burn: Hex,
    },
    Dived,
    Surfaced {
        out_of_air: bool,
    },
    Landed,
    Sighted,
    LostContact,
    JumpDeclared,
    Launched {
        craft: ShipId,
    },
    Recovered {
        craft: ShipId,
    },
    Rammed {
        target: ShipId,
    },
    Boarded {
        target: ShipId,
    },
    /// "Roll dN on a stat".
    Tested {
        test: Test,
        roll: Roll,
    },
    Fired {
        weapon: usize,
        target: ShipId,
        odds: Odds,
        shots: SmallVec<[Shot; 4]>,
    },
    /// `faces` is empty for a fixed amount, and for a ship that does not count damage.
    Hit {
        hit: Hit,
        faces: SmallVec<[u32; 6]>,
        damage: Damage,
    },
    /// What its damage model made of a hit, or of the passing of a round.
    Harmed(Box<HarmEvent>),
    LeakOpened {
        leaks: u32,
    },
    Flooding {
        leaks: u32,
        bailers: u32,
        was: Water,
        water: Water,
    },
    Became {
        status: Status,
        cause: Option<Cause>,
    },
}

/// Why a die was rolled on a stat. Passing is always good for the ship that rolls.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Test {
    /// Against destruction.
    Save {
        track: Track,
        degree: u32,
        /// Only for a save on other than one plain die. Its `Roll` is then among the dice's ways.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        total: Option<SaveTotal>,
    },
    Evade,
    DodgeRam,
    Shoal,
    CrashLanding,
    Patch,
    /// To keep its colors flying.
    Colors,
    Reliability,
    RepelBoarders,
    /// To bear flank speed.
    Strain,
    JuryRig,
    /// To keep clear of grapnels.
    SheerOff,
    /// To carry the deck that it has boarded.
    Board,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct SaveTotal {
    pub dice: DiceExpr,
    pub rolled: i32,
    pub needs: u32,
}

impl Test {
    pub fn purpose(self) -> Purpose {
        match self {
            Self::Save { .. } => Purpose::Dcn,
            Self::Evade | Self::DodgeRam | Self::SheerOff | Self::Shoal | Self::CrashLanding => {
                Purpose::Mnv
            }
            Self::Strain => Purpose::Strain,
            Self::JuryRig => Purpose::JuryRig,
            Self::Board => Purpose::Boarding,
            Self::Patch => Purpose::Patch,
            Self::Colors => Purpose::Colors,
            Self::Reliability => Purpose::Reliability,
            Self::RepelBoarders => Purpose::Security,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Shot {
    pub face: u32,
    /// The target's roll against a torpedo that ran true.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub dodge: Option<Roll>,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub hit: bool,
}
