//! A ship that is caught under repair.

use crate::{table::*, yard::*};

fn ambushed(class: Class) -> Table {
    let ship = Unit { unready_rounds: AMBUSH_ROUNDS, ..unit(Blue, class, [0, 0], N) };
    Table::new(sea(&[], vec![ship, bystander(cruiser())]))
}

#[test]
fn it_is_disabled_for_four_rounds_and_neither_strikes_nor_loses_for_it() {
    let mut table = ambushed(cruiser());
    for _ in 0..3 {
        assert_eq!(table.round(&[]), []);
        assert_eq!(table.preview(A, B), Err(Refusal::CannotFire));
    }
    assert_eq!(table.round(&[]), [(A, became(Status::Active, None))]);
    assert_eq!((table.battle.turn().round, table.check(steer(A, "A"))), (Round(5), Ok(())));
}

#[test]
fn an_airship_holds_its_height_meanwhile() {
    let course = Some(Course { finish: Finish::Surface, ..course("") });
    let table = ambushed(hull(Kind::Liftgas));
    assert_eq!(table.check(Order::Plot { ship: A, course }), Err(Refusal::CannotPlot));
}
