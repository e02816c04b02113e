//! What holds of every battle of every built-in scenario. All of it is seeded.

mod ammunition;
mod balance;
mod concession;
mod coverage;
mod determinism;
mod extremes;
mod levels;
mod log;
mod orders;
mod paths;
mod prices;
mod rule_sets;
mod secrets;
mod sequential;
mod special_orders;

use std::sync::Arc;

use include_dir::{Dir, include_dir};
use ironwake_ai::AiPlayer;
use ironwake_content::{Library, document::Source};
use ironwake_rules::{Battle, Order, Player, Setup, Side};

const ENSIGNS: [Player; 2] = [Player::Ensign; 2];
const RANDOM: [Player; 2] = [Player::Random; 2];
/// The ensign keeps up a fight, while the other side does everything else.
const MIXED: [Player; 2] = [Player::Ensign, Player::Random];

fn scenario(id: &str) -> Arc<Setup> {
    Arc::clone(&Library::builtin().scenario(id).expect("a built-in scenario").setup)
}

/// One of the scenarios that were made for these tests.
fn fixture(name: &str) -> Arc<Setup> {
    static FIXTURES: Dir = include_dir!("$CARGO_MANIFEST_DIR/tests/battles/scenarios");
    let text = FIXTURES.get_file(format!("{name}.toml")).unwrap().contents_utf8().unwrap();
    let scenario = Library::builtin().read_scenario(&Source::new(name, text));
    Arc::new(scenario.into_result().unwrap().setup)
}

fn scenarios() -> Vec<Arc<Setup>> {
    Library::builtin().scenarios().iter().map(|entry| Arc::clone(&entry.setup)).collect()
}

/// Every scenario with each mix of players and `seeds` seeds, or just one if it is large.
fn cases(seeds: u64) -> impl Iterator<Item = (Arc<Setup>, [Player; 2], u64)> {
    scenarios().into_iter().flat_map(move |setup| {
        let seeds = if setup.units.len() > 20 { 1 } else { seeds };
        let mixes = [ENSIGNS, RANDOM, MIXED, [MIXED[1], MIXED[0]]];
        let cases =
            mixes.into_iter().flat_map(move |players| (0..seeds).map(move |seed| (players, seed)));
        cases.map(move |(players, seed)| (Arc::clone(&setup), players, seed))
    })
}

/// The present decision, or `None` once the battle is over.
fn decision(battle: &Battle, players: [Player; 2], seed: u64) -> Option<(Side, Vec<Order>)> {
    let side = battle.turn().to_act?;
    Some((side, AiPlayer::new(players[side as usize], seed).decide(battle.view(side))))
}

/// Makes one decision, and says whether there was one to make.
fn step(battle: &mut Battle, players: [Player; 2], seed: u64) -> bool {
    let Some((side, orders)) = decision(battle, players, seed) else { return false };
    assert_ne!(orders, [], "{}, seed {seed}", battle.setup().name);
    for order in orders {
        let outcome = battle.submit(side, order.clone());
        assert_eq!(outcome, Ok(()), "{order:?} in {}, seed {seed}", battle.setup().name);
    }
    true
}
