//! The search for a design that beats mixed stock fleets of its cost.

use std::{collections::BTreeSet, iter};

use ironwake_content::DEAREST_TESTED;
use ironwake_sim::Interval;
use rand::{SeedableRng, rngs::Xoshiro256PlusPlus, seq::SliceRandom};
use rayon::prelude::*;

use super::{
    design::Design,
    extremes::{Stat, stats},
    ledger::Ledger,
    stock::{Stock, Trial, cost},
    survey::random_design,
};
use crate::{Options, print_heading};

/// Pairs are too many to try for every class, so each gets so many at random.
const PAIRS_A_CLASS: usize = 80;
/// A design that wins more than this is a bargain.
const FAIR: f64 = 0.7;
/// The screen is a sequential test between these two shares, which clears a design once the first is
/// so many times likelier.
const SHARES: [f64; 2] = [0.55, 0.75];
const CLEARED_AT: f64 = 5.5;

/// What each fleet costs, the most ships of the design, and the most battles.
struct Stage {
    budget: f64,
    ships: f64,
    battles: usize,
}

const SCREEN: Stage = Stage { budget: 350.0, ships: 8.0, battles: 40 };
const CONFIRM: Stage = Stage { budget: 650.0, ships: 16.0, battles: 100 };

enum Finding {
    /// It is too dear, or its battle is over a limit.
    Untested,
    Cleared,
    /// Its share in fresh battles, with a draw as a half.
    Suspect(Interval),
}

pub(crate) fn report(options: &Options) {
    let (stock, mut dice) = (Stock::of(options), Xoshiro256PlusPlus::seed_from_u64(options.seed));
    let named = |name: &str| {
        Design::named(name, &options.library).unwrap_or_else(|| panic!("`{name}` is no design"))
    };
    let most = options.runs.map_or(usize::MAX, |runs| runs as usize);
    let mut groups = Vec::new();
    if !options.designs.is_empty() {
        groups.push(("As named".into(), options.designs.iter().map(|it| named(it)).collect()));
    } else if let Some(base) = &options.pairs_of {
        let mut pairs = pairs(&named(base));
        pairs.shuffle(&mut dice);
        let title = format!("Pairs of `{base}`, of {}", pairs.len());
        pairs.truncate(most);
        groups.push((title, pairs));
    } else {
        groups.push(("Stock classes".into(), stock.armed.clone()));
        groups.push(("One stat".into(), stock.armed.iter().flat_map(singles).collect()));
        let mut some_pairs = |base| {
            let mut pairs = pairs(base);
            pairs.shuffle(&mut dice);
            pairs.into_iter().take(PAIRS_A_CLASS)
        };
        groups.push(("Two stats".into(), stock.armed.iter().flat_map(&mut some_pairs).collect()));
        let random = iter::repeat_with(|| random_design(&stock, &mut dice));
        groups.push((
            "Up to seven stats".into(),
            random.take(options.runs.unwrap_or(300) as usize).collect(),
        ));
    }

    print_heading(&["Designs", "Tried", "Not testable", "Battles", "Suspects", "Over 70%"]);
    let mut suspects = Vec::new();
    for (title, designs) in &groups {
        let found: Vec<_> =
            designs.par_iter().map(|it| examine(stock.trial(it, options.seed), options)).collect();
        let untested = found.iter().filter(|it| matches!(it.0, Finding::Untested)).count();
        let (battles, before) = (found.iter().map(|it| it.1).sum::<usize>(), suspects.len());
        suspects.extend(designs.iter().zip(found).filter_map(
            |(design, (finding, _))| match finding {
                Finding::Suspect(share) => Some((design, share)),
                _ => None,
            },
        ));
        let bargains = suspects[before..].iter().filter(|it| it.1.share > FAIR).count();
        println!(
            "| {title} | {} | {untested} | {battles} | {} | {bargains} |",
            designs.len(),
            suspects.len() - before
        );
    }
    println!();
    print_heading(&["Suspect", "Cost", "Share"]);
    suspects.sort_by(|a, b| b.1.share.total_cmp(&a.1.share));
    for (design, share) in suspects {
        println!("| `{}` | {} | {share} |", design.name, cost(design));
    }
}

/// With the number of battles that it took. A design that was named skips the screen.
fn examine(mut trial: Trial, options: &Options) -> (Finding, usize) {
    let finding = if options.designs.is_empty() {
        match play(&mut trial, &SCREEN, true) {
            Finding::Suspect(_) => play(&mut trial, &CONFIRM, true),
            other => other,
        }
    } else {
        let battles = options.runs.map_or(CONFIRM.battles, |runs| runs as usize);
        play(&mut trial, &Stage { battles, ..CONFIRM }, false)
    };
    Ledger::add(options, &trial.bouts);
    (finding, trial.bouts.len())
}

fn play(trial: &mut Trial, stage: &Stage, may_clear: bool) -> Finding {
    let (cost, [poor, good]) = (cost(trial.design), SHARES);
    let (ships, mut won) = ((stage.budget / cost).round().clamp(1.0, stage.ships), 0.0);
    for played in 1..=stage.battles {
        let result = (cost <= DEAREST_TESTED.0.into()).then(|| trial.fight(ships as usize, cost));
        let Some(result) = result.flatten() else { return Finding::Untested };
        won += result;
        let evidence =
            won * (good / poor).ln() + (played as f64 - won) * ((1.0 - good) / (1.0 - poor)).ln();
        if may_clear && evidence < -CLEARED_AT.ln() {
            return Finding::Cleared;
        }
    }
    Finding::Suspect(Interval::wilson(won.round() as u64, stage.battles as u64))
}

fn singles(base: &Design) -> Vec<Design> {
    let each = |stat: &Stat| -> Vec<_> {
        stat.ends
            .iter()
            .chain(&stat.beyond)
            .filter_map(|value| base.with(&stat.key, value))
            .collect()
    };
    stats(&base.class).iter().flat_map(each).collect()
}

/// Every two stats at every two ends, without twins.
fn pairs(base: &Design) -> Vec<Design> {
    let (stats, mut pairs, mut seen) = (stats(&base.class), Vec::new(), BTreeSet::new());
    let at_ends = |design: &Design, stat: &Stat| -> Vec<_> {
        stat.ends.iter().filter_map(|value| design.with(&stat.key, value)).collect()
    };
    for (index, first) in stats.iter().enumerate() {
        for design in at_ends(base, first) {
            pairs.extend(stats[index + 1..].iter().flat_map(|second| at_ends(&design, second)));
        }
    }
    pairs.retain(|it| seen.insert(format!("{:?}", it.class)));
    pairs
}
