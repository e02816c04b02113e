//! The admiral tries the captain's best moves in battles imagined from its view, played on by the
//! real rules. A captain plays on for it. The enemy is imagined now as a captain and now as an
//! ensign, so that no plan hangs on one guess at its mind.
//!
//! A line is scored by the harm that each round's fire should do, not by what the imagined dice
//! did, so that a few lines tell moves apart.

use std::{cell::Cell, cmp::Reverse, sync::Arc};

use ironwake_rules::{
    Battle, Cause, Ending, Order, Phase, Ship, Side, Snapshot, Status, View, seed_of_run,
};

use crate::{
    captain::{self, Captain},
    commander::Commander,
    doctrine,
    ensign::{self, Ensign},
    evaluation::{WHOLE_SHIP, stake},
    fire::FirePlan,
    helm::Choice,
};

/// What it may spend on one ship's move. An imagined round costs the square of the ships in play.
const WORK: usize = 12_000;
/// Each pass looks further ahead, at the best lines of the pass before.
const PASSES: [Pass; 2] =
    [Pass { lines: 20, rounds: 1, samples: 1 }, Pass { lines: 6, rounds: 2, samples: 4 }];
/// Who commands the enemy in each sample, by turns.
const ENEMIES: [&dyn Commander; 2] = [&Captain, &Ensign];
/// A move that the captain scores this far below its best is not tried.
const HOPELESS: i32 = 1_500;

thread_local! {
    /// A world is dear to build, so one is kept. Each line starts by restoring all of its state.
    static SANDBOX: Cell<Option<Battle>> = const { Cell::new(None) };
}

struct Pass {
    lines: usize,
    rounds: u32,
    /// Sets of imagined dice. Every line meets the same ones.
    samples: u32,
}

pub(crate) struct Admiral {
    /// For the dice of the battles that it imagines.
    pub(crate) seed: u64,
}

impl Commander for Admiral {
    fn steer(&self, view: &View, ship: &Ship) -> Order {
        best_line(view, ship, self.seed)
    }

    fn next_to_move<'a>(&self, view: &'a View, side: Side) -> Option<&'a Ship> {
        Captain.next_to_move(view, side)
    }

    fn fire_plan<'a>(&self, view: &'a View, side: Side) -> FirePlan<'a> {
        Captain.fire_plan(view, side)
    }
}

fn best_line(view: &View, ship: &Ship, seed: u64) -> Order {
    let plan = doctrine::plan(view, ship);
    let choices = captain::choices(view, ship, &plan, PASSES[0].lines);
    let best = choices.first().map_or(0, |choice| choice.score);
    let mut lines: Vec<_> = (choices.into_iter())
        .take_while(|choice| choice.score > best - HOPELESS)
        .map(|choice| Line { choice, total: 0 })
        .collect();
    let mut search = Search::new(view, ship);
    for Pass { lines: count, rounds, samples } in PASSES {
        let count = count.min(lines.len()).min(search.work / search.cost(rounds * samples));
        if count < 2 {
            break;
        }
        lines.truncate(count);
        for sample in 0..samples {
            let start = Snapshot::imagined(view, seed_of_run(seed, sample.into()));
            let enemy = ENEMIES[sample as usize % ENEMIES.len()];
            for line in &mut lines {
                let before =
                    if sample == 0 { search.first_impression(&line.choice) } else { line.total };
                let gain = search.play(&start, &line.choice.order, enemy, rounds);
                line.total = before + gain / i64::from(samples);
            }
        }
        lines.sort_by_key(|line| Reverse(line.total));
    }
    lines
        .into_iter()
        .next()
        .map_or_else(|| ensign::stand_still(view, ship), |line| line.choice.order)
}

struct Line {
    choice: Choice,
    total: i64,
}

struct Search<'a> {
    view: &'a View,
    side: Side,
    /// The mean stake of the ships in play.
    stake: i64,
    /// What is left to spend on this move.
    work: usize,
    in_play: usize,
}

