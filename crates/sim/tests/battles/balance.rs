//! Catches a change that makes a scenario one-sided. The `balance` study gives the close figures.

use std::{fmt::Display, sync::Arc};

use ironwake_content::{Library, SkirmishDraft};
use ironwake_rules::{Player, Setup, Side};
use ironwake_sim::Runner;
use rayon::prelude::*;

use crate::sequential::Claim;

/// A 70/30 battle passes at most one time in 200, and a 60/40 one fails as seldom. At 65/35,
/// which is the edge of the target, it is a toss-up.
fn tilt(setup: &Arc<Setup>, name: impl Display) -> Option<String> {
    let mut runner = Runner::default();
    let verdicts = (0..).map(|run| runner.play(setup, [Player::Captain; 2], 12, run));
    let battles = verdicts.map(|verdict| verdict.winner.map(|side| side == Side::Blue));
    let score = Claim { poor: 0.3, good: 0.4 }.test_both(battles).err()?;
    Some(format!("Blue {score} of {name}"))
}

#[test]
fn between_captains_each_side_of_every_scenario_has_a_fair_chance() {
    let library = Library::builtin();
    let scenarios = library.scenarios().par_iter().filter(|it| !it.tutorial);
    assert_eq!(scenarios.filter_map(|it| tilt(&it.setup, &it.id)).collect::<Vec<_>>(), [""; 0]);
}

#[test]
fn so_has_each_side_of_a_random_skirmish() {
    let library = Library::builtin();
    let tilt = |seed: u64| {
        let skirmish = SkirmishDraft::random(seed == 0, &library, seed).skirmish;
        tilt(&skirmish.setup().into(), format_args!("seed {seed}"))
    };
    assert_eq!((0..4).into_par_iter().filter_map(tilt).collect::<Vec<_>>(), [""; 0]);
}
