//! The phase machine: it runs the round's steps until a side has something to decide.

use super::{engine::Engine, steps::RoundStep};
use crate::{
    basics::{Dice, Purpose, Round, Side},
    state::{Audience, Event, Phase, Ship, Turn},
    systems::{BattleSetup, IncomingHits, Journal, VictoryCheck, Views},
    terms::ShipEvent,
};

/// What the round does next.
#[derive(Clone, Copy)]
pub(crate) enum Next {
    /// Of this side, if it has a zone. The initiative places last.
    Deploy(Side),
    /// With this side's initiative.
    Start(Side),
    Move,
    Aim(Side),
    Fire,
    DamageControl(Side),
    Resolve,
    Concede(Side),
    /// With the side that conceded, if one did.
    Finish(Option<Side>),
}

impl Next {
    /// In the Fire and Damage control phases, the side with the initiative is asked first.
    pub(crate) fn after(phase: Phase, side: Side, initiative: Side) -> Self {
        match (phase, side == initiative) {
            (Phase::Deploy, false) => Self::Deploy(initiative),
            (Phase::Deploy, true) => Self::Start(initiative),
            (Phase::Fire, true) => Self::Aim(side.enemy()),
            (Phase::Fire, false) => Self::Fire,
            (_, true) => Self::DamageControl(side.enemy()),
            (_, false) => Self::Resolve,
        }
    }
}

impl Engine {
    pub(crate) fn advance(&mut self, mut next: Next) {
        loop {
            let Turn { round, phase, initiative, .. } = *self.turn();
            next = match next {
                Next::Deploy(side)
                    if self.world.resource::<BattleSetup>().sides[side].deploy.is_some() =>
                {
                    return self.enter(Phase::Deploy, Some(side));
                }
                Next::Deploy(side) => Next::after(Phase::Deploy, side, initiative),
                Next::Start(initiative) => {
                    let round = if phase == Phase::Resolve { round.after(1) } else { round };
                    self.set_turn(Turn {
                        round,
                        initiative,
                        phase: Phase::Start,
                        to_act: None,
                        ..*self.turn()
                    });
                    self.run(RoundStep::Start);
                    Next::Move
                }
                Next::Move => match self.side_to_move() {
                    Some(side) => return self.enter(Phase::Move, Some(side)),
                    None => {
                        if self.world.resource::<BattleSetup>().map.is_orbit() {
                            self.run(RoundStep::Jump);
                        }
                        Next::Aim(initiative)
                    }
                },
                Next::Aim(side) => return self.enter(Phase::Fire, Some(side)),
                Next::Fire => {
                    self.enter(Phase::Fire, None);

                    self.run(RoundStep::Reveal);
                    self.run(RoundStep::Fire);
                    if self.world.resource::<IncomingHits>().have_landed {
                        self.set_turn(Turn { last_hit: Some(round), ..*self.turn() });
                    }
                    Next::DamageControl(initiative)
                }
                Next::DamageControl(side) if self.needs_damage_control(side) => {
                    return self.enter(Phase::DamageControl, Some(side));
                }
                Next::DamageControl(side) => Next::after(Phase::DamageControl, side, initiative),
                Next::Resolve => {
                    self.enter(Phase::Resolve, None);
                    self.run(RoundStep::Resolve);
                    let (turn, verdict) = self.victory().end_round(*self.turn());
                    self.set_turn(turn);
                    if verdict.is_some() {
                        Next::Finish(None)
                    } else {
                        Next::Start(initiative.enemy())
                    }
                }
                Next::Concede(side) => {
                    // Hits that have landed, or were about to, still take effect.
                    if phase == Phase::DamageControl
                        || !self.world.resource::<IncomingHits>().waiting.is_empty()
                    {
                        self.run(RoundStep::LandHits);
                        self.run(RoundStep::Resolve);
                    }
                    Next::Finish(Some(side))
                }
                Next::Finish(conceded) => {
                    // What goes down now can change who has won, though not that it is over.
                    self.run(RoundStep::Finish);
                    let verdict = Some(self.victory().last_word(self.turn(), conceded));
                    return self.set_turn(Turn {
                        phase: Phase::Over,
                        to_act: None,
                        verdict,
                        ..*self.turn()
                    });
                }
            };
        }
    }

    pub(crate) fn open(&mut self) {
        let initiative = self.roll_initiative();
        self.set_turn(Turn { round: Round(1), initiative, ..*self.turn() });
        self.advance(Next::Deploy(initiative.enemy()));
    }

    /// Each side's first ship rolls a d12 until one is higher.
    fn roll_initiative(&mut self) -> Side {
        let setup = self.world.resource::<BattleSetup>();
        let first = |side| setup.ids().find(|&id| setup.unit(id).side == side);
        let [Some(blue), Some(orange)] = Side::BOTH.map(first) else { return Side::Blue };
        let mut dice = self.world.resource_mut::<Dice>();
        let mut faces = [0; 2];
        while faces[0] == faces[1] {
            faces = [blue, orange].map(|id| dice.roll(id, Purpose::Initiative, 12));
        }
        let (side, ship) =
            if faces[0] > faces[1] { (Side::Blue, blue) } else { (Side::Orange, orange) };
        self.world.resource_mut::<Journal>().narrate(
            ship,
            ShipEvent::WonInitiative { faces },
            None,
        );
        side
    }

    /// The side with more ships still to move goes next, so the initiative moves last.
    fn side_to_move(&self) -> Option<Side> {
        let views = self.world.resource::<Views>();
        let last = views.of(Side::Blue).turn().initiative;
        let waiting = |side| views.of(side).fleet(side).filter(|ship| ship.awaits_move()).count();
        match (waiting(last.enemy()), waiting(last)) {
            (0, 0) => None,
            (others, its_own) => Some(if its_own > others { last } else { last.enemy() }),
        }
    }

    fn needs_damage_control(&self, side: Side) -> bool {
        let view = self.world.resource::<Views>().of(side);
        // To ask for a hidden ship's sake would tell the enemy that it is flooding.
        let is_seen = |ship: &&Ship| ship.activity.hidden_since.is_none();
        view.fleet(side).filter(is_seen).any(|ship| view.needs_damage_control(ship))
    }

    fn victory(&self) -> VictoryCheck<'_> {
        VictoryCheck::new(&self.world, &self.standings)
    }

    fn enter(&mut self, phase: Phase, to_act: Option<Side>) {
        self.set_turn(Turn { phase, to_act, ..*self.turn() });
    }

    fn set_turn(&mut self, turn: Turn) {
        if *self.turn() != turn {
            self.put_turn(turn);
            let entry =
                self.world.resource_mut::<Views>().announce(Audience::Everyone, Event::Turn(turn));
            self.world.resource_mut::<Journal>().write(entry);
        }
    }
}
