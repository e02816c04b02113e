//! How many playings of a campaign went.

use std::sync::{Arc, Mutex, PoisonError};

use ironwake_rules::{Player, seed_of_run};
use ironwake_sim::Runner;
use rayon::prelude::*;
use serde::Serialize;

use crate::{
    autopilot::play_out,
    campaign::Campaign,
    voyage::{Stage, Voyage},
};

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
pub struct CampaignResults {
    pub runs: u64,
    pub seed: u64,
    pub won: u64,
    pub lost: u64,
    pub ambushes: u64,
    pub ships_lost: u64,
    pub prizes_kept: u64,
    pub refits: u64,
    pub battles: Vec<BattleTally>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
pub struct BattleTally {
    pub name: String,
    pub fought: u64,
    pub won: u64,
}

impl CampaignResults {
    /// The same on any number of cores. `progress` is called as each run ends.
    pub fn of(
        campaign: &Arc<Campaign>,
        [commander, enemy]: [Player; 2],
        seed: u64,
        runs: u64,
        progress: impl Fn() + Sync,
    ) -> Self {
        let battles = (campaign.chapters.iter())
            .map(|chapter| BattleTally { name: chapter.setup.name.clone(), ..Default::default() });
        let tally = Mutex::new(Self { runs, seed, battles: battles.collect(), ..Self::default() });
        (0..runs).into_par_iter().for_each_init(Runner::default, |runner, run| {
            let mut voyage = Voyage::new(Arc::clone(campaign), enemy, seed_of_run(seed, run));
            play_out(&mut voyage, commander, runner);
            tally.lock().unwrap_or_else(PoisonError::into_inner).add(&voyage);
            progress();
        });
        tally.into_inner().unwrap_or_else(PoisonError::into_inner)
    }

    fn add(&mut self, voyage: &Voyage) {
        *(if voyage.stage() == Stage::Won { &mut self.won } else { &mut self.lost }) += 1;
        self.ships_lost += voyage.fleet().iter().filter(|it| it.lost.is_some()).count() as u64;
        self.prizes_kept += voyage.fleet().iter().filter(|it| it.is_prize).count() as u64;
        self.refits += voyage.fleet().iter().map(|it| it.refits.len() as u64).sum::<u64>();
        let (ambushes, battles): (Vec<_>, _) = voyage.fought().iter().partition(|it| it.was_ambush);
        self.ambushes += ambushes.len() as u64;
        for (tally, battle) in self.battles.iter_mut().zip(battles) {
            tally.fought += 1;
            tally.won += u64::from(battle.is_won());
        }
    }
}
