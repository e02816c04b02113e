//! A wind that veers, squalls, the weather gage, deployment, and a battle that peters out.

use crate::{table::*, yard::*};

#[test]
fn the_wind_veers_a_round_after_its_warning_and_only_if_the_scenario_asks() {
    let mut setup = sea(&[], vec![unit(Blue, brig(), [0, 0], S), bystander(cruiser())]);
    assert_eq!(Table::new(setup.clone()).view_of(A).map_state().coming_wind, None);
    setup.weather.veer = 100;
    let mut table = Table::new(setup);
    let coming = table.view_of(A).map_state().coming_wind.unwrap();
    assert_eq!((table.view_of(A).wind(), coming.turns_to(N)), (Some(N), 1));
    assert_eq!(table.check(steer(A, "AAAA")), Err(Refusal::TooFar));
    table.round(&[]);
    assert_eq!((table.view_of(B).wind(), table.check(steer(A, "AAAA"))), (Some(coming), Ok(())));
}

#[test]
fn a_squall_hides_a_ship_until_it_has_blown_past() {
    let mut setup =
        sea(&[], vec![unit(Blue, cruiser(), [0, 0], N), unit(Orange, cruiser(), [4, -4], N)]);
    setup.weather.squalls = vec![Zone { center: Hex::new(0, 0), inner: 0, radius: 1 }];
    let mut table = Table::new(setup);
    let is_hidden = [(); 4].map(|()| {
        let is_hidden = table.preview(B, A) == Err(Refusal::Clouded);
        table.round(&[]);
        is_hidden
    });
    assert_eq!(is_hidden, [true, true, false, false]);
}

#[test]
fn a_sailing_ship_shoots_best_with_way_on_and_from_windward() {
    let units = vec![unit(Blue, brig(), [-2, 0], SE), unit(Orange, brig(), [0, 3], SE)];
    let mut table = Table::new(sea(&[], units));
    table.moves(&[steer(A, "AA")]);
    let needs = [(A, B), (B, A)]
        .map(|(ship, target)| table.preview(ship, target).unwrap().odds(false).needs);
    assert_eq!(needs, [8 + 1, 8 - 1 - 2]);
}

#[test]
fn a_side_with_a_zone_places_its_ships_within_it_before_round_1() {
    let mut setup = sea(
        &[([1, 0], Terrain::Land)],
        vec![unit(Blue, cruiser(), [0, 0], N), bystander(cruiser())],
    );
    setup.sides[Blue].deploy = Some(Zone { center: Hex::ZERO, inner: 0, radius: 2 });
    let mut table = Table::new(setup);
    let place = |at| Order::Deploy { ship: A, pose: pose(at, S) };
    assert_eq!(table.battle.submit(Blue, place([3, 0])), Err(Refusal::OutsideTheZone));
    assert_eq!(table.battle.submit(Blue, place([1, 0])), Err(Refusal::Land));
    table.battle.submit(Blue, place([2, 0])).unwrap();
    table.battle.submit(Blue, Order::Commit).unwrap();
    let turn = table.battle.turn();
    assert_eq!((turn.round, turn.phase), (Round(1), Phase::Move));
    assert_eq!(table.view_of(B).ship(A).position.pose(), pose([2, 0], S));
}

#[test]
fn a_battle_ends_some_rounds_after_its_last_hit() {
    let mut table = Table::new(sea(
        &[],
        vec![unit(Blue, cruiser(), [0, 0], N), unit(Orange, cruiser(), [3, -2], N)],
    ));
    (0..10).for_each(|_| _ = table.round(&[]));
    table.rolling(&[(Purpose::Attack, &[1])]).round(&[aim(A, B)]);
    for _ in 0..QUIET_ROUNDS {
        assert_eq!(table.outcome(), None);
        table.round(&[cease_fire(A)]);
    }
    assert_eq!(table.outcome().map(|it| it.1), Some(Ending::Stalemate));
}
