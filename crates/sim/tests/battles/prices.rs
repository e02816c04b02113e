//! Designs that were once far from their price. The `bargains` study looks for more.

use std::sync::Arc;

use ironwake_content::{Library, points};
use ironwake_rules::{Class, Player, RuleSet, Setup, Side};
use ironwake_sim::{Runner, duel_setup};

use crate::{fixture, sequential::Claim};

fn cost(class: &Class) -> u32 {
    points(class, RuleSet::standard()).0
}

fn orange_wins(setup: Arc<Setup>) -> impl Iterator<Item = Option<bool>> {
    let mut runner = Runner::default();
    let verdicts = (0..).map(move |run| runner.play(&setup, [Player::Captain; 2], 12, run));
    verdicts.map(|verdict| verdict.winner.map(|side| side == Side::Orange))
}

/// Blue keeps as many of its swarm as Orange's points will buy. If it then wins 70%, this passes at
/// most one time in 200.
fn assert_no_bargain(name: &str) {
    let mut setup = fixture(name);
    let units = &mut Arc::make_mut(&mut setup).units;
    let budget: u32 = units.iter().filter(|it| it.side == Side::Orange).map(|it| it.points.0).sum();
    let (swarm, each) =
        (units.iter().filter(|it| it.side == Side::Blue).count(), units[0].points.0);
    let bought = ((budget + each / 2) / each) as usize;
    assert!(bought <= swarm, "{budget} points buy more than the {swarm} that were too many");
    units.drain(bought..swarm);
    assert_eq!(Claim { poor: 0.3, good: 0.55 }.test(orange_wins(setup)), Ok(()));
}

#[test]
fn glass_cannons_are_no_bargain() {
    assert_no_bargain("design-glass");
}

#[test]
fn rams_are_no_bargain() {
    assert_no_bargain("design-ram");
}

#[test]
fn a_cruiser_of_half_the_speed_is_a_fair_match_for_its_base_at_equal_points() {
    let base = Arc::clone(&Library::builtin().class("vigilant").unwrap().class);
    let slow = Arc::new(Class { speed: base.speed / 2, ..Class::clone(&base) });
    let gap = |&(ours, theirs): &(u32, u32)| {
        (ours * cost(&slow)).abs_diff(theirs * cost(&base)) * 100 / ours
    };
    let (ours, theirs) = (1..=8)
        .flat_map(|ours| (1..=ours).map(move |theirs| (ours, theirs)))
        .min_by_key(gap)
        .unwrap();
    assert!(ours > theirs, "it costs {} against {}", cost(&slow), cost(&base));
    let fleets = [vec![slow; ours as usize], vec![base; theirs as usize]];
    let setup = duel_setup(&fleets[0], &fleets[1], RuleSet::standard()).unwrap();
    assert_eq!(Claim { poor: 0.27, good: 0.4 }.test_both(orange_wins(setup)), Ok(()));
}
