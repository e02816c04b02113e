//! Launching and recovering aircraft.

use crate::{table::*, yard::*};

/// A is a carrier with B and C in its hangar, and D is within their range.
fn air_group(enemy: Class) -> Table {
    let bomber =
        Class { weapons: vec![Weapon { ammo: Some(1), ..gun(5) }], ..vehicle(Kind::Aircraft) };
    let stowed = Unit { aboard: Some(A), ..unit(Blue, bomber, [0, 0], N) };
    let carrier = unit(Blue, Class { hangar: 2, ..cruiser() }, [0, 0], N);
    let enemy = unit(Orange, enemy, [2, -1], N);
    Table::new(sea(&[], vec![carrier, stowed.clone(), stowed, enemy]))
}

fn launch(craft: ShipId) -> Order {
    Order::Launch { ship: A, craft: Some(craft) }
}

#[test]
fn one_craft_is_launched_a_round_into_the_air_over_the_carrier() {
    let mut table = air_group(cruiser());
    assert_eq!(table.preview(D, B), Err(Refusal::NotAnEnemy));
    let told = table.round(&[steer(A, "A"), launch(C), launch(B)]);
    assert_eq!(
        told[1..],
        [(A, ShipEvent::Launched { craft: B }), (B, became(Status::Active, None))]
    );
    assert_eq!(table.ship(B).position, Position { layer: Layer::Air, ..table.ship(A).position });
    assert_eq!(table.ship(C).status(), Status::Stowed);
    assert_eq!(table.check(launch(C)), Err(Refusal::Occupied));
    assert_eq!(table.check(launch(B)), Err(Refusal::NotAboard));
}

#[test]
fn recovery_rearms_the_craft_and_takes_the_deck_for_the_round() {
    let mut table = air_group(cruiser());
    table.round(&[launch(B)]);
    table.round(&[steer(A, "AA"), steer(B, "A"), aim(B, D)]);
    assert_eq!(table.preview(B, D), Err(Refusal::NoAmmo));
    assert_eq!(table.check(steer_and(B, "AA", Finish::Recover(A))), Err(Refusal::NoDeckThere));
    table.moves(&[steer_and(B, "A", Finish::Recover(A))]);
    assert_eq!(table.check(launch(C)), Err(Refusal::DeckBusy));
    let stowed = [(A, ShipEvent::Recovered { craft: B }), (B, became(Status::Stowed, None))];
    assert_eq!(table.round(&[])[1..], stowed);
    assert_eq!(table.ship(B).activity.mounts[0].ammo, Some(1));
}

#[test]
fn what_is_in_the_hangar_is_lost_with_the_carrier() {
    let mut table = air_group(cruiser_with(gun(140)));
    table.rolling(&[(Purpose::Attack, &[1]), (Purpose::FailureType, &[1; 7])]);
    assert_eq!(
        only(ShipEventKind::Became, &table.round(&[launch(B), aim(D, A)])),
        [
            (B, became(Status::Active, None)),
            (A, became(Status::Destroyed, Cause::HullGaveWay)),
            (C, became(Status::Wrecked, Cause::CarrierLost)),
        ]
    );
}
