//! What a weapon can hurt, and from where. Attacks, the verdict and the AI all ask this.

use super::refusal::{Refusal, require};
use crate::{
    basics::Hex,
    defs::{Map, Terrain},
    terms::{Condition, Layer, Position, Weapon},
};

impl Weapon {
    /// Whether it could tell on a ship that is in this hex and layer, once it bore.
    pub fn can_hurt(&self, map: &Map, hex: Hex, layer: Layer, target: &Condition) -> bool {
        self.check_reaches(map, hex, layer).is_ok() && self.can_harm(target)
    }

    pub(crate) fn check_reaches(&self, map: &Map, hex: Hex, layer: Layer) -> Result<(), Refusal> {
        require(self.reaches(layer), Refusal::WrongLayer(layer))?;
        require(!self.torpedo || map.terrain(hex) != Terrain::Land, Refusal::HighAndDry)
    }

    /// Range, arc and land, for a ship in the condition `own`.
    pub fn check_line(
        &self,
        map: &Map,
        own: &Condition,
        from: &Position,
        to: &Position,
    ) -> Result<(), Refusal> {
        require(from.range_to(to) <= own.ranges(self)[1], Refusal::OutOfRange)?;
        require(self.arc.bears(from.facing, to.hex - from.hex), Refusal::OutOfArc)?;
        let over_land = self.clears_land(from.layer, to.layer);
        require(over_land || map.is_clear_between(from.hex, to.hex), Refusal::NoLineOfFire)
    }
}
