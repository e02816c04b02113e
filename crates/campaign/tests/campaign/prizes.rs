//! Enemy ships that are sold, or join the fleet.

use ironwake_campaign::{Denial, Stage, Voyage};
use ironwake_content::setup_flaws;
use ironwake_rules::{Flight, Hex, Side, Status, Track};

use crate::umpire::*;

/// Foe has two degrees of Hull, which would cost 14 coins to mend.
fn take(mut voyage: Voyage) -> Voyage {
    let holed = Salvo { at: "Foe", ..failures(&[(Track::Hull, 2)], 0) };
    fight_until(&mut voyage, Side::Blue, &[holed], Some(Status::Taken));
    voyage
}

fn names(voyage: &Voyage) -> Vec<String> {
    voyage.next_setup().unwrap().units.into_iter().map(|unit| unit.name).collect()
}

#[test]
fn a_boarded_ship_is_a_prize_whoever_wins_and_a_helpless_one_only_for_the_winner() {
    let cases = [
        (Status::Taken, [1, 1]),
        (Status::Struck, [1, 0]),
        (Status::DeadInWater, [1, 0]),
        (Status::Destroyed, [0, 0]),
        (Status::Active, [0, 0]),
    ];
    for (status, expected) in cases {
        let prizes = Side::BOTH.map(|winner| {
            let mut voyage = voyage();
            fight_until(&mut voyage, winner, &[], Some(status));
            voyage.prizes().len()
        });
        assert_eq!(prizes, expected, "{status:?}");
    }
}

#[test]
fn a_prize_is_sold_unless_it_is_kept() {
    let mut voyage = take(voyage());
    let points = u64::from(voyage.prizes()[0].vessel.points.0);
    press_on(&mut voyage);
    assert_eq!(voyage.coins(), 150 + (points - 14) / 2);
    assert_eq!(names(&voyage), ["Iron", "Oak", "Foe"]);
}

#[test]
fn a_kept_prize_sails_with_its_damage_half_a_crew_and_a_name_of_its_own() {
    let mut voyage = take(voyage());
    voyage.set_kept(0, true).unwrap();
    press_on(&mut voyage);
    assert_eq!((voyage.coins(), names(&voyage).join(", ")), (150, "Iron, Oak, Foe 2, Foe".into()));
    let (setup, prize) = (voyage.next_setup().unwrap(), &voyage.fleet()[2]);
    assert_eq!((setup.units[2].side, setup_flaws(&setup)), (Side::Blue, vec![]));
    assert_eq!(setup.units[2].position.range_to(&setup.units[0].position), 1);
    assert_eq!(damage(prize), ([2, 0, 0, 0], 40));
    assert_eq!(jobs(prize), [("Hull".into(), 2), ("Hire crew".into(), 60)]);

    // It sits out the two battles in orbit.
    let mut voyage = reach(voyage, 2);
    assert_eq!(names(&voyage), ["Star", "Bolt", "Foe"]);
    voyage = reach(voyage, 3);
    assert_eq!(names(&voyage), ["Iron", "Oak", "Foe 2", "Foe"]);
}

#[test]
fn a_prize_is_in_an_ambush_and_can_be_lost() {
    let mut voyage = voyage();
    let lamed = failures(&[(Track::Mobility, 3)], 0);
    fight_until(&mut voyage, Side::Blue, &[lamed], Some(Status::Taken));
    voyage.set_kept(0, true).unwrap();
    voyage.carry_on().unwrap();
    voyage.stand_a_watch().unwrap();
    assert_eq!((voyage.stage(), &*names(&voyage)[2]), (Stage::Ambushed, "Foe 2"));
    win(&mut voyage, &[Salvo { at: "Foe 2", ..failures(&[(Track::Hull, 7)], 0) }]);
    press_on(&mut voyage);
    assert_eq!(names(&voyage), ["Iron", "Oak", "Foe"]);
}

#[test]
fn in_orbit_a_prize_flies_ahead_on_the_first_ships_track() {
    let under_way =
        TRIALS.replace(r#""cruiser", at = [-12"#, r#""cruiser", velocity = [1, 0], at = [-12"#);
    let mut voyage = reach(voyage_of(&under_way, 1), 3);
    fight_until(&mut voyage, Side::Blue, &[], Some(Status::Taken));
    voyage.set_kept(0, true).unwrap();
    press_on(&mut voyage);
    let setup = voyage.next_setup().unwrap();
    let [star, prize] = [0, 2].map(|unit| setup.units[unit].position);
    let ahead = Flight::of(&setup.map, star.hex, star.velocity, Hex::ZERO);
    assert_eq!((prize.hex, prize.velocity), (ahead.to, ahead.velocity));
}

#[test]
fn a_prize_with_no_battle_ahead_can_only_be_sold() {
    for battle in [4, 5] {
        let mut voyage = reach(voyage(), battle);
        fight_until(&mut voyage, Side::Blue, &[], Some(Status::Taken));
        assert_eq!(voyage.set_kept(0, true), Err(Denial::NoPlace));
        assert_eq!(voyage.set_kept(1, true), Err(Denial::WrongStage));
        let price = voyage.prizes()[0].price();
        voyage.carry_on().unwrap();
        assert_eq!(voyage.coins(), 150 + price);
    }
}
