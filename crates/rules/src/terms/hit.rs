//! One hit, as every damage model takes it.

use serde::{Deserialize, Serialize};

use super::{
    parts::Track,
    weapon::{Nature, Weapon},
};
use crate::basics::{DiceExpr, ShipId};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Hit {
    /// Rolled as the hit lands.
    pub damage: DiceExpr,
    /// Fire along the keel, which deals more.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub raking: bool,
    /// The failure that it inflicts, if that is not left to the dice.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub track: Option<Track>,
    /// The part that it is aimed for: the table is rolled twice, and either die can show it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub aimed: Option<Track>,
    /// Set as it lands on a ship that is braced.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub braced: bool,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub internal: bool,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub melee: bool,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub area: bool,
    /// The sector of the target that it strikes, clockwise from 0 at the bow. This and `die` are
    /// set only for a model that asks for them.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub sector: Option<u8>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub die: Option<AttackDie>,
    pub nature: Nature,
    pub strength: u32,
    pub source: Source,
}

/// The d12 that a shot hit with.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct AttackDie {
    pub face: u8,
    pub needs: u8,
}

impl Hit {
    /// No damage, and the default for all else.
    pub const HARMLESS: Self = Self {
        damage: DiceExpr::of(0, 0, 0),
        raking: false,
        track: None,
        aimed: None,
        braced: false,
        internal: false,
        melee: false,
        area: false,
        sector: None,
        die: None,
        nature: Nature::Kinetic,
        strength: 4,
        source: Source::Drill,
    };

    /// What flank speed can do to engines, if their model has nothing more fitting.
    pub(crate) const STRAIN: Self = Self {
        damage: DiceExpr::of(3, 10, 0),
        track: Some(Track::Engineering),
        internal: true,
        source: Source::Strain,
        ..Self::HARMLESS
    };

    /// A cruiser's, which is the measure of other hits and of what stops them.
    pub const SHELL: Self = Self { damage: DiceExpr::of(3, 10, 2), ..Self::HARMLESS };

    /// What a weapon deals, before anything that depends on who fires it and from where.
    pub fn of(weapon: &Weapon) -> Self {
        let Weapon { damage, melee, area, nature, strength, .. } = *weapon;
        Self { damage, melee, area, nature, strength, ..Self::HARMLESS }
    }

    /// As it lands on a ship whose bracing takes so much off each die.
    pub fn on_braced(self, by: u32) -> Self {
        let damage = self.damage.lightened(by);
        Self { damage, strength: self.strength.saturating_sub(by), braced: true, ..self }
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
    /// Its own engines, at flank speed.
    Strain,
    /// An airship or aircraft came down on it.
    Wreck {
        of: ShipId,
    },
}
