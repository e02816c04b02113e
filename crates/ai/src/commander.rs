//! What sets one level apart from another, and the routine of a round that they all share.

use ironwake_rules::{Layer, Order, Phase, Ship, ShipId, Side, Status, View};

use crate::{damage_control, fire::FirePlan};

pub(crate) trait Commander {
    /// One ship's move, or a submerged one's plot.
    fn steer(&self, view: &View, ship: &Ship) -> Order;

    fn next_to_move<'a>(&self, view: &'a View, side: Side) -> Option<&'a Ship> {
        view.fleet(side).find(|ship| ship.awaits_move())
    }

    fn fire_plan<'a>(&self, view: &'a View, side: Side) -> FirePlan<'a> {
        FirePlan::quick(view, side)
    }

    /// The orders of the Fire or Damage control phase, for one ship or for all.
    fn standing_orders(&self, view: &View, side: Side, only: Option<ShipId>) -> Vec<Order> {
        let ships = view.fleet(side).filter(|ship| only.is_none_or(|id| id == ship.id));
        let mut orders = Vec::new();
        if view.turn().phase == Phase::Fire {
            self.fire_plan(view, side).give_orders(ships.clone(), &mut orders);
            let plots = |ship: &&Ship| {
                ship.position.layer == Layer::Submerged && ship.status() == Status::Active
            };
            orders.extend(ships.clone().filter(plots).map(|ship| self.steer(view, ship)));
        }
        ships.for_each(|ship| damage_control::give_orders(view, ship, &mut orders));
        orders
    }

    /// One ship's move, or all the side's standing orders and then `Commit`.
    fn decide(&self, view: &View) -> Vec<Order> {
        let Some(side) = view.turn().to_act else { return Vec::new() };
        if view.turn().phase == Phase::Deploy {
            return vec![Order::Commit];
        }
        if view.turn().phase == Phase::Move {
            return Vec::from_iter(self.next_to_move(view, side).map(|it| self.steer(view, it)));
        }
        let mut orders = self.standing_orders(view, side, None);
        orders.push(Order::Commit);
        orders
    }
}
