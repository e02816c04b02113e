//! The windowed game: every plugin, and what it opens on.

use std::path::PathBuf;

use bevy::{
    ecs::schedule::SingleThreadedExecutor,
    log::{Level, LogPlugin},
    prelude::*,
};
use ironwake_content::{Home, Library};
use ironwake_host::Game;
use ironwake_remote::SeatLink;

use crate::{
    battle::{
        self, frame_times,
        session::{JoinBattle, Origin, StartBattle},
    },
    platform::{self, Content, UserFolder, machine},
    screens, settings, state, ui,
};

// Only a command line asks for more than the title.
#[cfg_attr(target_family = "wasm", expect(dead_code))]
pub(crate) enum Launch {
    Title,
    Battle(Box<Game>),
    /// A save, and the file that it was loaded from.
    Resume(Box<Game>, PathBuf),
    Replay(Box<Game>),
    Remote(SeatLink),
}

#[cfg(not(target_family = "wasm"))]
pub(crate) fn run(launch: Launch) -> std::process::ExitCode {
    let succeeded = windowed(Home::locate(), launch).run().is_success();
    u8::from(!succeeded).into()
}

pub(crate) fn windowed(home: Home, launch: Launch) -> App {
    let plugins = DefaultPlugins
        .set(TaskPoolPlugin { task_pool_options: task_pools() })
        .set(LogPlugin { level: Level::ERROR, ..default() });
    let mut app = App::new();
    machine::open(&mut app, plugins);
    app.add_plugins(frame_times::plugin);
    assemble(&mut app, home, launch);
    app
}

/// Systems run in line, so most of the cores go to background jobs. They get two threads at least,
/// so that a save need not wait for the AI.
fn task_pools() -> TaskPoolOptions {
    let mut options = TaskPoolOptions::default();
    options.io.max_threads = 1;
    let jobs = &mut options.async_compute;
    (jobs.min_threads, jobs.max_threads, jobs.percent) = (2, 8, 0.75);
    options
}

/// Adds the game to an app that has Bevy's own plugins.
pub(crate) fn assemble(app: &mut App, home: Home, launch: Launch) {
    app.insert_resource(Content(Library::load(&home)))
        .insert_resource(UserFolder(home))
        .add_plugins((state::plugin, ui::plugin, platform::plugin, settings::plugin))
        .add_plugins((battle::plugin, screens::plugin));
    match launch {
        Launch::Title => {}
        Launch::Battle(game) => StartBattle::new(*game, Origin::Skirmish).apply(app.world_mut()),
        Launch::Resume(game, file) => StartBattle::resume(*game, file).apply(app.world_mut()),
        Launch::Replay(game) => StartBattle::new(*game, Origin::Replay).apply(app.world_mut()),
        Launch::Remote(link) => JoinBattle::Link(link).apply(app.world_mut()),
    }
    app.world_mut().flush();
    app.sub_apps_mut().iter_mut().for_each(|part| run_systems_in_line(part.world_mut()));
}

/// Every system here is so short that waking another thread for it costs more than running it.
/// Long work, such as the AI's, is a `BackgroundJob`.
fn run_systems_in_line(world: &mut World) {
    for (_, schedule) in world.resource_mut::<Schedules>().iter_mut() {
        schedule.set_executor(SingleThreadedExecutor::new());
    }
}
