//! Any legal class gets legal orders from every level, with no overflow and in bounded work.
//! The `speed` study times the worst of them.

use std::{ops::RangeInclusive, sync::Arc};

use ironwake_content::{ClassStat, Library, class_flaws, setup_flaws};
use ironwake_rules::{
    Battle, Class, FiringArc, Kind, Layer, MAX_WEAPONS, Player, Round, RuleSet, Setup,
};
use ironwake_sim::{Runner, duel_setup};
use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus, seq::IndexedRandom};
use rayon::prelude::*;
use strum::VariantArray;

use crate::fixture;

const LEVELS: [Player; 4] = [Player::Random, Player::Ensign, Player::Captain, Player::Admiral];

type Dice = Xoshiro256PlusPlus;

/// Either limit, or any order of magnitude between them.
fn wild_value(dice: &mut Dice, limits: RangeInclusive<i64>) -> i64 {
    let (least, most) = limits.clone().into_inner();
    let between = dice.random_range(limits) >> dice.random_range(0..=most.ilog2());
    *[least, most, between, between].choose(dice).unwrap()
}

/// A built-in class, for its kind and damage model, with any weapons and many of its stats wild.
fn wild_class(dice: &mut Dice, library: &Library, in_orbit: bool) -> Arc<Class> {
    let classes = library.classes().iter().map(|entry| &entry.class);
    let weapons: Vec<_> = classes.clone().flat_map(|class| &class.weapons).collect();
    let sorts: Vec<_> = classes.filter(|it| (it.kind == Kind::Spaceship) == in_orbit).collect();
    let mut class = Class::clone(sorts.choose(dice).unwrap());
    class.powered = dice.random_ratio(3, 4);
    class.weapons.clear();
    for _ in 0..wild_value(dice, 0..=MAX_WEAPONS as i64) {
        let mut weapon = (*weapons.choose(dice).unwrap()).clone();
        weapon.arc = *FiringArc::VARIANTS.choose(dice).unwrap();
        weapon.ammo = dice.random_ratio(1, 3).then_some(3);
        weapon.reaches =
            Layer::VARIANTS.iter().copied().filter(|_| dice.random_ratio(3, 4)).collect();
        for flag in [&mut weapon.area, &mut weapon.melee, &mut weapon.torpedo, &mut weapon.indirect]
        {
            *flag = dice.random_ratio(1, 6);
        }
        class.weapons.push(weapon);
    }
    let wildness = dice.random_range(1..=4);
    for stat in ClassStat::all(&class) {
        if dice.random_ratio(wildness, 4) {
            stat.set(&mut class, wild_value(dice, stat.limits.clone()));
        }
    }
    assert_eq!(class_flaws(&class), [""; 0]);
    Arc::new(class)
}

fn wild_battle(library: &Library, seed: u64) -> Arc<Setup> {
    let dice = &mut Dice::seed_from_u64(seed);
    let in_orbit = dice.random_ratio(1, 3);
    loop {
        let [blue, orange] = [1, 2].map(|ships| {
            (0..ships).map(|_| wild_class(dice, library, in_orbit)).collect::<Vec<_>>()
        });
        let mut setup = duel_setup(&blue, &orange, RuleSet::standard()).unwrap();
        Arc::make_mut(&mut setup).round_limit = Round(4);
        match setup_flaws(&setup).first() {
            Some(flaw) => assert!(flaw.cause.contains("one salvo"), "{}", flaw.cause),
            None => return setup,
        }
    }
}

/// The runner panics at a refused order, and the test profile at any overflow.
#[test]
fn classes_from_the_whole_of_each_range_are_played_at_every_level() {
    let library = Library::builtin();
    (0..300).into_par_iter().for_each_init(Runner::default, |runner, seed| {
        let setup = wild_battle(&library, seed);
        let levels = if seed % 10 == 0 { &LEVELS[..] } else { &LEVELS[..3] };
        for &level in levels {
            runner.play(&setup, [level; 2], seed, 0);
        }
    });
}

#[test]
fn a_ship_of_vast_capacity_is_fired_on() {
    let (setup, mut runner) = (fixture("panic-fire"), Runner::default());
    let unharmed = Battle::new(&setup, 1).snapshot().ships()[1].harm.clone();
    for level in [Player::Ensign, Player::Captain, Player::Admiral] {
        runner.play(&setup, [level; 2], 1, 0);
        assert_ne!(runner.battle().unwrap().snapshot().ships()[1].harm, unharmed, "{level}");
    }
}

#[test]
fn the_fastest_ships_still_come_to_blows_in_the_first_round() {
    let (setup, mut runner) = (fixture("admiral-speed-60"), Runner::default());
    for level in [Player::Ensign, Player::Captain, Player::Admiral] {
        runner.play(&setup, [level; 2], 1, 0);
        let end = runner.battle().unwrap().snapshot();
        assert!(end.ships().iter().any(|ship| ship.harm.total.0.0 > 0), "{level}");
    }
}
