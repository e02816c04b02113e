//! A weapon's stats, and the arcs in which it bears.

use serde::{Deserialize, Serialize};
use strum::{Display, VariantArray};

use super::{
    condition::{Condition, Defense},
    kind::Layer,
};
use crate::basics::{DiceExpr, Facing, Hex, geometry};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Weapon {
    pub name: String,
    pub damage: DiceExpr,
    pub shots: u32,
    /// Beyond this many hexes a shot is at long range.
    pub short_range: u32,
    pub long_range: u32,
    pub arc: FiringArc,
    /// Rounds that it sits out after firing.
    pub reload: u32,
    /// Salvos carried, if they are counted. An aircraft rearms on its carrier.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub ammo: Option<u32>,
    pub nature: Nature,
    /// What it wounds with, against hit locations.
    pub strength: u32,
    /// The defense that hinders it.
    pub against: Defense,
    /// The layers that it can attack at sea.
    pub reaches: Vec<Layer>,
    pub turret: bool,
    pub area: bool,
    /// Strikes only an adjacent hex, and harms no crew.
    pub melee: bool,
    /// Can be fired submerged, and runs on the map.
    pub torpedo: bool,
    /// Lobbed over land.
    pub indirect: bool,
}

impl Weapon {
    /// A weapon with the default for every key that has one.
    pub fn new(name: impl Into<String>, damage: DiceExpr) -> Self {
        Self {
            name: name.into(),
            damage,
            shots: 1,
            short_range: 3,
            long_range: 6,
            arc: FiringArc::All,
            reload: 0,
            ammo: None,
            nature: Nature::Kinetic,
            strength: Self::strength_of(damage),
            against: Defense::Armor,
            reaches: vec![Layer::Surface, Layer::Air],
            turret: false,
            area: false,
            melee: false,
            torpedo: false,
            indirect: false,
        }
    }

    /// Strength rises with the dice: 3d10+2 has 4, and each 6 of mean damage adds 1.
    pub fn strength_of(damage: DiceExpr) -> u32 {
        (1 + damage.twice_mean() / 12).min(20)
    }

    /// The farthest that it can strike.
    pub fn range(&self) -> u32 {
        if self.melee { 1 } else { self.long_range }
    }

    /// Whether its best hit would tell on a ship in this condition.
    pub fn can_harm(&self, target: &Condition) -> bool {
        target.shields.is_none_or(|shields| self.damage.max() > shields)
    }

    /// Whether its fire between these layers passes over land.
    pub fn clears_land(&self, from: Layer, to: Layer) -> bool {
        let aloft = !self.torpedo && (from == Layer::Air || to == Layer::Air);
        aloft || (self.indirect && to != Layer::Space)
    }

    pub fn reaches(&self, layer: Layer) -> bool {
        layer == Layer::Space || self.reaches.contains(&layer)
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[derive(Serialize, Deserialize, Display, VariantArray)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum Nature {
    #[default]
    Kinetic,
    Frag,
    Energy,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, Display, VariantArray)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum FiringArc {
    All,
    /// Everywhere but astern.
    Fore,
    /// Everywhere but ahead.
    Aft,
    /// The forward half.
    Forward,
    Bow,
    Stern,
    Port,
    Starboard,
    /// Both sides.
    Broadside,
}

impl FiringArc {
    /// A bit for each 60° sector, clockwise from bit 0, which is centered on the bow.
    pub fn sectors(self) -> u8 {
        match self {
            Self::All => 0b11_1111,
            Self::Fore => 0b11_0111,
            Self::Aft => 0b11_1110,
            Self::Forward => 0b10_0011,
            Self::Bow => 0b00_0001,
            Self::Stern => 0b00_1000,
            Self::Port => 0b11_0000,
            Self::Starboard => 0b00_0110,
            Self::Broadside => 0b11_0110,
        }
    }

    /// A target on the line between two sectors is in both.
    pub fn bears(self, facing: Facing, offset: Hex) -> bool {
        self == Self::All || self.sectors() & geometry::bearing(facing, offset) != 0
    }
}

impl Condition {
    pub fn has_lost(&self, weapon: usize) -> bool {
        self.weapons_lost >> weapon & 1 == 1
    }

    /// Whether its class's weapon of this index still works and can be trained.
    pub fn can_use(&self, index: usize, weapon: &Weapon) -> bool {
        !self.has_lost(index) && self.can_train(weapon)
    }

    /// A weapon's short range and its longest. Damage takes neither below 1.
    pub fn ranges(&self, weapon: &Weapon) -> [u32; 2] {
        let left = |range: u32| range.saturating_sub(self.range_loss).max(range.min(1));
        [weapon.short_range.min(weapon.range()), weapon.range()].map(left)
    }

    /// An immobilized vehicle fires only its turrets.
    pub(crate) fn can_train(&self, weapon: &Weapon) -> bool {
        weapon.turret || !self.immobilized
    }
}
