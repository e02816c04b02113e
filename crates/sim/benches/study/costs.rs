//! Fits the weights of the cost formula to the values that battles give, and tests it on each class
//! with that class left out of the fit.

use std::sync::Arc;

use enum_map::EnumMap;
use ironwake_content::{ClassEntry, CostTerm, cost_terms, points};
use ironwake_rules::{Class, Kind, RuleSet};
use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus};

use crate::{Options, print_heading, values::Values};

/// Sea and orbit never meet, so each has a class that sets its scale.
const STANDARDS: [&str; 2] = ["vigilant", "meridian"];
const STANDARD_COST: f64 = 150.0;
/// Each class also fights in this many random refits, which tell its stats apart.
const REFITS: usize = 2;
/// Holds a weight near 0 when few designs have a say in it.
const RIDGE: f64 = 0.05;

type Weights = EnumMap<CostTerm, f64>;

struct Sample<'a> {
    /// The class that it is, or is a refit of.
    family: &'a ClassEntry,
    terms: Weights,
    value: f64,
}

pub(crate) fn report(options: &Options) {
    let samples: Vec<_> = STANDARDS.iter().flat_map(|id| measure(options, id)).collect();
    print_heading(&["Class", "Cost", "Value in battle", "Cost if left out", "Error"]);
    let (mut as_listed, mut held_out) = (Vec::new(), Vec::new());
    for sample in samples.iter().step_by(1 + REFITS) {
        let Sample { family, value, .. } = sample;
        let cost = sample.cost(&fit(samples.iter().filter(|it| it.family.id != family.id)));
        let error = |cost: f64| 100.0 * (cost / value - 1.0);
        let (id, listed) = (&family.id, points(&family.class, RuleSet::standard()));
        println!("| `{id}` | {listed} | {value:.0} | {cost:.0} | {:+.0}% |", error(cost));
        as_listed.push(error(listed.0.into()).abs());
        held_out.push(error(cost).abs());
    }
    println!();
    print_heading(&["Error", "Median", "Mean", "Worst"]);
    for (name, mut errors) in [("Cost", as_listed), ("Cost if left out", held_out)] {
        errors.sort_by(f64::total_cmp);
        let (median, worst) = (errors[errors.len() / 2], errors[errors.len() - 1]);
        let mean = errors.iter().sum::<f64>() / errors.len() as f64;
        println!("| {name} | {median:.1}% | {mean:.1}% | {worst:.1}% |");
    }
    println!("\nThe weights for `crates/content/src/cost.rs`:\n");
    fit(samples.iter())
        .iter()
        .for_each(|(term, weight)| println!("Self::{term:?} => {weight:.3},"));
}

/// Every armed class that can meet the standard, each followed by its refits.
fn measure<'a>(options: &'a Options, standard: &str) -> Vec<Sample<'a>> {
    let in_orbit = |entry: &ClassEntry| entry.class.kind == Kind::Spaceship;
    let standard = options.library.class(standard).expect("a built-in class");
    let mut dice = Xoshiro256PlusPlus::seed_from_u64(options.seed);
    let (mut families, mut designs) = (Vec::new(), Vec::new());
    for entry in options.library.classes() {
        if entry.class.is_armed() && in_orbit(entry) == in_orbit(standard) {
            families.extend([entry; 1 + REFITS]);
            designs.push(Arc::clone(&entry.class));
            designs.extend((0..REFITS).map(|_| Arc::new(refit(&entry.class, &mut dice))));
        }
    }
    let battles = options.runs.unwrap_or(1_000) * designs.len() as u64;
    let values = Values::measure(&designs, battles, options.seed);
    let (count, odds) = (designs.len(), 1.1_f64.powf(values.steepness));
    println!(
        "{count} designs that can meet `{}` fought {battles} battles. A tenth more value wins {:.0}%.\n",
        standard.id,
        100.0 * odds / (1.0 + odds),
    );
    let unit = values.of[families.iter().position(|it| it.id == standard.id).unwrap_or(0)];
    let sample = |((family, design), value): ((_, &Arc<Class>), f64)| Sample {
        family,
        terms: cost_terms(design, RuleSet::standard()),
        value: STANDARD_COST * value / unit,
    };
    families.into_iter().zip(&designs).zip(values.of).map(sample).collect()
}

/// The class with its speed, handling, gunnery, ranges, shots and staying power each nudged.
fn refit(class: &Class, dice: &mut Xoshiro256PlusPlus) -> Class {
    let mut nudge = |stat: &mut u32, by: u32, least: u32| {
        *stat = (*stat + dice.random_range(0..=2 * by)).saturating_sub(by).max(least);
    };
    let mut class = class.clone();
    nudge(&mut class.speed, 2, 2);
    nudge(&mut class.mnv, 2, 2);
    nudge(&mut class.mbl, 2, 4);
    let main = &mut class.weapons[0];
    nudge(&mut main.shots, 1, 1);
    nudge(&mut main.short_range, 1, 1);
    nudge(&mut main.long_range, 1, main.short_range);
    for stat in class.table.clone().stats().iter().filter(|stat| *stat.usual.start() >= 0) {
        let (least, most) = (*stat.usual.start() as u32, *stat.usual.end() as u32);
        let mut value = class.table.get(stat.key).unwrap_or_default() as u32;
        nudge(&mut value, ((most - least) / 10).max(1), least.max(1));
        class.table.set(stat.key, value.into());
    }
    class
}

impl Sample<'_> {
    fn cost(&self, weights: &Weights) -> f64 {
        self.terms.iter().map(|(term, amount)| weights[term] * amount).sum::<f64>().exp()
    }
}

/// Least squares on the logarithm of the value, one weight at a time until they settle.
fn fit<'a>(samples: impl Iterator<Item = &'a Sample<'a>>) -> Weights {
    let mut weights = Weights::default();
    let mut misses: Vec<_> = samples.map(|it| (it.terms, it.value.ln())).collect();
    for _ in 0..2_000 {
        for (term, weight) in &mut weights {
            let ridge = if term == CostTerm::Base { 0.0 } else { RIDGE };
            let slope: f64 = misses.iter().map(|(terms, miss)| terms[term] * miss).sum();
            let curvature: f64 = misses.iter().map(|(terms, _)| terms[term].powi(2)).sum();
            let step = (slope - ridge * *weight) / (curvature + ridge);
            *weight += step;
            misses.iter_mut().for_each(|(terms, miss)| *miss -= step * terms[term]);
        }
    }
    weights
}
