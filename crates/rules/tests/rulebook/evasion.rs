//! Evading, and dodging torpedoes.

use crate::{table::*, yard::*};

fn abeam(blue: Class) -> Table {
    Table::new(sea(&[], vec![unit(Blue, blue, [0, 0], N), unit(Orange, cruiser(), [2, -1], N)]))
}

fn needed(told: &Told) -> Vec<(ShipId, u32)> {
    let needs = |(ship, event): &(ShipId, ShipEvent)| match event {
        ShipEvent::Fired { odds, .. } => Some((*ship, odds.needs)),
        _ => None,
    };
    told.iter().filter_map(needs).collect()
}

#[test]
fn evading_costs_half_the_move() {
    let table = abeam(Class { speed: 5, ..cruiser() });
    assert_eq!(table.check(evade(A, "AA")), Ok(()));
    assert_eq!(table.check(evade(A, "AAA")), Err(Refusal::TooFar));
    let crawling = abeam(Class { speed: 1, ..cruiser() });
    assert_eq!(crawling.check(evade(A, "")), Err(Refusal::TooSlow));
    let aircraft = abeam(vehicle(Kind::Aircraft));
    assert_eq!(aircraft.check(evade(A, "A")), Err(Refusal::NotForVehicles));
}

#[test]
fn success_hinders_attackers_by_two_and_its_own_fire_suffers_either_way() {
    for (face, attacker_needs) in [(6, 6), (7, 8)] {
        let mut table = abeam(cruiser());
        table.rolling(&[(Purpose::Mnv, &[face]), (Purpose::Attack, &[12, 12])]);
        let told = table.round(&[evade(A, ""), aim(A, B), aim(B, A)]);
        assert_eq!(told[0], (A, tested(Test::Evade, 12, 6, face)));
        assert_eq!(needed(&told), [(A, 7), (B, attacker_needs)]);
        assert_eq!(needed(&table.round(&[])), [(A, 8), (B, 8)], "it lasts one round");
    }
}

#[test]
fn each_torpedo_that_runs_true_can_be_dodged() {
    let mut table = abeam(cruiser_with(Weapon { shots: 3, ..torpedo(5) }));
    table.rolling(&[(Purpose::Attack, &[8, 9, 8]), (Purpose::Mnv, &[6, 7])]);
    let dodge = |face| Some(Roll { odds: Odds { needs: 6, sides: 12 }, face });
    let shots = [(8, dodge(6), false), (9, None, false), (8, dodge(7), true)];
    let shots = shots.iter().map(|&(face, dodge, hit)| Shot { face, dodge, hit }).collect();
    let odds = Odds { needs: 8, sides: 12 };
    let told = table.round(&[aim(A, B)]);
    assert_eq!(told[0], (A, ShipEvent::Fired { weapon: 0, target: B, odds, shots }));
    assert_eq!(hits(&told), [(B, fire_from(A), 5)]);
}

#[test]
fn hull_failures_hinder_the_roll() {
    let mut table = abeam(cruiser_with(gun(60)));
    table.rolling(&[
        (Purpose::Attack, &[1]),
        (Purpose::FailureType, &[1, 1, 1]),
        (Purpose::Mnv, &[5]),
    ]);
    table.round(&[aim(A, B)]);
    assert_eq!(table.round(&[evade(B, ""), cease_fire(A)]), [(B, tested(Test::Evade, 12, 4, 5))]);
}
