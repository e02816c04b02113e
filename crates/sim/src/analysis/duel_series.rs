//! Duels between a design and its opponents, from each seat in turn.

use std::sync::Arc;

use ironwake_content::setup_flaws;
use ironwake_rules::{Class, Player, RuleSet, Setup, Side};
use serde::Serialize;

use crate::{duel::duel_setup, interval::Interval, plan::BatchPlan, runner::Runner};

/// The levels that try to win.
pub const LEVELS: [Player; 3] = [Player::Ensign, Player::Captain, Player::Admiral];
/// Who judges whether a fight is even. The ensign ignores what can hit it, and gives few orders.
pub const USUAL_LEVEL: Player = Player::Captain;

/// How many duels a level fights while someone waits, where a captain would fight so many.
pub fn affordable_duels(level: Player, duels: u64) -> u64 {
    // An admiral's duel takes some fifty times as long.
    if level == Player::Admiral { duels.div_ceil(10) * 2 } else { duels }
}

/// From the design's side.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
pub struct Score {
    pub wins: u64,
    pub losses: u64,
    pub draws: u64,
}

impl Score {
    pub fn played(self) -> u64 {
        self.decided() + self.draws
    }

    pub fn decided(self) -> u64 {
        self.wins + self.losses
    }

    /// As a share of the decided duels.
    pub fn win_rate(self) -> Interval {
        Interval::wilson(self.wins, self.decided())
    }
}

pub struct DuelSeries {
    /// With the design as Blue, then as Orange.
    seats: [Arc<Setup>; 2],
}

impl DuelSeries {
    /// Or why they cannot fight.
    pub fn new(
        design: &Arc<Class>,
        opponents: &[Arc<Class>],
        rules: &Arc<RuleSet>,
    ) -> Result<Self, String> {
        let design = std::slice::from_ref(design);
        let seat = |blue, orange| {
            let setup = duel_setup(blue, orange, rules)
                .ok_or("spaceships can fight only other spaceships")?;
            setup_flaws(&setup).into_iter().next().map_or(Ok(setup), |flaw| Err(flaw.cause))
        };
        Ok(Self { seats: [seat(design, opponents)?, seat(opponents, design)?] })
    }

    /// With the design as Blue.
    pub fn setup(&self) -> &Arc<Setup> {
        &self.seats[0]
    }

    /// Plays a little of a run, and adds it to `score` if that ends it. Until then the runner is
    /// for this run alone. The design is Blue in the even ones.
    pub fn step(
        &self,
        runner: &mut Runner,
        player: Player,
        seed: u64,
        run: u64,
        score: &mut Score,
    ) {
        let (seat, plan) = (Side::BOTH[(run % 2) as usize], BatchPlan::new(1, seed, [player; 2]));
        match runner.step(&self.seats[seat as usize], &plan, run).map(|verdict| verdict.winner) {
            Some(Some(winner)) if winner == seat => score.wins += 1,
            Some(Some(_)) => score.losses += 1,
            Some(None) => score.draws += 1,
            None => {}
        }
    }
}
