//! What each design is worth in battle, found without any cost formula.
//!
//! Captains fight with random mixed fleets. The odds that Blue wins are taken to be a power of the
//! ratio of the fleets' summed values, and the values are those that make the results likeliest.

use std::sync::Arc;

use ironwake_rules::{Class, Player, Points, RuleSet, Setup, Side, Verdict};
use ironwake_sim::{Runner, duel_setup};
use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus};
use rayon::prelude::*;

/// After each stage the values are fitted again, so that the next one's fleets are closer matched.
const STAGES: u64 = 5;
const LARGEST_FLEET: usize = 4;

/// Each fleet is a list of designs, by index.
type Fleets = [Vec<usize>; 2];

struct Bout {
    fleets: Fleets,
    /// 1 if Blue won, and a half for a draw.
    result: f64,
}

pub(crate) struct Values {
    /// By design. Only their ratios mean anything.
    pub(crate) of: Vec<f64>,
    /// A fleet worth `r` times the other's has odds of `r` to this power.
    pub(crate) steepness: f64,
}

/// Blue's share of a battle.
pub(crate) fn result(verdict: Verdict) -> f64 {
    verdict.winner.map_or(0.5, |side| f64::from(side == Side::Blue))
}

impl Values {
    /// The designs must all belong at sea, or all in orbit.
    pub(crate) fn measure(designs: &[Arc<Class>], battles: u64, seed: u64) -> Self {
        let mut values = Self { of: vec![100.0; designs.len()], steepness: 3.0 };
        let (mut dice, mut bouts) = (Xoshiro256PlusPlus::seed_from_u64(seed), Vec::new());
        for _ in 0..STAGES {
            let card: Vec<_> = (0..battles / STAGES).map(|_| values.pair(&mut dice)).collect();
            let first = bouts.len();
            let fight = |runner: &mut Runner, (run, fleets)| {
                let (setup, run) = (values.setup(designs, &fleets), (first + run) as u64);
                Bout {
                    fleets,
                    result: result(runner.play(&setup, [Player::Captain; 2], seed, run)),
                }
            };
            bouts.par_extend(card.into_par_iter().enumerate().map_init(Runner::default, fight));
            (0..200).for_each(|_| values.improve(&bouts));
        }
        values
    }

    fn of_fleet(&self, fleet: &[usize]) -> f64 {
        fleet.iter().map(|&design| self.of[design]).sum()
    }

    /// A random fleet, and the nearest to it in value of a few others.
    fn pair(&self, dice: &mut Xoshiro256PlusPlus) -> Fleets {
        let mut fleet = |largest: usize| -> Vec<usize> {
            let ships = dice.random_range(1..=largest);
            (0..ships).map(|_| dice.random_range(0..self.of.len())).collect()
        };
        let blue = fleet(LARGEST_FLEET - 1);
        let gap = |other: &Vec<usize>| (self.of_fleet(other) / self.of_fleet(&blue)).ln().abs();
        let orange = (0..4).map(|_| fleet(LARGEST_FLEET)).min_by(|a, b| gap(a).total_cmp(&gap(b)));
        [blue, orange.unwrap_or_default()]
    }

    /// A battle that runs out of time is decided by these values, and not by the formula's.
    fn setup(&self, designs: &[Arc<Class>], fleets: &Fleets) -> Arc<Setup> {
        let [blue, orange]: [Vec<_>; 2] = fleets
            .each_ref()
            .map(|fleet| fleet.iter().map(|&it| Arc::clone(&designs[it])).collect());
        let mut setup =
            duel_setup(&blue, &orange, RuleSet::standard()).expect("fleets that can meet");
        for (unit, &design) in
            Arc::make_mut(&mut setup).units.iter_mut().zip(fleets.iter().flatten())
        {
            unit.points = Points(self.of[design].ceil() as u32);
        }
        setup
    }

    /// A damped Newton step on each value's logarithm, and on the steepness.
    fn improve(&mut self, bouts: &[Bout]) {
        // A weak pull toward 100 keeps a design that never won from going to nothing.
        let mut slopes: Vec<_> = self.of.iter().map(|value| ((100.0 / value).ln(), 1.0)).collect();
        let mut steepening = (0.0, 1.0);
        for Bout { fleets, result } in bouts {
            let totals = fleets.each_ref().map(|fleet| self.of_fleet(fleet));
            let edge = (totals[0] / totals[1]).ln();
            let chance = 1.0 / (1.0 + (-self.steepness * edge).exp());
            let (surprise, doubt) = (result - chance, chance * (1.0 - chance));
            steepening = (steepening.0 + surprise * edge, steepening.1 + doubt * edge * edge);
            for ((fleet, total), sign) in fleets.iter().zip(totals).zip([1.0, -1.0]) {
                for &design in fleet {
                    let say = sign * self.steepness * self.of[design] / total;
                    slopes[design].0 += surprise * say;
                    slopes[design].1 += doubt * say * say;
                }
            }
        }
        let step = |(slope, curvature): (f64, f64)| (0.4 * slope / curvature).clamp(-0.2, 0.2);
        self.of.iter_mut().zip(slopes).for_each(|(value, slope)| *value *= step(slope).exp());
        self.steepness += step(steepening);
    }
}
