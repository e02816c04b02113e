//! The windowed game: every plugin, and what it opens on.

use std::{path::PathBuf, process::ExitCode};

use bevy::{
    ecs::schedule::SingleThreadedExecutor,
    log::{Level, LogPlugin},
    prelude::*,
    render::pipelined_rendering::PipelinedRenderingPlugin,
};
use ironwake_content::{Home, Library};
use ironwake_host::Game;

use crate::{
    battle::{
        self, frame_times,
        session::{Origin, StartBattle},
    },
    platform::{self, Content, UserFolder, display},
    screens, settings, state, ui,
};

pub(crate) enum Launch {
    Title,
    Battle(Box<Game>),
    /// A save, and the file that it was loaded from.
    Resume(Box<Game>, PathBuf),
    Replay(Box<Game>),
}

pub(crate) fn run(launch: Launch) -> ExitCode {
    let window = Window { title: "Ironwake".into(), name: Some("ironwake".into()), ..default() };
    let plugins = DefaultPlugins
        .set(WindowPlugin { primary_window: Some(window), ..default() })
        .set(TaskPoolPlugin { task_pool_options: task_pools() })
        .set(LogPlugin { level: Level::ERROR, ..default() })
        // The update is too short to be worth overlapping, and a click shows a frame sooner.
        .disable::<PipelinedRenderingPlugin>();
    let mut app = App::new();
    display::open(&mut app, plugins);
    app.add_plugins(frame_times::plugin);
    assemble(&mut app, Home::locate(), launch);
    if app.run().is_success() { ExitCode::SUCCESS } else { ExitCode::FAILURE }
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
