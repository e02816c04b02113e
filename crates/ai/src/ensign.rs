//! The ensign's rule of thumb: get on station, with as many guns on one enemy as will bear.

use ironwake_rules::{Burn, Course, Layer, Order, Position, Ship, ShipId, View};

use crate::{
    firepower::Firepower,
    helm::best_moves,
    intent::{Intent, Plan},
    station::{Route, Station, expected_position, held_on},
};

pub(crate) fn steer(view: &View, ship: &Ship, plan: &Plan) -> Order {
    best_move(view, ship, plan, judge(view, ship, plan))
}

pub(crate) fn judge(view: &View, ship: &Ship, plan: &Plan) -> impl Fn(&Position) -> i32 {
    let route = Route::new(view, ship, plan.station);
    let expect = if ship.position.layer == Layer::Submerged { held_on } else { expected_position };
    let quarry = plan.quarry.map(|quarry| expect(view, quarry).pose());
    let (at_best, pull) = (plan.firepower.at_best().max(1), plan.pull());
    move |at| {
        let harm = quarry.map_or(0, |quarry| plan.firepower.between(view.map(), at.pose(), quarry));
        1_000 * harm / at_best - pull * route.error(at)
    }
}

/// The move that best keeps `ship` astern of `leader`, on its heading.
pub fn follow(view: &View, ship: ShipId, leader: ShipId) -> Order {
    let (ship, leader) = (view.ship(ship), view.ship(leader));
    let heading = leader.position.facing;
    let mut station = Station::off(view, leader, 0, 0);
    station.zone.center -= heading.ahead();
    let layer = ship.position.layer;
    let plan = Plan {
        intent: Intent::KeepAway,
        quarry: None,
        station,
        layer,
        firepower: Firepower::default(),
    };
    let route = Route::new(view, ship, station);
    best_move(view, ship, &plan, |at| {
        -100 * route.error(at) - 150 * at.facing.turns_to(heading).cast_signed()
    })
}

pub(crate) fn best_move(
    view: &View,
    ship: &Ship,
    plan: &Plan,
    judge: impl Fn(&Position) -> i32,
) -> Order {
    let best = best_moves(view, ship, plan, false, 1, judge).pop();
    best.map_or_else(|| stand_still(view, ship), |choice| choice.order)
}

pub(crate) fn stand_still(view: &View, ship: &Ship) -> Order {
    match view.map().is_orbit() {
        true => Order::Burn { ship: ship.id, burn: Burn::coast(ship.position.facing) },
        false => Order::Move { ship: ship.id, course: Course::default() },
    }
}
