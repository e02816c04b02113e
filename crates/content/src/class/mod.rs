//! Class files.

mod check;
mod family;
mod numeric_stat;
mod read;
mod stat;
mod stat_table;
mod write;

pub use check::class_flaws;
pub(crate) use check::length_flaw;
pub use family::{ClassEntry, ClassScope};
pub(crate) use family::{Definition, read_family};
pub use numeric_stat::NumericStat;
pub use stat::ClassStat;
pub use stat_table::{CLASS_STATS, WEAPON_STATS, class_stats};
pub use write::{ClassBase, class_text, class_text_in_full};
pub(crate) use write::{class_table, edit_class_table, with_its_system};

use ironwake_rules::LeaksTable;

const VERSION: u32 = 1;

pub const DEFAULT_LEAKS: LeaksTable = LeaksTable { from_hull_degree: 3 };
