//! What a damage model may know of the ship that it is in.

use serde::{Deserialize, Serialize};

use crate::terms::{Complement, HouseRules, Kind, Rigs, Size, Weapon};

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
    pub rules: &'a HouseRules,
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
}
