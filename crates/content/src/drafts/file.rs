//! What every draft's file has in common.

use std::path::Path;

use toml_edit::{DocumentMut, value};

use crate::{
    class::ClassScope,
    document::{Source, Table},
    library::Library,
    problem::Problem,
    storage::Home,
};

const VERSION: u32 = 1;

pub(super) fn new_document() -> DocumentMut {
    let mut document = DocumentMut::new();
    document["version"] = value(i64::from(VERSION));
    document
}

/// `None` if there is no such file. One that cannot be read is moved out of the next one's way.
pub(super) fn read<T>(
    home: &Home,
    path: &Path,
    read: impl FnOnce(&Table, &ClassScope) -> Option<T>,
) -> Result<Option<T>, Problem> {
    if !home.exists(path) {
        return Ok(None);
    }
    let draft = Source::open(home, path).and_then(|source| {
        // A draft names only built-in classes, whatever the user's have replaced since.
        let built_in = Library::builtin();
        let scope = built_in.scope(&source);
        let read = |table: &Table| table.check_version(VERSION).and_then(|()| read(table, &scope));
        source.read(read).or_first_error()
    });
    draft.map(Some).map_err(|mut problem| {
        let stem = path.file_stem().unwrap_or_default().to_string_lossy();
        let aside = home.unused_path(&home.drafts(), &format!("{stem}-unreadable"), "toml");
        if home.rename(path, &aside).is_ok() {
            problem.cause += &format!("; the draft was moved to {}", aside.display());
        }
        problem
    })
}
