//! A class's crew.

use serde::{Deserialize, Serialize};

use super::weapon::Nature;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Complement {
    pub engine: u32,
    pub weapons: u32,
    /// The size of a bailing team follows from this. At least 1.
    pub minimum: u32,
    pub con: u32,
    /// Percent of the crew covered.
    pub kinetic_shields: u32,
    pub energy_shields: u32,
}

impl Default for Complement {
    fn default() -> Self {
        Self { engine: 20, weapons: 40, minimum: 32, con: 6, kinetic_shields: 0, energy_shields: 0 }
    }
}

impl Complement {
    /// The share of harm that gets past personal shields, in 200ths.
    pub(crate) fn unshielded(&self, nature: Nature) -> u32 {
        200 - match nature {
            Nature::Kinetic | Nature::Frag => self.kinetic_shields,
            Nature::Energy => self.energy_shields,
        }
    }
}
