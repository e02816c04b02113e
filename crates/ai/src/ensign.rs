//! The ensign's rule of thumb: get on station, with as many guns on one enemy as will bear.

use std::cell::Cell;

use ironwake_rules::{
    Burn, Course, Hex, Layer, Order, Pose, Position, Ship, ShipId, View, geometry,
};

use crate::{
    budget::{Budget, Work},
    commander::{Commander, Remit},
    firepower::{ByFacing, Firepower, Sightline},
    helm::{Judge, MoveSearch, best_moves},
    intent::{Plan, Task},
    repertoire::Repertoire,
    station::{Station, expected_position, held_on},
};

pub(crate) struct Ensign<'a>(pub(crate) Remit<'a>);

impl Commander for Ensign<'_> {
    fn repertoire(&self) -> Repertoire {
        self.0.repertoire
    }

    fn steer(&self, view: &View, ship: &Ship) -> Order {
        let plan = Plan::of(view, ship, self.0.repertoire);
        self.best_move(view, ship, &plan, plan.pull(), |_| 0)
    }
}

impl Ensign<'_> {
    /// `penalty` is never below 0.
    pub(crate) fn best_move(
        &self,
        view: &View,
        ship: &Ship,
        plan: &Plan,
        pull: i32,
        penalty: impl Fn(&Position) -> i32,
    ) -> Order {
        let own = Budget::of_a_move(view, ship.side);
        let search = MoveSearch::new(view, ship, plan, pull, self.0.budget.unwrap_or(&own));
        let best =
            best_moves(&search, plan.special(), 1, &FireFrom::new(view, ship, plan, penalty)).pop();
        best.map_or_else(|| stand_still(view, ship), |choice| choice.order)
    }
}

/// Its fire on its target from a place, where all its guns bearing are worth 1,000.
struct FireFrom<'a, P> {
    view: &'a View,
    guns: &'a Firepower,
    /// Where the target should be when it fires.
    target: Option<Pose>,
    /// The score for a unit of harm, in 1,024ths.
    per_harm: i32,
    at_best: i32,
    at_long_range: (u32, i32),
    penalty: P,
    work: Work,
    /// The facings of one hex are judged one after another.
    last: Cell<(Hex, ByFacing)>,
}

impl<'a, P> FireFrom<'a, P> {
    fn new(view: &'a View, ship: &Ship, plan: &'a Plan, penalty: P) -> Self {
        let expect =
            if ship.position.layer == Layer::Submerged { held_on } else { expected_position };
        let guns = &plan.firepower;
        Self {
            view,
            guns,
            target: plan.target.map(|target| expect(view, target).pose()),
            per_harm: (1_000 << 10) / guns.at_best().max(1),
            at_best: guns.at_best(),
            at_long_range: guns.at_long_range(),
            penalty,
            work: (Work::of_line(view, guns.range) + Work::GUN * view.class(ship.id).weapons.len())
                * 2,
            last: Cell::new((Hex::splat(i32::MAX), ByFacing::default())),
        }
    }

    fn harms_from(&self, hex: Hex) -> Option<ByFacing> {
        let target = self.target?;
        let line = Sightline::between(self.view, hex, target.hex, self.guns.range)?;
        Some(self.guns.by_facing(line, line.rakes(target.facing)))
    }
}

impl<P: Fn(&Position) -> i32> Judge for FireFrom<'_, P> {
    #[inline]
    fn score(&self, at: &Position) -> i32 {
        if self.last.get().0 != at.hex {
            self.last.set((at.hex, self.harms_from(at.hex).unwrap_or_default()));
        }
        ((self.last.get().1[at.facing as usize] * self.per_harm) >> 10) - (self.penalty)(at)
    }

    fn work(&self) -> Work {
        self.work
    }

    #[inline]
    fn ceiling(&self, hex: Hex) -> Option<i32> {
        let Some(target) = self.target else { return Some(0) };
        let (offset, (short_range, far)) = (hex - target.hex, self.at_long_range);
        let harm = match geometry::distance(target.hex, hex) {
            range if range > self.guns.range => return Some(0),
            range if range > short_range => far,
            _ => self.at_best,
        };
        let raking =
            if geometry::is_on_keel_line(target.facing, offset) { self.guns.raking } else { 0 };
        Some(((harm + harm * raking / 100) * self.per_harm) >> 10)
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
        intent: Task::KeepAway,
        target: None,
        station,
        layer,
        firepower: Firepower::default(),
    };
    let penalty = |at: &Position| 150 * at.facing.turns_to(heading).cast_signed();
    Ensign(Remit::default()).best_move(view, ship, &plan, 100, penalty)
}

pub(crate) fn stand_still(view: &View, ship: &Ship) -> Order {
    match view.map().is_orbit() {
        true => Order::Burn { ship: ship.id, burn: Burn::coast(ship.position.facing) },
        false => Order::Move { ship: ship.id, course: Course::default() },
    }
}
