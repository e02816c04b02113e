//! Which battles a simulation plays.

use ironwake_ai::{AiPlayer, Repertoire};
use ironwake_rules::{Player, Side};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct BatchPlan {
    pub runs: u64,
    pub seed: u64,
    /// Blue's first.
    pub players: [Player; 2],
    /// The side that gives no special order but evading.
    pub plain: Option<Side>,
    /// 0 is one for each core. The result is the same for any number.
    pub threads: usize,
}

impl BatchPlan {
    /// With every special order, on every core.
    pub fn new(runs: u64, seed: u64, players: [Player; 2]) -> Self {
        Self { runs, seed, players, plain: None, threads: 0 }
    }

    /// Both sides' commanders for a battle whose dice have this seed, Blue's first.
    pub(crate) fn commanders(&self, seed: u64) -> [AiPlayer; 2] {
        Side::BOTH.map(|side| {
            let repertoire =
                if self.plain == Some(side) { Repertoire::Plain } else { Repertoire::Full };
            AiPlayer::new(self.players[side as usize], seed).with(repertoire)
        })
    }
}
