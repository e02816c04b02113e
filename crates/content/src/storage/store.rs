//! What has to be written for each place that files can be kept in.

use std::{
    fmt::Debug,
    io,
    path::{Path, PathBuf},
    time::SystemTime,
};

pub(super) trait Store: Debug + Send + Sync {
    /// `None` if nothing has this path.
    fn stat(&self, path: &Path) -> Option<FileInfo>;

    /// Up to `most` bytes from the start.
    fn read(&self, path: &Path, most: u64) -> io::Result<Vec<u8>>;

    /// Whatever happens meanwhile, the file holds either all of `bytes` or what it held before.
    fn write(&self, path: &Path, bytes: &[u8]) -> io::Result<()>;

    /// All that is directly in a folder, in any order.
    fn list(&self, folder: &Path) -> Vec<PathBuf>;

    fn rename(&self, from: &Path, to: &Path) -> io::Result<()>;

    fn remove(&self, path: &Path) -> io::Result<()>;

    /// Removes what writes that were cut short have left in a folder.
    fn clear_leftovers(&self, _folder: &Path) {}

    fn is_on_disk(&self) -> bool {
        false
    }
}

#[derive(Clone, Copy, Debug)]
pub(super) struct FileInfo {
    /// Not a folder, a device or a pipe.
    pub(super) is_file: bool,
    pub(super) is_read_only: bool,
    pub(super) modified: SystemTime,
}
