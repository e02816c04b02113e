//! Reloads the user's classes and scenarios when another program changes them.

use std::{
    fs,
    sync::{Arc, Mutex},
    time::{Duration, Instant},
};

use bevy::{
    prelude::*,
    window::RequestRedraw,
    winit::{EventLoopProxyWrapper, WinitUserEvent},
};
use ironwake_content::{Home, Library};
use notify::{RecommendedWatcher, RecursiveMode, Watcher};

use crate::{
    platform::{Content, UserFolder},
    ui::notices::Notices,
};

/// An editor saves in several steps, and the file is whole only after the last.
const QUIET: Duration = Duration::from_millis(120);

pub(crate) fn plugin(app: &mut App) {
    app.add_systems(Startup, watch)
        .add_systems(Update, reload.run_if(resource_exists::<FileWatcher>));
}

#[derive(Resource)]
struct FileWatcher {
    last_change: Arc<Mutex<Option<Instant>>>,
    _watcher: RecommendedWatcher,
}

impl FileWatcher {
    fn new(home: &Home, wake: impl Fn() + Send + 'static) -> notify::Result<Self> {
        let last_change = Arc::new(Mutex::new(None));
        let log = Arc::clone(&last_change);
        let mut watcher =
            notify::recommended_watcher(move |event: notify::Result<notify::Event>| {
                // Reloading reads the files, which must not count as a change.
                if let (Ok(false), Ok(mut log)) =
                    (event.map(|event| event.kind.is_access()), log.lock())
                {
                    *log = Some(Instant::now());
                    wake();
                }
            })?;
        for folder in [home.classes(), home.scenarios()] {
            fs::create_dir_all(&folder)?;
            watcher.watch(&folder, RecursiveMode::NonRecursive)?;
        }
        Ok(Self { last_change, _watcher: watcher })
    }
}

fn watch(
    mut commands: Commands,
    home: Res<UserFolder>,
    event_loop: Option<Res<EventLoopProxyWrapper>>,
) {
    // The window is idle while the player is in their text editor.
    let event_loop = event_loop.map(|proxy| (**proxy).clone());
    let wake = move || event_loop.iter().for_each(|it| _ = it.send_event(WinitUserEvent::WakeUp));
    match FileWatcher::new(&home, wake) {
        Ok(watcher) => commands.insert_resource(watcher),
        Err(cause) => error!("files edited in {} will not reload: {cause}", home.root().display()),
    }
}

fn reload(
    mut content: ResMut<Content>,
    mut notices: ResMut<Notices>,
    mut redraw: MessageWriter<RequestRedraw>,
    watcher: Res<FileWatcher>,
    home: Res<UserFolder>,
) {
    let Ok(mut last_change) = watcher.last_change.lock() else { return };
    if last_change.is_some() {
        redraw.write(RequestRedraw);
    }
    if last_change.take_if(|time| time.elapsed() > QUIET).is_some() {
        let library = Library::load(&home);
        let new_problem = library.problems().iter().find(|it| !content.problems().contains(it));
        new_problem.into_iter().for_each(|problem| notices.warn(problem));
        content.0 = library;
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn files_written_elsewhere_are_loaded_or_listed() {
        let folder = tempfile::tempdir().unwrap();
        let (home, mut app) = (Home::at(folder.path()), App::new());
        app.add_plugins(plugin).add_message::<RequestRedraw>().init_resource::<Notices>();
        app.insert_resource(Content(Library::builtin())).insert_resource(UserFolder(home.clone()));
        app.update();

        fs::write(home.classes().join("bad.toml"), "base = 'vigilant'\nsped = 9").unwrap();
        fs::write(home.classes().join("quick.toml"), "base = 'vigilant'\nspeed = 9").unwrap();
        let loaded = (0..3000).find_map(|_| {
            std::thread::sleep(Duration::from_millis(10));
            app.update();
            app.world().resource::<Content>().class("quick").map(|entry| entry.class.speed)
        });
        assert_eq!(loaded, Some(9));
        assert_eq!(app.world().resource::<Content>().problems()[0].line, Some(2));
    }
}
