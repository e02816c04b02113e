//! A seat at a battle whose host is in the game.
//!
//! In hot-seat both players share the table's seat, which has no secrets, except while one aims.

use bevy::prelude::*;
use ironwake_host::{Decided, Game, Host, Rejection, Request, Seat};
use ironwake_rules::{Phase, Player, Refusal, Side, Turn, Viewer};

use super::{origin::Origin, playback::Playback};
use crate::platform::BackgroundJob;

/// Nothing of the battle shows while there is one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Curtain {
    /// A player has aimed, and it is not yet known who is wanted next.
    Closed,
    HandOver(Side),
    /// Both have aimed. The salvo waits until both are looking.
    Gather,
}

pub(crate) struct LocalSeat {
    host: Host,
    seat: Seat,
    origin: Origin,
    thinking: Option<BackgroundJob<Decided>>,
    /// The turn for which a hot-seat player has the screen to themselves.
    private_turn: Option<Turn>,
    curtain: Option<Curtain>,
    /// The player who has just said that they are ready.
    ready: Option<Side>,
}

impl LocalSeat {
    pub(super) fn open(game: Game, origin: Origin) -> (Self, Playback) {
        let is_resumed = origin != Origin::Replay && !game.record().orders.is_empty();
        let host = Host::new(game);
        let whole = host.join(Viewer::Referee).filter(|_| origin == Origin::Replay);
        let (seat, feed) = whole.unwrap_or_else(|| host.join_shared());
        let (thinking, private_turn, curtain, ready) = default();
        let mut session = Self { host, seat, origin, thinking, private_turn, curtain, ready };
        let mut playback = Playback::new(feed);
        if is_resumed {
            playback.skip();
            let to_act = session.host.turn().to_act;
            session.curtain = to_act.filter(|_| session.is_hot_seat()).map(Curtain::HandOver);
        }
        (session, playback)
    }

    pub(super) fn origin(&self) -> Origin {
        self.origin
    }

    pub(super) fn host(&self) -> &Host {
        &self.host
    }

    pub(super) fn curtain(&self) -> Option<Curtain> {
        self.curtain
    }

    pub(super) fn is_live(&self) -> bool {
        self.origin != Origin::Replay && self.host.turn().verdict.is_none()
    }

    fn is_hot_seat(&self) -> bool {
        self.origin != Origin::Replay && self.host.shared_viewer() == Viewer::Table
    }

    pub(super) fn is_only_watched(&self) -> bool {
        self.origin == Origin::Replay || !self.host.game().record().players.contains(&Player::Human)
    }

    pub(super) fn request(
        &mut self,
        request: Request,
        playback: &mut Playback,
    ) -> Result<(), Rejection> {
        let outcome = self.host.request(&self.seat, request);
        self.thinking.take_if(|_| outcome.is_ok());
        self.pass_on_news(playback);
        outcome
    }

    pub(super) fn auto_finish(&mut self) {
        self.host.auto_finish();
        (self.thinking, self.curtain) = (None, None);
    }

    pub(super) fn watch_as(&mut self, viewer: Viewer, playback: &mut Playback) {
        if let Some((seat, feed)) = self.host.join(viewer) {
            self.seat = seat;
            playback.switch_to(feed);
        }
    }

    pub(super) fn branch(&self, playback: &Playback, side: Side) -> Option<Game> {
        self.host.branch(&self.seat, playback.cursor(), side)
    }

    pub(super) fn pass_on_news(&mut self, playback: &mut Playback) {
        self.host.news(&mut self.seat).into_iter().for_each(|news| playback.take_news(news));
    }

    /// Gives any automatic orders that are ready, and starts on the next.
    pub(super) fn think(&mut self, playback: &Playback) -> Result<(), Refusal> {
        if let Some(decided) = self.thinking.as_mut().and_then(BackgroundJob::poll) {
            self.thinking = None;
            self.host.accept(decided)?;
        }
        // It thinks while the last round plays, but gets no further ahead than that.
        let is_in_step = self.host.turn().round <= playback.view().turn().round.after(1);
        if self.thinking.is_none() && is_in_step && self.is_live() {
            self.thinking = self.host.thinking().map(BackgroundJob::in_steps);
        }
        Ok(())
    }

    pub(super) fn lift_curtain(&mut self) {
        if let Some(Curtain::HandOver(side)) = self.curtain.take_if(|it| *it != Curtain::Closed) {
            self.ready = Some(side);
        }
    }

    /// Whether a player has the screen to themselves, and their fire orders are in.
    pub(super) fn has_aimed(&self) -> bool {
        self.private_turn.is_some_and(|turn| turn != *self.host.turn())
    }

    /// Goes back to the table's seat, and says whether a player had their own.
    pub(super) fn leave_seat(&mut self, playback: &mut Playback, with_curtains: bool) -> bool {
        let was_seated = self.private_turn.take().is_some();
        if was_seated {
            self.watch_as(Viewer::Table, playback);
            self.curtain = (with_curtains && !self.host.is_finishing()).then_some(Curtain::Closed);
        }
        was_seated
    }

    /// Calls whoever is wanted next to the screen, and gives any player who has now taken it.
    pub(super) fn call_next(
        &mut self,
        playback: &mut Playback,
        with_curtains: bool,
    ) -> Option<Side> {
        let (turn, ready) = (*self.host.turn(), self.ready.take());
        let is_aiming = turn.phase == Phase::Fire && turn.round == playback.view().turn().round;
        let awaited = self.host.awaited().filter(|_| is_aiming && self.is_hot_seat());
        if self.curtain == Some(Curtain::Closed) {
            self.curtain = if is_aiming {
                awaited.map(Curtain::HandOver).or(self.curtain)
            } else {
                Some(Curtain::Gather)
            };
        }
        let is_free = self.curtain.is_none() && self.private_turn.is_none();
        let side = awaited.filter(|_| is_free && (ready.is_some() || playback.is_caught_up()))?;
        if with_curtains && ready != Some(side) {
            self.curtain = Some(Curtain::HandOver(side));
            return None;
        }
        self.private_turn = Some(turn);
        self.watch_as(Viewer::Side(side), playback);
        playback.skip();
        Some(side)
    }
}

#[cfg(test)]
impl LocalSeat {
    pub(super) fn finish_thinking(&mut self) {
        if let Some(decided) = self.thinking.take().and_then(BackgroundJob::finish) {
            self.host.accept(decided).unwrap();
        }
    }
}
