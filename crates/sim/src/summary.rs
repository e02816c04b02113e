//! What many battles add up to. Every part is a sum, so the order of the runs does not matter.

use std::{collections::BTreeMap, fmt::Write};

use ironwake_content::one_line;
use ironwake_report::narration::{cause_name, count};
use ironwake_rules::{Battle, Cause, Ending, Player, Setup, Side, Verdict};
use serde::Serialize;
use xxhash_rust::xxh3::xxh3_64_with_seed;

use crate::{counts::Counts, interval::Interval, plan::BatchPlan};

/// Pairs are Blue's, then Orange's.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Summary {
    pub scenario: String,
    pub sides: [String; 2],
    pub players: [Player; 2],
    pub runs: u64,
    pub seed: u64,
    pub wins: [u64; 2],
    pub draws: u64,
    pub round_limit_reached: u64,
    pub median_rounds: u32,
    #[serde(flatten)]
    pub counts: Counts,
    /// The commonest first.
    pub losses: Vec<Loss>,
    /// Over every battle's final state and its place in the run order.
    pub checksum: String,
}

/// How many ships were lost to one cause, over all the battles.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct Loss {
    pub cause: Cause,
    pub ships: u64,
}

impl Summary {
    /// A side's share of the battles that were decided.
    pub fn share_won(&self, side: Side) -> Interval {
        Interval::wilson(self.wins[side as usize], self.wins.iter().sum())
    }

    pub fn text(&self) -> String {
        let Self { runs, seed, draws, round_limit_reached, median_rounds, .. } = self;
        let (scenario, battles) = (one_line(&self.scenario), count(*runs, "battle", "battles"));
        let mut text = format!("{scenario}: {battles}, seed {seed}\n\n");
        for side in Side::BOTH {
            let (name, player) =
                (one_line(&self.sides[side as usize]), self.players[side as usize]);
            let wins = count(self.wins[side as usize], "win", "wins");
            let share =
                if draws < runs { format!(", {}", self.share_won(side)) } else { String::new() };
            _ = writeln!(text, "{side}, {name} ({player}): {wins}{share}");
        }
        _ = writeln!(text, "Shares are of decided battles, with their 95% intervals.\n");
        _ = writeln!(text, "Draws: {draws}\nReached the round limit: {round_limit_reached}");
        _ = writeln!(text, "Median rounds: {median_rounds}");
        let lost: u64 = self.losses.iter().map(|loss| loss.ships).sum();
        _ = writeln!(text, "Ships lost: {lost}");
        for Loss { cause, ships } in &self.losses {
            _ = writeln!(
                text,
                "  {:5.1}%  {}",
                100.0 * *ships as f64 / lost as f64,
                cause_name(*cause)
            );
        }
        let Counts { ship_rounds, stuck, alongside, ref orders, .. } = self.counts;
        _ = writeln!(text, "Rounds of ships in action: {ship_rounds}");
        let orders = orders.iter().map(|(name, &rounds)| (name.replace('_', " "), rounds));
        let states =
            [("cannot move".to_owned(), stuck), ("next to an enemy".to_owned(), alongside)];
        for (name, rounds) in states.into_iter().chain(orders).filter(|&(_, rounds)| rounds > 0) {
            _ = writeln!(text, "  {:5.1}%  {name}", 100.0 * rounds as f64 / ship_rounds as f64);
        }
        _ = writeln!(text, "Checksum: {}", self.checksum);
        text
    }
}

#[derive(Default)]
pub(crate) struct BattleTotals {
    wins: [u64; 2],
    draws: u64,
    round_limit_reached: u64,
    /// Battles by their last round.
    lengths: BTreeMap<u32, u64>,
    losses: BTreeMap<Cause, u64>,
    pub(crate) counts: Counts,
    checksum: u64,
}

impl BattleTotals {
    pub(crate) fn count(&mut self, run: u64, battle: &Battle, verdict: Verdict) {
        *verdict.winner.map_or(&mut self.draws, |side| &mut self.wins[side as usize]) += 1;
        self.round_limit_reached += u64::from(verdict.ending == Ending::RoundLimit);
        let round = battle.turn().round.0;
        *self.lengths.entry(round).or_default() += 1;
        let [blue, orange] = Side::BOTH.map(|side| verdict.score[side].0);
        let winner = verdict.winner.map_or(2, |side| side as u32);
        let mut hash = fold(run, [round, winner, verdict.ending as u32, blue, orange]);
        for (id, unit) in battle.setup().ids().zip(&battle.setup().units) {
            let ship = battle.view(unit.side).ship(id);
            if let Some(cause) = ship.fate.cause.filter(|_| ship.status().is_lost()) {
                *self.losses.entry(cause).or_default() += 1;
            }
            let (at, harm) = (&ship.position, &ship.harm);
            let [x, y, dx, dy] =
                [at.hex.x, at.hex.y, at.velocity.x, at.velocity.y].map(i32::cast_unsigned);
            hash =
                fold(hash, [x, y, dx, dy, at.facing as u32, at.layer as u32, ship.status() as u32]);
            let (leaks, water) = harm.leaks.map_or((0, 0), |leaks| (leaks.open, leaks.water.0));
            let (wear, speed) = (ship.outlook.wear, ship.condition.speed);
            hash =
                fold(hash, [harm.total.0.0 as u32, harm.crew.all_fit(), leaks, water, wear, speed]);
        }
        self.checksum = self.checksum.wrapping_add(hash);
    }

    pub(crate) fn merged(mut self, other: Self) -> Self {
        self.wins = [0, 1].map(|side| self.wins[side] + other.wins[side]);
        self.draws += other.draws;
        self.counts.add(&other.counts);
        self.round_limit_reached += other.round_limit_reached;
        other
            .lengths
            .into_iter()
            .for_each(|(round, n)| *self.lengths.entry(round).or_default() += n);
        other.losses.into_iter().for_each(|(cause, n)| *self.losses.entry(cause).or_default() += n);
        self.checksum = self.checksum.wrapping_add(other.checksum);
        self
    }

    pub(crate) fn summary(self, setup: &Setup, plan: &BatchPlan) -> Summary {
        let mut shorter = 0;
        let median = self.lengths.iter().find(|&(_, battles)| {
            shorter += battles;
            2 * shorter >= plan.runs
        });
        let mut losses: Vec<_> =
            self.losses.into_iter().map(|(cause, ships)| Loss { cause, ships }).collect();
        losses.sort_by_key(|loss| std::cmp::Reverse(loss.ships));
        Summary {
            scenario: setup.name.clone(),
            sides: Side::BOTH.map(|side| setup.sides[side].name.clone()),
            players: plan.players,
            runs: plan.runs,
            seed: plan.seed,
            wins: self.wins,
            draws: self.draws,
            round_limit_reached: self.round_limit_reached,
            median_rounds: median.map_or(0, |(&round, _)| round),
            counts: self.counts,
            losses,
            checksum: format!("{:016x}", self.checksum),
        }
    }
}

fn fold<const N: usize>(hash: u64, words: [u32; N]) -> u64 {
    xxh3_64_with_seed(words.map(u32::to_le_bytes).as_flattened(), hash)
}
