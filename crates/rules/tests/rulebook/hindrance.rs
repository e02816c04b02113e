//! Everything that changes the attack roll.

use crate::{table::*, yard::*};

fn at_range(range: i32, shooter: Unit, target: Class) -> Table {
    let in_orbit = target.kind == Kind::Spaceship;
    let ships = vec![shooter, unit(Orange, target, [range, 0], N)];
    Table::new(if in_orbit { void(&[], ships) } else { sea(&[], ships) })
}

fn blue(class: Class) -> Unit {
    unit(Blue, class, [0, 0], N)
}

/// What A needs to hit B, and each modifier that is not 0.
fn working(table: &Table) -> (u32, Vec<(Modifier, i32)>) {
    let attack = table.preview(A, B).unwrap();
    let modifiers = attack.modifiers.into_iter().map(|(modifier, amount)| (modifier, amount.0));
    (attack.odds(false).needs, modifiers.filter(|&(_, amount)| amount != 0).collect())
}

#[test]
fn ships_are_attacked_on_mbl_and_vehicles_on_pdl() {
    assert_eq!(working(&at_range(3, blue(cruiser()), hull(Kind::Gravnet))), (8, vec![]));
    assert_eq!(working(&at_range(3, blue(cruiser()), vehicle(Kind::Aircraft))), (5, vec![]));
}

#[test]
fn a_one_always_hits_and_a_twelve_always_misses() {
    for (mbl, needs) in [(0, 1), (20, 11)] {
        assert_eq!(working(&at_range(1, blue(Class { mbl, ..cruiser() }), cruiser())).0, needs);
    }
}

#[test]
fn long_range_hinders_by_two_less_a_third_of_sensors() {
    let far = (Modifier::LongRange, 2);
    for (sensors, range, expected) in [
        (2, 4, (6, vec![far])),
        (3, 4, (7, vec![far, (Modifier::Sensors, -1)])),
        (9, 4, (8, vec![far, (Modifier::Sensors, -2)])),
        (9, 3, (8, vec![])),
    ] {
        let shooter = blue(freighter(LocationsTable { sensors, ..FREIGHTER }));
        assert_eq!(working(&at_range(range, shooter, corvette())), expected);
    }
}

#[test]
fn weaponry_failures_and_the_gunners_that_they_hit_hinder_the_next_round() {
    let mut table = at_range(2, blue(cruiser()), cruiser_with(gun(60)));
    table.rolling(&[
        (Purpose::Attack, &[1]),
        (Purpose::FailureType, &[20, 20, 20]),
        (Purpose::CrewHit, &[10, 10, 5]),
    ]);
    table.round(&[aim(B, A)]);
    assert_eq!(working(&table), (4, vec![(Modifier::Damage, 3), (Modifier::ShortHanded, 1)]));
}

#[test]
fn each_full_quarter_of_the_gunners_at_the_pumps_hinders_by_one() {
    for (bailers, needs) in [(9, 8), (10, 7), (29, 6), (60, 4)] {
        let leaking =
            harmed(blue(Class { powered: true, ..brig() }), |harm| harm.leaks = Some(Leaks::of(1)));
        let mut table = at_range(2, leaking, cruiser());
        table.round(&[Order::Bail { ship: A, bailers }]);
        assert_eq!(working(&table).0, needs, "{bailers} bailers");
    }
}

#[test]
fn the_defense_that_the_weapon_is_aimed_at_hinders_it_less_any_wound() {
    let mut target = brig();
    (target.defenses[Defense::Armor], target.defenses[Defense::Reflex]) = (3, 1);
    let chain_shot = Weapon { against: Defense::Reflex, ..gun(31) };
    let mut table = at_range(2, blue(cruiser_with(chain_shot)), target);
    assert_eq!(working(&table), (7, vec![(Modifier::Defense, 1)]));
    table.rolling(&[(Purpose::Attack, &[1]), (Purpose::Vital, &[8])]).round(&[aim(A, B)]);
    assert_eq!(working(&table), (9, vec![(Modifier::Defense, -1)]));
}

#[test]
fn lost_sensors_hinder_by_three_and_lost_bays_by_one() {
    for (system, amount) in [(ShipSystem::Sensors, 3), (ShipSystem::Bays, 1)] {
        let shooter = harmed(blue(corvette()), |harm| {
            let ModelState::Deterioration(ship) = &mut harm.model else { unreachable!() };
            ship.systems_lost.push(system);
        });
        assert_eq!(working(&at_range(2, shooter, corvette())).1, [(Modifier::Damage, amount)]);
    }
}

#[test]
fn a_gunner_helps_until_injured() {
    let mut table =
        at_range(2, blue(freighter(LocationsTable { hands: 1, ..FREIGHTER })), corvette());
    assert_eq!(working(&table), (9, vec![(Modifier::Gunner, -1)]));
    let faces: [(_, &[u32]); 3] =
        [(Purpose::Attack, &[1]), (Purpose::Wound, &[6, 1]), (Purpose::Location, &[1])];
    table.rolling(&faces).round(&[aim(B, A)]);
    assert_eq!(working(&table), (8, vec![]));
}

#[test]
fn comms_help_once_a_consort_aims_at_the_same_target() {
    let linked = freighter(LocationsTable { comms: 3, ..FREIGHTER });
    let target = unit(Orange, corvette(), [2, 0], N);
    let ships = vec![blue(linked.clone()), target, unit(Blue, linked, [0, 1], N)];
    let mut table = Table::new(void(&[], ships));
    assert_eq!(working(&table), (8, vec![]));
    table.round(&[aim(C, B)]);
    assert_eq!(working(&table), (9, vec![(Modifier::Comms, -1)]));
}
