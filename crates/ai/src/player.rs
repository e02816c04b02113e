//! One side's commander, of any level.

use ironwake_rules::{Layer, Order, Phase, Player, Ship, ShipId, Side, Status, View, seed_of_run};

use crate::{
    Hint, admiral, captain, damage_control, doctrine, ensign, fire::FirePlan, hint, intent::Plan,
    random,
};

/// It remembers nothing: the same view always gets the same orders.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct AiPlayer {
    level: Player,
    seed: u64,
}

impl AiPlayer {
    /// A human's delegate thinks as the captain.
    pub fn new(player: Player, seed: u64) -> Self {
        Self { level: if player == Player::Human { Player::Captain } else { player }, seed }
    }

    /// The whole present decision of the side to act: one ship's move, or all its fire or damage
    /// control orders and then `Commit`. Nothing, if no side is to act.
    pub fn decide(&self, view: &View) -> Vec<Order> {
        let Some(side) = view.turn().to_act else { return Vec::new() };
        if view.turn().phase == Phase::Move {
            return self
                .next_to_move(view, side)
                .map(|ship| self.steer(view, ship))
                .into_iter()
                .collect();
        }
        let mut orders = self.standing_orders(view, side, None);
        orders.push(Order::Commit);
        orders
    }

    /// One ship's orders for this phase, with no `Commit`.
    pub fn orders_for(&self, view: &View, id: ShipId) -> Vec<Order> {
        let is_to_act = |ship: &&Ship| view.turn().to_act == Some(ship.side) && ship.is_in_play();
        match (view.ships().get(id.index()).filter(is_to_act), view.turn().phase) {
            (Some(ship), Phase::Move) if ship.awaits_move() => vec![self.steer(view, ship)],
            (None, _) | (_, Phase::Move) => Vec::new(),
            (Some(ship), _) => self.standing_orders(view, ship.side, Some(id)),
        }
    }

    /// What it would do with a ship, or with the whole side, and why. It never commits.
    pub fn hint(&self, view: &View, ship: Option<ShipId>) -> Hint {
        let mut orders = ship.map(|id| self.orders_for(view, id)).unwrap_or_default();
        if orders.is_empty() {
            orders = self.decide(view);
            orders.retain(|order| *order != Order::Commit);
        }
        let plan = |ship: &Ship| match self.level {
            Player::Admiral => doctrine::plan(view, ship),
            _ => Plan::of(view, ship),
        };
        Hint { reason: hint::reason(view, &orders, plan), orders }
    }

    fn next_to_move<'a>(&self, view: &'a View, side: Side) -> Option<&'a Ship> {
        let mut waiting = view.fleet(side).filter(|ship| ship.awaits_move());
        match self.level {
            Player::Random => random::ship(waiting, self.dice(view)),
            Player::Ensign => waiting.next(),
            _ => captain::next_to_move(view, side),
        }
    }

    fn steer(&self, view: &View, ship: &Ship) -> Order {
        match self.level {
            Player::Random => random::steer(view, ship, self.dice(view)),
            Player::Ensign => ensign::steer(view, ship, &Plan::of(view, ship)),
            Player::Admiral => admiral::steer(view, ship, self.dice(view)),
            _ => captain::steer(view, ship),
        }
    }

    /// The orders of the Fire or Damage control phase, for one ship or for all.
    fn standing_orders(&self, view: &View, side: Side, only: Option<ShipId>) -> Vec<Order> {
        let ships = view.fleet(side).filter(|ship| only.is_none_or(|id| id == ship.id));
        let mut orders = Vec::new();
        if self.level == Player::Random {
            random::standing_orders(view, ships, self.dice(view), &mut orders);
            return orders;
        }
        if view.turn().phase == Phase::Fire {
            let plan =
                if self.level == Player::Ensign { FirePlan::quick } else { FirePlan::studied };
            plan(view, side).give_orders(ships.clone(), &mut orders);
            let plots = |ship: &&Ship| {
                ship.position.layer == Layer::Submerged && ship.status() == Status::Active
            };
            orders.extend(ships.clone().filter(plots).map(|ship| self.steer(view, ship)));
        }
        ships.for_each(|ship| damage_control::give_orders(view, ship, &mut orders));
        orders
    }

    /// A seed for this decision's dice. No two decisions of a battle share one.
    fn dice(&self, view: &View) -> u64 {
        let turn = view.turn();
        let waiting = view.ships().iter().filter(|ship| ship.awaits_move()).count() as u64;
        let side = u64::from(turn.to_act == Some(Side::Orange));
        // The complement keeps these apart from the battle's own dice, which may have this seed.
        seed_of_run(
            !self.seed,
            u64::from(turn.round.0) << 32 | waiting << 8 | (turn.phase as u64) << 1 | side,
        )
    }
}
