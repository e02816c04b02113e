//! The screen's seat at a battle, whose host is in the game or on a server.

use bevy::prelude::*;
use ironwake_host::{Game, Rejection, Request};
use ironwake_rules::{Side, Viewer};

use super::{
    local::{Curtain, LocalSeat},
    origin::Origin,
    playback::Playback,
    remote::RemoteSeat,
};

/// It outlives the battle screen, so the screen that follows can read the result.
#[derive(Resource)]
pub(crate) enum Session {
    Local(Box<LocalSeat>),
    Remote(Box<RemoteSeat>),
}

impl Session {
    pub(super) fn local(&self) -> Option<&LocalSeat> {
        if let Self::Local(seat) = self { Some(seat) } else { None }
    }

    pub(super) fn local_mut(&mut self) -> Option<&mut LocalSeat> {
        if let Self::Local(seat) = self { Some(seat) } else { None }
    }

    pub(crate) fn remote(&self) -> Option<&RemoteSeat> {
        if let Self::Remote(seat) = self { Some(seat) } else { None }
    }

    pub(crate) fn origin(&self) -> Origin {
        self.local().map_or(Origin::Remote, LocalSeat::origin)
    }

    /// The whole game, once it has no secret that a player could use.
    pub(crate) fn open_game(&self) -> Option<&Game> {
        match self {
            Self::Local(seat) => seat.host().open_game(),
            Self::Remote(seat) => seat.replay(),
        }
    }

    pub(crate) fn curtain(&self) -> Option<Curtain> {
        self.local()?.curtain()
    }

    /// Orders are still being given in it.
    pub(crate) fn is_live(&self) -> bool {
        match self {
            Self::Local(seat) => seat.is_live(),
            Self::Remote(seat) => seat.replay().is_none(),
        }
    }

    /// Nobody at the screen has a side in it.
    pub(super) fn is_only_watched(&self) -> bool {
        self.local().is_some_and(LocalSeat::is_only_watched)
    }

    /// The side whose orders the player at the screen may give right now.
    pub(crate) fn commander(&self, playback: &Playback) -> Option<Side> {
        let is_waiting = self.is_live()
            && playback.is_caught_up()
            && self.curtain().is_none()
            && self.remote().is_none_or(RemoteSeat::takes_orders);
        playback.standing().commander.filter(|_| is_waiting)
    }

    /// Whether every request's outcome has reached the playback.
    pub(crate) fn is_answered(&self) -> bool {
        self.remote().is_none_or(RemoteSeat::is_answered)
    }

    /// A server's refusal comes later, as a notice.
    pub(crate) fn request(
        &mut self,
        request: Request,
        playback: &mut Playback,
    ) -> Result<(), Rejection> {
        match self {
            Self::Local(seat) => seat.request(request, playback),
            Self::Remote(seat) => seat.request(request),
        }
    }

    /// Has the AI play both sides to the end, unwatched.
    pub(crate) fn auto_finish(&mut self) {
        self.local_mut().into_iter().for_each(LocalSeat::auto_finish);
    }

    pub(crate) fn is_finishing(&self) -> bool {
        self.local().is_some_and(|seat| seat.host().is_finishing())
    }

    /// Takes another seat, if the host has it to give, at the same point in the battle.
    pub(crate) fn watch_as(&mut self, viewer: Viewer, playback: &mut Playback) {
        self.local_mut().into_iter().for_each(|seat| seat.watch_as(viewer, playback));
    }

    /// A new game from the point that has been played to, with `side` against the AI.
    pub(crate) fn branch(&self, playback: &Playback, side: Side) -> Option<Game> {
        self.local()?.branch(playback, side)
    }

    pub(crate) fn lift_curtain(&mut self) {
        self.local_mut().into_iter().for_each(LocalSeat::lift_curtain);
    }
}

#[cfg(test)]
impl Session {
    pub(crate) fn game(&self) -> &Game {
        self.local().unwrap().host().game()
    }

    pub(crate) fn has_changed(&self) -> bool {
        self.local().unwrap().host().revision() > 0
    }

    /// Between frames, this makes automatic orders take the same number of frames in every run.
    pub(crate) fn finish_thinking(&mut self) {
        self.local_mut().into_iter().for_each(LocalSeat::finish_thinking);
    }
}
