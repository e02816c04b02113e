//! The odds shown are the odds rolled.

use crate::{table::*, yard::*};

const BATTLES: u64 = 3000;

/// Fights the round out under many seeds, and compares A's hits on B with its preview.
fn assert_preview_holds(weapon: Weapon, range: i32, moves: &[Order], in_1728ths: u32) {
    let ships =
        vec![unit(Blue, cruiser_with(weapon), [0, 0], N), unit(Orange, cruiser(), [range, 0], N)];
    let mut table = Table::new(sea(&[], ships));
    let chance = table.moves(moves).preview(A, B).unwrap().chance();
    assert_eq!(chance, Chance(in_1728ths));
    let view = table.view_of(A).clone();
    let mut got = 0;
    for seed in 0..BATTLES {
        table.battle.restore(&Snapshot::imagined(&view, seed));
        got += hits(&table.round(&[aim(A, B)])).len();
    }
    crate::model_dice::assert_share(got, BATTLES, f64::from(chance.0) / 1728.0);
}

#[test]
fn at_long_range() {
    assert_preview_holds(gun(1), 5, &[], 6 * 144);
}

#[test]
fn with_both_ships_evading() {
    assert_preview_holds(gun(1), 2, &[evade(A, ""), evade(B, "")], (6 * 5 + 6 * 7) * 12);
}

#[test]
fn with_a_torpedo_at_an_evading_ship() {
    assert_preview_holds(torpedo(1), 2, &[evade(B, "")], (6 * 6 + 6 * 8) * 6);
}
