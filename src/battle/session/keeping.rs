//! Autosaves and replays, written off the main thread.

use bevy::prelude::*;
use ironwake_content::{Home, Problem};
use ironwake_host::Game;
use ironwake_host::SavedGames;

use super::{Origin, Session};
use crate::{
    platform::{BackgroundJob, UserFolder},
    ui::notices::Notices,
};

/// The battle has passed a point that cannot be undone, or is being left.
#[derive(Message)]
pub(crate) struct Autosave;

/// The write in progress. One at a time, so that an older save never lands on a newer.
#[derive(Resource, Default)]
pub(super) struct Keeper {
    writing: Option<BackgroundJob<Result<(), Problem>>>,
    /// The last write failed, and the player has been told.
    failing: bool,
}

impl Keeper {
    fn report(&mut self, outcome: Result<(), Problem>, notices: &mut Notices) {
        self.writing = None;
        if let (Err(problem), false) = (&outcome, self.failing) {
            notices.warn(format!("The battle goes on, but it could not be saved. {problem}"));
        }
        self.failing = outcome.is_err();
    }
}

fn write(home: &Home, game: &Game, origin: Origin) -> Result<(), Problem> {
    if game.battle().turn().verdict.is_some() {
        SavedGames(home).save_replay(game)?;
    }
    if origin == Origin::Campaign { Ok(()) } else { SavedGames(home).autosave(&game.to_bytes()) }
}

impl Session {
    fn is_kept(&self) -> bool {
        !matches!(self.origin, Origin::Replay | Origin::Backdrop)
    }
}

pub(super) fn keep(
    mut session: ResMut<Session>,
    mut keeper: ResMut<Keeper>,
    mut notices: ResMut<Notices>,
    mut autosaves: MessageWriter<Autosave>,
    home: Res<UserFolder>,
) {
    if let Some(outcome) = keeper.writing.as_mut().and_then(BackgroundJob::poll) {
        keeper.report(outcome, &mut notices);
    }
    if keeper.writing.is_none() && session.is_kept() && std::mem::take(&mut session.autosave_due) {
        autosaves.write(Autosave);
        let (home, game, origin) = (home.0.clone(), session.game.clone(), session.origin);
        keeper.writing = Some(BackgroundJob::once(move || write(&home, &game, origin)));
    }
}

pub(super) fn keep_on_leaving(
    mut session: ResMut<Session>,
    mut keeper: ResMut<Keeper>,
    mut notices: ResMut<Notices>,
    mut autosaves: MessageWriter<Autosave>,
    home: Res<UserFolder>,
) {
    if let Some(outcome) = keeper.writing.take().and_then(BackgroundJob::finish) {
        keeper.report(outcome, &mut notices);
    }
    let in_progress =
        session.game.battle().turn().verdict.is_none() && !session.game.record().orders.is_empty();
    if session.is_kept() && (std::mem::take(&mut session.autosave_due) || in_progress) {
        autosaves.write(Autosave);
        keeper.report(write(&home, &session.game, session.origin), &mut notices);
    }
}
