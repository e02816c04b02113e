//! Hot-seat. Both players watch a view with no secrets in it, except while one of them aims.

use bevy::prelude::*;
use ironwake_report::narration;
use ironwake_rules::{Audience, Event, Phase, Side, Viewer};

use super::{Playback, Session};
use crate::{settings::Settings, ui::notices::Notices};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Curtain {
    /// Nothing of the battle shows until this side's player says so.
    HandOver(Side),
    /// Both have aimed. The salvo waits until both are looking.
    Gather,
}

impl Session {
    pub(crate) fn curtain(&self) -> Option<Curtain> {
        self.curtain
    }

    pub(crate) fn is_hot_seat(&self) -> bool {
        self.shared_viewer() == Viewer::Table
    }

    pub(super) fn needs_seat(&self, side: Side) -> bool {
        self.is_hot_seat()
            && self.game.battle().turn().phase == Phase::Fire
            && self.seated != Some(side)
    }

    pub(super) fn curtain_on_resuming(&self) -> Option<Curtain> {
        self.game.battle().turn().to_act.filter(|_| self.is_hot_seat()).map(Curtain::HandOver)
    }

    pub(crate) fn raise_curtain(&mut self, playback: &mut Playback, notices: &mut Notices) {
        if let Some(Curtain::HandOver(side)) = self.curtain.take()
            && self.needs_seat(side)
        {
            self.seat(side, playback, notices);
        }
    }

    fn seat(&mut self, side: Side, playback: &mut Playback, notices: &mut Notices) {
        self.seated = Some(side);
        self.seal();
        let record = self.game.record();
        playback.watch_as(record, Viewer::Side(side));
        // What the shared view left out since this player last had the screen.
        let last_turn = |event: &Event| matches!(event, Event::Turn(turn) if turn.phase == Phase::Fire && turn.round < playback.view().turn().round);
        let missed = record.entries.iter().rev().take_while(|entry| !last_turn(&entry.event));
        let missed: Vec<_> =
            missed.filter(|entry| entry.audience == Audience::Owner(side)).collect();
        for entry in missed.into_iter().rev() {
            if let Event::Happened(ship, happening) = &entry.event {
                notices.inform(narration::describe(&record.setup, *ship, happening).text);
            }
        }
    }

    /// Hides a player's secrets as soon as their fire orders are in.
    pub(crate) fn vacate_seat(
        &mut self,
        playback: &mut Playback,
        settings: &Settings,
        notices: &mut Notices,
    ) {
        let turn = *self.game.battle().turn();
        let aiming = |side: &mut Side| {
            (turn.phase, turn.to_act, turn.round)
                == (Phase::Fire, Some(*side), playback.view().turn().round)
        };
        if self.seated.take_if(|side| !aiming(side)).is_some() {
            self.seal();
            notices.clear();
            playback.watch_as(self.game.record(), Viewer::Table);
            self.curtain = (settings.hand_over && !self.staff.finishing).then_some(Curtain::Gather);
        }
    }
}

pub(super) fn keep_seats(
    mut session: ResMut<Session>,
    mut playback: ResMut<Playback>,
    mut notices: ResMut<Notices>,
    settings: Res<Settings>,
) {
    session.vacate_seat(&mut playback, &settings, &mut notices);
    let battle = session.game.battle();
    let Some(side) = battle.turn().to_act else { return };
    let their_turn = session.needs_seat(side) && session.staff.duty(battle.view(side)).is_none();
    // With the other player still to aim there is no salvo to gather for yet.
    let same_round = battle.turn().round == playback.view().turn().round;
    if their_turn && same_round && session.curtain == Some(Curtain::Gather) {
        playback.skip(session.game.record());
    }
    if their_turn && playback.is_caught_up(session.game.record()) {
        if settings.hand_over {
            session.curtain = Some(Curtain::HandOver(side));
        } else {
            session.curtain = None;
            session.seat(side, &mut playback, &mut notices);
        }
    }
}
