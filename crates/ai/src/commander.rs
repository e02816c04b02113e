//! What sets one level apart from another, and the routine of a round that they all share.

use ironwake_rules::{Layer, Order, Phase, Ship, ShipId, Side, Status, View};

use crate::{
    budget::Budget, damage_control, fire::FirePlan, repertoire::Repertoire, rigging, secret_orders,
};

/// What a commander has to work with.
#[derive(Clone, Copy, Default)]
pub(crate) struct Remit<'a> {
    pub(crate) repertoire: Repertoire,
    /// One that the admiral imagines shares the admiral's. A real one has its own for each move.
    pub(crate) budget: Option<&'a Budget>,
}

pub(crate) trait Commander {
    fn repertoire(&self) -> Repertoire;

    /// One ship's move, or a submerged one's plot.
    fn steer(&self, view: &View, ship: &Ship) -> Order;

    fn next_to_move<'a>(&self, view: &'a View, side: Side) -> Option<&'a Ship> {
        view.fleet(side).find(|ship| ship.awaits_move())
    }

    fn fire_plan<'a>(&self, view: &'a View, side: Side) -> FirePlan<'a> {
        FirePlan::quick(view, side)
    }

    /// A ship's move, unless it should first try a jury rig.
    fn take_turn(&self, view: &View, ship: &Ship) -> Order {
        let may_rig = self.repertoire() == Repertoire::Full;
        let rig = may_rig.then(|| rigging::before_moving(view, ship)).flatten();
        rig.map_or_else(
            || self.steer(view, ship),
            |rig| Order::Special { ship: ship.id, order: Some(rig) },
        )
    }

    /// The orders of the Deploy, Fire or Damage control phase, for one ship or for all.
    fn standing_orders(&self, view: &View, side: Side, only: Option<ShipId>) -> Vec<Order> {
        let ships = view.fleet(side).filter(|ship| only.is_none_or(|id| id == ship.id));
        let mut orders = Vec::new();
        if view.turn().phase == Phase::Fire {
            let mut plan = self.fire_plan(view, side);
            plan.give_orders(ships.clone(), &mut orders);
            if self.repertoire() == Repertoire::Full {
                secret_orders::give_orders(view, &plan, ships.clone(), &mut orders);
            }
            let plots = |ship: &&Ship| {
                ship.position.layer == Layer::Submerged && ship.status() == Status::Active
            };
            orders.extend(ships.clone().filter(plots).map(|ship| self.steer(view, ship)));
        }
        ships.for_each(|ship| damage_control::give_orders(view, ship, &mut orders));
        orders
    }

    /// One ship's turn, or all the side's standing orders and then `Commit`.
    fn decide(&self, view: &View) -> Vec<Order> {
        let Some(side) = view.turn().to_act else { return Vec::new() };
        if view.turn().phase == Phase::Move {
            return Vec::from_iter(
                self.next_to_move(view, side).map(|it| self.take_turn(view, it)),
            );
        }
        let mut orders = self.standing_orders(view, side, None);
        orders.push(Order::Commit);
        orders
    }
}
