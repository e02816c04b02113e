//! The verdict agrees with the fates.

use std::sync::Arc;

use ironwake_content::{Library, document::Source};
use ironwake_rules::{Player, Setup, Side, Snapshot, Status, Verdict};
use ironwake_sim::Runner;

fn setup_of(text: &str) -> Setup {
    Library::builtin().read_scenario(&Source::new("fault.toml", text)).into_result().unwrap().setup
}

fn endings(text: &str, runs: u64) -> Vec<(Verdict, Snapshot)> {
    let (setup, mut runner) = (Arc::new(setup_of(text)), Runner::default());
    let play = |run| {
        (runner.play(&setup, [Player::Ensign; 2], 1, run), runner.battle().unwrap().snapshot())
    };
    (0..runs).map(play).collect()
}

#[test]
fn a_ship_that_goes_down_as_the_battle_ends_has_not_held_out() {
    for (verdict, end) in endings(include_str!("faults/sunk-holds-out.toml"), 20) {
        assert_eq!((end.ships[0].status(), verdict.winner), (Status::Sunk, Some(Side::Orange)));
    }
}

#[test]
fn craft_in_the_hangar_go_down_with_their_carrier_and_score() {
    let text = include_str!("faults/hangar-outlives-carrier.toml");
    let (verdict, end) = endings(text, 1).remove(0);
    let lost = end.ships.iter().filter(|ship| ship.status().is_lost()).count();
    assert!(end.ships.iter().all(|ship| ship.status() != Status::Stowed));
    let [deck, _, two, _] = &setup_of(text).units[..] else { panic!("it has four units") };
    assert_eq!((lost, verdict.score[Side::Orange]), (2, deck.points + two.points));
}

#[test]
fn shoals_strike_a_ship_before_it_gets_through() {
    let ends = endings(include_str!("faults/shoal-exit.toml"), 50);
    let through = ends.iter().filter(|(_, end)| end.ships[0].status() == Status::Arrived);
    assert!(through.count() <= 2);
}
