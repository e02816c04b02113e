//! The systems of a library: the built-in ones, and the user's.

use std::{
    path::PathBuf,
    sync::{Arc, LazyLock},
};

use include_dir::{Dir, include_dir};
use ironwake_rules::models::system::SystemTable;

use super::read::read_system;
use crate::{
    document::{ByName, Checked, Source},
    problem::Problem,
};

static BUILT_IN: Dir = include_dir!("$CARGO_MANIFEST_DIR/../../assets/systems");

#[derive(Clone, Debug, PartialEq)]
pub struct SystemEntry {
    pub id: String,
    /// With the default for each of its stats.
    pub table: SystemTable,
    /// `None` for a built-in one.
    pub path: Option<PathBuf>,
    /// Its file, as written.
    pub text: Arc<str>,
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Systems {
    pub(crate) entries: ByName<SystemEntry>,
    /// The first error of each that was left out.
    pub(super) broken: ByName<String>,
}

impl Systems {
    pub(crate) fn built_in() -> &'static Self {
        static SYSTEMS: LazyLock<Systems> = LazyLock::new(|| {
            let mut systems = Systems::default();
            systems.add(&Source::embedded(&BUILT_IN), false);
            systems
        });
        &SYSTEMS
    }

    /// Gives the errors of those that it leaves out.
    pub(crate) fn add(&mut self, sources: &[Source], on_disk: bool) -> Vec<Problem> {
        let mut errors = Vec::new();
        for source in sources {
            let (id, Checked { content, problems }) = (source.id(), read_system_file(source));
            let first = errors.len();
            errors.extend(problems.into_iter().filter(|problem| !problem.is_warning));
            let Some(table) = content else {
                self.broken
                    .insert(&id, errors.get(first).map(Problem::to_string).unwrap_or_default());
                continue;
            };
            let (path, text) = (on_disk.then(|| source.path().into()), source.text().into());
            self.entries.insert(&source.id(), SystemEntry { id, table, path, text });
        }
        errors
    }

    /// Whether a class could name this one, and get it as it is.
    pub(crate) fn has(&self, table: &SystemTable) -> bool {
        let entry = self.entries.named(table.system().id.as_str());
        entry.is_some_and(|entry| entry.table.system() == table.system())
    }
}

/// A system file from anywhere. Its name is its id.
pub fn read_system_file(source: &Source) -> Checked<SystemTable> {
    source.checked(source.parse().and_then(|document| read_system(&source.id(), document.root())))
}
