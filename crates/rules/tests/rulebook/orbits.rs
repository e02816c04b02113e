//! Vector movement and gravity.

use crate::{table::*, yard::*};

fn near_planet(at: [i32; 2], velocity: [i32; 2]) -> Table {
    Table::new(planet(vec![moving(unit(Blue, corvette(), at, N), velocity), bystander(corvette())]))
}

#[test]
fn two_known_orbits_close_after_ten_and_twelve_rounds() {
    for (at, velocity, period) in [([3, 0], [-1, 2], 10), ([5, 0], [-1, 3], 12)] {
        let mut table = near_planet(at, velocity);
        let start = table.ship(A).position;
        let is_back = |_: &u32| {
            table.round(&[]);
            table.ship(A).position == start
        };
        assert_eq!((1..20).find(is_back), Some(period));
    }
}

#[test]
fn gravity_points_most_nearly_at_the_center_and_both_ways_on_a_tie() {
    let map = planet(vec![]).map;
    for (at, pull) in [([8, 0], [-1, 0]), ([9, 0], [0, 0]), ([3, 1], [-1, 0]), ([2, 2], [-1, -1])] {
        assert_eq!(map.gravity(at.into()), Hex::from(pull), "from {at:?}");
    }
}

#[test]
fn gravity_and_the_burn_are_added_before_the_move() {
    let mut table = near_planet([6, 0], [0, 2]);
    let told = table.round(&[burn(A, [1, -1], NE)]);
    let flew = ShipEvent::Flew { from: Hex::new(6, 0), to: Hex::new(6, 1), burn: Hex::new(1, -1) };
    assert!(told.contains(&(A, flew)));
    let Position { velocity, facing, .. } = table.ship(A).position;
    assert_eq!((velocity, facing), (Hex::new(0, 1), NE));
}

#[test]
fn speed_limits_the_burn_and_mnv_the_turn() {
    let table = near_planet([6, 0], [0, 2]);
    assert_eq!(table.check(burn(A, [2, -1], SE)), Ok(()));
    assert_eq!(table.check(burn(A, [2, 1], N)), Err(Refusal::BurnTooLong));
    assert_eq!(table.check(burn(A, [i32::MAX, i32::MIN], N)), Err(Refusal::BurnTooLong));
    assert_eq!(table.check(burn(A, [0, 0], S)), Err(Refusal::TurnTooSharp));
}

#[test]
fn crossing_the_planet_is_a_crash_at_the_first_hex_in_the_way() {
    let mut table = near_planet([3, 0], [-5, 0]);
    assert!(table.round(&[]).contains(&(A, became(Status::Crashed, Cause::HitPlanet))));
    assert_eq!(table.ship(A).position.hex, Hex::new(1, 0));
}

#[test]
fn grazing_an_edge_is_not() {
    // From (2, -1) to (1, 1) runs along the edge between (2, 0) and the planet's (1, 0).
    let (map, from) = (planet(vec![]).map, Hex::new(2, -1));
    let flight = Flight::of(&map, from, Hex::new(-1, 2) - map.gravity(from), Hex::ZERO);
    assert_eq!((flight.to, flight.end), (Hex::new(1, 1), FlightEnd::Aloft));
}

#[test]
fn each_hex_of_debris_crossed_is_a_hit() {
    let debris = [[0, 0], [1, 0], [3, 0], [4, 0]].map(|at| (at, Terrain::Debris));
    let ship = moving(unit(Blue, corvette(), [0, 0], N), [3, 0]);
    let mut table = Table::new(void(&debris, vec![ship, bystander(corvette())]));
    let told = table.rolling(&[(Purpose::Damage, &[1, 1, 1, 2, 2, 2])]).round(&[]);
    assert_eq!(hits(&told), [(A, Source::Debris, 3), (A, Source::Debris, 6)]);
}

#[test]
fn a_ship_with_no_engines_coasts_without_a_turn_until_it_leaves_the_map() {
    let hulk = moving(unit(Blue, Class { speed: 0, ..freighter(FREIGHTER) }, [0, -8], N), [0, -3]);
    let mut table = Table::new(void(&[], vec![hulk, bystander(corvette())]));
    assert_eq!(table.ship(A).position.hex, Hex::new(0, -11));
    assert_eq!(table.check(burn(A, [0, 0], N)), Err(Refusal::AlreadyMoved));
    assert_eq!(table.round(&[]).last(), Some(&(A, became(Status::Withdrawn, None))));
}
