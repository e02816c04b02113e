//! The weights under which the ledger's battles are likeliest, where a bargain counts for far more
//! than a poor buy.

use std::ops::Range;

use enum_map::EnumMap;
use ironwake_content::{CostProfile, CostTerm as Term, fitted_weights};
use ironwake_rules::RuleSet;

use super::{
    ledger::{Bout, Ledger},
    values::values,
};
use crate::Options;

/// A melee counts as so many other battles, so that the stock classes' prices stay true.
const MELEE: f64 = 6.0;
/// A design counts so many times more for each tenth that it is worth above its price.
const CAUTION: f64 = 40.0;
/// How far a design is expected to be from its price, as a logarithm.
const SPREAD: f64 = 0.3;
/// Holds a weight where it was when few battles have a say in it.
const RIDGE: f64 = 20.0;

/// These keep a better ship from ever costing less, and no stat from being free.
fn limits(term: Term, index: usize) -> (f64, f64) {
    match (term, index) {
        (Term::Hardness, 2) | (Term::Premium, _) => (0.1, 1.2),
        (Term::Salvo, _) => (0.7, 1.4),
        (Term::FrameLasts | Term::FrameFires | Term::Frame | Term::Hardness | Term::Against, _)
        | (Term::Bailing | Term::Boarding | Term::Torpedo, 0) => (-9.0, 9.0),
        (Term::Reliability, 0) => (-1.0, 9.0),
        (Term::Unhandiness, 0) | (Term::Soaking, _) => (0.0, 0.6),
        (Term::Unhandiness, _) => (0.0, 0.95),
        (Term::FarFire, 0) | (Term::LongRange, _) => (0.1, 1.0),
        (Term::RangeAtRest | Term::Pace | Term::Decoy, _) => (0.02, 9.0),
        (Term::Harm | Term::Closing | Term::Reload, _) => (0.4, 1.2),
        (Term::Lasting, _) => (0.2, 9.0),
        (Term::Tried, 2) => (0.3, 1.2),
        (Term::Overkill, _) => (0.02, 0.8),
        (Term::Life, _) => (2.0, 12.0),
        (Term::Scale, _) => (1.0, 1e4),
        _ => (0.0, 9.0),
    }
}

struct Fit<'a> {
    profiles: &'a [CostProfile],
    bouts: Vec<&'a Bout<usize>>,
    /// Where each term's weights are in the list of all.
    places: EnumMap<Term, Range<usize>>,
    limits: Vec<(f64, f64)>,
}

/// Starts from the game's weights, and prints the functions of `cost/fitted.rs`.
pub(crate) fn report(options: &Options) {
    let ledger = Ledger::read(options);
    let profiles: Vec<_> =
        ledger.designs.iter().map(|it| CostProfile::of(&it.class, RuleSet::standard())).collect();
    let values = values(&ledger);
    for (in_orbit, name) in [(false, "sea"), (true, "orbit")] {
        let is_here = |design: usize| profiles[design].is_in_orbit() == in_orbit;
        let (mut weights, mut bounds) = (Vec::new(), Vec::new());
        let places = fitted_weights(in_orbit).map(|term, some| {
            weights.extend(some);
            bounds.extend((0..some.len()).map(|index| limits(term, index)));
            weights.len() - some.len()..weights.len()
        });
        let bouts = ledger.bouts.iter().filter(|it| is_here(it.fleets[0][0].0)).collect();
        let fit = Fit { profiles: &profiles, bouts, places, limits: bounds };
        for _ in 0..options.runs.unwrap_or(12) {
            weights = fit.improve(&weights);
        }
        let worth = fit.worth(&weights);
        let misses: Vec<_> = values
            .iter()
            .filter(|it| is_here(it.0))
            .map(|&(it, value)| (value / worth[it]).ln())
            .collect();
        weights[fit.places[Term::Scale].start] *=
            (misses.iter().sum::<f64>() / misses.len().max(1) as f64).exp();

        println!(
            "\n#[rustfmt::skip]\nfn {name}(term: Term) -> &'static [f64] {{\n    match term {{"
        );
        for (term, place) in &fit.places {
            println!("        Term::{term:?} => &{:.3?},", &weights[place.clone()]);
        }
        println!("    }}\n}}");
        fit.tell_of_bargains(&ledger, &weights);
    }
}

