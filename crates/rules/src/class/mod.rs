//! A class: the stats that every ship of one design shares.

mod damage_table;
mod kind;
mod weapon;

pub use damage_table::{
    DamageTable, DeteriorationTable, FailuresTable, LeaksTable, LocationsTable, VehicleTable,
    WoundsTable,
};
pub use kind::{Kind, Layer, Size};
pub use weapon::{Defense, FiringArc, Nature, Weapon};

use enum_map::EnumMap;
use serde::{Deserialize, Serialize};

/// The most weapons that one class can carry.
pub const MAX_WEAPONS: usize = 16;

/// Its fields are named as the keys of a class file. The rules trust their ranges:
/// `ironwake-content` checks them.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Class {
    pub name: String,
    /// What sort of ship it is, such as "Armored cruiser".
    pub role: String,
    /// The reason to pick it.
    pub description: String,
    pub kind: Kind,
    pub size: Size,
    pub speed: u32,
    pub turn_cost: u32,
    pub mnv: u32,
    /// Main battery: the stat for attacks on ships.
    pub mbl: u32,
    /// Point defense: the stat for attacks on aircraft and vehicles.
    pub pdl: u32,
    /// An unpowered ship is under sail, and minds the wind.
    pub powered: bool,
    /// How many hexes away it sees a submerged submarine.
    pub lookout: u32,
    /// How many aircraft or drones it can carry.
    pub hangar: u32,
    pub crew: Complement,
    /// Hindrance on weapons aimed at each defense.
    pub defenses: EnumMap<Defense, i32>,
    pub weapons: Vec<Weapon>,
    #[serde(flatten)]
    pub table: DamageTable,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub leaks: Option<LeaksTable>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Complement {
    pub engine: u32,
    pub weapons: u32,
    /// A quarter of this many is one bailing team. At least 1.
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

    /// The hands that it takes to hold back or patch one leak.
    pub fn team(&self) -> u32 {
        self.minimum.div_ceil(4)
    }
}

impl Class {
    /// A class with the default for every key that has one.
    pub fn new(name: impl Into<String>, kind: Kind, table: DamageTable) -> Self {
        Self {
            name: name.into(),
            role: String::new(),
            description: String::new(),
            kind,
            size: if kind.is_vehicle() { Size::Medium } else { Size::Huge },
            speed: 5,
            turn_cost: 1,
            mnv: 6,
            mbl: 8,
            pdl: 5,
            powered: true,
            lookout: 2,
            hangar: 0,
            crew: Complement::default(),
            defenses: EnumMap::default(),
            weapons: Vec::new(),
            table,
            leaks: None,
        }
    }

    pub fn is_armed(&self) -> bool {
        !self.weapons.is_empty()
    }

    pub fn can_leak(&self) -> bool {
        self.leaks.is_some() || matches!(self.table, DamageTable::Wounds(_))
    }

    pub fn is_under_sail(&self) -> bool {
        self.kind == Kind::Ship && !self.powered
    }
}
