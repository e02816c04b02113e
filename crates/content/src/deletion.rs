//! Deleting what the user designed. The file goes to a folder of its own, so a slip loses nothing.

use std::path::{Path, PathBuf};

use crate::{library::Library, problem::Problem, storage::Home};

impl Home {
    /// Gives the path that the file has now. It refuses if another file would then be broken, as
    /// the library's own problems or those of `more_problems` show.
    pub fn delete_design(
        &self,
        path: &Path,
        more_problems: impl Fn(&Library) -> Vec<Problem>,
    ) -> Result<PathBuf, Problem> {
        let problems = || {
            let library = Library::load(self);
            [library.problems().to_vec(), more_problems(&library)].concat()
        };
        let before = problems();
        let kept = self.discard(path)?;
        let is_new = |it: &Problem| before.iter().all(|known| known.file != it.file);
        let Some(broken) = problems().into_iter().find(is_new) else { return Ok(kept) };
        self.rename(&kept, path)?;
        Err(Problem::new(path, format!("not deleted, as {} needs it", broken.file)))
    }

    /// As `delete_design`. If a built-in class comes back, those based on this one keep their stats.
    pub fn delete_class(
        &self,
        library: &Library,
        id: &str,
        more_problems: impl Fn(&Library) -> Vec<Problem>,
    ) -> Result<PathBuf, Problem> {
        let path = library.class(id).and_then(|entry| entry.path.as_ref());
        let path =
            path.ok_or_else(|| Problem::new(Path::new(id), "a built-in class cannot be deleted"))?;
        if let Some(original) = Library::builtin().class(id) {
            self.pin_derived_classes(library, id, &original.class)?;
        }
        self.delete_design(path, more_problems)
    }
}
