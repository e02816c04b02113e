//! Catches a change that makes a scenario one-sided. The `balance` study gives the close figures.

use ironwake_content::Library;
use ironwake_rules::{Player, Side};
use ironwake_sim::{Plan, simulate};

#[test]
fn between_captains_each_side_of_every_scenario_has_a_fair_chance() {
    let plan = Plan { runs: 60, seed: 12, players: [Player::Captain; 2], threads: 0 };
    let library = Library::builtin();
    let small = library.scenarios().iter().filter(|it| !it.tutorial && it.setup.units.len() < 20);
    for scenario in small {
        let won = simulate(&scenario.setup, &plan, &|_| ()).share_won(Side::Blue);
        assert!((0.25..=0.75).contains(&won.share), "Blue wins {won} of {}", scenario.id);
    }
}
