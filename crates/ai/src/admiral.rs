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
    budget::{Budget, Work},
    captain::{self, Captain},
    commander::{Commander, Remit},
    doctrine,
    ensign::{self, Ensign},
    evaluation::{WHOLE_SHIP, stake},
    fire::{FirePlan, work_a_target},
    helm::Choice,
    repertoire::Repertoire,
};

/// How far it searches for one move, where an imagined round counts as the square of the ships in
/// play. In a crowd one move matters less.
const BREADTH: usize = 12_000;
/// Each pass looks further ahead, at the best lines of the pass before.
const PASSES: [Pass; 2] =
    [Pass { lines: 20, rounds: 1, samples: 1 }, Pass { lines: 6, rounds: 2, samples: 4 }];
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
    pub(crate) repertoire: Repertoire,
}

impl Commander for Admiral {
    fn repertoire(&self) -> Repertoire {
        self.repertoire
    }

    fn steer(&self, view: &View, ship: &Ship) -> Order {
        best_line(view, ship, self)
    }

    fn next_to_move<'a>(&self, view: &'a View, side: Side) -> Option<&'a Ship> {
        Captain(Remit::default()).next_to_move(view, side)
    }

    fn fire_plan<'a>(&self, view: &'a View, side: Side) -> FirePlan<'a> {
        Captain(Remit::default()).fire_plan(view, side)
    }
}

fn best_line(view: &View, ship: &Ship, &Admiral { seed, repertoire }: &Admiral) -> Order {
    let plan = doctrine::admirals_plan(view, ship, repertoire);
    let budget = Budget::of_a_move(view, ship.side);
    let choices = captain::choices(view, ship, &plan, repertoire, PASSES[0].lines, &budget);
    let best = choices.first().map_or(0, |choice| choice.score);
    let mut lines: Vec<_> = (choices.into_iter())
        .take_while(|choice| choice.score > best - HOPELESS)
        .map(|choice| Candidate { choice, total: 0 })
        .collect();
    let mut search = Search::new(view, ship, repertoire, budget.in_small_steps());
    for Pass { lines: count, rounds, samples } in PASSES {
        let count = count.min(lines.len()).min(search.breadth / search.cost(rounds * samples));
        if count < 2 {
            break;
        }
        let imagine = |sample: u32| Snapshot::imagined(view, seed_of_run(seed, sample.into()));
        let starts: Vec<_> = (0..samples).map(imagine).collect();
        let weigh = |line: &mut Candidate| {
            line.total = search.weigh(&line.choice, &starts, rounds)?;
            Some(())
        };
        // The best lines so far come first, so those are the ones weighed if the budget runs out.
        let weighed = lines[..count].iter_mut().map_while(weigh).count();
        lines.truncate(weighed.max(1));
        lines.sort_by_key(|line| Reverse(line.total));
    }
    lines
        .into_iter()
        .next()
        .map_or_else(|| ensign::stand_still(view, ship), |line| line.choice.order)
}

struct Candidate {
    choice: Choice,
    total: i64,
}

struct Search<'a> {
    view: &'a View,
    side: Side,
    repertoire: Repertoire,
    /// The mean stake of the ships in play.
    stake: i64,
    /// What is left of `BREADTH`.
    breadth: usize,
    budget: Budget,
    /// Of both sides' aiming and firing once.
    volley: Work,
    in_play: usize,
}

impl<'a> Search<'a> {
    fn new(view: &'a View, ship: &Ship, repertoire: Repertoire, budget: Budget) -> Self {
        let in_play = || view.ships().iter().filter(|ship| ship.is_in_play());
        let count = in_play().count().max(1);
        let stake = in_play().map(|ship| i64::from(stake(view, ship))).sum::<i64>() / count as i64;
        let volley = Side::BOTH.into_iter().map(|side| work_of_volley(view, side)).sum();
        Self {
            view,
            side: ship.side,
            repertoire,
            stake,
            breadth: BREADTH,
            budget,
            volley,
            in_play: count,
        }
    }

    fn cost(&self, rounds: u32) -> usize {
        rounds as usize * self.in_play * self.in_play
    }

    /// A move's worth over some imagined battles, unless the budget runs out first.
    fn weigh(&mut self, choice: &Choice, starts: &[Snapshot], rounds: u32) -> Option<i64> {
        self.breadth -= self.cost(rounds) * starts.len();
        // The captain's score knows of goals and perils that lie beyond the search.
        let mut total = i64::from(choice.score) * self.stake / 2;
        let remit = Remit { repertoire: Repertoire::Full, budget: Some(&self.budget) };
        let enemies: [&dyn Commander; 2] = [&Captain(remit), &Ensign(remit)];
        for (start, enemy) in starts.iter().zip(enemies.into_iter().cycle()) {
            total += self.play(start, &choice.order, enemy, rounds)? / starts.len() as i64;
        }
        Some(total)
    }

    /// What the side stands to gain by an order, over the fire that follows it for some rounds.
    fn play(
        &self,
        start: &Snapshot,
        order: &Order,
        enemy: &dyn Commander,
        rounds: u32,
    ) -> Option<i64> {
        let spawning = Work(2_000) * self.view.ships().len();
        self.budget.spend(spawning + self.volley * rounds as usize).then_some(())?;
        let setup = self.view.setup();
        let mut battle = match SANDBOX.take().filter(|it| Arc::ptr_eq(it.setup(), setup)) {
            Some(mut battle) => {
                battle.restore(start);
                battle
            }
            None => Battle::restored(setup, start),
        };
        let gain = self.play_out(&mut battle, order, enemy, rounds).map(|fire| {
            fire + departures(self.view, &battle, self.side)
                + decision(&battle, self.side) * self.stake
        });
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
    ) -> Option<i64> {
        let remit = Remit { repertoire: self.repertoire, budget: Some(&self.budget) };
        let (side, captain) = (self.side, Captain(remit));
        // The rules, and the choice of a ship to move and of its target, look over all the ships.
        let deciding = Work(2_000) + Work::of_roll_call(self.view) * (10 + self.in_play / 4);
        let commander = |of| if of == side { &captain } else { enemy };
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
                    let fire = |side| FirePlan::foreseen(battle.view(side), side).worth_of_volley();
                    value += weight * (fire(side) - fire(side.enemy())) / 100;
                    (weight, volleys) = (weight * 4 / 5, volleys + 1);
                    if volleys == rounds {
                        break;
                    }
                }
                orders = commander(to_act).decide(battle.view(to_act));
                self.budget.spend(deciding).then_some(())?;
            }
            if !orders.drain(..).all(|order| battle.submit(to_act, order).is_ok()) {
                break;
            }
        }
        Some(value)
    }
}

/// Of a side's planning its fire three times over, and of rolling every die that the fire can call for.
fn work_of_volley(view: &View, side: Side) -> Work {
    /// No ship's salvo may deal more degrees or wounds than this.
    const MOST_DEGREES: usize = 10_000;
    let rolls = view.fleet(side).map(|ship| {
        let (mut dice, mut damage) = (Work(0), 0_usize);
        for weapon in &view.class(ship.id).weapons {
            let shots = ship.condition.shots.unwrap_or(weapon.shots) as usize;
            dice = dice + Work(200 + 5 * u64::from(weapon.damage.count())) * shots;
            damage = damage.saturating_add(shots * weapon.damage.max() as usize);
        }
        dice + Work(20) * damage.min(MOST_DEGREES)
    });
    rolls.sum::<Work>() + work_a_target(view, side) * (3 * view.fleet(side.enemy()).count())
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
