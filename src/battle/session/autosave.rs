//! Saves the battle in the frame of each change, so that nothing depends on a clean exit.

use std::{
    path::Path,
    sync::{Arc, Mutex, PoisonError},
};

use bevy::prelude::*;
use ironwake_content::Problem;
use ironwake_host::{Autosave, Game, SavedGames};

use super::{local::LocalSeat, origin::Origin, seat::Session};
use crate::{
    platform::{SaveQueue, UserFolder},
    state::{BeforeExit, Screen},
    ui::notices::Notices,
};

pub(super) fn plugin(app: &mut App) {
    let is_kept = || resource_exists::<Autosaver>.and_then(resource_exists::<Session>);
    app.add_systems(Last, save_changes.before(BeforeExit).run_if(is_kept()))
        .add_systems(Last, finish_saving.in_set(BeforeExit).run_if(is_kept()))
        .add_systems(OnExit(Screen::Battle), finish_saving.run_if(is_kept()))
        .add_observer(save_copy);
}

/// For the campaign to save inside its voyage.
#[derive(Event)]
pub(crate) struct CampaignBattleChanged(pub(crate) Game);

/// The player wants a copy of the battle that playing on will not change.
#[derive(Event)]
pub(crate) struct SaveCopy;

#[derive(Resource)]
pub(super) struct Autosaver {
    /// Each write has it in turn.
    file: Arc<Mutex<Autosave>>,
    queue: SaveQueue,
    /// The host's, at the last save.
    revision: u64,
}

impl Autosaver {
    pub(super) fn new(home: &UserFolder, loaded_from: Option<&Path>) -> Self {
        let file = loaded_from.map_or(Autosave::new(home), |it| Autosave::continuing(home, it));
        Self { file: Arc::new(Mutex::new(file)), queue: default(), revision: 0 }
    }

    /// Of a campaign's battle it keeps only the replay.
    fn save(&mut self, session: &Session) {
        let is_kept = session.origin() != Origin::Campaign || !session.is_live();
        if let Some(seat) = session.local().filter(|_| is_kept) {
            let (file, game) = (self.file.clone(), seat.host().game().clone());
            self.queue
                .push(move || file.lock().unwrap_or_else(PoisonError::into_inner).write(&game));
        }
    }
}

fn warn(notices: &mut Notices, failure: Option<Problem>) {
    if let Some(problem) = failure {
        notices.warn(format!("The battle could not be saved. {problem}"));
    }
}

fn save_changes(
    mut autosaver: ResMut<Autosaver>,
    mut notices: ResMut<Notices>,
    mut commands: Commands,
    session: Res<Session>,
) {
    warn(&mut notices, autosaver.queue.poll());
    let Some(host) = session.local().map(LocalSeat::host) else { return };
    if std::mem::replace(&mut autosaver.revision, host.revision()) != host.revision() {
        autosaver.save(&session);
        if session.origin() == Origin::Campaign {
            commands.trigger(CampaignBattleChanged(host.game().clone()));
        }
    }
}

fn finish_saving(mut autosaver: ResMut<Autosaver>, mut notices: ResMut<Notices>) {
    warn(&mut notices, autosaver.queue.finish());
}

fn save_copy(
    _: On<SaveCopy>,
    mut autosaver: ResMut<Autosaver>,
    mut notices: ResMut<Notices>,
    session: Res<Session>,
    home: Res<UserFolder>,
) {
    let Some(game) = session.local().map(|seat| seat.host().game()) else { return };
    let name = format!("{} round {}", game.record().setup.name, game.battle().turn().round);
    match SavedGames(&home).save_game(&name, game) {
        Ok(path) => notices.inform(format!("Saved as {}", path.display())),
        Err(problem) => notices.warn(problem),
    }
    // Continue takes the newest file, which should be the battle's own.
    if !game.record().orders.is_empty() {
        autosaver.save(&session);
    }
}
