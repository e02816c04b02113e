//! Putting a battle on screen.

use std::path::PathBuf;

use bevy::prelude::*;
use ironwake_host::Game;

use super::{autosave::Autosaver, origin::Origin, seat::Session};
use crate::state::{Dialog, Screen, Showing};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Showing::Battle), open);
}

/// Queue this to put a battle on screen in the next frame. Until then it waits as a resource.
#[derive(Resource)]
pub(crate) struct StartBattle {
    game: Game,
    origin: Origin,
    file: Option<PathBuf>,
}

impl StartBattle {
    pub(crate) fn new(game: Game, origin: Origin) -> Self {
        Self { game, origin, file: None }
    }

    /// Goes on with a game that is just as it was loaded from `file`.
    pub(crate) fn resume(game: Game, file: PathBuf) -> Self {
        Self { game, origin: Origin::Skirmish, file: Some(file) }
    }
}

/// Triggered once `Session` and `Playback` hold a new battle.
#[derive(Event)]
pub(crate) struct BattleOpened;

impl Command for StartBattle {
    type Out = ();

    fn apply(self, world: &mut World) {
        if self.origin != Origin::Backdrop {
            world.resource_mut::<NextState<Screen>>().set(Screen::Battle);
            world.resource_mut::<NextState<Dialog>>().set(Dialog::None);
        }
        world.resource_mut::<NextState<Showing>>().set(Showing::Battle);
        world.insert_resource(self);
    }
}

fn open(world: &mut World) {
    let Some(StartBattle { game, origin, file }) = world.remove_resource() else { return };
    let (session, playback) = Session::open(game, origin);
    world.insert_resource(session);
    world.insert_resource(playback);
    world.remove_resource::<Autosaver>();
    if !matches!(origin, Origin::Replay | Origin::Backdrop) {
        let autosaver = Autosaver::new(world.resource(), file.as_deref());
        world.insert_resource(autosaver);
    }
    world.trigger(BattleOpened);
}
