//! What a move at sea costs, and what stops one.

use crate::{table::*, yard::*};

fn alone(class: Class, terrain: &[([i32; 2], Terrain)]) -> Table {
    Table::new(sea(terrain, vec![unit(Blue, class, [0, 0], N), bystander(cruiser())]))
}

#[test]
fn a_move_is_told_pose_by_pose() {
    let mut table = alone(cruiser(), &[]);
    let path = vec![pose([0, 0], N), pose([0, -1], N), pose([0, -1], NE), pose([1, -2], NE)];
    assert_eq!(table.round(&[steer(A, "ASA")]), [(A, ShipEvent::Moved { path, cut_short: false })]);
    assert_eq!(table.ship(A).position.pose(), pose([1, -2], NE));
}

#[test]
fn a_hex_costs_one_and_a_turn_its_turn_cost() {
    let table = alone(Class { turn_cost: 2, ..cruiser() }, &[]);
    for (steps, verdict) in [
        ("AAAA", Ok(())),
        ("AAAAA", Err(Refusal::TooFar)),
        ("APA", Ok(())),
        ("AAP", Ok(())),
        ("AAPA", Err(Refusal::TooFar)),
        ("AAAP", Err(Refusal::TooFar)),
    ] {
        assert_eq!(table.check(steer(A, steps)), verdict, "{steps}");
    }
}

#[test]
fn each_turn_needs_a_hex_ahead_unless_it_is_the_whole_move() {
    let table = alone(cruiser(), &[]);
    assert_eq!(table.check(steer(A, "P")), Ok(()));
    for steps in ["PA", "PP", "APP"] {
        assert_eq!(table.check(steer(A, steps)), Err(Refusal::TurnWithoutHeadway), "{steps}");
    }
}

#[test]
fn land_stops_ships_and_water_stops_land_vehicles() {
    let island = [([0, -2], Terrain::Land)];
    assert_eq!(alone(cruiser(), &island).check(steer(A, "AA")), Err(Refusal::Land));
    assert_eq!(alone(hull(Kind::Liftgas), &island).check(steer(A, "AAA")), Ok(()));
    let table = alone(vehicle(Kind::Land), &[([0, 0], Terrain::Land), ([0, -1], Terrain::Land)]);
    assert_eq!(table.check(steer(A, "A")), Ok(()));
    assert_eq!(table.check(steer(A, "AA")), Err(Refusal::Water));
}

#[test]
fn only_units_of_one_layer_are_in_each_others_way() {
    let table = Table::new(sea(
        &[],
        vec![
            unit(Blue, cruiser(), [0, 0], N),
            unit(Orange, hull(Kind::Liftgas), [0, -1], N),
            submerged(unit(Orange, submarine(), [0, -1], N)),
            unit(Blue, cruiser(), [0, -2], N),
        ],
    ));
    assert_eq!(table.check(steer(A, "A")), Ok(()));
    assert_eq!(table.check(steer(A, "AAA")), Err(Refusal::Occupied));
}

#[test]
fn an_aircraft_must_keep_moving() {
    let table = alone(vehicle(Kind::Aircraft), &[]);
    assert_eq!(table.check(steer(A, "")), Err(Refusal::MustKeepMoving));
    assert_eq!(table.check(steer(A, "P")), Err(Refusal::MustKeepMoving));
    assert_eq!(table.check(steer(A, "AP")), Ok(()));
}

#[test]
fn leaving_the_map_is_withdrawal() {
    let mut table =
        Table::new(sea(&[], vec![unit(Blue, cruiser(), [0, -12], N), bystander(cruiser())]));
    assert_eq!(table.check(steer(A, "AA")), Err(Refusal::OffTheMap));
    assert_eq!(table.round(&[steer(A, "A")])[1..], [(A, became(Status::Withdrawn, None))]);
}

/// Every string of up to `longest` steps.
fn every_course(longest: usize) -> Vec<String> {
    let mut courses = vec![String::new()];
    let mut next = 0;
    while courses[next].len() < longest {
        courses.extend(['A', 'P', 'S'].map(|step| format!("{}{step}", courses[next])));
        next += 1;
    }
    courses
}

#[test]
fn the_highlighted_poses_are_exactly_the_legal_ones() {
    let terrain = [([0, -3], Terrain::Land), ([1, -2], Terrain::Shoal), ([-1, -1], Terrain::Shoal)];
    for class in [cruiser(), brig(), vehicle(Kind::Aircraft)] {
        for facing in Facing::ALL {
            let ship = unit(Blue, Class { speed: 6, ..class.clone() }, [0, 0], facing);
            let table = Table::new(sea(&terrain, vec![ship, unit(Orange, cruiser(), [2, 0], N)]));
            let (view, ship) = (table.view_of(A), table.ship(A));
            let end = |course: &Course| *view.trace(ship, course).last().unwrap();
            let mut reach = Reach::default();
            let reach = reach.search(view, ship, None);
            for to in reach.destinations() {
                let course = reach.course(to);
                assert_eq!(end(&course), to.pose);
                assert_eq!(table.check(Order::Move { ship: A, course }), Ok(()));
            }
            for steps in every_course(6).iter().filter(|it| table.check(steer(A, it)).is_ok()) {
                let end = end(&course(steps));
                assert!(reach.destinations().any(|to| to.pose == end), "{steps} from {facing}");
            }
        }
    }
}
