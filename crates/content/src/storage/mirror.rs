//! Files in memory, of which something else keeps a lasting copy.

use std::{
    fmt::Debug,
    io,
    path::{Path, PathBuf},
    time::{Duration, SystemTime},
};

use super::{
    memory::Memory,
    store::{FileInfo, Store},
};

/// Storage that cannot be waited for, such as a browser's. It reports its own failures.
pub trait Mirror: Debug + Send + Sync {
    fn now(&self) -> SystemTime;

    fn keep(&self, file: &MirroredFile);

    fn forget(&self, path: &Path);
}

#[derive(Clone, Debug, PartialEq)]
pub struct MirroredFile {
    pub path: PathBuf,
    pub bytes: Vec<u8>,
    pub modified: SystemTime,
}

#[derive(Debug)]
pub(super) struct Mirrored<M> {
    memory: Memory,
    mirror: M,
}

impl<M: Mirror> Mirrored<M> {
    pub(super) fn new(mirror: M, files: impl IntoIterator<Item = MirroredFile>) -> Self {
        let memory = Memory::default();
        for MirroredFile { path, bytes, modified } in files {
            _ = memory.write_at(&path, bytes, modified);
        }
        Self { memory, mirror }
    }

    fn pass_on(&self, path: &Path) -> io::Result<()> {
        let modified = self.memory.stat(path).ok_or(io::ErrorKind::NotFound)?.modified;
        let bytes = self.memory.read(path, u64::MAX)?;
        self.mirror.keep(&MirroredFile { path: path.into(), bytes, modified });
        Ok(())
    }
}

impl<M: Mirror> Store for Mirrored<M> {
    fn stat(&self, path: &Path) -> Option<FileInfo> {
        self.memory.stat(path)
    }

    fn read(&self, path: &Path, most: u64) -> io::Result<Vec<u8>> {
        self.memory.read(path, most)
    }

    fn write(&self, path: &Path, bytes: &[u8]) -> io::Result<()> {
        // Continue takes the newest file, and a browser's clock is coarse and may be set back.
        let now = self.mirror.now().max(self.memory.latest() + Duration::from_millis(1));
        self.memory.write_at(path, bytes.into(), now)?;
        self.pass_on(path)
    }

    fn list(&self, folder: &Path) -> Vec<PathBuf> {
        self.memory.list(folder)
    }

    fn rename(&self, from: &Path, to: &Path) -> io::Result<()> {
        self.memory.rename(from, to)?;
        self.pass_on(to)?;
        self.mirror.forget(from);
        Ok(())
    }

    fn remove(&self, path: &Path) -> io::Result<()> {
        self.memory.remove(path)?;
        self.mirror.forget(path);
        Ok(())
    }
}
