//! The orders that no human gives: the AI's, a delegated ship's, and passing an empty phase.

use bevy::prelude::*;
use ironwake_ai::{AiPlayer, follow};
use ironwake_host::Record;
use ironwake_rules::{
    Battle, Course, Finish, Layer, Order, Phase, Player, Round, Ship, ShipId, Side, Status, View,
};

use super::{Origin, Playback, Session};
use crate::{platform::BackgroundJob, ui::notices::Notices};

#[derive(Clone, PartialEq)]
pub(crate) struct Staff {
    players: [Player; 2],
    seed: u64,
    pub(crate) delegated: Vec<ShipId>,
    /// Each follower and the ship ahead of it.
    pub(crate) squadrons: Vec<(ShipId, ShipId)>,
    /// The AI has both sides for the rest of the battle.
    pub(crate) finishing: bool,
    /// The last phase for which delegated ships were given their orders.
    briefed: Option<(Round, Phase, Side)>,
}

pub(super) enum Duty {
    CommandSide,
    Move(ShipId),
    Follow(ShipId, ShipId),
    /// Order the delegated ships, and pass if that leaves the player nothing to decide.
    Brief,
}

/// Worked out in the background from the staff as it was, which it returns as it will be.
pub(super) struct Thinking {
    from: Staff,
    task: BackgroundJob<(Staff, Vec<(Side, Order)>)>,
}

impl Staff {
    pub(super) fn new(record: &Record) -> Self {
        let (players, seed) = (record.players, record.seed);
        Self {
            players,
            seed,
            delegated: Vec::new(),
            squadrons: Vec::new(),
            finishing: false,
            briefed: None,
        }
    }

    pub(crate) fn mind(&self, side: Side) -> AiPlayer {
        AiPlayer::new(self.players[side as usize], self.seed)
    }

    pub(crate) fn toggle_delegation(&mut self, ship: ShipId) {
        match self.delegated.iter().position(|&id| id == ship) {
            Some(index) => _ = self.delegated.remove(index),
            None => self.delegated.push(ship),
        }
        self.briefed = None;
    }

    /// The ship that this one keeps station on, while that is in play.
    pub(crate) fn leader_of<'a>(&self, view: &'a View, ship: ShipId) -> Option<&'a Ship> {
        let (_, leader) = self.squadrons.iter().find(|(follower, _)| *follower == ship)?;
        Some(view.ship(*leader)).filter(|leader| leader.is_in_play() && leader.condition.speed > 0)
    }

    /// `view` is that of the side to act.
    pub(super) fn duty(&self, view: &View) -> Option<Duty> {
        let (turn, side) = (view.turn(), view.turn().to_act?);
        if self.finishing || self.players[side as usize] != Player::Human {
            return Some(Duty::CommandSide);
        }
        if turn.phase != Phase::Move {
            return (self.briefed != Some((turn.round, turn.phase, side))).then_some(Duty::Brief);
        }
        view.fleet(side).filter(|ship| ship.awaits_move()).find_map(|ship| {
            match self.leader_of(view, ship.id) {
                _ if self.delegated.contains(&ship.id) => Some(Duty::Move(ship.id)),
                Some(leader) if !leader.awaits_move() => Some(Duty::Follow(ship.id, leader.id)),
                _ => None,
            }
        })
    }

    fn orders(&mut self, duty: Duty, side: Side, view: &View) -> Vec<Order> {
        let (mind, turn) = (self.mind(side), view.turn());
        match duty {
            Duty::CommandSide => mind.decide(view),
            Duty::Move(ship) => mind.orders_for(view, ship),
            Duty::Follow(ship, leader) => vec![follow(view, ship, leader)],
            Duty::Brief => {
                self.briefed = Some((turn.round, turn.phase, side));
                let (theirs, own): (Vec<_>, Vec<_>) =
                    view.fleet(side).partition(|ship| self.delegated.contains(&ship.id));
                let to_decide = own.into_iter().any(|ship| match turn.phase {
                    Phase::Fire => has_fire_decision(view, ship),
                    _ => view.needs_damage_control(ship),
                });
                let orders = theirs.into_iter().flat_map(|ship| mind.orders_for(view, ship.id));
                orders.chain((!to_decide).then_some(Order::Commit)).collect()
            }
        }
    }

    /// Plays a copy of the battle on until a human is needed or the round ends.
    fn work(mut self, mut battle: Battle) -> (Self, Vec<(Side, Order)>) {
        let (round, mut given) = (battle.turn().round, Vec::new());
        while let Some(side) = battle.turn().to_act.filter(|_| battle.turn().round == round)
            && let Some(duty) = self.duty(battle.view(side))
        {
            for order in self.orders(duty, side, battle.view(side)) {
                given.push((side, order.clone()));
                if battle.submit(side, order).is_err() {
                    return (self, given);
                }
            }
        }
        (self, given)
    }
}

/// Whether a ship has anything to aim, plot, launch or board in this Fire phase.
pub(crate) fn has_fire_decision(view: &View, ship: &Ship) -> bool {
    let allows = |order| view.check(ship.side, &order).is_ok();
    let landing = || Some(Course { finish: Finish::Surface, ..default() });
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
        || view
            .ships()
            .iter()
            .any(|prize| allows(Order::Board { ship: ship.id, target: Some(prize.id) }))
}

pub(super) fn carry_out_duties(
    mut session: ResMut<Session>,
    playback: Res<Playback>,
    mut notices: ResMut<Notices>,
) {
    let session = &mut *session;
    // The player may have changed who is delegated since it began.
    session.thinking.take_if(|thinking| thinking.from != session.staff);
    if let Some((staff, orders)) =
        session.thinking.as_mut().and_then(|thinking| thinking.task.poll())
    {
        session.staff = staff;
        if let Err(refusal) = session.submit(orders.into_iter()) {
            notices.warn(format!("The AI gave an order that was refused: {refusal}"));
        }
    }
    let battle = session.game.battle();
    let Some(side) = battle.turn().to_act.filter(|_| session.origin != Origin::Replay) else {
        return;
    };
    // It thinks while the last round plays, but gets no further ahead than that.
    let in_step = battle.turn().round <= playback.view().turn().round.after(1);
    if session.thinking.is_none() && in_step && session.staff.duty(battle.view(side)).is_some() {
        let (setup, snapshot, staff) =
            (battle.setup().clone(), battle.snapshot(), session.staff.clone());
        let task = BackgroundJob::once(move || staff.work(Battle::restored(&setup, &snapshot)));
        session.thinking = Some(Thinking { from: session.staff.clone(), task });
    }
}
