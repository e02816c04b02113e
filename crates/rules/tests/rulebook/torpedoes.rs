//! Torpedoes that run on the map.

use crate::{table::*, yard::*};

/// A fires two at B, four hexes off and broadside on.
fn launched(terrain: &[([i32; 2], Terrain)], more: &[Unit]) -> Table {
    let boat = cruiser_with(Weapon { shots: 2, ..torpedo(10) });
    let units =
        [&[unit(Blue, boat, [0, 0], N), unit(Orange, cruiser(), [0, -4], SE)], more].concat();
    let mut table = Table::new(sea(terrain, units));
    let told = table.round(&[aim(A, B)]);
    assert_eq!((hits(&told), table.view_of(B).map_state().torpedoes().count()), (vec![], 1));
    table
}

#[test]
fn they_strike_next_round_whatever_sits_still_or_holds_its_course() {
    for steps in ["", "AA"] {
        let told = launched(&[], &[])
            .rolling(&[(Purpose::Attack, &[8, 9])])
            .round(&[steer(B, steps), cease_fire(A)]);
        assert_eq!(hits(&told), [(B, fire_from(A), 10)], "{steps}");
    }
}

#[test]
fn a_ship_that_leaves_the_marked_hexes_is_safe_and_they_run_out() {
    let mut table = launched(&[], &[]);
    table.rolling(&[(Purpose::Attack, &[1; 4])]).moves(&[steer(B, "AAAA")]);
    let (view, at) = (table.view_of(B), table.ship(B).position.hex);
    assert!(view.map_state().torpedoes().all(|run| !run.legs[0].contains(&at)));
    assert_eq!(hits(&table.round(&[cease_fire(A)])), []);
    table.round(&[]);
    assert_eq!(table.view_of(B).map_state().objects, []);
}

#[test]
fn they_strike_a_friend_that_is_first_in_their_way() {
    let mut table = launched(&[], &[unit(Blue, cruiser(), [0, -2], N)]);
    let told = table.rolling(&[(Purpose::Attack, &[1, 12, 1])]).round(&[cease_fire(A)]);
    assert_eq!(hits(&told), [(C, fire_from(A), 10), (B, fire_from(A), 10)]);
}

#[test]
fn land_stops_them() {
    let table = launched(&[([0, -6], Terrain::Land)], &[]);
    let hexes = table.view_of(A).map_state().torpedoes().next().unwrap().legs.concat();
    assert!(hexes.contains(&Hex::new(0, -5)) && !hexes.contains(&Hex::new(0, -7)));
}
