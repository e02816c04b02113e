//! Reloads the user's classes, scenarios, rule sets and systems when another program changes them.

use std::{
    collections::HashSet,
    fs,
    path::{Path, PathBuf},
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering},
    },
    time::Duration,
};

use bevy::{
    prelude::*,
    winit::{EventLoopProxyWrapper, WinitUserEvent},
};
use ironwake_content::Library;
use notify_debouncer_mini::{
    Config, DebounceEventResult, DebouncedEventKind, Debouncer, new_debouncer_opt,
    notify::{self, EventHandler, RecommendedWatcher, RecursiveMode, Watcher, WatcherKind},
};

use super::{Content, FileProblem, UserFolder};

/// An editor saves in several steps, and the file is whole only after the last.
const QUIET: Duration = Duration::from_millis(120);

pub(super) fn plugin(app: &mut App) {
    app.add_message::<FileProblem>()
        .add_systems(Startup, watch)
        .add_systems(Update, reload.run_if(resource_exists::<FileWatcher>));
}

#[derive(Resource)]
struct FileWatcher {
    has_changed: Arc<AtomicBool>,
    _debouncer: Debouncer<IgnoringReads>,
}

/// The debouncer passes on every kind of event, so reloading the files would count as a change.
struct IgnoringReads(RecommendedWatcher);

impl Watcher for IgnoringReads {
    fn new<F: EventHandler>(mut handler: F, config: notify::Config) -> notify::Result<Self> {
        let filter = move |event: notify::Result<notify::Event>| {
            if !event.as_ref().is_ok_and(|event| event.kind.is_access()) {
                handler.handle_event(event);
            }
        };
        RecommendedWatcher::new(filter, config).map(Self)
    }

    fn watch(&mut self, path: &Path, mode: RecursiveMode) -> notify::Result<()> {
        self.0.watch(path, mode)
    }

    fn unwatch(&mut self, path: &Path) -> notify::Result<()> {
        self.0.unwatch(path)
    }

    fn kind() -> WatcherKind {
        RecommendedWatcher::kind()
    }
}

/// Calls `on_change` with each file that has been written and then left alone.
fn watch_folders(
    folders: &[PathBuf],
    mut on_change: impl FnMut(PathBuf) + Send + 'static,
) -> notify::Result<Debouncer<IgnoringReads>> {
    let config = Config::default().with_timeout(QUIET);
    let mut debouncer = new_debouncer_opt(config, move |events: DebounceEventResult| {
        let settled = events.into_iter().flatten().filter(|it| it.kind == DebouncedEventKind::Any);
        settled.for_each(|event| on_change(event.path));
    })?;
    for folder in folders {
        fs::create_dir_all(folder)?;
        debouncer.watcher().watch(folder, RecursiveMode::NonRecursive)?;
    }
    Ok(debouncer)
}

fn watch(
    mut commands: Commands,
    home: Res<UserFolder>,
    event_loop: Option<Res<EventLoopProxyWrapper>>,
) {
    if !home.is_on_disk() {
        return;
    }
    let event_loop = event_loop.map(|proxy| (**proxy).clone());
    let has_changed = Arc::new(AtomicBool::new(false));
    let flag = Arc::clone(&has_changed);
    let on_change = move |_| {
        flag.store(true, Ordering::Relaxed);
        // The window is idle while the player is in their text editor.
        event_loop.iter().for_each(|it| _ = it.send_event(WinitUserEvent::WakeUp));
    };
    match watch_folders(
        &[home.classes(), home.rule_sets(), home.scenarios(), home.systems()],
        on_change,
    ) {
        Ok(_debouncer) => commands.insert_resource(FileWatcher { has_changed, _debouncer }),
        Err(cause) => error!("files edited in {} will not reload: {cause}", home.root().display()),
    }
}

fn reload(
    mut content: ResMut<Content>,
    mut problems: MessageWriter<FileProblem>,
    watcher: Res<FileWatcher>,
    home: Res<UserFolder>,
) {
    if watcher.has_changed.swap(false, Ordering::Relaxed) {
        let library = Library::load(&home);
        let known: HashSet<_> = content.problems().iter().collect();
        let new_problem = library.problems().iter().find(|it| !known.contains(it));
        problems.write_batch(new_problem.cloned().map(FileProblem));
        content.0 = library;
    }
}

#[cfg(test)]
mod tests {
    use ironwake_content::Home;

    use super::*;

    /// On macOS the watcher also reports what was written just before it started.
    #[cfg(target_os = "linux")]
    #[test]
    fn reading_a_file_is_no_change() {
        let (folder, (sender, changes)) =
            (tempfile::tempdir().unwrap(), std::sync::mpsc::channel());
        let [read, first, second] = ["read", "first", "second"].map(|it| folder.path().join(it));
        fs::write(&read, "").unwrap();
        let _debouncer =
            watch_folders(&[folder.path().into()], move |it| _ = sender.send(it)).unwrap();
        fs::read(read).unwrap();
        for written in [first, second] {
            fs::write(&written, "").unwrap();
            assert_eq!(changes.recv(), Ok(written));
        }
    }

    #[test]
    fn files_written_elsewhere_are_loaded_or_listed() {
        let folder = tempfile::tempdir().unwrap();
        let (home, mut app) = (Home::at(folder.path()), App::new());
        app.add_plugins(plugin);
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
