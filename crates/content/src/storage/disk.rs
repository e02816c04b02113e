//! Files on a disk.

use std::{
    fs::{self, File},
    io::{self, Read, Write},
    path::{Path, PathBuf},
    time::{Duration, SystemTime},
};

use super::store::{FileInfo, Store};

/// A file is written under a name that starts and ends so, and then renamed.
const PARTIAL_PREFIX: &str = ".ironwake-";
const PARTIAL_SUFFIX: &str = ".partial";

/// Far longer than it takes a writer to lock the file that it has just made.
const TIME_TO_LOCK: Duration = Duration::from_secs(60);

#[derive(Debug)]
pub(super) struct Disk;

impl Store for Disk {
    fn stat(&self, path: &Path) -> Option<FileInfo> {
        fs::metadata(path).ok().map(|file| FileInfo {
            is_file: file.is_file(),
            is_read_only: file.permissions().readonly(),
            modified: file.modified().unwrap_or(SystemTime::UNIX_EPOCH),
        })
    }

    fn read(&self, path: &Path, most: u64) -> io::Result<Vec<u8>> {
        let mut bytes = Vec::new();
        File::open(path)?.take(most).read_to_end(&mut bytes)?;
        Ok(bytes)
    }

    fn write(&self, path: &Path, bytes: &[u8]) -> io::Result<()> {
        // A link stays a link: it is the file behind it that is replaced.
        let path = path.canonicalize().or_else(|_| std::path::absolute(path))?;
        let folder = path.parent().ok_or(io::ErrorKind::IsADirectory)?;
        fs::create_dir_all(folder)?;
        let mut partial = tempfile::Builder::new()
            .prefix(PARTIAL_PREFIX)
            .suffix(PARTIAL_SUFFIX)
            .make_in(folder, |path| File::create_new(path))?;
        // The lock ends with this process, which is how another knows the file for a leftover.
        // Where there are no locks, nothing is taken for one.
        _ = partial.as_file().lock();
        if let Ok(old) = fs::metadata(&path) {
            _ = partial.as_file().set_permissions(old.permissions());
        }
        partial.as_file_mut().write_all(bytes)?;
        partial.as_file().sync_all()?;
        partial.persist(&path)?;
        // So that the new name outlasts a power cut. Windows cannot open a folder, and need not.
        _ = File::open(folder).and_then(|folder| folder.sync_all());
        Ok(())
    }

    fn list(&self, folder: &Path) -> Vec<PathBuf> {
        fs::read_dir(folder).into_iter().flatten().flatten().map(|entry| entry.path()).collect()
    }

    fn rename(&self, from: &Path, to: &Path) -> io::Result<()> {
        to.parent().map_or(Ok(()), fs::create_dir_all)?;
        fs::rename(from, to)
    }

    fn remove(&self, path: &Path) -> io::Result<()> {
        fs::remove_file(path)
    }

    fn clear_leftovers(&self, folder: &Path) {
        for path in self.list(folder).iter().filter(|path| is_leftover(path)) {
            _ = fs::remove_file(path);
        }
    }

    fn is_on_disk(&self) -> bool {
        true
    }
}

/// Whether it is a partial file of ours that no running copy of the game is writing.
fn is_leftover(path: &Path) -> bool {
    let name = path.file_name().unwrap_or_default().to_string_lossy();
    let has_been_locked = |file: fs::Metadata| {
        let age = file.modified().ok().and_then(|time| time.elapsed().ok());
        file.is_file() && (file.len() > 0 || age.is_some_and(|age| age > TIME_TO_LOCK))
    };
    name.starts_with(PARTIAL_PREFIX)
        && name.ends_with(PARTIAL_SUFFIX)
        && fs::symlink_metadata(path).is_ok_and(has_been_locked)
        && File::open(path).is_ok_and(|file| file.try_lock_shared().is_ok())
}
