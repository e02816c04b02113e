//! One hit, as every damage model takes it.

use bevy_ecs::prelude::Resource;
use enum_map::Enum;
use serde::{Deserialize, Serialize};

use crate::{DiceExpr, Nature, ShipId, Weapon};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Hit {
    /// Rolled as the hit lands.
    pub damage: DiceExpr,
    /// Raking fire deals half as much again.
    pub raking: bool,
    /// The failure that it inflicts, if that is not left to the dice.
    pub track: Option<Track>,
    pub internal: bool,
    pub melee: bool,
    pub area: bool,
    pub nature: Nature,
    pub strength: u32,
    pub source: Source,
}

impl Hit {
    /// No damage, and the default for all else.
    pub const HARMLESS: Self = Self {
        damage: DiceExpr::of(0, 0, 0),
        raking: false,
        track: None,
        internal: false,
        melee: false,
        area: false,
        nature: Nature::Kinetic,
        strength: 4,
        source: Source::Drill,
    };

    /// What a weapon deals, before anything that depends on who fires it and from where.
    pub fn of(weapon: &Weapon) -> Self {
        let Weapon { damage, melee, area, nature, strength, .. } = *weapon;
        Self { damage, melee, area, nature, strength, ..Self::HARMLESS }
    }

    /// Only these harm the crew.
    pub(crate) fn is_external_ranged(&self) -> bool {
        !self.internal && !self.melee
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Source {
    Drill,
    Fire {
        from: ShipId,
        weapon: usize,
    },
    Collision {
        with: ShipId,
    },
    Shoal,
    Debris,
    /// An airship or aircraft came down on it.
    Wreck {
        of: ShipId,
    },
}

/// A type of failure. On a vehicle, Hull is called Structural and Engineering is called Engine.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Enum, Serialize, Deserialize, strum::VariantArray)]
#[serde(rename_all = "snake_case")]
pub enum Track {
    Hull,
    Mobility,
    Engineering,
    Weaponry,
    /// Vehicles only. On a ship it means Hull.
    Control,
}

impl Track {
    /// Degrees past this become Hull, and Hull stops here.
    pub fn max_degree(self) -> u32 {
        match self {
            Self::Hull => 7,
            Self::Mobility | Self::Engineering | Self::Control => 3,
            Self::Weaponry => 4,
        }
    }
}

/// Hits that wait for the next `apply_hits`, in the order that they will land.
#[derive(Resource, Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct IncomingHits(pub(crate) Vec<(ShipId, Hit)>);
