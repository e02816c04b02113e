//! The AI gives every special order, is the better for them, and answers the enemy's.

use ironwake_ai::AiPlayer;
use ironwake_rules::{Battle, Destination, Order, Player, Reach, Ship, Side, SpecialOrder, Status};
use ironwake_sim::{BatchPlan, Counts, Runner, simulate};
use rayon::prelude::*;
use strum::VariantNames;

use crate::{scenario, sequential::Claim, step};

const CAPTAINS: [Player; 2] = [Player::Captain; 2];

fn counts(id: &str, plan: BatchPlan) -> Counts {
    simulate(&scenario(id), &plan, &|_| ()).counts
}

#[test]
fn captains_give_every_order_and_none_in_two_rounds_of_five() {
    let mut all = Counts::default();
    for id in ["line-of-battle", "weather-gage", "high-orbit", "the-long-tow", "out-of-the-squall"]
    {
        let counts = counts(id, BatchPlan::new(20, 1, CAPTAINS));
        assert!(
            counts.orders.values().all(|&n| 5 * n < 2 * counts.ship_rounds),
            "{id}: {counts:?}"
        );
        assert_eq!(counts.fates.values().sum::<u64>(), 20 * scenario(id).units.len() as u64);
        all.add(&counts);
    }
    assert!(SpecialOrder::VARIANTS.iter().all(|name| all.orders[name] > 0), "{all:?}");
}

#[test]
fn a_plain_side_gives_no_order_but_evading_at_any_level() {
    let levels = [Player::Random, Player::Ensign, Player::Captain, Player::Admiral];
    for (level, id) in levels.into_iter().zip(["the-hunt", "the-long-tow", "high-orbit", "duel"]) {
        let plan = BatchPlan { plain: Some(Side::Blue), ..BatchPlan::new(1, 1, [level; 2]) };
        let game = ironwake_sim::record_first_run(&scenario(id), &plan).unwrap();
        let gives_any = |side| {
            let orders = game.record().orders.iter().filter(|it| it.side == side);
            orders.filter_map(|it| it.order.special()).any(|it| it != SpecialOrder::Evade)
        };
        assert_eq!(Side::BOTH.map(gives_any), [false, true], "the {level} in {id}");
    }
}

/// Orders that were worth nothing would pass each scenario at most one time in 200.
#[test]
fn a_side_with_orders_beats_a_plain_one() {
    ["line-of-battle", "weather-gage", "high-orbit"].into_par_iter().for_each(|id| {
        let (setup, mut runner) = (scenario(id), Runner::default());
        let battles = (0..).map(|run: u64| {
            let plain = Side::BOTH[run as usize % 2];
            let plan = BatchPlan { plain: Some(plain), ..BatchPlan::new(1, 13, CAPTAINS) };
            runner.play_run(&setup, &plan, run).winner.map(|side| side != plain)
        });
        assert_eq!(Claim { poor: 0.5, good: 0.62 }.test(battles), Ok(()), "{id}");
    });
}

#[test]
fn a_cripple_gets_home_only_by_a_tow_and_a_prize_is_taken_only_by_boarders() {
    for id in ["the-long-tow", "cutting-out"] {
        let met_its_goal = |plain| {
            let (setup, mut runner) = (scenario(id), Runner::default());
            let ship = setup.sides[Side::Blue].goals[0].ships()[0];
            let plan = BatchPlan { plain, ..BatchPlan::new(1, 1, CAPTAINS) };
            let is_met = |&run: &u64| {
                runner.play_run(&setup, &plan, run);
                let status = runner.battle().unwrap().view(Side::Blue).ship(ship).status();
                matches!(status, Status::Arrived | Status::Taken)
            };
            (0..120).filter(is_met).count()
        };
        assert!(met_its_goal(None) >= 32, "{id}");
        // A prize can still be lost by its own attempt to board.
        assert!(met_its_goal(Some(Side::Blue)) <= 8, "{id}");
    }
}

#[test]
fn a_ship_that_can_get_clear_seldom_stays_in_the_way_of_torpedoes() {
    for level in [Player::Ensign, Player::Captain] {
        let (mut threatened, mut stayed) = (0, 0);
        for seed in 0..40 {
            let mut battle = Battle::new(&scenario("out-of-the-squall"), seed);
            while let Some(side) = battle.turn().to_act {
                let view = battle.view(side);
                if let Some(Order::Move { ship, course }) =
                    AiPlayer::new(level, seed).decide(view).first()
                {
                    let is_in_the_way = |ship| view.torpedoes_bound_for(ship).next().is_some();
                    let (before, after) =
                        (view.ship(*ship), view.after_course(view.ship(*ship), course));
                    let is_clear = |to: Destination| {
                        let there =
                            Ship { position: before.position.at(to.pose), ..before.clone() };
                        view.map().contains(to.pose.hex)
                            && view.torpedoes_bound_for(&there).next().is_none()
                    };
                    let has_a_way_out =
                        || Reach::default().search(view, before, None).destinations().any(is_clear);
                    if is_in_the_way(before) && has_a_way_out() {
                        (threatened, stayed) =
                            (threatened + 1, stayed + u32::from(is_in_the_way(&after)));
                    }
                }
                step(&mut battle, [level; 2], seed);
            }
        }
        assert!(
            threatened >= 20 && 8 * stayed <= threatened,
            "the {level}: {stayed} of {threatened}"
        );
    }
}

#[test]
fn a_hint_names_the_special_order_that_it_suggests() {
    let words =
        ["evade", "flank speed", "make smoke", "tow", "jury rig", "aim for", "brace", "board"];
    let mut unexplained: Vec<_> = SpecialOrder::VARIANTS.iter().zip(words).collect();
    for (seed, id) in (0..200).zip(["the-long-tow", "out-of-the-squall"].into_iter().cycle()) {
        let mut battle = Battle::new(&scenario(id), seed);
        while let Some(side) = battle.turn().to_act.filter(|_| !unexplained.is_empty()) {
            let hint = AiPlayer::new(Player::Captain, seed).hint(battle.view(side), None);
            if let Some(order) = hint.orders.iter().find_map(Order::special) {
                let name: &str = order.into();
                let word = words[SpecialOrder::VARIANTS.iter().position(|it| *it == name).unwrap()];
                assert!(hint.reason.contains(word), "{order:?}: {}", hint.reason);
                unexplained.retain(|(it, _)| **it != name);
            }
            step(&mut battle, CAPTAINS, seed);
        }
    }
    assert_eq!(unexplained, []);
}
