//! What a side can tell its ships to do.

use bevy_ecs::prelude::Component;
use serde::{Deserialize, Serialize};
use smallvec::{SmallVec, smallvec};

use crate::{
    basics::{Facing, Hex, ShipId},
    defs::Class,
    terms::{Layer, Pose, SpecialOrder, Track},
};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Order {
    /// Before the first round, within its side's zone.
    Deploy {
        ship: ShipId,
        pose: Pose,
    },
    /// A ship's turn in the Move phase, at sea.
    Move {
        ship: ShipId,
        course: Course,
    },
    /// A ship's turn in the Move phase, in orbit.
    Burn {
        ship: ShipId,
        burn: Burn,
    },
    /// Stands from round to round. The weapon holds its fire while it cannot bear.
    Aim {
        ship: ShipId,
        weapon: usize,
        target: Option<ShipId>,
    },
    /// The failure to inflict, wherever the attacker may choose.
    Call {
        ship: ShipId,
        track: Track,
    },
    /// Next round's move for a submerged submarine, or a disabled airship's landing.
    Plot {
        ship: ShipId,
        course: Option<Course>,
    },
    Launch {
        ship: ShipId,
        craft: Option<ShipId>,
    },
    /// Any that is not given with a move. `None` takes back one that is still secret.
    Special {
        ship: ShipId,
        order: Option<SpecialOrder>,
    },
    /// This and the next two stand until changed, and can be given in any phase.
    Bail {
        ship: ShipId,
        bailers: u32,
    },
    Patch {
        ship: ShipId,
        on: bool,
    },
    Stabilize {
        ship: ShipId,
        on: bool,
    },
    /// Ends the side's deployment, or its Fire or Damage control phase.
    Commit,
    Concede,
}

impl Order {
    pub fn ship(&self) -> Option<ShipId> {
        use Order::*;
        match *self {
            Move { ship, .. } | Burn { ship, .. } | Aim { ship, .. } | Call { ship, .. } => {
                Some(ship)
            }
            Plot { ship, .. }
            | Launch { ship, .. }
            | Special { ship, .. }
            | Deploy { ship, .. } => Some(ship),
            Bail { ship, .. } | Patch { ship, .. } | Stabilize { ship, .. } => Some(ship),
            Commit | Concede => None,
        }
    }

    /// The special order that it gives.
    pub fn special(&self) -> Option<SpecialOrder> {
        match self {
            Self::Move { course, .. } | Self::Plot { course: Some(course), .. } => course.special,
            Self::Burn { burn, .. } => burn.special,
            Self::Special { order, .. } => *order,
            _ => None,
        }
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Course {
    pub steps: SmallVec<[Step; 16]>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub special: Option<SpecialOrder>,
    #[serde(default, skip_serializing_if = "Finish::is_stay")]
    pub finish: Finish,
}

/// A turn comes after a hex ahead. Alone, it is a ship warping round with its whole move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Step {
    Ahead,
    Port,
    Starboard,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Finish {
    #[default]
    Stay,
    Dive,
    /// A submarine comes up, or a disabled airship comes down.
    Surface,
    Ram(ShipId),
    /// An aircraft lands on the carrier under it.
    Recover(ShipId),
}

impl Finish {
    fn is_stay(&self) -> bool {
        *self == Self::Stay
    }

    /// The layer that it takes a ship to, if it changes that.
    pub(crate) fn layer(self) -> Option<Layer> {
        match self {
            Self::Dive => Some(Layer::Submerged),
            Self::Surface => Some(Layer::Surface),
            _ => None,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Burn {
    /// Added to its velocity.
    pub thrust: Hex,
    pub facing: Facing,
    pub special: Option<SpecialOrder>,
    /// It jumps out of the battle when the Move phase ends.
    pub jump: bool,
}

impl Burn {
    pub fn coast(facing: Facing) -> Self {
        Self { thrust: Hex::ZERO, facing, special: None, jump: false }
    }
}

/// The orders that a ship holds and that the enemy cannot see.
#[derive(Component, Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Orders {
    /// One for each of the class's weapons.
    pub aims: SmallVec<[Option<ShipId>; 6]>,
    pub called: Track,
    pub plot: Option<Course>,
    pub launch: Option<ShipId>,
    /// For this round only.
    pub special: Option<SpecialOrder>,
}

impl Orders {
    pub fn none(class: &Class) -> Self {
        let aims = smallvec![None; class.weapons.len()];
        Self { aims, called: Track::Engineering, plot: None, launch: None, special: None }
    }
}
