//! The casualty roll, the officers, and the crew in port.

use ironwake_campaign::{Fitness, Job, Voyage, Work, battle_costs};
use ironwake_rules::{Casualties, Department::Weapons, Hit, Purpose, Side, Track};

use crate::umpire::*;

/// 30 of Iron's 100 gunners are hit.
fn bloodied(seed: u64) -> Voyage {
    let hits = vec![Hit { track: Some(Track::Weaponry), ..hit(60) }];
    let mut voyage = voyage_of(TRIALS, seed);
    win(&mut voyage, &[Salvo { at: "Iron", hits, rolls: vec![(Purpose::CrewHit, vec![10; 3])] }]);
    voyage
}

fn roll_of(voyage: &Voyage) -> Casualties {
    voyage.fleet()[IRON].report.as_ref().unwrap().casualty_rolls[0].casualties
}

#[test]
fn five_dice_on_con_pick_the_row() {
    let rows =
        [[12, 9, 9, 0], [9, 9, 12, 0], [6, 9, 15, 0], [3, 9, 18, 0], [3, 6, 18, 3], [0, 3, 21, 6]];
    for voyage in (0..20).map(bloodied) {
        let iron = &voyage.fleet()[IRON];
        let [roll] = iron.report.as_ref().unwrap().casualty_rolls[..] else { panic!("one crew") };
        let Casualties { dead, revivable, downed, uninjured } = roll.casualties;
        let successes = roll.rolls.iter().filter(|roll| roll.face <= 6).count();
        assert_eq!([dead, revivable, downed, uninjured], rows[successes]);
        assert_eq!((iron.harm.crew.mustered[Weapons], iron.dead), (70 + uninjured, dead));
    }
}

#[test]
fn an_officer_is_hit_as_often_as_the_crew_and_is_missed() {
    let (mut hit, mut unfit) = (0, 0);
    for voyage in (0..200).map(bloodied) {
        let iron = &voyage.fleet()[IRON];
        assert_eq!(iron.officers[0].fitness, Fitness::Fit, "no engine crew were hit");
        hit += u32::from(!iron.report.as_ref().unwrap().notes[0].text.ends_with("was not hit"));
        if iron.officers[1].fitness == Fitness::Dead {
            let mut voyage = voyage;
            press_on(&mut voyage);
            assert_eq!(voyage.next_setup().unwrap().units[0].class.mbl, 7);
            unfit += 1;
        }
    }
    assert!((42..=78).contains(&hit) && (1..hit / 2).contains(&unfit), "{hit} and {unfit}");
}

#[test]
fn in_port_the_downed_recover_and_the_rest_cost_coins() {
    let mut paid = (0..).map(bloodied).find(|voyage| roll_of(voyage).dead > 0).unwrap();
    let (mut unpaid, Casualties { dead, revivable, .. }) = (paid.clone(), roll_of(&paid));
    let mut work = Work::default();
    work.set(Job::Revive, revivable);
    work.set(Job::Hire, dead);
    paid.leave_port(&[work]).unwrap();
    assert_eq!(paid.fleet()[IRON].harm.crew.mustered[Weapons], 100);
    assert_eq!((paid.coins(), paid.days_left()), (150 - u64::from(revivable + 2 * dead), 30));

    unpaid.leave_port(&[]).unwrap();
    let iron = &unpaid.fleet()[IRON];
    assert_eq!(
        (iron.harm.crew.mustered[Weapons], iron.dead),
        (100 - dead - revivable, dead + revivable)
    );
}

#[test]
fn a_skirmish_is_billed_as_a_campaign_would_be() {
    let mut voyage = voyage();
    fight(&mut voyage, Side::Blue, &[failures(&[(Track::Hull, 2)], 0)]);
    press_on(&mut voyage);
    let game = voyage.open_battle().unwrap();
    let bills = battle_costs(&game.record().setup, &game.battle().snapshot(), 1);
    let bills: Vec<_> =
        bills.iter().map(|it| it.bill.map(|bill| (bill.coins, bill.days))).collect();
    assert_eq!(bills, [Some((14, 8)), None, None]);
}
