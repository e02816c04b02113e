//! Ramming.

use crate::{table::*, yard::*};

fn closing(target: Class) -> Table {
    Table::new(sea(&[], vec![unit(Blue, cruiser(), [0, 3], N), unit(Orange, target, [0, 0], SE)]))
}

#[test]
fn a_ram_hurts_both_and_the_run_adds_to_it() {
    let mut table = closing(cruiser());
    table.rolling(&[(Purpose::Mnv, &[7]), (Purpose::Damage, &[5, 5, 5, 5])]);
    let told = table.round(&[steer_and(A, "AA", Finish::Ram(B))]);
    let attempt = [(A, ShipEvent::Rammed { target: B }), (B, tested(Test::DodgeRam, 12, 6, 7))];
    assert_eq!(told[1..3], attempt);
    assert_eq!(
        hits(&told),
        [(B, Source::Collision { with: A }, 26), (A, Source::Collision { with: B }, 20)]
    );
    assert_eq!([A, B].map(|id| table.ship(id).condition.mnv_hindrance), [Hindrance(1); 2]);
}

#[test]
fn a_ram_is_dodged_on_mnv_by_a_ship_that_can_move() {
    for (speed, hit) in [(4, 0), (0, 2)] {
        let mut table = closing(Class { speed, ..cruiser() });
        table.rolling(&[(Purpose::Mnv, &[6])]);
        assert_eq!(hits(&table.round(&[steer_and(A, "AA", Finish::Ram(B))])).len(), hit);
    }
}

#[test]
fn a_ram_must_end_facing_an_adjacent_ship() {
    for (target, steps) in [(cruiser(), "A"), (cruiser(), "AAP"), (hull(Kind::Liftgas), "AA")] {
        let ram = steer_and(A, steps, Finish::Ram(B));
        assert_eq!(closing(target).check(ram), Err(Refusal::CannotRam), "{steps}");
    }
}
