//! Putting a battle on screen.

use std::path::PathBuf;

use bevy::prelude::*;
use ironwake_host::{Feed, Game};

use super::{
    autosave::Autosaver, local::LocalSeat, origin::Origin, playback::Playback, remote::RemoteSeat,
    seat::Session,
};
use crate::state::{Dialog, Screen, Showing};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Showing::Battle), open);
}

/// Queue this to put a battle on screen in the next frame. Until then it waits as a resource.
#[derive(Resource)]
pub(crate) struct StartBattle(BattleSource);

enum BattleSource {
    /// With the file that it was loaded from.
    Local(Box<Game>, Origin, Option<PathBuf>),
    Remote(Box<RemoteSeat>, Box<Feed>),
}

impl StartBattle {
    pub(crate) fn new(game: Game, origin: Origin) -> Self {
        Self(BattleSource::Local(game.into(), origin, None))
    }

    /// Goes on with a game that is just as it was loaded from `file`.
    pub(crate) fn resume(game: Game, file: PathBuf) -> Self {
        Self(BattleSource::Local(game.into(), Origin::Skirmish, Some(file)))
    }

    pub(super) fn remote(seat: RemoteSeat, feed: Feed) -> Self {
        Self(BattleSource::Remote(seat.into(), feed.into()))
    }
}

/// Triggered once `Session` and `Playback` hold a new battle.
#[derive(Event)]
pub(crate) struct BattleOpened;

impl Command for StartBattle {
    type Out = ();

    fn apply(self, world: &mut World) {
        if !matches!(self.0, BattleSource::Local(_, Origin::Backdrop, _)) {
            world.resource_mut::<NextState<Screen>>().set(Screen::Battle);
            world.resource_mut::<NextState<Dialog>>().set(Dialog::None);
        }
        world.resource_mut::<NextState<Showing>>().set(Showing::Battle);
        world.insert_resource(self);
    }
}

fn open(world: &mut World) {
    let Some(StartBattle(start)) = world.remove_resource() else { return };
    world.remove_resource::<Autosaver>();
    let (session, playback) = match start {
        BattleSource::Local(game, origin, file) => {
            if !matches!(origin, Origin::Replay | Origin::Backdrop) {
                let autosaver = Autosaver::new(world.resource(), file.as_deref());
                world.insert_resource(autosaver);
            }
            let (seat, playback) = LocalSeat::open(*game, origin);
            (Session::Local(seat.into()), playback)
        }
        BattleSource::Remote(seat, feed) => {
            let mut playback = Playback::new(*feed);
            playback.skip();
            (Session::Remote(seat), playback)
        }
    };
    world.insert_resource(session);
    world.insert_resource(playback);
    world.trigger(BattleOpened);
}
