//! Taking a ship that is dead in the water.

use crate::{table::*, yard::*};

const BOARD: Order = Order::Special { ship: A, order: Some(SpecialOrder::Board(B)) };

/// A has just left B dead in the water, `range` hexes off.
fn adrift(range: i32) -> Table {
    let prize = unit(Orange, Class { mnv: 2, ..freighter(FREIGHTER) }, [range, 0], N);
    let ships = vec![unit(Blue, corvette(), [0, 0], N), prize, bystander(corvette())];
    let mut table = Table::new(void(&[], ships));

    table.rolling(&[
        (Purpose::Attack, &[1]),
        (Purpose::Wound, &[6, 1]),
        (Purpose::Location, &[5]),
        (Purpose::Reliability, &[4]),
    ]);
    let told = table.round(&[aim(A, B)]);
    assert!(told.contains(&(B, became(Status::DeadInWater, Cause::MnvHalved))));
    table
}

#[test]
fn it_is_taken_for_extra_points_unless_it_rolls_on_security() {
    let mut table = adrift(1);
    table.rolling(&[(Purpose::Security, &[3, 4])]);
    for (face, status, points) in [(3, Status::DeadInWater, 100), (4, Status::Taken, 150)] {
        let told = table.round(&[BOARD]);
        assert_eq!(only(ShipEventKind::Boarded, &told), [(A, ShipEvent::Boarded { target: B })]);
        let resistance = (B, tested(Test::RepelBoarders, 6, 3, face));
        assert_eq!(only(ShipEventKind::Tested, &told), [resistance]);
        assert_eq!((table.ship(B).status(), table.view_of(A).score(Blue).0), (status, points));
    }
}

#[test]
fn the_boarder_must_be_adjacent_and_at_the_same_velocity() {
    let mut table = adrift(2);
    assert_eq!(table.check(BOARD), Err(Refusal::NotAlongside));
    assert_eq!(table.moves(&[burn(A, [1, 0], N)]).check(BOARD), Err(Refusal::NotAlongside));
    table.round(&[]);
    assert_eq!(table.moves(&[burn(A, [-1, 0], N)]).check(BOARD), Ok(()));
}
