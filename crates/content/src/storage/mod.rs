//! The user folder, and the only ways in which files are read and written.

mod collection;
mod disk;
mod memory;
mod mirror;
mod store;

use std::{
    borrow::Cow,
    cmp::Reverse,
    env,
    path::{Path, PathBuf},
    sync::Arc,
    time::SystemTime,
};

use directories::ProjectDirs;

pub use self::mirror::{Mirror, MirroredFile};
use self::{disk::Disk, memory::Memory, mirror::Mirrored, store::Store};
use crate::problem::Problem;

/// As much of a file as `Home::head` reads.
const HEAD_BYTES: u64 = 1 << 16;

/// Where settings, saves and house rules are kept. Its folders are made as they are first written
/// to, and a clone shares its files. One on a disk also reaches the paths outside its root.
#[derive(Clone, Debug)]
pub struct Home {
    root: PathBuf,
    store: Arc<dyn Store>,
}

impl Home {
    /// `IRONWAKE_HOME`, or else the platform's place for a program's data.
    pub fn locate() -> Self {
        let chosen = env::var_os("IRONWAKE_HOME").filter(|path| !path.is_empty());
        let usual = || ProjectDirs::from("", "", "ironwake").map(|it| it.data_dir().to_owned());
        Self::at(chosen.map(PathBuf::from).or_else(usual).unwrap_or_else(|| ".ironwake".into()))
    }

    /// A folder on disk. Opening it clears up after any write that a kill cut short.
    pub fn at(root: impl Into<PathBuf>) -> Self {
        let home = Self { root: root.into(), store: Arc::new(Disk) };
        home.folders().iter().for_each(|folder| home.store.clear_leftovers(folder));
        home
    }

    /// An empty one that touches no disk.
    pub fn in_memory() -> Self {
        Self { root: "(memory)".into(), store: Arc::new(Memory::default()) }
    }

    /// One that starts with these files, and tells `mirror` of every change. Its root has no name.
    pub fn mirrored(
        mirror: impl Mirror + 'static,
        files: impl IntoIterator<Item = MirroredFile>,
    ) -> Self {
        Self { root: PathBuf::new(), store: Arc::new(Mirrored::new(mirror, files)) }
    }

    /// Whether other programs can reach its files, so that they are worth watching.
    pub fn is_on_disk(&self) -> bool {
        self.store.is_on_disk()
    }

    pub fn root(&self) -> &Path {
        &self.root
    }

    pub fn classes(&self) -> PathBuf {
        self.root.join("classes")
    }

    pub fn systems(&self) -> PathBuf {
        self.root().join("systems")
    }

    pub fn scenarios(&self) -> PathBuf {
        self.root.join("scenarios")
    }

    pub fn rule_sets(&self) -> PathBuf {
        self.root.join("rules")
    }

    pub fn campaigns(&self) -> PathBuf {
        self.root.join("campaigns")
    }

    pub fn drills(&self) -> PathBuf {
        self.root.join("drills")
    }

    /// The referee's.
    pub fn fights(&self) -> PathBuf {
        self.root.join("fights")
    }

    /// Work in progress, which the game keeps without being asked.
    pub fn drafts(&self) -> PathBuf {
        self.root.join("drafts")
    }

    pub fn class_drafts(&self) -> PathBuf {
        self.drafts().join("classes")
    }

    pub(crate) fn skirmish_drafts(&self) -> PathBuf {
        self.drafts().join("skirmishes")
    }

    pub fn saves(&self) -> PathBuf {
        self.root.join("saves")
    }

    pub fn replays(&self) -> PathBuf {
        self.root.join("replays")
    }

    pub fn exports(&self) -> PathBuf {
        self.root.join("exports")
    }

    pub fn deleted(&self) -> PathBuf {
        self.root.join("deleted")
    }

    pub fn settings(&self) -> PathBuf {
        self.root.join("settings.toml")
    }

    pub fn progress(&self) -> PathBuf {
        self.root.join("progress.toml")
    }

    /// Whether anything has this path, be it a file or not.
    pub fn exists(&self, path: &Path) -> bool {
        self.store.stat(path).is_some()
    }

    /// Not a folder, a device or a pipe.
    pub fn is_file(&self, path: &Path) -> bool {
        self.store.stat(path).is_some_and(|it| it.is_file)
    }

    /// A whole file of at most this size, decoded as by `decode`.
    pub fn read(&self, path: &Path, mebibytes: u64) -> Result<String, Problem> {
        let bytes = self.read_bytes(path, mebibytes)?;
        let (text, _, is_malformed) = encoding_rs::UTF_8.decode(&bytes);
        if is_malformed || text.contains('\0') {
            let good = text.split(['\0', char::REPLACEMENT_CHARACTER]).next().unwrap_or_default();
            let problem =
                Problem::new(path, "this is not UTF-8 text; save the file again as UTF-8");
            return Err(Problem { line: Some(good.split('\n').count()), ..problem });
        }
        Ok(text.into_owned())
    }

    /// A whole file of at most this size, as it is stored.
    pub fn read_bytes(&self, path: &Path, mebibytes: u64) -> Result<Vec<u8>, Problem> {
        let limit = mebibytes << 20;
        let bytes =
            self.store.read(path, limit + 1).map_err(|it| Problem::unreadable(path, &it))?;
        if bytes.len() as u64 > limit {
            return Err(Problem::new(path, format!("it is over the limit of {mebibytes} MiB")));
        }
        Ok(bytes)
    }

