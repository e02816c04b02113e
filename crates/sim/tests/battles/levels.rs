//! Every level and every aid to the player gives legal orders, and the levels are in order.
//! The `strength` study measures by how much.

use std::sync::Arc;

use ironwake_ai::{AiPlayer, Trick, aim_all, follow};
use ironwake_rules::{Battle, Facing, Hex, Order, Phase, Player, ShipId, Side};
use ironwake_sim::Runner;
use rayon::prelude::*;
use strum::VariantArray;

use crate::{ENSIGNS, MIXED, cases, scenario, scenarios, sequential::Claim, step};

/// On a yardstick at sea and one in orbit, with each battle's dice its own and the seats swapped.
fn assert_beats(level: Player, other: Player, claim: Claim) {
    ["line-of-battle", "high-orbit"].into_par_iter().for_each(|id| {
        let (setup, mut runner) = (scenario(id), Runner::default());
        let battles = (0..).map(|run: u64| {
            let (seat, players) =
                [(Side::Blue, [level, other]), (Side::Orange, [other, level])][run as usize % 2];
            runner.play(&setup, players, 11, run).winner.map(|side| side == seat)
        });
        assert_eq!(claim.test(battles), Ok(()), "the {level} against the {other} in {id}");
    });
}

/// An ensign that won only 90% would pass at most one time in 200.
#[test]
fn the_ensign_beats_random_orders() {
    assert_beats(Player::Ensign, Player::Random, Claim { poor: 0.9, good: 0.97 });
}

/// A captain that won only 60% would pass at most one time in 200, and an equal one all but never.
#[test]
fn the_captain_beats_the_ensign() {
    assert_beats(Player::Captain, Player::Ensign, Claim { poor: 0.6, good: 0.7 });
}

/// An admiral no better than the captain would pass each scenario at most one time in 200. Its
/// battles are too dear to tell 60% from 50%.
#[test]
fn the_admiral_beats_the_captain() {
    assert_beats(Player::Admiral, Player::Captain, Claim { poor: 0.5, good: 0.7 });
}

#[test]
fn the_admiral_gives_legal_orders_and_the_same_ones_each_time() {
    for setup in scenarios() {
        let mut battle = Battle::new(&setup, 4);
        for decision in 1.. {
            let level = if decision % (2 * setup.units.len() + 1) == 0 {
                Player::Admiral
            } else {
                Player::Captain
            };
            if let (Player::Admiral, Some(side)) = (level, battle.turn().to_act) {
                let decide = || AiPlayer::new(level, 4).decide(battle.view(side));
                assert_eq!(decide(), decide(), "{}", setup.name);
            }
            if battle.turn().round.0 > 5 || !step(&mut battle, [level; 2], 4) {
                break;
            }
        }
    }
}

#[test]
fn every_trick_plays_a_battle_out() {
    for (setup, &trick) in scenarios().iter().zip(Trick::VARIANTS.iter().cycle()) {
        let verdict = Runner::default().play_with(setup, 2, |_, view| trick.decide(view));
        assert_ne!(verdict.ending, ironwake_rules::Ending::Conceded);
    }
}

#[test]
fn hints_delegated_ships_aim_all_and_following_give_legal_orders() {
    let small = cases(1)
        .filter(|(setup, players, _)| setup.units.len() < 20 && [ENSIGNS, MIXED].contains(players));
    for (setup, players, seed) in small {
        let (mut battle, mind) = (Battle::new(&setup, seed), AiPlayer::new(Player::Human, seed));
        while let Some(side) = battle.turn().to_act {
            let view = battle.view(side);
            let hint = mind.hint(view, None);
            assert!(hint.reason.ends_with('.') && !hint.reason.contains('\n'), "{}", hint.reason);
            let mut orders = [hint.orders, aim_all(view)].concat();
            for ship in view.fleet(side) {
                let delegated = mind.orders_for(view, ship.id);
                assert!(delegated.iter().all(|order| order.ship() == Some(ship.id)));
                orders.extend(delegated);
                let leader = view.fleet(side).find(|leader| leader.id != ship.id);
                let can_follow = view.turn().phase == Phase::Move && ship.awaits_move();
                orders.extend(
                    leader.filter(|_| can_follow).map(|leader| follow(view, ship.id, leader.id)),
                );
            }
            for order in orders {
                assert_ne!(order, Order::Commit);
                assert_eq!(view.check(side, &order), Ok(()), "{order:?} in {}", setup.name);
            }
            step(&mut battle, players, seed);
        }
    }
}

#[test]
fn a_sailing_ship_beats_up_to_its_zone_from_any_heading() {
    for (facing, level) in Facing::ALL.into_iter().zip([Player::Ensign, Player::Captain].repeat(3))
    {
        let mut setup = (*scenario("weather-gage")).clone();
        setup.units.retain(|unit| ["Resolute", "Doubloon"].contains(&&*unit.name));
        let [ours, theirs] = &mut setup.units[..] else { panic!("a ship a side") };
        (ours.position.hex, ours.position.facing) = (Hex::new(-5, 6), facing);
        Arc::make_mut(&mut theirs.class).speed = 0;
        let mut battle = Battle::new(&Arc::new(setup), 1);
        let to_go = |it: &Battle| it.view(Side::Blue).ship(ShipId(0)).position.hex.ulength();
        while to_go(&battle) > 3 {
            assert!(battle.turn().round.0 <= 6, "the {level}, facing {facing}");
            step(&mut battle, [level; 2], 1);
        }
    }
}
