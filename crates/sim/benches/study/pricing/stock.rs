//! The stock classes, and battles between a design and mixed fleets of them.

use std::{iter, sync::Arc};

use ironwake_content::{points, setup_flaws};
use ironwake_rules::{Player, Points, RuleSet, Setup, Side, Size};
use ironwake_sim::{Runner, duel_setup};
use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus, seq::IndexedRandom};
use xxhash_rust::xxh3::xxh3_64_with_seed;

use super::{
    design::Design,
    ledger::{Bout, Fleet, result},
};
use crate::Options;

/// Of the random fleets, the one nearest the budget is taken.
const FLEETS_TRIED: usize = 24;

pub(super) struct Stock {
    pub(super) armed: Vec<Design>,

    /// At sea, then in orbit: what fights by itself under a built-in model, with its cost.
    warships: [Vec<(Design, f64)>; 2],
}

/// One design's battles. They depend on nothing but the design and the seed.
pub(super) struct Trial<'a> {
    pub(super) design: &'a Design,
    pub(super) bouts: Vec<Bout<&'a Design>>,
    stock: &'a Stock,
    dice: Xoshiro256PlusPlus,
    runner: Runner,
}

pub(super) fn cost(design: &Design) -> f64 {
    points(&design.class, RuleSet::standard()).0.into()
}

impl Stock {
    pub(super) fn of(options: &Options) -> Self {
        let all = options.library.classes().iter().filter(|it| it.class.is_armed());
        let armed: Vec<_> =
            all.map(|it| Design { name: it.id.clone(), class: it.class.clone() }).collect();

        let is_warship = |it: &&Design| {
            let is_drone = it.is_in_orbit() && it.class.size == Size::Medium;
            !it.class.table.spec().is_from_a_file
                && it.class.hangar == 0
                && !it.class.kind.is_vehicle()
                && !is_drone
        };
        let warships = [false, true].map(|in_orbit| {
            let here = armed.iter().filter(is_warship).filter(|it| it.is_in_orbit() == in_orbit);
            here.map(|it| (it.clone(), cost(it))).collect()
        });
        Self { armed, warships }
    }

    pub(super) fn trial<'a>(&'a self, design: &'a Design, seed: u64) -> Trial<'a> {
        let dice =
            Xoshiro256PlusPlus::seed_from_u64(xxh3_64_with_seed(design.name.as_bytes(), seed));
        Trial { design, bouts: Vec::new(), stock: self, dice, runner: Runner::default() }
    }
}

impl<'a> Trial<'a> {
    /// So many of the design, each taken to be worth `worth`, against a new stock fleet worth as
    /// much. `None` if the battle would be over a limit.
    pub(super) fn fight(&mut self, ships: usize, worth: f64) -> Option<f64> {
        let (design, seat) = (self.design, Side::BOTH[self.bouts.len() % 2]);
        let enemy = self.mixed_fleet(ships as f64 * worth);
        let mut fleets = [vec![(design, ships)], enemy];
        fleets.swap(0, seat as usize);
        let mut setup = set_up(&fleets)?;
        fleets.swap(0, seat as usize);
        // The AI weighs ships by their points, and so does the round limit.
        let units = Arc::make_mut(&mut setup).units.iter_mut();
        units.filter(|it| it.side == seat).for_each(|it| it.points = Points(worth.round() as u32));
        let verdict = self.runner.play(&setup, [Player::Captain; 2], self.dice.random(), 0);
        self.bouts.push(Bout { fleets, result: result(verdict, seat), is_melee: false });
        Some(result(verdict, seat))
    }

    fn mixed_fleet(&mut self, budget: f64) -> Fleet<&'a Design> {
        let choices = &self.stock.warships[usize::from(self.design.is_in_orbit())];
        let random_fleet = || {
            let (mut fleet, mut left) = (Vec::new(), budget);
            while let Some((design, cost)) = choices.choose(&mut self.dice) {
                if !fleet.is_empty() && left < cost / 2.0 {
                    break;
                }
                fleet.push((design, 1));
                left -= cost;
            }
            (fleet, left.abs())
        };
        let fleets = iter::repeat_with(random_fleet).take(FLEETS_TRIED);
        fleets.min_by(|a, b| a.1.total_cmp(&b.1)).unwrap_or_default().0
    }
}

/// `None` if they cannot meet, or would be over a limit.
pub(super) fn set_up(fleets: &[Fleet<&Design>; 2]) -> Option<Arc<Setup>> {
    let [blue, orange]: [Vec<_>; 2] = fleets.each_ref().map(|fleet| {
        fleet.iter().flat_map(|&(it, ships)| iter::repeat_n(Arc::clone(&it.class), ships)).collect()
    });
    duel_setup(&blue, &orange, RuleSet::standard()).filter(|it| setup_flaws(it).is_empty())
}
