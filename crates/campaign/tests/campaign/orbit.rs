//! Spaceships between battles.

use ironwake_campaign::{Vessel, Voyage};
use ironwake_rules::{
    ModelState, Purpose, Side,
    models::locations::{HitLocations, hands::Injury, parts::Stat},
};

use crate::umpire::*;

fn bolt(voyage: &Voyage) -> &HitLocations {
    let ModelState::Locations(ship) = &voyage.fleet()[BOLT].harm.model else { panic!() };
    ship
}

/// A wound for each location, none of them saved.
fn wounds(locations: &[u32], details: &[u32]) -> Salvo {
    let rolls = vec![
        (Purpose::Wound, vec![5; locations.len()]),
        (Purpose::Location, locations.to_vec()),
        (Purpose::LocationDetail, details.to_vec()),
        (Purpose::Reliability, vec![6; locations.len()]),
    ];
    Salvo { at: "Bolt", hits: vec![hit(0); locations.len()], rolls }
}

#[test]
fn lost_systems_come_back_and_battle_damage_waits_for_a_dock() {
    let mut voyage = reach(voyage(), 3);
    let shot =
        || Salvo { at: "Star", hits: vec![hit(9)], rolls: vec![(Purpose::Deterioration, vec![1])] };
    win(&mut voyage, &[shot(), shot()]);
    let star = &voyage.fleet()[STAR];
    assert_eq!(star.report.as_ref().unwrap().notes[0].text, "Its lost systems are restored");
    assert!(star.condition().can_fire);
    assert_eq!(jobs(star), [("Battle Damage".into(), 1)]);
    voyage.leave_port(&voyage.fleet().iter().map(Vessel::overhaul).collect::<Vec<_>>()).unwrap();
    assert_eq!(
        (voyage.fleet()[STAR].jobs(), voyage.coins(), voyage.days_left()),
        (vec![], 140, 26)
    );
}

#[test]
fn the_winner_recovers_a_ship_that_is_dead_in_the_water() {
    let [mut won, mut lost] = [(); 2].map(|()| reach(voyage(), 3));
    fight(&mut won, Side::Blue, &[wounds(&[5, 5], &[])]);
    fight(&mut lost, Side::Orange, &[wounds(&[5, 5], &[])]);
    assert_eq!((&won.fleet()[BOLT].lost, bolt(&won).stats[Stat::Mnv]), (&None, 4));
    assert!(lost.fleet()[BOLT].lost.is_some());
}

#[test]
fn the_stunned_return_and_the_laid_up_miss_a_battle() {
    let mut back = 0;
    for seed in 0..60 {
        let mut voyage = reach(voyage_of(TRIALS, seed), 3);
        win(&mut voyage, &[wounds(&[1, 1], &[1, 3])]);
        press_on(&mut voyage);
        assert!(matches!(bolt(&voyage).injuries[..], [(_, Injury::LaidUp)]));
        win(&mut voyage, &[]);
        back += u32::from(bolt(&voyage).injuries.is_empty());
    }
    assert!((20..=40).contains(&back), "{back} of 60 passed a test of 3 in 6");
}

#[test]
fn a_serious_injury_can_kill_invalid_or_pass() {
    let outcome = |seed| {
        let mut voyage = reach(voyage_of(TRIALS, seed), 3);
        win(&mut voyage, &[wounds(&[1], &[6])]);
        let vessel = &voyage.fleet()[BOLT];
        (vessel.dead, vessel.hands_gone.len(), bolt(&voyage).injuries.len())
    };
    let seen: std::collections::BTreeSet<_> = (0..40).map(outcome).collect();
    assert_eq!(Vec::from_iter(seen), [(0, 0, 0), (0, 0, 1), (0, 1, 1), (1, 1, 1)]);
}
