//! A carrier that is doomed, and the aircraft that outlives it.

use std::sync::Arc;

use ironwake_rules::{Battle, Order, Side};

use crate::umpire::*;

#[test]
fn conceding_loses_a_doomed_carrier_and_the_briefing_says_why_its_aircraft_stays() {
    let mut voyage = voyage_of(include_str!("../fixtures/doomed-carrier.toml"), 1);
    let setup = Arc::new(voyage.next_setup().unwrap());
    let opens = |battle: &Battle| battle.turn().to_act == Some(Side::Blue);
    let mut battle = (0..).map(|seed| Battle::new(&setup, seed)).find(opens).unwrap();
    assert!(battle.snapshot().ships[0].outlook.doomed);
    battle.submit(Side::Blue, Order::Concede).unwrap();
    voyage.conclude(&battle).unwrap();
    assert!(voyage.fleet()[0].lost.as_ref().is_some_and(|fate| fate.starts_with("Sunk")));

    voyage.carry_on().unwrap();
    assert_eq!(voyage.missing_carrier(&voyage.fleet()[1]), Some("Deck"));
    assert!(
        voyage.news().iter().any(|it| it.text == "Flier cannot sail without its carrier, Deck")
    );
}
