//! The ensign's rule of thumb: get on station, with as many guns on one enemy as will bear.

use std::cell::Cell;

use ironwake_rules::{Burn, Course, Hex, Layer, Order, Position, Ship, ShipId, View};

use crate::{
    commander::Commander,
    firepower::{ByFacing, Firepower, Line},
    helm::best_moves,
    intent::{Intent, Plan},
    station::{Route, Station, expected_position, held_on},
};

pub(crate) struct Ensign;

impl Commander for Ensign {
    fn steer(&self, view: &View, ship: &Ship) -> Order {
        let plan = Plan::of(view, ship);
        best_move(view, ship, &plan, judge(view, ship, &plan))
    }
}

pub(crate) fn judge(view: &View, ship: &Ship, plan: &Plan) -> impl Fn(&Position) -> i32 {
    let route = Route::new(view, ship, plan.station);
    let expect = if ship.position.layer == Layer::Submerged { held_on } else { expected_position };
    let target = plan.target.map(|target| expect(view, target).pose());
    let (guns, pull) = (&plan.firepower, plan.pull());
    let per_harm = (1_000 << 10) / guns.at_best().max(1);
    let harms_from = move |hex| {
        let target = target?;
        let line = Line::between(view.map(), hex, target.hex, guns.range)?;
        Some(guns.by_facing(line, line.rakes(target.facing)))
    };
    // The facings of one hex are judged one after another.
    let last = Cell::new((Hex::splat(i32::MAX), ByFacing::default()));
    move |at| {
        if last.get().0 != at.hex {
            last.set((at.hex, harms_from(at.hex).unwrap_or_default()));
        }
        ((last.get().1[at.facing as usize] * per_harm) >> 10) - pull * route.error(at)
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
        target: None,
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