impl<'a> Search<'a> {
    fn new(view: &'a View, ship: &Ship) -> Self {
        let in_play = || view.ships().iter().filter(|ship| ship.is_in_play());
        let count = in_play().count().max(1);
        let stake = in_play().map(|ship| i64::from(stake(view, ship))).sum::<i64>() / count as i64;
        Self { view, side: ship.side, stake, work: WORK, in_play: count }
    }

    fn cost(&self, rounds: u32) -> usize {
        rounds as usize * self.in_play * self.in_play
    }

    /// The captain's score, which knows of goals and perils that lie beyond the search.
    fn first_impression(&self, choice: &Choice) -> i64 {
        i64::from(choice.score) * self.stake / 2
    }

    /// What the side stands to gain by an order, over the fire that follows it for some rounds.
    fn play(&mut self, start: &Snapshot, order: &Order, enemy: &dyn Commander, rounds: u32) -> i64 {
        self.work = self.work.saturating_sub(self.cost(rounds));
        let setup = self.view.setup();
        let mut battle = match SANDBOX.take().filter(|it| Arc::ptr_eq(it.setup(), setup)) {
            Some(mut battle) => {
                battle.restore(start);
                battle
            }
            None => Battle::restored(setup, start),
        };
        let gain = self.play_out(&mut battle, order, enemy, rounds)
            + departures(self.view, &battle, self.side)
            + decision(&battle, self.side) * self.stake;
        SANDBOX.set(Some(battle));
        gain
    }

    /// The harm that the side's fire should do, less the enemy's. Later rounds count for less.
    fn play_out(
        &self,
        battle: &mut Battle,
        order: &Order,
        enemy: &dyn Commander,
        rounds: u32,
    ) -> i64 {
        let side = self.side;
        let commander = |of| if of == side { &Captain } else { enemy };
        let mut orders = vec![order.clone()];
        if self.view.turn().phase == Phase::Fire {
            // A plot goes in with the fire orders, as the last word before their `Commit`.
            orders.splice(..0, commander(side).decide(self.view));
            let last = orders.len() - 1;
            orders.swap(last - 1, last);
        }
        let (mut value, mut weight, mut volleys) = (0, 100, 0);
        while let Some(to_act) = battle.turn().to_act {
            if orders.is_empty() {
                if battle.turn().phase == Phase::Fire && to_act == battle.turn().initiative {
                    let fire =
                        |side| FirePlan::studied(battle.view(side), side).worth_of_volley(side);
                    value += weight * (fire(side) - fire(side.enemy())) / 100;
                    (weight, volleys) = (weight * 4 / 5, volleys + 1);
                    if volleys == rounds {
                        break;
                    }
                }
                orders = commander(to_act).decide(battle.view(to_act));
            }
            if !orders.drain(..).all(|order| battle.submit(to_act, order).is_ok()) {
                break;
            }
        }
        value
    }
}

/// The worth of the ships that flew into a planet or off the map, which no fire accounts for.
fn departures(before: &View, after: &Battle, side: Side) -> i64 {
    let ships = before.ships().iter().filter(|ship| ship.is_in_play());
    let gains = ships.map(|ship| {
        let now = after.view(ship.side).ship(ship.id);
        let hit_planet = now.fate.cause == Some(Cause::HitPlanet);
        let lost =
            i64::from(hit_planet || now.status() == Status::Withdrawn) * i64::from(WHOLE_SHIP / 2);
        lost * i64::from(stake(before, ship)) * if ship.side == side { -1 } else { 1 }
    });
    gains.sum()
}

/// A battle won or lost on its objective, as harm to an average ship.
fn decision(battle: &Battle, side: Side) -> i64 {
    let verdict = battle.turn().verdict.filter(|verdict| verdict.ending != Ending::Silenced);
    let winner = verdict.and_then(|verdict| verdict.winner);
    winner.map_or(0, |winner| i64::from(WHOLE_SHIP / 2) * if winner == side { 1 } else { -1 })
}
