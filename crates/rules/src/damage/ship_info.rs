//! What a damage model may know of the ship that it is in.

use serde::{Deserialize, Serialize};

use crate::terms::{Complement, Hit, Kind, Rigs, Size, Weapon};
use crate::{basics::Water, rule_set::RuleSet};

#[derive(Clone, Copy)]
pub struct ShipInfo<'a> {
    /// The ship's own, or else its class's.
    pub name: &'a str,
    pub kind: Kind,
    pub size: Size,
    pub speed: u32,
    pub mnv: u32,
    pub powered: bool,
    pub crew: &'a Complement,
    pub weapons: &'a [Weapon],
    pub leaks: Option<LeaksTable>,
    pub in_flight: bool,
    pub rigs: Rigs,
    pub rules: &'a RuleSet,
}

/// Lets a ship with failures leak.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct LeaksTable {
    pub from_hull_degree: u32,
}

impl ShipInfo<'_> {
    pub fn is_armed(&self) -> bool {
        !self.weapons.is_empty()
    }

    /// The water that swamps it. Twice this sinks it.
    pub fn water_limit(&self) -> Water {
        self.rules.leaks.limit(self.size)
    }

    /// The hands that it takes to hold back or patch one leak.
    pub fn team(&self) -> u32 {
        self.rules.leaks.team(self.crew)
    }

    /// A hit's mean damage, times four so that it is a whole number.
    pub(crate) fn quadruple_mean(&self, hit: &Hit) -> u64 {
        let mean = 2 * u64::from(hit.damage.twice_mean());
        if hit.raking { self.rules.gunnery.raked(mean) } else { mean }
    }
}
