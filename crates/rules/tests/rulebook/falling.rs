//! Gliding, crashing and going down.

use crate::{table::*, yard::*};

/// A shoots at B, whose side is kept in the battle by C.
fn shooting_at(target: Unit, damage: u32, more: &[Unit]) -> Table {
    let shooter = unit(Blue, cruiser_with(Weapon { ammo: Some(1), ..gun(damage) }), [2, -1], N);
    let consort = unit(Blue, cruiser(), [-12, 6], N);
    let units = [&[shooter, target, bystander(cruiser())], more, &[consort]].concat();
    Table::new(sea(&[], units))
}

#[test]
fn a_destroyed_ship_sinks_two_rounds_later_and_blocks_its_hex_until_then() {
    let mut table = shooting_at(unit(Orange, cruiser(), [2, -3], SE), 140, &[]);
    table.rolling(&[(Purpose::Attack, &[1]), (Purpose::FailureType, &[1; 7])]);
    let told = table.round(&[aim(A, B)]);
    assert_eq!(told.last(), Some(&(B, became(Status::Destroyed, Cause::HullGaveWay))));
    assert_eq!(table.round(&[]), []);
    assert_eq!(table.check(steer(A, "AA")), Err(Refusal::Occupied));
    assert_eq!(table.round(&[]), [(B, became(Status::Sunk, Cause::HullGaveWay))]);
    assert_eq!(table.check(steer(A, "AA")), Ok(()));
}

#[test]
fn a_falling_airship_drifts_downwind_and_hits_what_is_under_it() {
    let below = unit(Orange, cruiser(), [0, 2], N);
    let mut table = shooting_at(unit(Orange, hull(Kind::Liftgas), [0, 0], N), 100, &[below]);
    table.rolling(&[
        (Purpose::Attack, &[1]),
        (Purpose::FailureType, &[1; 5]),
        (Purpose::Damage, &[3; 6]),
    ]);
    table.round(&[aim(A, B)]);
    let path = vec![pose([0, 1], N), pose([0, 2], N)];
    assert_eq!(table.round(&[]), [(B, ShipEvent::Moved { path, cut_short: false })]);
    assert_eq!(table.round(&[]), [(B, became(Status::Crashed, Cause::HullGaveWay))]);
    assert_eq!(hits(&table.round(&[])), [(D, Source::Wreck { of: B }, 18)]);
}

#[test]
fn a_disabled_aircraft_glides_straight_on_and_then_lands_or_crashes() {
    let crashed = became(Status::Crashed, Cause::CrashLanding);
    for (face, ending, layer) in [(6, ShipEvent::Landed, Layer::Surface), (7, crashed, Layer::Air)]
    {
        let mut table = shooting_at(unit(Orange, vehicle(Kind::Aircraft), [0, 1], N), 30, &[]);
        table.rolling(&[(Purpose::Attack, &[1]), (Purpose::Mnv, &[face])]);
        table.round(&[Order::Call { ship: A, track: Track::Engineering }, aim(A, B)]);
        assert_eq!(table.ship(B).status(), Status::Disabled);
        assert_eq!(table.ship(B).position.hex, Hex::new(0, -2));
        assert_eq!(
            table.round(&[])[0],
            (B, ShipEvent::Harmed(models::vehicle::news::glide_news(5).into()))
        );
        let landing = [
            ShipEvent::Harmed(models::vehicle::news::glide_news(0).into()),
            tested(Test::CrashLanding, 12, 6, face),
            ending,
        ];
        assert_eq!(table.round(&[]), landing.map(|event| (B, event)));
        let end = table.ship(B);
        assert_eq!((end.position.hex, end.position.layer), (Hex::new(0, -4), layer));
        assert_eq!(end.condition.speed, 0);
    }
}

#[test]
fn a_disabled_airship_may_land() {
    let mut table = shooting_at(unit(Orange, hull(Kind::Liftgas), [0, 0], N), 60, &[]);
    let land =
        Order::Plot { ship: B, course: Some(Course { finish: Finish::Surface, ..course("") }) };
    assert_eq!(table.check(land.clone()), Err(Refusal::CannotPlot));
    table.rolling(&[
        (Purpose::Attack, &[1]),
        (Purpose::FailureType, &[10; 3]),
        (Purpose::Dcn, &[1]),
        (Purpose::Colors, &[1, 1]),
    ]);
    table.round(&[aim(A, B)]);
    assert_eq!(table.round(&[land]).last(), Some(&(B, ShipEvent::Landed)));
    assert_eq!(table.ship(B).position.layer, Layer::Surface);
}
