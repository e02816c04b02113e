//! What a ship is in the middle of.

use arrayvec::ArrayVec;
use bevy_ecs::prelude::Component;
use serde::{Deserialize, Serialize};

use crate::{
    basics::{Round, ShipId},
    defs::{Class, MAX_WEAPONS},
    terms::Weapon,
};

/// Rounds that a submarine can stay down.
pub const FULL_AIR: u32 = 4;

#[derive(Component, Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Activity {
    pub moved: bool,
    pub evasion: Evasion,
    pub jumping: bool,
    /// A carrier launches or recovers once a round.
    pub deck_used: bool,
    pub aboard: Option<ShipId>,
    /// One for each of the class's weapons.
    pub mounts: ArrayVec<Mount, MAX_WEAPONS>,
    pub air: u32,
    /// Firing gives a submarine away until this round's fire is over.
    pub exposed_until: Option<Round>,
    /// The round in which the enemy lost sight of it.
    pub hidden_since: Option<Round>,
}

impl Activity {
    pub fn fresh(class: &Class) -> Self {
        let mounts = class.weapons.iter().take(MAX_WEAPONS).map(Mount::loaded).collect();
        Self { mounts, air: FULL_AIR, ..Self::default() }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Evasion {
    #[default]
    Steady,
    /// Declared, and not yet rolled.
    Trying,
    Succeeded,
    Failed,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Mount {
    /// The first round in which it can fire.
    pub ready: Round,
    pub ammo: Option<u32>,
}

impl Mount {
    fn loaded(weapon: &Weapon) -> Self {
        Self { ready: Round(0), ammo: weapon.ammo }
    }

    pub fn is_spent(&self) -> bool {
        self.ammo == Some(0)
    }
}
