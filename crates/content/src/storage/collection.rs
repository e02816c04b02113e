//! A user folder's files as a whole, to carry them to another.

use std::path::{Component, Path, PathBuf};

use super::{Home, numbered};
use crate::problem::Problem;

impl Home {
    /// Every folder that the game keeps files in.
    pub(super) fn folders(&self) -> [PathBuf; 15] {
        [
            self.classes(),
            self.rule_sets(),
            self.systems(),
            self.scenarios(),
            self.campaigns(),
            self.drills(),
            self.fights(),
            self.saves(),
            self.replays(),
            self.exports(),
            self.drafts(),
            self.class_drafts(),
            self.skirmish_drafts(),
            self.deleted(),
            self.root.clone(),
        ]
    }

    /// Every file in those folders, the user's designs first.
    pub fn all_files(&self) -> Vec<PathBuf> {
        self.folders().iter().flat_map(|folder| self.files_in(folder)).collect()
    }

    /// Where a file of another user folder belongs in this one, by its path within that folder.
    pub fn place_for(&self, relative: &Path) -> Option<PathBuf> {
        let is_plain = |part| matches!(part, Component::Normal(_));
        let path = self.root.join(relative);
        let is_known = self.folders().iter().any(|folder| path.parent() == Some(folder));
        (is_known && relative.components().all(is_plain)).then_some(path)
    }

    /// Moves a file to `deleted`, and gives its path there. Other files may name it by its stem, so
    /// that stays if it is free.
    pub fn discard(&self, path: &Path) -> Result<PathBuf, Problem> {
        let wanted = self.deleted().join(path.file_name().unwrap_or_default());
        let free = numbered(&wanted).find(|path| !self.exists(path)).unwrap_or_default();
        self.rename(path, &free).map(|()| free)
    }

    /// Writes `bytes` at `wanted`, or beside it if another file is there, and gives the path. A
    /// file that already holds them is not written again.
    pub fn add(&self, wanted: &Path, bytes: &[u8]) -> Result<PathBuf, Problem> {
        let holds_them = |path: &Path| {
            self.store.read(path, bytes.len() as u64 + 1).is_ok_and(|held| held == bytes)
        };
        let is_free = |path: &PathBuf| !self.exists(path) || holds_them(path);
        let path = numbered(wanted).find(is_free).unwrap_or_default();
        if !self.exists(&path) {
            self.write(&path, bytes)?;
        }
        Ok(path)
    }
}
