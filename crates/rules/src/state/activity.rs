//! What a ship is in the middle of.

use arrayvec::ArrayVec;
use bevy_ecs::prelude::Component;
use serde::{Deserialize, Serialize};

use crate::{
    basics::{Round, ShipId},
    defs::Class,
    terms::{MAX_WEAPONS, SpecialOrder, Weapon},
};

/// Rounds that a submarine can stay down.
pub const FULL_AIR: u32 = 4;

#[derive(Component, Clone, Debug, Default, PartialEq, Eq)]
pub struct Activity {
    pub moved: bool,
    /// The hexes that it has covered this round, at sea.
    pub run: u32,
    /// This round's, once the enemy knows of it.
    pub special: Option<SpecialOrder>,
    /// How many times it has made smoke in this battle.
    pub smoke_made: u32,
    /// The rounds, counting this, for which grapnels hold it still.
    pub grappled: u32,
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
    /// Its hands are off the pumps for this round.
    pub fn is_rigging(&self) -> bool {
        matches!(self.special, Some(SpecialOrder::JuryRig(_)))
    }

    /// Notes its move, and the special order that came with it.
    pub(crate) fn note_move(&mut self, run: u32, special: Option<SpecialOrder>) {
        (self.moved, self.run) = (true, run);
        self.note_special(special);
    }

    pub fn note_special(&mut self, special: Option<SpecialOrder>) {
        self.special = special.or(self.special);
        self.smoke_made += u32::from(special == Some(SpecialOrder::MakeSmoke));
        self.evasion =
            if special == Some(SpecialOrder::Evade) { Evasion::Trying } else { Evasion::Steady };
    }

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
