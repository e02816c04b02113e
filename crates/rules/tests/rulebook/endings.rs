//! Each way that a battle ends.

use crate::{table::*, yard::*};

const FATAL: [(Purpose, &[u32]); 2] = [(Purpose::Attack, &[1]), (Purpose::FailureType, &[1; 7])];

/// A and B abeam of each other, each with a gun that sinks the other in one hit.
fn duel(more: &[Unit], goals: &[Goal]) -> Setup {
    let ship = |side, at| unit(side, cruiser_with(gun(140)), at, N);
    let mut setup = sea(&[], [&[ship(Blue, [0, 0]), ship(Orange, [2, -1])], more].concat());
    setup.sides[Blue].goals = goals.to_vec();
    setup
}

fn merchant(side: Side) -> Unit {
    unit(side, Class { weapons: vec![], ..cruiser() }, [-2, 0], N)
}

fn zone(center: [i32; 2], radius: u32) -> Zone {
    Zone { center: center.into(), inner: 0, radius }
}

fn escort() -> Goal {
    Goal::Reach { ships: vec![C], zone: zone([-2, -4], 0), needed: 1, points: Points(30) }
}

#[test]
fn a_side_with_nothing_left_that_can_fire_loses_and_its_wrecks_go_down() {
    let mut table = Table::new(duel(&[merchant(Orange)], &[]));
    let told = table.rolling(&FATAL).round(&[aim(A, B)]);
    assert_eq!(told.last(), Some(&(B, became(Status::Sunk, Cause::HullGaveWay))));
    assert_eq!(table.outcome(), Some((Some(Blue), Ending::Silenced, [100, 0])));
    assert_eq!(table.battle.submit(Blue, Order::Commit), Err(Refusal::NotYourTurn));
}

#[test]
fn fire_is_simultaneous_and_then_ships_left_decide() {
    for (more, winner) in [(vec![], None), (vec![merchant(Orange)], Some(Orange))] {
        let mut table = Table::new(duel(&more, &[]));
        table.rolling(&FATAL).round(&[aim(A, B), aim(B, A)]);
        assert_eq!(table.outcome(), Some((winner, Ending::Silenced, [100, 100])));
    }
}

#[test]
fn an_escort_needs_no_guns_and_wins_by_arriving() {
    let mut table = Table::new(duel(&[merchant(Blue)], &[escort()]));
    table.rolling(&FATAL).round(&[aim(B, A)]);
    assert_eq!(table.outcome(), None);
    assert!(table.round(&[steer(C, "AAAA")]).contains(&(C, became(Status::Arrived, None))));
    assert_eq!(table.outcome(), Some((Some(Blue), Ending::Objective, [30, 100])));
}

#[test]
fn an_escort_is_lost_once_too_few_can_arrive() {
    let mut table = Table::new(duel(&[merchant(Blue)], &[escort()]));
    table.rolling(&FATAL).round(&[aim(B, C)]);
    assert_eq!(table.outcome(), Some((Some(Orange), Ending::Objective, [0, 100])));
}

#[test]
fn a_hunt_is_won_by_its_quarry_alone() {
    let hunt = Goal::Destroy { ships: vec![C], points: Points(40) };
    let mut table = Table::new(duel(&[merchant(Orange)], &[hunt]));
    table.rolling(&FATAL).round(&[aim(A, C)]);
    assert_eq!(table.outcome(), Some((Some(Blue), Ending::Objective, [140, 0])));
}

#[test]
fn a_zone_is_held_by_having_more_armed_ships_in_it() {
    let hold = Goal::Hold { zone: zone([0, 0], 2), points: Points(10), rounds: Some(2) };
    let mut table = Table::new(duel(&[merchant(Blue)], &[hold]));
    table.round(&[]);
    assert_eq!(table.battle.turn().held[Blue], 0);
    table.round(&[steer(B, "AA")]);
    assert_eq!(table.outcome(), None);
    table.round(&[]);
    assert_eq!(table.outcome(), Some((Some(Blue), Ending::Objective, [20, 0])));
}

#[test]
fn at_the_round_limit_points_decide_unless_a_side_had_only_to_hold_out() {
    for (goals, winner) in [(vec![], Orange), (vec![Goal::HoldOut], Blue)] {
        let leaving = unit(Blue, cruiser(), [0, -12], N);
        let mut table = Table::new(Setup { round_limit: Round(1), ..duel(&[leaving], &goals) });
        table.round(&[steer(C, "A")]);
        assert_eq!(table.outcome(), Some((Some(winner), Ending::RoundLimit, [0, 50])));
    }
}

#[test]
fn a_swamped_ship_is_scored_as_the_loss_that_it_becomes() {
    let flooded = harmed(unit(Blue, brig(), [-3, 0], N), |harm| harm.leaks = Some(Leaks::of(6)));
    let mut table = Table::new(Setup { round_limit: Round(1), ..duel(&[flooded], &[]) });
    table.rolling(&[(Purpose::Colors, &[1])]).round(&[]);
    assert_eq!(table.ship(C).status(), Status::Sunk);
    assert_eq!(table.outcome(), Some((Some(Orange), Ending::RoundLimit, [0, 100])));
}

