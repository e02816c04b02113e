//! The six directions of a map of flat-topped hexes.

use serde::{Deserialize, Serialize};
use strum::{Display, VariantArray};

use hexx::Hex;

/// In clockwise order. In axial coordinates `x` grows to the southeast and `y` to the south.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[derive(Serialize, Deserialize, Display, VariantArray)]
#[serde(rename_all = "lowercase")]
pub enum Facing {
    #[default]
    N,
    NE,
    SE,
    S,
    SW,
    NW,
}

impl Facing {
    pub const ALL: [Self; 6] = [Self::N, Self::NE, Self::SE, Self::S, Self::SW, Self::NW];

    /// The offset of the next hex this way.
    #[inline]
    pub const fn ahead(self) -> Hex {
        const STEPS: [(i32, i32); 6] = [(0, -1), (1, -1), (1, 0), (0, 1), (-1, 1), (-1, 0)];
        let (x, y) = STEPS[self as usize];
        Hex::new(x, y)
    }

    /// Turned by so many sixths of a circle, to starboard when positive.
    #[inline]
    pub fn turned(self, sixths: i32) -> Self {
        Self::ALL[(self as i32 + sixths).rem_euclid(6) as usize]
    }

    /// How many 60° turns apart two facings are, from 0 to 3.
    pub fn turns_to(self, other: Self) -> u32 {
        let apart = (self as u32).abs_diff(other as u32);
        apart.min(6 - apart)
    }
}
