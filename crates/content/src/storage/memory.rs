//! Files that last only as long as the program.

use std::{
    collections::BTreeMap,
    io,
    path::{Path, PathBuf},
    sync::{Mutex, MutexGuard, PoisonError},
    time::{Duration, SystemTime},
};

use super::store::{Stat, Store};

#[derive(Debug, Default)]
pub(super) struct Memory(Mutex<Files>);

#[derive(Debug, Default)]
struct Files {
    by_path: BTreeMap<PathBuf, (Vec<u8>, SystemTime)>,
    /// Each write counts as a second, so that files have an order with no clock.
    writes: u64,
}

impl Memory {
    fn files(&self) -> MutexGuard<'_, Files> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Store for Memory {
    fn stat(&self, path: &Path) -> Option<Stat> {
        let modified = self.files().by_path.get(path)?.1;
        Some(Stat { is_file: true, is_read_only: false, modified })
    }

    fn read(&self, path: &Path, most: u64) -> io::Result<Vec<u8>> {
        let files = self.files();
        let (bytes, _) = files.by_path.get(path).ok_or(io::ErrorKind::NotFound)?;
        Ok(bytes[..most.min(bytes.len() as u64) as usize].to_vec())
    }

    fn write(&self, path: &Path, bytes: &[u8]) -> io::Result<()> {
        let mut files = self.files();
        if path.ancestors().skip(1).any(|folder| files.by_path.contains_key(folder)) {
            return Err(io::ErrorKind::NotADirectory.into());
        }
        files.writes += 1;
        let now = SystemTime::UNIX_EPOCH + Duration::from_secs(files.writes);
        files.by_path.insert(path.into(), (bytes.into(), now));
        Ok(())
    }

    fn list(&self, folder: &Path) -> Vec<PathBuf> {
        self.files().by_path.keys().filter(|path| path.parent() == Some(folder)).cloned().collect()
    }

    fn rename(&self, from: &Path, to: &Path) -> io::Result<()> {
        let mut files = self.files();
        let file = files.by_path.remove(from).ok_or(io::ErrorKind::NotFound)?;
        files.by_path.insert(to.into(), file);
        Ok(())
    }

    fn remove(&self, path: &Path) -> io::Result<()> {
        self.files().by_path.remove(path).map(drop).ok_or(io::ErrorKind::NotFound.into())
    }
}
