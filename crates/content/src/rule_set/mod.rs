//! Rule sets in files: on their own, or as the `[rules]` of another file.

mod effects;
mod read;
mod stat;
mod write;

use std::{path::PathBuf, sync::Arc};

pub use effects::{effects_table, read_effects};
use ironwake_rules::RuleSet;
pub use read::read_rules;
pub(crate) use read::{has_a_rule, read_file};
pub use stat::RuleStat;
pub(crate) use write::edit as edit_rules;
pub use write::{rule_set_text, rules_table};

const VERSION: u32 = 1;
pub const STANDARD_ID: &str = "standard";

#[derive(Clone, Debug, PartialEq)]
pub struct RuleSetEntry {
    pub id: String,
    pub rules: Arc<RuleSet>,
    /// `None` for a built-in one.
    pub path: Option<PathBuf>,
    /// Its file, as written.
    pub text: Arc<str>,
}
