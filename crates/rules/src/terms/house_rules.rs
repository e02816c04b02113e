//! The numbers of the rules that a table may change.

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct HouseRules {
    pub round_minutes: u32,
    /// A Deteriorating ship is wrecked after this many rounds. 0 is never.
    pub wreck_after_rounds: u32,
}

impl HouseRules {
    pub const STANDARD: Self = Self { round_minutes: 10, wreck_after_rounds: 6 };
}

impl Default for HouseRules {
    fn default() -> Self {
        Self::STANDARD
    }
}
