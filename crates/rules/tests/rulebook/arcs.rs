//! Where a weapon bears: arcs, range, line of fire, raking and reloading.

use crate::{table::*, yard::*};

fn facing_north(weapon: Weapon, target: Unit, land: &[[i32; 2]]) -> Table {
    let land: Vec<_> = land.iter().map(|&at| (at, Terrain::Land)).collect();
    Table::new(sea(&land, vec![unit(Blue, cruiser_with(weapon), [0, 0], N), target]))
}

fn enemy_at(at: [i32; 2]) -> Unit {
    unit(Orange, cruiser(), at, NE)
}

#[test]
fn each_arc_covers_its_sectors_on_any_heading() {
    for (arc, clockwise_from_the_bow) in [
        (FiringArc::All, "xxxxxx"),
        (FiringArc::Fore, "xxx.xx"),
        (FiringArc::Aft, ".xxxxx"),
        (FiringArc::Forward, "xx...x"),
        (FiringArc::Bow, "x....."),
        (FiringArc::Stern, "...x.."),
        (FiringArc::Starboard, ".xx..."),
        (FiringArc::Port, "....xx"),
        (FiringArc::Broadside, ".xx.xx"),
    ] {
        for facing in Facing::ALL {
            let bears = |turn| arc.bears(facing, facing.turned(turn).ahead() * 3);
            let covered: String = (0..6).map(|turn| if bears(turn) { 'x' } else { '.' }).collect();
            assert_eq!(covered, clockwise_from_the_bow, "{arc} facing {facing}");
        }
    }
}

#[test]
fn a_target_on_the_line_between_two_sectors_is_in_both() {
    for arc in [FiringArc::Bow, FiringArc::Starboard] {
        assert!(
            facing_north(Weapon { arc, ..gun(1) }, enemy_at([1, -2]), &[]).preview(A, B).is_ok()
        );
    }
    let port = facing_north(Weapon { arc: FiringArc::Port, ..gun(1) }, enemy_at([1, -2]), &[]);
    assert_eq!(port.preview(A, B), Err(Refusal::OutOfArc));
}

#[test]
fn range_ends_at_long_range_or_at_one_hex_in_melee() {
    let verdict = |melee, range: i32| {
        facing_north(Weapon { melee, ..gun(1) }, enemy_at([0, -range]), &[]).preview(A, B).err()
    };
    let out = Some(Refusal::OutOfRange);
    assert_eq!([verdict(false, 6), verdict(false, 7)], [None, out]);
    assert_eq!([verdict(true, 1), verdict(true, 2)], [None, out]);
}

#[test]
fn land_blocks_direct_fire_but_a_shot_may_graze_it_on_one_side() {
    let verdict = |weapon, target, land| facing_north(weapon, target, land).preview(A, B).err();
    let blocked = Some(Refusal::NoLineOfFire);
    assert_eq!(verdict(gun(1), enemy_at([0, -2]), &[[0, -1]]), blocked);
    assert_eq!(verdict(gun(1), enemy_at([1, -2]), &[[0, -1]]), None);
    assert_eq!(verdict(gun(1), enemy_at([1, -2]), &[[0, -1], [1, -1]]), blocked);
    assert_eq!(verdict(Weapon { indirect: true, ..gun(1) }, enemy_at([0, -2]), &[[0, -1]]), None);
    assert_eq!(verdict(gun(1), unit(Orange, hull(Kind::Liftgas), [0, -2], N), &[[0, -1]]), None);
}

#[test]
fn a_planet_blocks_even_indirect_fire() {
    let lobber = Class { weapons: vec![Weapon { indirect: true, ..gun(1) }], ..corvette() };
    let ships = vec![unit(Blue, lobber, [-3, 0], N), unit(Orange, corvette(), [3, 0], N)];
    assert_eq!(Table::new(planet(ships)).preview(A, B), Err(Refusal::NoLineOfFire));
}

#[test]
fn fire_from_dead_ahead_or_astern_deals_half_as_much_again() {
    for (at, facing, damage) in
        [([0, -2], N, 16), ([0, -2], S, 16), ([0, -2], NE, 11), ([1, -3], S, 11)]
    {
        let mut table = facing_north(gun(11), unit(Orange, cruiser(), at, facing), &[]);
        let told = table.rolling(&[(Purpose::Attack, &[1])]).round(&[aim(A, B)]);
        assert_eq!(hits(&told), [(B, fire_from(A), damage)], "{at:?} facing {facing}");
    }
}

#[test]
fn an_aim_stands_while_the_weapon_reloads() {
    let mut table = facing_north(Weapon { reload: 2, ..gun(1) }, enemy_at([0, -2]), &[]);
    table.round(&[aim(A, B)]);
    assert_eq!(table.preview(A, B), Err(Refusal::Reloading(2)));
    let salvos = [(); 3].map(|()| only(ShipEventKind::Fired, &table.round(&[])).len());
    assert_eq!(salvos, [0, 0, 1]);
}

#[test]
fn the_failure_is_chosen_by_a_vehicle_and_against_one_at_short_range() {
    let chosen = |shooter, target, range| {
        let ships = vec![unit(Blue, shooter, [0, 0], N), unit(Orange, target, [range, 0], N)];
        Table::new(sea(&[], ships)).preview(A, B).unwrap().hit.track.is_some()
    };
    let aircraft = || vehicle(Kind::Aircraft);
    assert!(chosen(aircraft(), cruiser(), 5) && chosen(cruiser(), aircraft(), 3));
    assert!(!chosen(cruiser(), cruiser(), 1) && !chosen(cruiser(), aircraft(), 4));
}
