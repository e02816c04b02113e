//! A beaten AI gives up, but only when it is beaten, and never for a person.

use ironwake_ai::AiPlayer;
use ironwake_rules::{Ending, Goal, Order, Player, Status};
use ironwake_sim::{BatchPlan, Runner, simulate};
use rayon::prelude::*;

use crate::{fixture, scenario, scenarios};

#[test]
fn fighters_that_have_lost_their_carrier_do_not_hunt_submarines_to_the_round_limit() {
    for level in [Player::Ensign, Player::Captain] {
        let plan = BatchPlan { runs: 40, seed: 1, players: [level; 2], plain: None, threads: 1 };
        let summary = simulate(&fixture("subs-carrier-shrike"), &plan, &|_| ());
        assert!(summary.round_limit_reached <= 2 && summary.median_rounds <= 16, "{summary:?}");
    }
}

/// A person's delegate fights on where the captain would concede, which shows what it gives up.
#[test]
fn the_captain_concedes_only_battles_that_it_would_lose() {
    let small = scenarios().into_par_iter().filter(|setup| setup.units.len() < 20);
    let battles = small.flat_map_iter(|setup| {
        let mut runner = Runner::default();
        (0..30).filter_map(move |seed| {
            let [captain, delegate] =
                [Player::Captain, Player::Human].map(|it| AiPlayer::new(it, seed));
            let mut beaten = None;
            let verdict = runner.play_with(&setup, seed, |side, view| {
                if beaten.is_none() {
                    let orders = captain.decide(view);
                    if orders != [Order::Concede] {
                        return orders;
                    }
                    assert!(!setup.sides[side].goals.contains(&Goal::HoldOut));
                    assert!(!captain.hint(view, None).orders.contains(&Order::Concede));
                    beaten = Some(side);
                }
                delegate.decide(view)
            });
            assert_ne!(verdict.ending, Ending::Conceded);
            Some(verdict.winner == Some(beaten?))
        })
    });
    let comebacks: Vec<bool> = battles.collect();
    let (conceded, won) = (comebacks.len(), comebacks.iter().filter(|&&won| won).count());
    assert!(conceded > 25 && won * 25 <= conceded, "it would have won {won} of {conceded}");
}

#[test]
fn a_captain_sends_its_cripples_off_the_map() {
    let (mut runner, mut withdrawn) = (Runner::default(), 0);
    for (setup, run) in ["line-of-battle", "falling-sky"].map(scenario).iter().cycle().zip(0..200) {
        runner.play(setup, [Player::Captain; 2], 1, run);
        let end = runner.battle().unwrap().snapshot();
        let left = end.ships().iter().filter(|it| it.status() == Status::Withdrawn);
        withdrawn += left.filter(|it| !it.condition.can_fire && it.outlook.on_the_brink).count();
    }
    assert!(withdrawn >= 3, "{withdrawn}");
}
