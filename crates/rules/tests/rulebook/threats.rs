//! The threat that is shown is what the round then does.

use crate::{table::*, yard::*};

const BATTLES: u64 = 2000;

fn threat_to(table: &Table, id: ShipId) -> Threat {
    let view = table.view_of(id);
    view.threat(view.ship(id), &Foes::this_round(view, view.ship(id)))
}

/// Plays the rest of the round on many seeds, and holds A's hits and damage to `expected`.
fn assert_comes_true(table: &mut Table, orders: &[Order], expected: Expected) {
    let start = table.battle.snapshot();
    let (mut count, mut damage) = (0, 0);
    for seed in 0..BATTLES {
        let dice = Dice::seeded(seed, 0..start.ships.len() as u64);
        table.battle.restore(&Snapshot { dice, ..start.clone() });
        for (_, _, dealt) in hits(&table.round(orders)).into_iter().filter(|hit| hit.0 == A) {
            (count, damage) = (count + 1, damage + dealt);
        }
    }
    let (count, damage) = (100 * count / BATTLES, damage / BATTLES);
    // About four standard errors.
    assert!(count.abs_diff(expected.hundredths_of_hits()) <= 9, "{count} for {expected:?}");
    assert!(damage.abs_diff(expected.damage().0) <= 2, "{damage} for {expected:?}");
    assert!(damage >= 4, "only {damage}");
}

/// A has moved, and Orange has not.
fn moved_first(mut setup: Setup, order: Order) -> Table {
    // The side with more ships moves first.
    setup.units.extend([10, 11].map(|x| unit(Blue, cruiser(), [-x, 10], N)));
    let mut table = Table::new(setup);
    table.battle.submit(Blue, order).unwrap();
    table
}

#[test]
fn enemies_that_have_moved_deal_what_was_shown() {
    let pair = Weapon { shots: 2, ..gun(12) };
    let mut table = Table::new(sea(
        &[([-2, 0], Terrain::Land)],
        vec![
            unit(Blue, cruiser(), [0, 0], N),
            unit(Orange, cruiser_with(pair), [0, -5], SE),
            unit(Orange, cruiser(), [2, 0], N),
            unit(Orange, cruiser(), [-4, 0], N),
        ],
    ));
    let threat = threat_to(table.moves(&[evade(A, "")]), A);
    let shown: Vec<_> = threat.salvos.iter().map(|it| (it.from, it.expected.raking)).collect();
    assert_eq!(shown, [(B, true), (C, false)], "land is in the way of the last");
    assert_eq!(threat.settled(), threat.at_worst());
    assert_comes_true(&mut table, &[aim(B, A), aim(C, A)], threat.settled());
}

#[test]
fn an_enemy_yet_to_move_is_shown_at_its_best_and_can_do_that_and_no_more() {
    let broadside = Weapon { arc: FiringArc::Broadside, shots: 2, ..gun(12) };
    for class in [cruiser(), brig()] {
        let class = Class { weapons: vec![broadside.clone()], ..class };
        let units = vec![unit(Blue, cruiser(), [0, 0], N), unit(Orange, class, [4, -6], SW)];
        let mut table = moved_first(sea(&[], units), steer(A, ""));
        let (threat, view) = (threat_to(&table, A), table.view_of(B).clone());
        assert!(threat.settled().is_nothing() && threat.at_worst().raking, "{threat:?}");

        let mut courses = Vec::new();
        for special in [None, Some(SpecialOrder::FlankSpeed), Some(SpecialOrder::Evade)] {
            let mut reach = Reach::default();
            let reach = reach.search(&view, view.ship(B), special);
            courses.extend(reach.destinations().map(|to| reach.course(to)));
        }
        let dealt = |course: &Course| {
            let attack = view.attack(&view.after_course(view.ship(B), course), 0, view.ship(A));
            attack.map_or(Expected::default(), |attack| view.expected(&attack, view.ship(A)))
        };
        let course = courses.into_iter().max_by_key(|course| dealt(course).toll()).unwrap();
        assert_eq!(dealt(&course), threat.at_worst());
        let orders = [Order::Move { ship: B, course }, aim(B, A)];
        assert_comes_true(&mut table, &orders, threat.at_worst());
    }
}

#[test]
fn in_orbit_it_counts_where_a_burn_could_take_the_enemy() {
    let shown = |velocity| {
        let enemy = moving(unit(Orange, corvette(), [11, 0], N), velocity);
        let setup = void(&[], vec![unit(Blue, corvette(), [0, 0], N), enemy]);
        threat_to(&moved_first(setup, burn(A, [0, 0], N)), A).salvos
    };
    assert_eq!(shown([0, 0]), []);
    assert!(matches!(shown([-4, 0])[..], [Salvo { from: B, is_pending: true, .. }]));
}

#[test]
fn torpedoes_count_and_a_ship_in_their_way_takes_its_share_first() {
    let [open, screened] = [[6, 0], [0, -2]].map(|consort| {
        let boat = cruiser_with(Weapon { shots: 3, reload: 3, ..torpedo(14) });
        let units = vec![
            unit(Blue, cruiser(), [0, -4], SE),
            unit(Orange, boat, [0, 0], N),
            unit(Blue, cruiser(), consort, N),
        ];
        let mut table = Table::new(sea(&[], units));
        assert_eq!(threat_to(table.moves(&[]), A).salvos, [], "they strike nothing as they leave");
        table.round(&[aim(B, A)]);
        let threat = threat_to(table.moves(&[]), A);
        assert_comes_true(&mut table, &[], threat.settled());
        threat.torpedoes.damage()
    });
    assert!(screened < open);
}

#[test]
fn smoke_takes_the_threat_away() {
    let shown = [steer(A, ""), steer_with(A, "", SpecialOrder::MakeSmoke)].map(|order| {
        let units = vec![unit(Blue, cruiser(), [0, 0], N), unit(Orange, cruiser(), [3, 0], N)];
        threat_to(Table::new(sea(&[], units)).moves(&[order]), A).salvos.len()
    });
    assert_eq!(shown, [1, 0]);
}

#[test]
fn an_unseen_submarine_neither_threatens_nor_is_threatened() {
    let hunter = cruiser_with(Weapon { reaches: vec![Layer::Submerged], ..gun(10) });
    let boat = Class { weapons: vec![gun(10), torpedo(10)], ..submarine() };
    let hunter = Class { lookout: 1, ..hunter };
    let units = vec![unit(Blue, hunter, [0, 0], SE), submerged(unit(Orange, boat, [2, 0], N))];
    let mut table = Table::new(sea(&[], units));
    assert!(threat_to(&table, B).salvos[0].is_pending, "the hunter could yet come within sight");
    table.moves(&[]);
    assert_eq!([A, B].map(|id| threat_to(&table, id).salvos), [[], []]);
}
