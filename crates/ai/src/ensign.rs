//! The ensign's rule of thumb: get on station, with as many guns on one enemy as will bear.

use std::cell::Cell;

use ironwake_rules::{Burn, Course, Hex, Layer, Order, Position, Ship, ShipId, View};

use crate::{
    budget::{Budget, Work},
    commander::Commander,
    firepower::{ByFacing, Firepower, Line},
    helm::{MoveSearch, best_moves},
    intent::{Intent, Plan},
    station::{Station, expected_position, held_on},
};

/// One that the admiral imagines shares the admiral's budget. A real one has its own for each move.
pub(crate) struct Ensign<'a>(pub(crate) Option<&'a Budget>);

impl Commander for Ensign<'_> {
    fn steer(&self, view: &View, ship: &Ship) -> Order {
        let plan = Plan::of(view, ship);
        self.best_move(view, ship, &plan, plan.pull(), judge(view, ship, &plan))
    }
}

impl Ensign<'_> {
    pub(crate) fn best_move(
        &self,
        view: &View,
        ship: &Ship,
        plan: &Plan,
        pull: i32,
        judge: impl Fn(&Position) -> i32,
    ) -> Order {
        let own = Budget::of_a_move(view, ship.side);
        let search = MoveSearch::new(view, ship, plan, pull, self.0.unwrap_or(&own));
        let work = Work::of_line(view, plan.firepower.range)
            + Work::GUN * view.class(ship.id).weapons.len();
        let best = best_moves(&search, false, 1, work * 2, judge).pop();
        best.map_or_else(|| stand_still(view, ship), |choice| choice.order)
    }
}

/// Its fire on its target from a place, where all its guns bearing are worth 1,000.
pub(crate) fn judge(view: &View, ship: &Ship, plan: &Plan) -> impl Fn(&Position) -> i32 {
    let expect = if ship.position.layer == Layer::Submerged { held_on } else { expected_position };
    let target = plan.target.map(|target| expect(view, target).pose());
    let guns = &plan.firepower;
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
        (last.get().1[at.facing as usize] * per_harm) >> 10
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
    let judge = |at: &Position| -150 * at.facing.turns_to(heading).cast_signed();
    Ensign(None).best_move(view, ship, &plan, 100, judge)
}

pub(crate) fn stand_still(view: &View, ship: &Ship) -> Order {
    match view.map().is_orbit() {
        true => Order::Burn { ship: ship.id, burn: Burn::coast(ship.position.facing) },
        false => Order::Move { ship: ship.id, course: Course::default() },
    }
}
