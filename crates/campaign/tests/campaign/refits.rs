//! Improvements bought in port.

use ironwake_campaign::{Denial, REFIT_DAYS, Refit, Stage, Voyage, Work};
use ironwake_rules::{Defense, DockBill, Ship, ShipId, Side};

use crate::umpire::*;

/// In the port after a battle, counted from 1, which has this refit for sale.
fn offered(refit: Refit, battle: usize) -> Voyage {
    let mut voyages = (0..40).map(|seed| reach(voyage_of(TRIALS, seed), battle));
    let mut voyage = voyages.find(|it| it.refits_on_offer().contains(&refit)).unwrap();
    win(&mut voyage, &[]);
    assert_eq!(voyage.stage(), Stage::InPort);
    voyage
}

fn for_ships(refit: Refit, ships: &[usize]) -> Vec<Work> {
    let mut orders = vec![Work::default(); 4];
    ships.iter().for_each(|&ship| orders[ship].refits.push(refit));
    orders
}

fn in_battle(voyage: &Voyage, id: u16) -> Ship {
    voyage.open_battle().unwrap().battle().view(Side::Blue).ship(ShipId(id)).clone()
}

#[test]
fn each_refit_is_paid_for_and_goes_into_battle_with_its_ship_alone() {
    for refit in Refit::ALL {
        let mut voyage = offered(refit, 1);
        let (orders, price) = (for_ships(refit, &[IRON]), voyage.fleet()[IRON].refit_price(refit));
        assert_eq!(voyage.check_orders(&orders), Ok(DockBill { coins: price, days: REFIT_DAYS }));
        voyage.leave_port(&orders).unwrap();
        assert_eq!((voyage.coins(), voyage.days_left()), (150 - price, 30 - REFIT_DAYS));

        // Foe is of the same class.
        let units = voyage.next_setup().unwrap().units;
        let [iron, foe] = [&units[0], &units[2]].map(|unit| {
            let it = &unit.class;
            let armor = it.defenses[Defense::Armor].cast_unsigned();
            [it.mbl, it.weapons[0].long_range, armor, it.speed, it.mnv]
        });
        let mut expected = [8, 6, 0, 6, 7];
        assert_eq!(foe, expected);
        expected[refit as usize] += if refit == Refit::Helm { 2 } else { 1 };
        assert_eq!(iron, expected);
        assert_eq!(u64::from(units[0].points.0 - units[2].points.0) * 3, price);
    }
}

#[test]
fn a_spaceship_burns_a_hex_farther_whatever_its_damage_model() {
    for (ship, id) in [(STAR, 0), (BOLT, 1)] {
        let [mut voyage, mut plain] = [(); 2].map(|()| offered(Refit::Speed, 3));
        voyage.leave_port(&for_ships(Refit::Speed, &[ship])).unwrap();
        plain.leave_port(&[]).unwrap();
        let burn = |voyage, id| in_battle(voyage, id).condition.thrust();
        assert_eq!([id, 1 - id].map(|id| burn(&voyage, id) - burn(&plain, id)), [1, 0]);
        assert_eq!(voyage.fleet()[ship].jobs(), []);
    }
}

#[test]
fn a_port_sells_one_of_each_that_it_has_and_a_ship_has_each_once() {
    let mut voyage = offered(Refit::Helm, 1);
    let stock = voyage.refits_on_offer();
    let absent = Refit::ALL.into_iter().find(|refit| !stock.contains(refit)).unwrap();
    let refused = [
        for_ships(absent, &[IRON]),
        for_ships(Refit::Helm, &[IRON, OAK]),
        for_ships(Refit::Helm, &[OAK, OAK]),
    ];
    for orders in refused {
        assert_eq!(voyage.leave_port(&orders), Err(Denial::NotOffered));
    }
    voyage.leave_port(&for_ships(Refit::Helm, &[OAK])).unwrap();
    assert_eq!([IRON, OAK].map(|ship| voyage.fleet()[ship].can_have(Refit::Helm)), [true, false]);
}

#[test]
fn no_refit_takes_a_stat_past_its_limit() {
    let voyage = voyage_of(&TRIALS.replace("mbl = 8", "mbl = 1000"), 1);
    assert!(!voyage.fleet()[IRON].can_have(Refit::Rangefinders));
}
