//! The user folder: in memory, with a copy that the page keeps in IndexedDB.

use std::{
    path::Path,
    sync::LazyLock,
    time::{Duration, SystemTime, UNIX_EPOCH},
};

use ironwake_content::{Home, Mirror, MirroredFile};

use super::page;

pub(crate) fn home() -> Home {
    static HOME: LazyLock<Home> = LazyLock::new(|| {
        let stored = page::take_stored_files().into_iter().map(|file| MirroredFile {
            path: file.path().into(),
            bytes: file.bytes(),
            modified: time_of(file.modified()),
        });
        Home::mirrored(Database, stored)
    });
    HOME.clone()
}

/// The standard library's clock panics here.
pub(crate) fn now() -> SystemTime {
    time_of(js_sys::Date::now())
}

fn time_of(milliseconds: f64) -> SystemTime {
    UNIX_EPOCH + Duration::from_millis(milliseconds as u64)
}

#[derive(Debug)]
struct Database;

impl Mirror for Database {
    fn now(&self) -> SystemTime {
        now()
    }

    /// An export is for use outside the game, so it goes to the player's downloads instead.
    fn keep(&self, MirroredFile { path, bytes, modified }: &MirroredFile) {
        let modified = modified.duration_since(UNIX_EPOCH).unwrap_or_default().as_millis();
        match path.strip_prefix(home().exports()) {
            Ok(name) => page::download(&name.to_string_lossy(), bytes.clone()),
            Err(_) => page::keep(&path.to_string_lossy(), bytes.clone(), modified as f64),
        }
    }

    fn forget(&self, path: &Path) {
        page::forget(&path.to_string_lossy());
    }
}
