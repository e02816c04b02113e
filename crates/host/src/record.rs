//! All that a battle has been: enough to watch it without the rules, or to run it again with them.

use std::sync::Arc;

use ironwake_rules::{Entry, Order, Player, Setup, Side, Snapshot};

/// Raise it with any change that makes the same seed and orders give another battle.
pub const RULES_VERSION: u32 = 2;

#[derive(Clone, Debug, PartialEq)]
pub struct Record {
    /// The `RULES_VERSION` that the battle began under.
    pub rules_version: u32,
    pub setup: Arc<Setup>,
    pub seed: u64,
    /// Blue's, then Orange's.
    pub players: [Player; 2],
    /// The state that `entries` start from.
    pub deployment: Snapshot,
    pub entries: Vec<Entry>,
    pub orders: Vec<Given>,
    /// One for each round that has begun.
    pub rounds: Vec<Checkpoint>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Given {
    pub side: Side,
    pub order: Order,
    /// Its own entries start here.
    pub entries_before: usize,
}

/// The battle at a round's first decision.
#[derive(Clone, Debug, PartialEq)]
pub struct Checkpoint {
    pub snapshot: Snapshot,
    pub entries_before: usize,
    pub orders_before: usize,
}
