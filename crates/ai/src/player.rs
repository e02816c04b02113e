//! One side's commander, of any level.

use ironwake_rules::{Order, Phase, Player, Ship, ShipId, Side, View, seed_of_run};

use crate::{
    admiral::Admiral,
    captain::Captain,
    commander::{Commander, Remit},
    concession::is_hopeless,
    doctrine,
    ensign::Ensign,
    hint::{self, Hint},
    intent::Plan,
    random::Random,
    repertoire::Repertoire,
};

/// It remembers nothing: the same view always gets the same orders.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct AiPlayer {
    level: Player,
    seed: u64,
    repertoire: Repertoire,
}

impl AiPlayer {
    /// A human's delegate thinks as the captain, but never concedes.
    pub fn new(level: Player, seed: u64) -> Self {
        Self { level, seed, repertoire: Repertoire::Full }
    }

    pub fn with(self, repertoire: Repertoire) -> Self {
        Self { repertoire, ..self }
    }

    /// The whole present decision of the side to act: one ship's move or jury rig, or all its fire or damage
    /// control orders and then `Commit`, or `Concede`. Nothing, if no side is to act.
    pub fn decide(&self, view: &View) -> Vec<Order> {
        let may_concede = !matches!(self.level, Player::Human | Player::Random);
        if may_concede && view.turn().to_act.is_some_and(|side| is_hopeless(view, side)) {
            return vec![Order::Concede];
        }
        self.command(view, |it| it.decide(view))
    }

    /// One ship's orders for this phase, with no `Commit`.
    pub fn orders_for(&self, view: &View, id: ShipId) -> Vec<Order> {
        let is_to_act = |ship: &&Ship| view.turn().to_act == Some(ship.side) && ship.is_in_play();
        match (view.ships().get(id.index()).filter(is_to_act), view.turn().phase) {
            (Some(ship), Phase::Move) if ship.awaits_move() => {
                vec![self.command(view, |it| it.take_turn(view, ship))]
            }
            (None, _) | (_, Phase::Move) => Vec::new(),
            (Some(ship), _) => {
                self.command(view, |it| it.standing_orders(view, ship.side, Some(id)))
            }
        }
    }

    /// What it would do with a ship, or with the whole side, and why. It never commits or concedes.
    pub fn hint(&self, view: &View, ship: Option<ShipId>) -> Hint {
        let mut orders = ship.map(|id| self.orders_for(view, id)).unwrap_or_default();
        if orders.is_empty() {
            orders = self.command(view, |it| it.decide(view));
            orders.retain(|order| *order != Order::Commit);
        }
        let plan = |ship: &Ship| match self.level {
            Player::Admiral => doctrine::admirals_plan(view, ship, self.repertoire),
            Player::Captain | Player::Human => doctrine::captains_plan(view, ship, self.repertoire),
            Player::Ensign | Player::Random => Plan::of(view, ship, self.repertoire),
        };
        Hint { reason: hint::reason(view, &orders, plan), orders }
    }

    fn command<T>(&self, view: &View, ask: impl FnOnce(&dyn Commander) -> T) -> T {
        let repertoire = self.repertoire;
        let remit = Remit { repertoire, budget: None };
        match self.level {
            Player::Random => ask(&Random { seed: self.dice(view), repertoire }),
            Player::Ensign => ask(&Ensign(remit)),
            Player::Captain | Player::Human => ask(&Captain(remit)),
            Player::Admiral => ask(&Admiral { seed: self.dice(view), repertoire }),
        }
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
