//! Plays one battle after another in the same world, through the same views and checks as a player.

use std::{iter, sync::Arc};

use ironwake_host::Game;
use ironwake_rules::{Battle, Order, Player, Round, Setup, Side, Verdict, View, seed_of_run};

use crate::{
    counts::{Counter, Counts},
    plan::BatchPlan,
};

/// An admiral's turn is a step by itself.
const TURNS_A_STEP: usize = 8;

#[derive(Default)]
pub struct Runner {
    battle: Option<Battle>,
    counter: Counter,
}

impl Runner {
    pub fn play(
        &mut self,
        setup: &Arc<Setup>,
        players: [Player; 2],
        seed: u64,
        run: u64,
    ) -> Verdict {
        self.play_run(setup, &BatchPlan::new(1, seed, players), run)
    }

    pub fn play_run(&mut self, setup: &Arc<Setup>, plan: &BatchPlan, run: u64) -> Verdict {
        let seed = seed_of_run(plan.seed, run);
        let commanders = plan.commanders(seed);
        self.play_with(setup, seed, |side, view| commanders[side as usize].decide(view))
    }

    /// Plays a battle with any source of orders.
    ///
    /// # Panics
    /// If `decide` gives no orders, or one that is refused.
    pub fn play_with(
        &mut self,
        setup: &Arc<Setup>,
        seed: u64,
        decide: impl FnMut(Side, &View) -> Vec<Order>,
    ) -> Verdict {
        self.start(setup, seed);
        self.play_on(usize::MAX, seed, decide).expect("every battle ends")
    }

    /// As `play` for one run after another, in short steps. A step that ends a battle has its verdict.
    pub fn in_steps(
        mut self,
        setup: Arc<Setup>,
        plan: BatchPlan,
    ) -> impl Iterator<Item = Option<Verdict>> {
        let mut run = 0;
        iter::from_fn(move || {
            let verdict = (run < plan.runs).then(|| self.step(&setup, &plan, run))?;
            run += u64::from(verdict.is_some());
            Some(verdict)
        })
    }

    /// A short part of `play_run`. Ask for the same run until it gives the verdict.
    pub(crate) fn step(
        &mut self,
        setup: &Arc<Setup>,
        plan: &BatchPlan,
        run: u64,
    ) -> Option<Verdict> {
        let seed = seed_of_run(plan.seed, run);
        if self.battle.as_ref().is_none_or(|battle| battle.turn().to_act.is_none()) {
            self.start(setup, seed);
        }
        let turns = if plan.players.contains(&Player::Admiral) { 1 } else { TURNS_A_STEP };
        let commanders = plan.commanders(seed);
        self.play_on(turns, seed, |side, view| commanders[side as usize].decide(view))
    }

    fn start(&mut self, setup: &Arc<Setup>, seed: u64) {
        match &mut self.battle {
            Some(battle) => battle.restart(setup, seed),
            None => self.battle = Some(Battle::new(setup, seed)),
        }
    }

    /// The verdict, if the battle ends within so many turns.
    fn play_on(
        &mut self,
        mut turns: usize,
        seed: u64,
        mut decide: impl FnMut(Side, &View) -> Vec<Order>,
    ) -> Option<Verdict> {
        let battle = self.battle.as_mut()?;
        let name = |battle: &Battle| battle.setup().name.clone();
        while let Some(side) = battle.turn().to_act {
            turns = turns.checked_sub(1)?;
            self.counter.watch(battle);
            let orders = decide(side, battle.view(side));
            assert!(
                !orders.is_empty(),
                "{side} gave no orders in {} with seed {seed}",
                name(battle)
            );
            for order in orders {
                self.counter.note(&order);
                if let Err(refusal) = battle.submit(side, order) {
                    panic!("{side} was refused in {} with seed {seed}: {refusal}", name(battle));
                }
            }
        }
        self.counter.finish(battle);
        Some(battle.turn().verdict.expect("a battle with nobody to act is over"))
    }

    /// Over all the battles that it has played.
    pub fn counts(&self) -> &Counts {
        &self.counter.counts
    }

    /// The last battle played, as it ended.
    pub fn battle(&self) -> Option<&Battle> {
        self.battle.as_ref()
    }
}

/// The most events in a record that nobody is playing. Each takes a few hundred bytes of memory.
const MOST_RECORDED: usize = 400_000;

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
#[error("the battle passed the limit of {MOST_RECORDED} events in round {round}")]
pub struct TooLong {
    pub round: Round,
}

/// The battle that `simulate` plays as its run 0, with every event kept.
pub fn record_first_run(setup: &Arc<Setup>, plan: &BatchPlan) -> Result<Game, TooLong> {
    let seed = seed_of_run(plan.seed, 0);
    let (mut game, commanders) =
        (Game::new(Arc::clone(setup), seed, plan.players), plan.commanders(seed));
    while let Some(side) = game.battle().turn().to_act {
        for order in commanders[side as usize].decide(game.battle().view(side)) {
            game.submit(side, order).expect("the AI gives only legal orders");
            if game.record().entries.len() > MOST_RECORDED {
                return Err(TooLong { round: game.battle().turn().round });
            }
        }
    }
    Ok(game)
}