#[test]
fn sides_that_cannot_hurt_each_other_stop_at_once() {
    let peashooter = Class { weapons: vec![gun(5)], ..corvette() };
    let low_guns = Class { weapons: vec![torpedo(5)], ..hull(Kind::Liftgas) };
    let anchored = Class { speed: 0, ..cruiser() };
    let pair = |class: Class| vec![unit(Blue, class.clone(), [0, 0], N), bystander(class)];
    for setup in [void(&[], pair(peashooter)), sea(&[], pair(low_guns)), sea(&[], pair(anchored))] {
        let mut table = Table::new(setup);
        table.round(&[]);
        assert_eq!(table.outcome(), Some((None, Ending::Stalemate, [0, 0])));
    }
}

#[test]
fn a_side_may_concede() {
    let mut table = Table::new(duel(&[], &[]));
    let side = table.battle.turn().to_act.unwrap();
    table.battle.submit(side, Order::Concede).unwrap();
    assert_eq!(table.outcome(), Some((Some(side.enemy()), Ending::Conceded, [0, 0])));
}

#[test]
fn conceding_does_not_escape_the_hits_that_have_landed() {
    let flooding = harmed(unit(Blue, brig(), [-3, 0], N), |harm| harm.leaks = Some(Leaks::of(2)));
    let mut table = Table::new(duel(&[flooding], &[]));
    table.rolling(&FATAL).moves(&[]);
    while let Turn { phase: Phase::Fire, to_act: Some(side), .. } = *table.battle.turn() {
        if side == Orange {
            table.battle.submit(side, aim(B, A)).unwrap();
        }
        table.battle.submit(side, Order::Commit).unwrap();
    }
    table.battle.submit(Blue, Order::Concede).unwrap();
    assert_eq!(table.ship(A).status(), Status::Sunk);
}

#[test]
fn a_ship_with_no_ammunition_holds_no_zone_and_counts_as_half_lost() {
    let spent = unit(Blue, cruiser_with(Weapon { ammo: Some(1), ..gun(1) }), [0, 0], N);
    let mut setup = sea(
        &[],
        vec![spent, unit(Orange, cruiser(), [3, 0], N), unit(Blue, cruiser(), [-9, 4], N)],
    );
    setup.sides[Blue].goals =
        vec![Goal::Hold { zone: zone([0, 0], 1), points: Points(10), rounds: None }];
    let mut table = Table::new(setup);
    table.round(&[]);
    assert_eq!(table.battle.turn().held[Blue], 1);
    table.round(&[aim(A, B)]);
    assert_eq!(table.battle.turn().held[Blue], 1);
    assert_eq!(table.view_of(B).score(Orange), Points(50));
}

#[test]
fn an_airship_that_can_fire_over_land_makes_no_stalemate() {
    let still = |kind| Class { speed: 0, ..hull(kind) };
    let units = vec![
        unit(Blue, still(Kind::Liftgas), [0, 0], N),
        unit(Orange, still(Kind::Ship), [2, 0], N),
    ];
    let mut table = Table::new(sea(&[([1, 0], Terrain::Land)], units));
    table.round(&[]);
    assert_eq!(table.outcome(), None);
}

#[test]
fn shoals_land_on_a_ship_that_leaves_the_map() {
    let units = vec![
        unit(Blue, cruiser(), [0, -11], N),
        bystander(cruiser()),
        unit(Blue, cruiser(), [5, 0], N),
    ];
    let mut table = Table::new(sea(&[([0, -12], Terrain::Shoal)], units));
    let told = table
        .rolling(&[(Purpose::Mnv, &[12]), (Purpose::Damage, &[5; 4])])
        .round(&[steer(A, "AA")]);
    assert_eq!(hits(&told), [(A, Source::Shoal, 20)]);
    assert_eq!(table.ship(A).status(), Status::Withdrawn);
}

#[test]
fn a_prize_has_to_be_taken_and_is_no_use_sunk() {
    let capture = [Goal::Capture { ships: vec![C], points: Points(40) }];
    let prize = Unit {
        position: Position { hex: Hex::new(1, 0), ..merchant(Orange).position },
        ..merchant(Orange)
    };
    let mut table = Table::new(duel(std::slice::from_ref(&prize), &capture));
    table.rolling(&FATAL).round(&[aim(A, C)]);
    assert_eq!(table.outcome(), Some((Some(Orange), Ending::Objective, [100, 0])));

    let mut table = Table::new(duel(&[prize], &capture));
    table.rolling(&[
        (Purpose::Mnv, &[12]),
        (Test::Board.purpose(), &[1]),
        (Test::RepelBoarders.purpose(), &[12]),
    ]);
    table.round(&[special(A, SpecialOrder::Board(C))]);
    assert_eq!(table.outcome(), Some((Some(Blue), Ending::Objective, [190, 0])));
}

#[test]
fn a_ship_that_strikes_goes_down_if_it_has_a_leak_open() {
    for (open, status) in [(0, Status::Struck), (1, Status::Sunk)] {
        let class = Class { speed: 0, weapons: Vec::new(), ..brig() };
        let hulk =
            harmed(unit(Orange, class, [3, 0], N), |harm| harm.leaks = Some(Leaks::of(open)));
        let mut table = Table::new(duel(&[hulk], &[]));
        table
            .rolling(&[(Test::Colors.purpose(), &[12])])
            .round(&[Order::Bail { ship: C, bailers: 8 }]);
        assert_eq!(table.ship(C).status(), Status::Struck);
        (0..2).for_each(|_| _ = table.round(&[]));
        assert_eq!(table.ship(C).status(), status);
    }
}
