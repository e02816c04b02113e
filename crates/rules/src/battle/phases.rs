//! Whose turn it is. Each step runs the round on until a side has something to decide.

use super::{Battle, Journal, Views};
use crate::{
    Audience, Dice, Ending, Entry, Event, Phase, Purpose, Ship, ShipEvent, Side, Turn, Verdict,
    victory::Judge,
};

impl Battle {
    fn change_turn(&mut self, change: impl FnOnce(&mut Turn)) {
        let world = &mut self.engine.world;
        let mut now = world.resource_mut::<Turn>();
        let before = *now;
        change(&mut now);
        if *now != before {
            let entry = Entry { audience: Audience::Everyone, event: Event::Turn(*now) };
            world.resource_mut::<Views>().apply_if_visible(&entry);
            world.resource_mut::<Journal>().write(entry);
        }
    }

    fn enter(&mut self, phase: Phase, to_act: Option<Side>) {
        self.change_turn(|turn| (turn.phase, turn.to_act) = (phase, to_act));
    }

    /// Each side's first ship rolls a d12 until one is higher.
    pub(super) fn roll_initiative(&mut self) -> Side {
        let first = |side| self.setup.ids().find(|&id| self.setup.unit(id).side == side);
        let [Some(blue), Some(orange)] = Side::BOTH.map(first) else { return Side::Blue };
        let mut dice = self.engine.world.resource_mut::<Dice>();
        let mut faces = [0; 2];
        while faces[0] == faces[1] {
            faces = [blue, orange].map(|id| dice.roll(id, Purpose::Initiative, 12));
        }
        let (side, ship) =
            if faces[0] > faces[1] { (Side::Blue, blue) } else { (Side::Orange, orange) };
        self.engine.world.resource_mut::<Journal>().narrate(
            ship,
            ShipEvent::WonInitiative { faces },
            None,
        );
        side
    }

    pub(super) fn start_round(&mut self, initiative: Side) {
        self.change_turn(|turn| {
            *turn = Turn {
                round: turn.round.after(1),
                phase: Phase::Start,
                initiative,
                to_act: None,
                ..*turn
            };
        });
        self.engine.sequence.start.run(&mut self.engine.world);
        self.next_move();
    }

    /// The side with more ships still to move goes next, so the initiative moves last.
    pub(super) fn next_move(&mut self) {
        let views = self.engine.world.resource::<Views>();
        let last = views.of(Side::Blue).turn().initiative;
        let waiting = |side| views.of(side).fleet(side).filter(|ship| ship.awaits_move()).count();
        match (waiting(last.enemy()), waiting(last)) {
            (0, 0) => {
                if self.setup.map.is_orbit() {
                    self.engine.sequence.jumps.run(&mut self.engine.world);
                }
                self.enter(Phase::Fire, Some(last));
            }
            (others, its_own) => {
                self.enter(Phase::Move, Some(if its_own > others { last } else { last.enemy() }));
            }
        }
    }

    /// The side with the initiative is asked first in the Fire and Damage control phases.
    pub(super) fn commit(&mut self, side: Side) {
        let Turn { phase, initiative, .. } = *self.turn();
        match (phase, side == initiative) {
            (Phase::Fire, true) => self.enter(Phase::Fire, Some(side.enemy())),
            (Phase::Fire, false) => {
                self.enter(Phase::Fire, None);
                self.engine.sequence.fire.run(&mut self.engine.world);
                self.ask_for_damage_control(&[initiative, side]);
            }
            (_, true) => self.ask_for_damage_control(&[side.enemy()]),
            (_, false) => self.resolve(),
        }
    }

    fn ask_for_damage_control(&mut self, sides: &[Side]) {
        let in_need = sides.iter().copied().find(|&side| {
            let view = self.view(side);
            // To ask for a hidden ship's sake would tell the enemy that it is flooding.
            let is_seen = |ship: &&Ship| ship.activity.hidden_since.is_none();
            view.fleet(side).filter(is_seen).any(|ship| view.needs_damage_control(ship))
        });
        match in_need {
            Some(side) => self.enter(Phase::DamageControl, Some(side)),
            None => self.resolve(),
        }
    }

    fn resolve(&mut self) {
        self.enter(Phase::Resolve, None);
        self.engine.sequence.resolve.run(&mut self.engine.world);
        let holding = Side::BOTH.map(|side| (side, u32::from(self.judge().holds_zone(side))));
        self.change_turn(|turn| holding.iter().for_each(|&(side, held)| turn.held[side] += held));
        match self.judge().verdict(self.turn()) {
            Some(verdict) => self.finish(verdict),
            None => self.start_round(self.turn().initiative.enemy()),
        }
    }

    pub(super) fn concede(&mut self, side: Side) {
        // Hits that have landed still take effect.
        if self.turn().phase == Phase::DamageControl {
            self.engine.sequence.resolve.run(&mut self.engine.world);
        }
        self.finish(self.judge().declare(self.turn(), Ending::Conceded, Some(side.enemy())));
    }

    fn finish(&mut self, verdict: Verdict) {
        self.engine.sequence.curtain.run(&mut self.engine.world);
        self.change_turn(|turn| {
            *turn = Turn { phase: Phase::Over, to_act: None, verdict: Some(verdict), ..*turn }
        });
    }

    fn judge(&self) -> Judge<'_> {
        Judge { setup: &self.setup, views: self.engine.world.resource() }
    }
}
