//! Files that last only as long as the program.

use std::{
    collections::BTreeMap,
    io,
    path::{Path, PathBuf},
    sync::{Mutex, MutexGuard, PoisonError},
    time::{Duration, SystemTime},
};

use super::store::{FileInfo, Store};

#[derive(Debug, Default)]
pub(super) struct Memory(Mutex<Files>);

#[derive(Debug, Default)]
struct Files {
    by_path: BTreeMap<PathBuf, (Vec<u8>, SystemTime)>,
    /// The latest time of any write, since the epoch.
    latest: Duration,
}

impl Memory {
    fn files(&self) -> MutexGuard<'_, Files> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub(super) fn latest(&self) -> SystemTime {
        SystemTime::UNIX_EPOCH + self.files().latest
    }

    pub(super) fn write_at(&self, path: &Path, bytes: Vec<u8>, time: SystemTime) -> io::Result<()> {
        let mut files = self.files();
        if path.ancestors().skip(1).any(|folder| files.by_path.contains_key(folder)) {
            return Err(io::ErrorKind::NotADirectory.into());
        }
        let since_the_epoch = time.duration_since(SystemTime::UNIX_EPOCH).unwrap_or_default();
        files.latest = files.latest.max(since_the_epoch);
        files.by_path.insert(path.into(), (bytes, time));
        Ok(())
    }
}

impl Store for Memory {
    fn stat(&self, path: &Path) -> Option<FileInfo> {
        let modified = self.files().by_path.get(path)?.1;
        Some(FileInfo { is_file: true, is_read_only: false, modified })
    }

    fn read(&self, path: &Path, most: u64) -> io::Result<Vec<u8>> {
        let files = self.files();
        let (bytes, _) = files.by_path.get(path).ok_or(io::ErrorKind::NotFound)?;
        Ok(bytes[..most.min(bytes.len() as u64) as usize].to_vec())
    }

    fn write(&self, path: &Path, bytes: &[u8]) -> io::Result<()> {
        // Each write counts as a second, so that files have an order with no clock.
        self.write_at(path, bytes.into(), self.latest() + Duration::from_secs(1))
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
