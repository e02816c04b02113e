//! The orders that no human gives: the AI's, a delegated ship's, and passing an empty phase.

use ironwake_ai::{AiPlayer, follow};
use ironwake_rules::{
    Course, Finish, Layer, Order, Phase, Player, Round, Ship, ShipId, Side, SpecialOrder, Status,
    View,
};

use crate::{delegation::Delegation, game::Game};

#[derive(Clone, PartialEq)]
pub(crate) struct AutoOrders {
    players: [Player; 2],
    seed: u64,
    /// The AI has both sides for the rest of the battle.
    pub(crate) finishing: bool,
    /// The last phase for which each side's delegated ships were given their orders.
    pub(crate) briefed: [Option<(Round, Phase)>; 2],
}

enum Duty {
    CommandSide,
    Move(ShipId),
    Follow(ShipId, ShipId),
    /// Order the delegated ships, and pass if that leaves the player nothing to decide.
    Brief,
}

impl AutoOrders {
    pub(crate) fn new(game: &Game) -> Self {
        let (players, seed) = (game.record.players, game.record.seed);
        Self { players, seed, finishing: false, briefed: [None; 2] }
    }

    /// For a side that has delegated a ship since it was briefed.
    pub(crate) fn brief_again(&mut self, side: Side) {
        self.briefed[side as usize] = None;
    }

    /// Whether the next orders are its own to give. `view` is that of the side to act.
    pub(crate) fn are_due(&self, view: &View, delegation: &Delegation) -> bool {
        self.duty(view, delegation).is_some()
    }

    fn duty(&self, view: &View, delegation: &Delegation) -> Option<Duty> {
        let (turn, side) = (view.turn(), view.turn().to_act?);
        if self.finishing || self.players[side as usize] != Player::Human {
            return Some(Duty::CommandSide);
        }
        if turn.phase != Phase::Move {
            let is_briefed = self.briefed[side as usize] == Some((turn.round, turn.phase));
            return (!is_briefed).then_some(Duty::Brief);
        }
        view.fleet(side).filter(|ship| ship.awaits_move()).find_map(|ship| {
            match delegation.leader_of(view, ship.id) {
                _ if delegation.is_delegated(ship.id) => Some(Duty::Move(ship.id)),
                Some(leader) if !leader.awaits_move() => Some(Duty::Follow(ship.id, leader.id)),
                _ => None,
            }
        })
    }

    /// One decision for the side to act, unless that is a human's to make.
    pub(crate) fn decide(&mut self, view: &View, delegation: &Delegation) -> Option<Vec<Order>> {
        let (turn, side) = (view.turn(), view.turn().to_act?);
        let ai = AiPlayer::new(self.players[side as usize], self.seed);
        Some(match self.duty(view, delegation)? {
            Duty::CommandSide => ai.decide(view),
            Duty::Move(ship) => ai.orders_for(view, ship),
            Duty::Follow(ship, leader) => vec![follow(view, ship, leader)],
            Duty::Brief => {
                self.briefed[side as usize] = Some((turn.round, turn.phase));
                let (theirs, own): (Vec<_>, Vec<_>) =
                    view.fleet(side).partition(|ship| delegation.is_delegated(ship.id));
                let to_decide = own.into_iter().any(|ship| match turn.phase {
                    Phase::Deploy => true,
                    Phase::Fire => has_fire_decision(view, ship),
                    // To stop for a hidden ship would tell the enemy that it is flooding.
                    _ => ship.activity.hidden_since.is_none() && view.needs_damage_control(ship),
                });
                let orders = theirs.into_iter().flat_map(|ship| ai.orders_for(view, ship.id));
                orders.chain((!to_decide).then_some(Order::Commit)).collect()
            }
        })
    }
}

/// Whether a ship has a real choice in this Fire phase, so that it must not be passed.
pub fn has_fire_decision(view: &View, ship: &Ship) -> bool {
    let is_a_rig = |order: &SpecialOrder| matches!(order, SpecialOrder::JuryRig(_));
    // One that had a turn in the Move phase has been offered its jury rig already.
    let had_no_turn = ship.condition.speed == 0 && !ship.condition.can_warp;
    has_strike_to_order(view, ship)
        || (view.check_special(ship, SpecialOrder::Brace).is_ok() && is_under_fire(view, ship))
        || (had_no_turn && view.special_orders(ship).iter().any(is_a_rig))
}

/// Whether an enemy that is in sight could fire on a ship.
pub fn is_under_fire(view: &View, ship: &Ship) -> bool {
    view.fleet(ship.side.enemy()).filter(|enemy| !view.is_unseen(enemy)).any(|enemy| {
        (0..view.class(enemy.id).weapons.len()).any(|it| view.attack(enemy, it, ship).is_ok())
    })
}

/// Whether a ship has anything to aim, plot, launch or board in this Fire phase.
pub fn has_strike_to_order(view: &View, ship: &Ship) -> bool {
    let allows = |order| view.check(ship.side, &order).is_ok();
    let landing = || Some(Course { finish: Finish::Surface, ..Course::default() });
    let mut weapons = 0..view.class(ship.id).weapons.len();
    ship.position.layer == Layer::Submerged
        || weapons.any(|weapon| {
            view.fleet(ship.side.enemy()).any(|enemy| view.attack(ship, weapon, enemy).is_ok())
        })
        || (ship.status() == Status::Disabled
            && allows(Order::Plot { ship: ship.id, course: landing() }))
        || view
            .hangar(ship.id)
            .any(|craft| allows(Order::Launch { ship: ship.id, craft: Some(craft.id) }))
        || view.ships().iter().any(|prize| {
            allows(Order::Special { ship: ship.id, order: Some(SpecialOrder::Board(prize.id)) })
        })
}
