//! Diving, hiding, plotting and air.

use crate::{table::*, yard::*};

/// An orange boat under water, facing north, `range` hexes from a blue hunter.
fn stalking(range: i32, hunter: Class) -> Table {
    let boat = submerged(unit(Orange, submarine(), [range, 0], N));
    Table::new(sea(&[], vec![unit(Blue, hunter, [0, 0], N), boat]))
}

fn plot(ship: ShipId, steps: &str, finish: Finish) -> Order {
    Order::Plot { ship, course: Some(Course { finish, ..course(steps) }) }
}

#[test]
fn it_is_seen_only_from_close_by_and_only_torpedoes_reach_it() {
    assert_eq!(stalking(3, cruiser_with(torpedo(10))).preview(A, B), Err(Refusal::Unseen));
    assert!(stalking(2, cruiser_with(torpedo(10))).preview(A, B).is_ok());
    let refusal = stalking(2, cruiser()).preview(A, B).unwrap_err();
    assert_eq!(refusal.to_string(), "Cannot hit anything under water");
}

#[test]
fn submerged_it_fires_only_torpedoes_and_moves_at_half_speed_by_plot() {
    let table = stalking(3, cruiser());
    let deck_gun = Order::Aim { ship: B, weapon: 1, target: Some(A) };
    assert_eq!(table.check(deck_gun), Err(Refusal::OnlyTorpedoes));
    assert_eq!(table.check(steer(B, "A")), Err(Refusal::MustPlot));
    assert_eq!(table.check(plot(B, "AA", Finish::Stay)), Ok(()));
    assert_eq!(table.check(plot(B, "AAA", Finish::Stay)), Err(Refusal::TooFar));
}

#[test]
fn a_hidden_move_changes_nothing_for_the_enemy() {
    let [mut moved, mut stayed] = [(); 2].map(|()| stalking(5, cruiser()));
    moved.round(&[plot(B, "AA", Finish::Stay)]);
    stayed.round(&[]);
    assert_eq!(moved.ship(B).position.pose(), pose([5, -2], N));
    assert_eq!(moved.heard_by(Viewer::Side(Blue)), []);
    assert_eq!(moved.view_of(A), stayed.view_of(A));
}

#[test]
fn diving_leaves_its_last_known_position() {
    let mut table =
        Table::new(sea(&[], vec![unit(Blue, submarine(), [0, 0], N), bystander(cruiser())]));
    table.round(&[steer_and(A, "A", Finish::Dive), plot(A, "AA", Finish::Stay)]);
    let heard = table.heard_by(Viewer::Side(Orange));
    assert_eq!(heard[1..], [(A, ShipEvent::Dived), (A, ShipEvent::LostContact)]);
    assert_eq!(table.view_of(B).ship(A).position.hex, Hex::new(0, -1));
    assert_eq!(table.ship(A).position.hex, Hex::new(0, -3));
}

#[test]
fn firing_lays_it_open_to_the_next_rounds_fire_and_no_longer() {
    let mut table = stalking(4, cruiser_with(torpedo(10)));
    table.rolling(&[(Purpose::Attack, &[1, 1]), (Purpose::Mnv, &[12, 12])]);
    assert_eq!(table.round(&[aim(B, A)])[0], (B, ShipEvent::Sighted));
    let told = table.round(&[cease_fire(B), aim(A, B)]);
    // Its own torpedo has been running since the last round.
    assert_eq!(hits(&told), [(A, fire_from(B), 10), (B, fire_from(A), 10)]);
    assert_eq!(told.last(), Some(&(B, ShipEvent::LostContact)));
    // The old aim must not answer in the very round that it shows itself again.
    let told = table.round(&[aim(B, A)]);
    assert!(told.contains(&(B, ShipEvent::Sighted)));
    assert_eq!(only(ShipEventKind::Fired, &told), []);
}

#[test]
fn a_move_into_an_unseen_boat_is_accepted_and_stops_short() {
    let fast = Class { speed: 8, ..submarine() };
    let boats = [(Blue, [0, 0]), (Orange, [0, -3])];
    let boats = boats.map(|(side, at)| submerged(unit(side, fast.clone(), at, N)));
    let mut table = Table::new(sea(&[], boats.to_vec()));
    let told = table.round(&[plot(A, "AAAA", Finish::Stay)]);
    let path = vec![pose([0, 0], N), pose([0, -1], N), pose([0, -2], N)];
    let stopped = (A, ShipEvent::Moved { path, cut_short: true });
    assert_eq!(told, [stopped, (A, ShipEvent::Sighted), (B, ShipEvent::Sighted)]);
}

#[test]
fn air_lasts_four_rounds_and_refills_one_a_round() {
    let mut table = stalking(5, cruiser());
    for air in [3, 2, 1] {
        assert_eq!(table.round(&[]), []);
        assert_eq!(table.ship(B).activity.air, air);
    }
    let forced_up = [(B, ShipEvent::Surfaced { out_of_air: true }), (B, ShipEvent::Sighted)];
    assert_eq!(table.round(&[]), forced_up);
    assert_eq!(table.check(steer_and(B, "", Finish::Dive)), Err(Refusal::NoAir));
    table.round(&[]);
    assert_eq!(table.ship(B).activity.air, 1);
    assert_eq!(table.check(steer_and(B, "", Finish::Dive)), Ok(()));
}

#[test]
fn the_enemy_is_told_when_an_unseen_boat_leaves() {
    let boat = submerged(unit(Blue, submarine(), [0, -12], N));
    let mut table = Table::new(sea(&[], vec![boat, bystander(cruiser())]));
    table.round(&[plot(A, "A", Finish::Stay)]);
    assert_eq!(table.heard_by(Viewer::Side(Orange)), [(A, became(Status::Withdrawn, None))]);
}

#[test]
fn disabled_it_may_surface_but_no_longer_evades() {
    let boat = submerged(unit(Orange, submarine(), [2, 0], N));
    let hunter = unit(Blue, cruiser_with(torpedo(60)), [0, 0], N);
    let mut table = Table::new(sea(&[], vec![hunter, boat, bystander(cruiser())]));
    table.rolling(&[
        (Purpose::Attack, &[1]),
        (Purpose::Mnv, &[12]),
        (Purpose::FailureType, &[10, 10, 10]),
        (Purpose::Dcn, &[1]),
        (Purpose::Colors, &[1, 1]),
    ]);
    let weave = Order::Plot {
        ship: B,
        course: Some(Course { special: Some(SpecialOrder::Evade), ..course("A") }),
    };
    table.round(&[aim(A, B), weave]);
    let boat = table.ship(B);
    assert_eq!((boat.status(), boat.activity.evasion), (Status::Disabled, Evasion::Steady));
    assert_eq!(boat.position.hex, Hex::new(2, 0));
    let told = table.round(&[cease_fire(A), plot(B, "", Finish::Surface)]);
    assert_eq!(told.last(), Some(&(B, ShipEvent::Surfaced { out_of_air: false })));
}

#[test]
fn one_that_starts_unseen_is_known_to_be_whole() {
    let table = stalking(5, cruiser());
    let view = table.view_of(A);
    assert!(view.is_unseen(view.ship(B)));
    assert_eq!(view.ship(B).condition, table.ship(B).condition);
    assert_eq!(view.score(Blue).0, 0);
}
