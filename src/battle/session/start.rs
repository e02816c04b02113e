//! Putting a battle on screen.

use std::path::PathBuf;

use bevy::prelude::*;
use ironwake_host::Game;

use super::{autosave::Autosaver, origin::Origin, seat::Session};
use crate::state::{Dialog, Screen, despawn_battle};

/// Queue this to put a battle on screen.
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
        let Self { game, origin, file } = self;
        let (session, playback) = Session::open(game, origin);
        world.insert_resource(session);
        world.insert_resource(playback);
        world.remove_resource::<Autosaver>();
        if !matches!(origin, Origin::Replay | Origin::Backdrop) {
            let autosaver = Autosaver::new(world.resource(), file.as_deref());
            world.insert_resource(autosaver);
        }
        if origin != Origin::Backdrop {
            world.resource_mut::<NextState<Screen>>().set(Screen::Battle);
            world.resource_mut::<NextState<Dialog>>().set(Dialog::None);
        }
        despawn_battle(world);
        world.trigger(BattleOpened);
    }
}
