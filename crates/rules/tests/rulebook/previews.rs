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

/// Plays the round for real on many seeds, and holds the forecast of A's salvo at B to that.
fn assert_forecast(setup: Setup, moves: &[Order], least: [u64; 2]) {
    const RUNS: u64 = 1500;
    let mut table = Table::new(setup);
    table.moves(moves);
    let (view, start) = (table.view_of(A), table.battle.snapshot());
    let forecast =
        Forecaster::default().forecast(view, view.ship(B), &[table.preview(A, B).unwrap()]);
    let (mut harmed, mut stopped) = (0, 0);
    for seed in 0..RUNS {
        table.battle.restore(&Snapshot { dice: Dice::seeded(seed, 0..2), ..start.clone() });
        let told = table.round(&[aim(A, B)]);
        let is_stop = |(ship, event): &(_, ShipEvent)| {
            *ship == B && matches!(event, ShipEvent::Became { .. })
        };
        harmed += u64::from(table.ship(B).harm.model.marks() > start.ships[1].harm.model.marks());
        stopped += u64::from(told.iter().any(is_stop));
    }
    for (index, (shown, sampled)) in
        [(forecast.harmed, harmed), (forecast.stopped, stopped)].into_iter().enumerate()
    {
        assert!(
            shown.abs_diff(100 * sampled / RUNS) <= 6,
            "{forecast:?}, {harmed} and {stopped} of {RUNS}"
        );
        assert!(shown >= least[index], "{forecast:?}");
    }
}

#[test]
fn a_forecast_counts_a_new_failure_on_a_ship_that_is_mostly_water() {
    let leaky = Class { leaks: Some(LeaksTable { from_hull_degree: 3 }), ..cruiser() };
    let target = harmed(unit(Orange, leaky, [2, -1], N), |harm| {
        harm.leaks.as_mut().unwrap().water = Water(50)
    });
    assert_forecast(
        sea(&[], vec![unit(Blue, cruiser_with(gun(20)), [0, 0], N), target]),
        &[],
        [50, 0],
    );
}

#[test]
fn a_forecast_counts_striking() {
    let hulk = Class { speed: 0, weapons: vec![], ..cruiser() };
    let mut setup =
        sea(&[], vec![unit(Blue, cruiser(), [0, 0], N), unit(Orange, hulk, [2, -1], N)]);
    setup.sides[Orange].goals = vec![Goal::HoldOut];
    assert_forecast(setup, &[], [0, 30]);
}

#[test]
fn a_forecast_counts_a_ram_that_has_yet_to_land() {
    let frail = Class {
        mnv: 0,
        table: DamageTable::Failures(FailuresTable { factor: 5, dcn: 8 }),
        ..cruiser()
    };
    let units = vec![unit(Blue, cruiser_with(gun(1)), [0, 0], N), unit(Orange, frail, [0, -3], SE)];
    assert_forecast(sea(&[], units), &[steer_and(A, "AA", Finish::Ram(B))], [95, 30]);
}
