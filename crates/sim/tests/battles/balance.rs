//! Catches a change that makes a scenario one-sided. The `balance` study gives the close figures.

use ironwake_content::{Library, ScenarioEntry};
use ironwake_rules::{Player, Side};
use ironwake_sim::Runner;
use rayon::prelude::*;

use crate::sequential::Claim;

/// A 70/30 scenario passes at most one time in 200, and a 60/40 one fails as seldom. At 65/35,
/// which is the edge of the target, it is a toss-up.
#[test]
fn between_captains_each_side_of_every_scenario_has_a_fair_chance() {
    let flaw = |scenario: &ScenarioEntry| {
        let mut runner = Runner::default();
        let verdicts = (0..).map(|run| runner.play(&scenario.setup, [Player::Captain; 2], 12, run));
        let battles = verdicts.map(|verdict| verdict.winner.map(|side| side == Side::Blue));
        let score = Claim { poor: 0.3, good: 0.4 }.test_both(battles).err()?;
        Some(format!("Blue {score} of {}", scenario.id))
    };
    let library = Library::builtin();
    let scenarios = library.scenarios().par_iter().filter(|it| !it.tutorial);
    assert_eq!(scenarios.filter_map(flaw).collect::<Vec<_>>(), [""; 0]);
}