impl Fit<'_> {
    fn worth(&self, weights: &[f64]) -> Vec<f64> {
        let weights = EnumMap::from_fn(|term| &weights[self.places[term].clone()]);
        self.profiles.iter().map(|it| it.worth(&weights)).collect()
    }

    /// By design: the logarithm of how much better it did against stock fleets than its worth says,
    /// and the standard error of that.
    fn edges(&self, worth: &[f64]) -> Vec<(f64, f64)> {
        let mut edges = vec![(0.0_f64, SPREAD); worth.len()];
        for _ in 0..12 {
            let mut slopes: Vec<_> =
                edges.iter().map(|it| (-it.0 / SPREAD.powi(2), SPREAD.powi(-2))).collect();
            for bout in self.bouts.iter().filter(|it| !it.is_melee && it.result != 0.5) {
                let (design, say) = (bout.fleets[0][0].0, bout.steepness());
                let chance = bout.chance(worth, edges[design].0);
                slopes[design].0 += (bout.result - chance) * say;
                slopes[design].1 += chance * (1.0 - chance) * say * say;
            }
            for (edge, (slope, curvature)) in edges.iter_mut().zip(slopes) {
                *edge = (edge.0 + (slope / curvature).clamp(-0.2, 0.2), curvature.powf(-0.5));
            }
        }
        edges
    }

    /// How much each battle counts. A design may be hopeless in a fleet of its own kind for reasons
    /// that no price should follow, such as running out of ammunition all at once.
    fn stakes(&self, worth: &[f64]) -> Vec<f64> {
        let edges = self.edges(worth);
        let stake = |bout: &&Bout<usize>| match edges[bout.fleets[0][0].0] {
            _ if bout.is_melee => MELEE,
            _ if bout.result == 0.5 => 0.1,
            (edge, _) if edge < 0.0 => 1.0 / (1.0 + (edge / 0.2).powi(2)),
            (edge, error) => 1.0 + CAUTION * (10.0 * (edge - error)).clamp(0.0, 3.0),
        };
        self.bouts.iter().map(stake).collect()
    }

    fn loss(&self, weights: &[f64], stakes: &[f64]) -> f64 {
        let worth = self.worth(weights);
        let loss = |(bout, stake): (&&Bout<usize>, &f64)| {
            let chance = bout.chance(&worth, 0.0).clamp(1e-15, 1.0 - 1e-15);
            -stake * (bout.result * chance.ln() + (1.0 - bout.result) * (1.0 - chance).ln())
        };
        self.bouts.iter().zip(stakes).map(loss).sum()
    }

    /// A Gauss-Newton step within the limits, halved until it helps.
    fn improve(&self, weights: &[f64]) -> Vec<f64> {
        const NUDGE: f64 = 1e-5;
        let (count, worth) = (weights.len(), self.worth(weights));
        let stakes = self.stakes(&worth);
        let mut by_design = vec![vec![0.0; count]; worth.len()];
        for index in 0..count {
            let mut nudged = weights.to_vec();
            nudged[index] += NUDGE;
            for (design, after) in self.worth(&nudged).into_iter().enumerate() {
                by_design[design][index] = (after / worth[design]).ln() / NUDGE;
            }
        }
        let (mut slopes, mut curvature) = (vec![0.0; count], vec![vec![0.0; count]; count]);
        let mut pulls = vec![0.0; worth.len()];
        let staked: Vec<_> = self.bouts.iter().zip(&stakes).collect();
        // One design's battles curve the loss much alike, so the first of them stands for all.
        for alike in staked.chunk_by(|a, b| a.0.fleets[0] == b.0.fleets[0]) {
            let (mut doubt, mut lean) = (0.0, vec![0.0; count]);
            for &(bout, stake) in alike {
                let chance = bout.chance(&worth, 0.0);
                doubt += stake * (chance * (1.0 - chance)).max(0.05);
                bout.says(&worth)
                    .for_each(|(it, say)| pulls[it] += stake * (bout.result - chance) * say);
            }
            alike[0].0.says(&worth).for_each(|(it, say)| add(&mut lean, say, &by_design[it]));
            curvature
                .iter_mut()
                .zip(&lean)
                .filter(|it| *it.1 != 0.0)
                .for_each(|(row, by)| add(row, doubt * by, &lean));
        }
        pulls.iter().zip(&by_design).for_each(|(&pull, row)| add(&mut slopes, pull, row));

        let mut step = vec![0.0; count];
        for index in (0..count).cycle().take(400 * count) {
            let (least, most) = self.limits[index];
            let by = (slopes[index] - RIDGE * step[index]) / (curvature[index][index] + RIDGE);
            let to = (step[index] + by).clamp(least - weights[index], most - weights[index]);
            add(&mut slopes, step[index] - to, &curvature[index]);
            step[index] = to;
        }
        let stepped = |share: f64| {
            let each = weights.iter().zip(&step).zip(&self.limits);
            each.map(|((it, by), &(least, most))| (it + share * by).clamp(least, most))
                .collect::<Vec<_>>()
        };
        let before = self.loss(weights, &stakes);
        let mut tries = [0.6, 0.3, 0.15, 0.05].into_iter().map(stepped);
        tries.find(|it| self.loss(it, &stakes) < before).unwrap_or(stepped(0.0))
    }

    fn tell_of_bargains(&self, ledger: &Ledger, weights: &[f64]) {
        let worth = self.worth(weights);
        let mut edges: Vec<_> = self.edges(&worth).into_iter().enumerate().collect();
        edges.sort_by(|(_, a), (_, b)| (b.0 - 2.0 * b.1).total_cmp(&(a.0 - 2.0 * a.1)));
        eprintln!("The likeliest bargains left after {} battles:", self.bouts.len());
        for (design, (edge, error)) in edges.into_iter().take(30) {
            let (name, price) = (&ledger.designs[design].name, worth[design]);
            eprintln!(
                "{:+4.0}% ± {:2.0} over {price:4.0}: {name}",
                100.0 * edge.exp_m1(),
                100.0 * error
            );
        }
    }
}

fn add(sums: &mut [f64], times: f64, amounts: &[f64]) {
    sums.iter_mut().zip(amounts).for_each(|(sum, amount)| *sum += times * amount);
}
