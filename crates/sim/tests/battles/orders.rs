//! Legal orders always end a battle, and illegal ones change nothing.

use ironwake_content::Library;
use ironwake_rules::{
    Battle, Burn, Course, Facing, Finish, Hex, Kind, Order, Phase, Player, Pose, RuleSet, ShipId,
    Side, SpecialOrder::*, Step, Track,
};
use ironwake_sim::{Runner, duel_setup};
use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus, seq::IndexedRandom};
use strum::VariantArray;

use crate::{ENSIGNS, MIXED, cases, step};

/// The `soak` study does the same with a thousand seeds.
#[test]
fn any_legal_orders_end_the_battle_by_its_round_limit() {
    for (setup, players, seed) in cases(10) {
        let mut battle = Battle::new(&setup, seed);
        while step(&mut battle, players, seed) {
            assert!(battle.turn().round <= setup.round_limit, "{}, seed {seed}", setup.name);
        }
        assert_eq!(battle.turn().phase, Phase::Over);
        assert!(battle.turn().verdict.is_some());
    }
}

#[test]
fn any_two_classes_that_share_a_map_can_fight() {
    let (library, mut runner) = (Library::builtin(), Runner::default());
    for (run, blue) in (0..).zip(library.classes()) {
        for orange in library.classes() {
            let fleets = [blue, orange].map(|entry| [entry.class.clone()]);
            let [in_space, other_in_space] =
                [blue, orange].map(|entry| entry.class.kind == Kind::Spaceship);
            let setup = duel_setup(&fleets[0], &fleets[1], RuleSet::standard());
            assert_eq!(setup.is_some(), in_space == other_in_space);
            let players = [ENSIGNS, MIXED, [Player::Captain, Player::Ensign]][run as usize % 3];
            setup.iter().for_each(|setup| _ = runner.play(setup, players, 1, run));
        }
    }
}

/// An order with no regard for the rules, now and then with extreme numbers in it.
fn wild_order(dice: &mut Xoshiro256PlusPlus, ships: u16) -> Order {
    let [ship, other] = [(); 2].map(|()| {
        ShipId(if dice.random_ratio(1, 20) { u16::MAX } else { dice.random_range(0..=ships) })
    });
    let [x, y] = [(); 2].map(|()| *[0, 0, 1, -1, 2, 40, i32::MAX, i32::MIN].choose(dice).unwrap());
    let part = *Track::VARIANTS.choose(dice).unwrap();
    let specials = [
        Evade,
        FlankSpeed,
        MakeSmoke,
        Tow(other),
        JuryRig(part),
        AimFor(part),
        Brace,
        Board(other),
    ];
    let special = specials.choose(dice).copied().filter(|_| dice.random());
    let (on, length) = (dice.random::<bool>(), *[0, 1, 2, 3, 5, 300].choose(dice).unwrap());
    let steps = [Step::Ahead, Step::Ahead, Step::Port, Step::Starboard];
    let finishes =
        [Finish::Stay, Finish::Dive, Finish::Surface, Finish::Ram(other), Finish::Recover(other)];
    let course = Course {
        steps: (0..length).map(|_| *steps.choose(dice).unwrap()).collect(),
        special,
        finish: *finishes.choose(dice).unwrap(),
    };
    let burn = Burn {
        thrust: Hex::new(x, y),
        facing: *Facing::ALL.choose(dice).unwrap(),
        special,
        jump: dice.random_ratio(1, 5),
    };
    let orders = [
        Order::Move { ship, course: course.clone() },
        Order::Burn { ship, burn },
        Order::Aim { ship, weapon: x as usize, target: on.then_some(other) },
        Order::Call { ship, track: *Track::VARIANTS.choose(dice).unwrap() },
        Order::Plot { ship, course: on.then_some(course) },
        Order::Launch { ship, craft: on.then_some(other) },
        Order::Special { ship, order: special },
        Order::Deploy { ship, pose: Pose { hex: Hex::new(x, y), facing: Facing::S } },
        Order::Bail { ship, bailers: y.cast_unsigned() },
        Order::Patch { ship, on },
        Order::Stabilize { ship, on },
        Order::Commit,
    ];
    orders.choose(dice).unwrap().clone()
}

#[test]
fn a_wild_order_is_carried_out_or_else_refused_and_changes_nothing() {
    let (mut dice, mut refused, mut accepted) = (Xoshiro256PlusPlus::seed_from_u64(1), 0, 0);
    for (setup, players, seed) in cases(1) {
        let mut battle = Battle::new(&setup, seed);
        loop {
            let mut before = battle.snapshot();
            for _ in 0..8 {
                let (side, order) = (
                    *Side::BOTH.choose(&mut dice).unwrap(),
                    wild_order(&mut dice, setup.units.len() as u16),
                );
                let verdict = battle.view(side).check(side, &order);
                assert_eq!(battle.submit(side, order), verdict);
                if verdict.is_ok() {
                    (accepted, before) = (accepted + 1, battle.snapshot());
                } else {
                    refused += 1;
                }
            }
            assert_eq!(battle.snapshot(), before, "{}, seed {seed}", setup.name);
            if !step(&mut battle, players, seed) {
                break;
            }
        }
    }
    assert!(refused > 1_000 && accepted > 1_000, "{refused} refused, {accepted} accepted");
}
