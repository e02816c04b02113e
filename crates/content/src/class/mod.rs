//! Class files.

mod check;
mod family;
mod read;
mod stat;
mod stat_table;
mod write;

pub use check::class_flaws;
pub(crate) use check::length_flaw;
pub use family::{ClassEntry, ClassScope};
pub(crate) use family::{Definition, read_family};
pub use stat::{ClassStat, NumericStat};
pub use stat_table::{CLASS_STATS, RULE_STATS, WEAPON_STATS};
pub(crate) use write::class_table;
pub use write::{ClassBase, class_text, class_text_in_full};

use ironwake_rules::{
    DamageTable, DeteriorationTable, FailuresTable, LeaksTable, LocationsTable, VehicleTable,
    WoundsTable,
};

const VERSION: u32 = 1;

/// One of each damage table, with its defaults, and middling values for the keys that have none.
pub const DAMAGE_TABLES: [DamageTable; 5] = [
    DamageTable::Failures(FailuresTable { factor: 25, dcn: 8 }),
    DamageTable::Vehicle(VehicleTable {
        factor: 25,
        dcn: 7,
        occupants: 0,
        occupant_hp: 10,
        energy: 15,
    }),
    DamageTable::Wounds(WoundsTable { hp: 25, dr: 20 }),
    DamageTable::Deterioration(DeteriorationTable { capacity: 4, shields: 0, engineer: 0 }),
    DamageTable::Locations(LocationsTable {
        armor: 3,
        reliability: 3,
        offense: 4,
        batteries: 3,
        sensors: 3,
        comms: 3,
        security: 3,
        hands: 0,
    }),
];

/// The keys of damage tables that have a default.
const OPTIONAL_KEYS: [&str; 6] =
    ["occupants", "occupant_hp", "energy", "shields", "engineer", "hands"];

pub const DEFAULT_LEAKS: LeaksTable = LeaksTable { from_hull_degree: 3 };
