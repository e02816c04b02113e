//! Shares a scenario's runs among threads.

use std::sync::{
    Arc,
    atomic::{AtomicU64, Ordering},
};

use ironwake_rules::Setup;

use crate::{
    plan::BatchPlan,
    runner::Runner,
    summary::{BattleTotals, Summary},
};

/// Plays every run. `progress` is told of each batch of battles as it ends: how many there were.
pub fn simulate(setup: &Arc<Setup>, plan: &BatchPlan, progress: &(dyn Fn(u64) + Sync)) -> Summary {
    let next_run = AtomicU64::new(0);
    let work = || {
        let (mut runner, mut tally) = (Runner::default(), BattleTotals::default());
        let runs = std::iter::repeat_with(|| next_run.fetch_add(1, Ordering::Relaxed));
        for run in runs.take_while(|&run| run < plan.runs) {
            let verdict = runner.play_run(setup, plan, run);
            runner.battle().into_iter().for_each(|battle| tally.count(run, battle, verdict));
            progress(1);
        }
        tally.counts.add(runner.counts());
        tally
    };
    // Without threads to be had, this one does it all.
    let tallies = match rayon::ThreadPoolBuilder::new().num_threads(plan.threads).build() {
        Ok(pool) => pool.broadcast(|_| work()),
        Err(_) => vec![work()],
    };
    tallies.into_iter().fold(BattleTotals::default(), BattleTotals::merged).summary(setup, plan)
}
