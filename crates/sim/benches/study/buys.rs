//! Each armed class against every other that it can meet, in fleets of about equal cost.

use std::sync::Arc;

use ironwake_content::{ClassEntry, points};
use ironwake_rules::{Player, RuleSet, Setup, Side};
use ironwake_sim::{BatchPlan, Runner, duel_setup, simulate};
use rayon::prelude::*;

use crate::{Options, pricing::result, print_heading};

const CAPTAINS: [Player; 2] = [Player::Captain; 2];
/// The worst of many short matches is partly luck, so it is fought again with other dice.
const REMATCH: u64 = 400;
/// The most that one fleet's cost may differ from the other's.
const FAIR: f64 = 1.1;

pub(crate) fn report(options: &Options) {
    let classes: Vec<_> =
        options.library.classes().iter().filter(|it| it.class.is_armed()).collect();
    let pairs: Vec<_> = (0..classes.len()).flat_map(|a| (0..a).map(move |b| (a, b))).collect();
    let runs = options.runs.unwrap_or(100);
    let play = |runner: &mut Runner, (a, b): (usize, usize)| {
        let (_, setup) = even_fleets(classes[a], classes[b])?;
        let results = (0..runs)
            .map(|run| result(runner.play(&setup, CAPTAINS, options.seed, run), Side::Blue));
        let share = results.sum::<f64>() / runs as f64;
        Some([(a, b, share), (b, a, 1.0 - share)])
    };
    let shares: Vec<_> =
        pairs.into_par_iter().map_init(Runner::default, play).flatten().flatten().collect();
    print_heading(&["Class", "Mean share", "Worst match", "Its share there"]);
    for (index, class) in classes.iter().enumerate() {
        let own: Vec<_> = shares.iter().filter(|&&(a, ..)| a == index).collect();
        let mean = own.iter().map(|(.., share)| share).sum::<f64>() / own.len() as f64;
        let Some(&&(_, worst, _)) = own.iter().min_by(|a, b| a.2.total_cmp(&b.2)) else { continue };
        let Some(([ours, theirs], setup)) = even_fleets(class, classes[worst]) else { continue };
        let plan = BatchPlan {
            runs: REMATCH,
            seed: !options.seed,
            players: CAPTAINS,
            plain: None,
            threads: 0,
        };
        println!(
            "| `{}` | {:.0}% | {ours} against {theirs} `{}` | {} |",
            class.id,
            100.0 * mean,
            classes[worst].id,
            simulate(&setup, &plan, &|_| ()).share_won(Side::Blue),
        );
    }
}

/// The smallest fleets of two classes that cost about the same, if there are any up to 8 ships each.
fn even_fleets(blue: &ClassEntry, orange: &ClassEntry) -> Option<([u32; 2], Arc<Setup>)> {
    let cost = |entry: &ClassEntry, ships: u32| {
        f64::from(ships * points(&entry.class, RuleSet::standard()).0)
    };
    let is_fair =
        |&[a, b]: &[u32; 2]| (1.0 / FAIR..=FAIR).contains(&(cost(blue, a) / cost(orange, b)));
    let sizes = (1..=8).flat_map(|a| (1..=8).map(move |b| [a, b]));
    let [a, b] = sizes.filter(is_fair).min_by_key(|[a, b]| a + b)?;
    let fleet = |entry: &ClassEntry, ships: u32| vec![Arc::clone(&entry.class); ships as usize];
    Some(([a, b], duel_setup(&fleet(blue, a), &fleet(orange, b), RuleSet::standard())?))
}
