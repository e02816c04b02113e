//! The battles that the weights are fitted to.

use std::iter;

use ironwake_rules::{Player, Side};
use ironwake_sim::Runner;
use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus, seq::IndexedRandom};
use rayon::prelude::*;

use super::{
    design::Design,
    extremes::{self, Stat},
    ledger::{Bout, Fleet, Ledger, result},
    stock::{self, Stock, cost},
};
use crate::Options;

const LARGEST_MELEE: usize = 4;
const BATTLES_A_DESIGN: usize = 16;
/// What a fleet of the design should be worth, and the most ships in it.
const BUDGET: f64 = 420.0;
const MOST_SHIPS: f64 = 12.0;
/// No design is followed outside these.
const WORTH: [f64; 2] = [10.0, 1_500.0];
/// These have the most say in a battle, and are changed as often as all the rest.
const MAIN_STATS: &str = "speed mnv mbl size armor factor hp capacity shields batteries offense weapons \
    damage damage_dice damage_bonus shots range short_range long_range reload ammo";

/// Stock classes against one another, in random fleets of about equal cost.
pub(crate) fn melees(options: &Options) {
    let (stock, mut dice) = (Stock::of(options), Xoshiro256PlusPlus::seed_from_u64(options.seed));
    for in_orbit in [false, true] {
        let classes: Vec<_> = stock
            .armed
            .iter()
            .filter(|it| it.is_in_orbit() == in_orbit)
            .map(|it| (it, cost(it)))
            .collect();
        let mut fleet = |largest| -> (Fleet<&Design>, f64) {
            let ships = dice.random_range(1..=largest);
            let fleet: Vec<_> = (0..ships).filter_map(|_| classes.choose(&mut dice)).collect();
            (fleet.iter().map(|it| (it.0, 1)).collect(), fleet.iter().map(|it| it.1).sum())
        };
        let pair = || {
            let (blue, budget) = fleet(LARGEST_MELEE - 1);
            let gap = |it: &(_, f64)| (it.1 / budget).ln().abs();
            let orange =
                (0..4).map(|_| fleet(LARGEST_MELEE)).min_by(|a, b| gap(a).total_cmp(&gap(b)));
            [blue, orange.unwrap_or_default().0]
        };
        let battles = options.runs.unwrap_or(600) as usize * classes.len();
        let card: Vec<_> = iter::repeat_with(pair).take(battles).collect();
        let fight = |runner: &mut Runner, (run, fleets)| {
            let verdict = runner.play(
                &stock::set_up(&fleets)?,
                [Player::Captain; 2],
                options.seed,
                run as u64,
            );
            Some(Bout { fleets, result: result(verdict, Side::Blue), is_melee: true })
        };
        let bouts: Vec<_> =
            card.into_par_iter().enumerate().map_init(Runner::default, fight).flatten().collect();
        Ledger::add(options, &bouts);
        println!("{} classes fought {} battles.", classes.len(), bouts.len());
    }
}

/// Random designs against stock fleets, which grow when the design wins and shrink when it loses.
pub(crate) fn odd_designs(options: &Options) {
    let (stock, mut dice) = (Stock::of(options), Xoshiro256PlusPlus::seed_from_u64(options.seed));
    let designs: Vec<_> =
        (0..options.runs.unwrap_or(1_500)).map(|_| random_design(&stock, &mut dice)).collect();
    designs.par_iter().for_each(|design| {
        let (mut trial, mut worth) = (stock.trial(design, options.seed), cost(design));
        let (mut turns, mut last) = (0.0, None);
        for _ in 0..BATTLES_A_DESIGN {
            worth = worth.clamp(WORTH[0], WORTH[1]);
            let ships = (BUDGET / worth).round().clamp(1.0, MOST_SHIPS);
            let Some(result) = trial.fight(ships as usize, worth) else { break };
            turns += f64::from(last.replace(result).is_some_and(|last| last != result));
            let next = worth * ((result - 0.5) * 1.6 / (2.0 + turns)).exp();
            if !(WORTH[0]..=WORTH[1]).contains(&next)
                && WORTH.contains(&worth)
                && trial.bouts.len() > 3
            {
                break;
            }
            worth = next;
        }
        Ledger::add(options, &trial.bouts);
    });
    println!("{} designs fought up to {BATTLES_A_DESIGN} battles each.", designs.len());
}

/// A stock class with up to seven changes, about half of them to an extreme.
pub(super) fn random_design(stock: &Stock, dice: &mut Xoshiro256PlusPlus) -> Design {
    let mut design = stock.armed.choose(dice).expect("an armed class").clone();
    let stats = extremes::stats(&design.class);
    let is_main =
        |it: &&Stat| MAIN_STATS.split(' ').any(|main| it.key.rsplit('.').next() == Some(main));
    let pools: [Vec<_>; 2] = stats.iter().partition(is_main).into();
    for _ in 0..dice.random_range(1..=7) {
        let Some(stat) = pools.choose(dice).and_then(|pool| pool.choose(dice)) else { continue };
        let value = match (dice.random_range(0..12), stat.slider.clone()) {
            (0, _) if !stat.beyond.is_empty() => Some(stat.beyond[0].clone()),
            (..6, Some(slider)) => Some(dice.random_range(slider).to_string()),
            _ => stat.ends.choose(dice).cloned(),
        };
        design = value.and_then(|value| design.with(&stat.key, &value)).unwrap_or(design);
    }
    design
}
