//! Which battles a simulation plays.

use ironwake_rules::Player;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Plan {
    pub runs: u64,
    pub seed: u64,
    /// Blue's first.
    pub players: [Player; 2],
    /// 0 is one for each core. The result is the same for any number.
    pub threads: usize,
}
