//! Shallow water.

use crate::{table::*, yard::*};

fn over_two_shoals(ship: Unit) -> Table {
    let shoals = [([0, -1], Terrain::Shoal), ([0, -2], Terrain::Shoal)];
    Table::new(sea(&shoals, vec![ship, bystander(cruiser())]))
}

#[test]
fn each_shoal_takes_a_roll_or_deals_internal_hull_damage() {
    let mut table = over_two_shoals(unit(Blue, cruiser(), [0, 0], N));
    table.rolling(&[(Purpose::Mnv, &[6, 7]), (Purpose::Damage, &[5, 5, 5, 6])]);
    let told = table.round(&[steer(A, "AAP")]);
    assert_eq!(
        only(ShipEventKind::Tested, &told),
        [(A, tested(Test::Shoal, 12, 6, 6)), (A, tested(Test::Shoal, 12, 6, 7))]
    );
    assert_eq!(hits(&told), [(A, Source::Shoal, 21)]);
    let (called_for, track) = (Track::Hull, Track::Hull);
    let failure = models::tracks::Failure { face: None, called_for, track, degree: 1 };
    let news = models::failures::failure_news(&cruiser().info(RuleSet::standard()), failure);
    let failure = ShipEvent::Harmed(news.into());
    assert_eq!(told.last(), Some(&(A, failure)));
}

#[test]
fn small_boats_and_airships_clear_them() {
    for class in [Class { size: Size::Large, ..cruiser() }, hull(Kind::Gravnet)] {
        let told = over_two_shoals(unit(Blue, class, [0, 0], N)).round(&[steer(A, "AAA")]);
        assert_eq!(only(ShipEventKind::Tested, &told), []);
    }
}

#[test]
fn a_submarine_can_neither_dive_in_one_nor_pass_under_it() {
    let boat = unit(Blue, submarine(), [0, 0], N);
    let dive = steer_and(A, "A", Finish::Dive);
    assert_eq!(over_two_shoals(boat.clone()).check(dive), Err(Refusal::TooShallow));
    let plot = Order::Plot { ship: A, course: Some(course("A")) };
    assert_eq!(over_two_shoals(submerged(boat)).check(plot), Err(Refusal::TooShallow));
}