    /// The start of a file, decoded as by `decode`. A pipe can be read only once, so it is left
    /// for whoever reads it whole, and its head is empty.
    pub fn head(&self, path: &Path) -> Result<String, Problem> {
        if self.store.stat(path).is_some_and(|it| !it.is_file) {
            return Ok(String::new());
        }
        let bytes =
            self.store.read(path, HEAD_BYTES).map_err(|it| Problem::unreadable(path, &it))?;
        Ok(decode(&bytes).into_owned())
    }

    /// Whatever happens meanwhile, the file holds either all of `bytes` or what it held before.
    pub fn write(&self, path: &Path, bytes: impl AsRef<[u8]>) -> Result<(), Problem> {
        self.check_writable(path)?;
        let written = self.store.write(path, bytes.as_ref());
        written.map_err(|error| Problem::new(path, format!("cannot write it: {error}")))
    }

    /// A write ends in a rename, which neither a device nor a file's permissions would stop.
    pub fn check_writable(&self, path: &Path) -> Result<(), Problem> {
        let cause = match self.store.stat(path) {
            Some(it) if !it.is_file => "it is not an ordinary file",
            Some(it) if it.is_read_only => "it is read-only",
            _ => return Ok(()),
        };
        Err(Problem::new(path, format!("cannot write it: {cause}")))
    }

    /// Clears up after any write beside `path` that a kill cut short, for a path outside the root.
    pub fn clear_leftovers_beside(&self, path: &Path) {
        let folder = path.parent().filter(|folder| !folder.as_os_str().is_empty());
        self.store.clear_leftovers(folder.unwrap_or(Path::new(".")));
    }

    /// Writes a new file in `folder` that is named for `name`, and gives its path.
    pub fn write_new(
        &self,
        folder: &Path,
        name: &str,
        extension: &str,
        bytes: impl AsRef<[u8]>,
    ) -> Result<PathBuf, Problem> {
        let path = self.unused_path(folder, name, extension);
        self.write(&path, bytes).map(|()| path)
    }

    /// A folder's files of one type, by name. Hidden ones, such as an editor's, are left out.
    pub fn list(&self, folder: &Path, extension: &str) -> Vec<PathBuf> {
        let mut paths = self.files_in(folder);
        paths.retain(|path| path.extension().is_some_and(|it| it.eq_ignore_ascii_case(extension)));
        paths
    }

    fn files_in(&self, folder: &Path) -> Vec<PathBuf> {
        let is_hidden = |name: &std::ffi::OsStr| name.as_encoded_bytes().starts_with(b".");
        let mut paths = self.store.list(folder);
        paths.retain(|path| !path.file_name().is_some_and(is_hidden) && self.is_file(path));
        paths.sort();
        paths
    }

    /// As `list`, the newest first, each with the time when it was last written.
    pub fn list_newest_first(&self, folder: &Path, extension: &str) -> Vec<(PathBuf, SystemTime)> {
        let dated = |path: PathBuf| self.store.stat(&path).map(|it| (path, it.modified));
        let mut files: Vec<_> =
            self.list(folder, extension).into_iter().filter_map(dated).collect();
        files.sort_by_key(|&(_, modified)| Reverse(modified));
        files
    }

    pub fn remove(&self, path: &Path) -> Result<(), Problem> {
        self.store.remove(path).map_err(|it| Problem::new(path, format!("cannot delete it: {it}")))
    }

    /// Refuses if something has the new path already.
    pub fn rename(&self, from: &Path, to: &Path) -> Result<(), Problem> {
        if self.exists(to) {
            return Err(Problem::new(to, "not overwritten by renaming another file"));
        }
        let renamed = self.store.rename(from, to);
        renamed.map_err(|error| Problem::new(from, format!("cannot rename it: {error}")))
    }

    /// Renames a file that cannot be read, so that a new one can take its place, and gives its path.
    pub fn set_aside(&self, path: &Path) -> Result<PathBuf, Problem> {
        let [stem, extension] =
            [path.file_stem(), path.extension()].map(|it| it.unwrap_or_default().to_string_lossy());
        let folder = path.parent().unwrap_or(path);
        let free = self.unused_path(folder, &format!("{stem}-unreadable"), &extension);
        self.rename(path, &free).map(|()| free)
    }

    /// A path in `folder` that is named for `text` and that no file has: `name`, `name-2` and so on.
    pub fn unused_path(&self, folder: &Path, text: &str, extension: &str) -> PathBuf {
        let wanted = folder.join(format!("{}.{extension}", file_stem_for(text)));
        numbered(&wanted).find(|path| !self.exists(path)).unwrap_or_default()
    }
}

/// `name.toml`, `name-2.toml` and so on.
pub(crate) fn numbered(wanted: &Path) -> impl Iterator<Item = PathBuf> {
    let [stem, extension] =
        [wanted.file_stem(), wanted.extension()].map(|it| it.unwrap_or_default().to_string_lossy());
    let beside = move |number| wanted.with_file_name(format!("{stem}-{number}.{extension}"));
    std::iter::once(wanted.to_owned()).chain((2..u32::MAX).map(beside))
}

/// UTF-8, or the UTF-16 that a byte-order mark announces, as after Windows PowerShell's `>`.
pub(crate) fn decode(bytes: &[u8]) -> Cow<'_, str> {
    encoding_rs::UTF_8.decode(bytes).0
}

/// A file name, less its extension, that is safe on every platform and stays in its folder.
pub fn file_stem_for(text: &str) -> String {
    let slug: String = slug::slugify(text).chars().take(60).collect();
    let stem = slug.trim_end_matches('-');
    match stem.trim_end_matches(|c: char| c.is_ascii_digit()) {
        _ if stem.is_empty() => "unnamed".into(),
        // Windows keeps these names for devices.
        "con" | "prn" | "aux" | "nul" | "com" | "lpt" => format!("{stem}-file"),
        _ => stem.into(),
    }
}
