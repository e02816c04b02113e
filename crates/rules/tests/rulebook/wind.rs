//! Ships under sail.

use crate::{table::*, yard::*};

/// How far a ship of speed 6 gets on each heading, clockwise from into the wind.
fn runs(class: &Class) -> [usize; 6] {
    Facing::ALL.map(|facing| {
        let ship = unit(Blue, Class { speed: 6, ..class.clone() }, [0, 0], facing);
        let table = Table::new(sea(&[], vec![ship, bystander(cruiser())]));
        (1..).take_while(|&hexes| table.check(steer(A, &"A".repeat(hexes))).is_ok()).count()
    })
}

#[test]
fn a_sailing_ship_is_fastest_with_the_wind_on_the_quarter() {
    assert_eq!(runs(&brig()), [0, 4, 6, 4, 6, 4]);
}

#[test]
fn a_powered_ship_ignores_the_wind() {
    assert_eq!(runs(&cruiser()), [6; 6]);
}

#[test]
fn a_ship_in_irons_can_only_warp_round() {
    let table = Table::new(sea(&[], vec![unit(Blue, brig(), [0, 0], N), bystander(cruiser())]));
    assert_eq!(table.check(steer(A, "A")), Err(Refusal::IntoTheWind));
    assert_eq!(table.check(steer(A, "S")), Ok(()));
}
