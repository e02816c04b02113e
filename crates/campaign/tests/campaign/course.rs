//! From battle to battle: what is carried, who sails, and how it ends.

use ironwake_campaign::{Denial, Stage};
use ironwake_rules::{Purpose, ShipId, Side, Track};

use crate::umpire::*;

#[test]
fn damage_leaks_and_wounds_go_into_the_next_battle() {
    let mut voyage = voyage();
    let wounds =
        Salvo { at: "Oak", hits: vec![hit(70)], rolls: vec![(Purpose::Vital, vec![5, 5])] };
    win(&mut voyage, &[failures(&[(Track::Hull, 4), (Track::Mobility, 2)], 7), wounds]);
    press_on(&mut voyage);

    let game = voyage.open_battle().unwrap();
    let [iron, oak] = [0, 1].map(|id| game.battle().view(Side::Blue).ship(ShipId(id)));
    // The dock cleared the 7 that made no degree.
    assert_eq!((iron.harm.total.0.0, iron.condition.speed), (120, 3));
    assert_eq!((iron.harm.leaks.unwrap().open, iron.harm.crew.bailers), (2, 20));
    let ironwake_rules::ModelState::Wounds(wounds) = &oak.harm.model else { panic!() };
    assert_eq!((&wounds.wounds[..], wounds.hp, wounds.dr), (&[5, 3][..], 24, 10));
    assert_eq!(oak.condition.speed, 5);
}

#[test]
fn only_a_victory_is_paid_and_the_last_battle_decides() {
    let mut lost = voyage();
    fight(&mut lost, Side::Orange, &[]);
    assert_eq!((lost.coins(), lost.ending()), (100, None));

    for (winner, ending) in [(Side::Blue, Stage::Won), (Side::Orange, Stage::Lost)] {
        let mut voyage = reach(voyage(), 5);
        fight(&mut voyage, winner, &[]);
        voyage.carry_on().unwrap();
        assert_eq!((voyage.coins(), voyage.stage()), (150, ending));
    }
}

#[test]
fn one_defeat_too_many_ends_it() {
    let mut voyage = voyage();
    fight(&mut voyage, Side::Orange, &[]);
    press_on(&mut voyage);
    fight(&mut voyage, Side::Orange, &[]);
    voyage.carry_on().unwrap();
    assert_eq!(voyage.stage(), Stage::Lost);
}

#[test]
fn a_lost_ship_stays_lost_and_a_fleet_of_none_loses() {
    let mut voyage = voyage();
    win(&mut voyage, &[failures(&[(Track::Hull, 7)], 0)]);
    press_on(&mut voyage);
    assert_eq!(voyage.fleet()[IRON].lost.as_deref(), Some("Sunk: it broke up"));
    let names: Vec<_> = voyage.next_setup().unwrap().units.into_iter().map(|it| it.name).collect();
    assert_eq!(names, ["Oak", "Foe"]);

    let alone = TRIALS.replace(r#"{ name = "Oak", class = "sailer", at = [-12, 8] },"#, "");
    let mut voyage = voyage_of(&alone.replace("Oak", "Iron"), 1);
    win(&mut voyage, &[failures(&[(Track::Hull, 7)], 0)]);
    voyage.leave_port(&[]).unwrap();
    assert_eq!(voyage.stage(), Stage::Lost);
}

#[test]
fn a_ship_in_reserve_takes_its_goals_with_it_for_one_battle() {
    let mut voyage = reach(voyage(), 2);
    voyage.set_reserve(OAK, true).unwrap();
    assert_eq!(voyage.set_reserve(IRON, true), Err(Denial::ShipNeeded));
    let setup = voyage.next_setup().unwrap();
    assert_eq!((setup.units.len(), setup.sides[Side::Orange].goals.len()), (2, 0));
    win(&mut voyage, &[]);
    assert!(!voyage.fleet()[OAK].in_reserve);
}

#[test]
fn a_step_out_of_turn_or_an_unfinished_battle_changes_nothing() {
    let (mut voyage, before) = (voyage(), voyage());
    let game = voyage.open_battle().unwrap();
    let steps = [
        voyage.conclude(game.battle()),
        voyage.carry_on(),
        voyage.stand_a_watch(),
        voyage.sail_on(),
        voyage.leave_port(&[]),
    ];
    assert_eq!((steps, voyage), ([Err(Denial::WrongStage); 5], before));
}
