//! The screen's seat at a battle's host.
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

/// It outlives the battle screen, so the screen that follows can read the result.
#[derive(Resource)]
pub(crate) struct Session {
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

impl Session {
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

    pub(crate) fn origin(&self) -> Origin {
        self.origin
    }

    /// The whole game, once it has no secret that a player could use.
    pub(crate) fn open_game(&self) -> Option<&Game> {
        self.host.open_game()
    }

    /// Only for saving.
    pub(super) fn host(&self) -> &Host {
        &self.host
    }

    pub(crate) fn curtain(&self) -> Option<Curtain> {
        self.curtain
    }

    /// Orders are still being given in it.
    pub(crate) fn is_live(&self) -> bool {
        self.origin != Origin::Replay && self.host.turn().verdict.is_none()
    }

    pub(crate) fn is_hot_seat(&self) -> bool {
        self.origin != Origin::Replay && self.host.shared_viewer() == Viewer::Table
    }

    /// Nobody at the screen has a side in it.
    pub(super) fn is_only_watched(&self) -> bool {
        self.origin == Origin::Replay || !self.host.game().record().players.contains(&Player::Human)
    }

    /// The side whose orders the player at the screen may give right now.
    pub(crate) fn commander(&self, playback: &Playback) -> Option<Side> {
        let is_waiting = self.is_live() && playback.is_caught_up() && self.curtain.is_none();
        playback.standing().commander.filter(|_| is_waiting)
    }

    pub(crate) fn request(
        &mut self,
        request: Request,
        playback: &mut Playback,
    ) -> Result<(), Rejection> {
        let outcome = self.host.request(&self.seat, request);
        self.thinking.take_if(|_| outcome.is_ok());
        self.pass_on_news(playback);
        outcome
    }

    /// Has the AI play both sides to the end, unwatched.
    pub(crate) fn auto_finish(&mut self) {
        self.host.auto_finish();
        (self.thinking, self.curtain) = (None, None);
    }

    pub(crate) fn is_finishing(&self) -> bool {
        self.host.is_finishing()
    }

    /// Takes another seat, if the host has it to give, at the same point in the battle.
    pub(crate) fn watch_as(&mut self, viewer: Viewer, playback: &mut Playback) {
        if let Some((seat, feed)) = self.host.join(viewer) {
            self.seat = seat;
            playback.switch_to(feed);
        }
    }

    /// A new game from the point that has been played to, with `side` against the AI.
    pub(crate) fn branch(&self, playback: &Playback, side: Side) -> Option<Game> {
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

    pub(crate) fn lift_curtain(&mut self) {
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
            self.curtain = (with_curtains && !self.is_finishing()).then_some(Curtain::Closed);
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
impl Session {
    pub(crate) fn game(&self) -> &Game {
        self.host.game()
    }

    pub(crate) fn has_changed(&self) -> bool {
        self.host.revision() > 0
    }

    /// Between frames, this makes automatic orders take the same number of frames in every run.
    pub(crate) fn finish_thinking(&mut self) {
        if let Some(decided) = self.thinking.take().and_then(BackgroundJob::finish) {
            self.host.accept(decided).unwrap();
        }
    }
}
