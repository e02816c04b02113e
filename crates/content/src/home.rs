//! The user folder, and the only ways in which files are read and written.

use std::{
    env,
    fs::{self, File},
    io::{Read, Write},
    path::{Path, PathBuf},
};

use atomic_write_file::AtomicWriteFile;
use directories::ProjectDirs;

use crate::Problem;

/// Holds settings, saves and house rules. Its folders are made as they are first written to.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Home(PathBuf);

impl Home {
    /// `IRONWAKE_HOME`, or else the platform's place for a program's data.
    pub fn locate() -> Self {
        let chosen = env::var_os("IRONWAKE_HOME").filter(|path| !path.is_empty());
        let usual = || ProjectDirs::from("", "", "ironwake").map(|it| it.data_dir().to_owned());
        Self(chosen.map(PathBuf::from).or_else(usual).unwrap_or_else(|| ".ironwake".into()))
    }

    pub fn at(root: impl Into<PathBuf>) -> Self {
        Self(root.into())
    }

    pub fn root(&self) -> &Path {
        &self.0
    }

    pub fn classes(&self) -> PathBuf {
        self.0.join("classes")
    }

    pub fn scenarios(&self) -> PathBuf {
        self.0.join("scenarios")
    }

    pub fn campaigns(&self) -> PathBuf {
        self.0.join("campaigns")
    }

    pub fn drills(&self) -> PathBuf {
        self.0.join("drills")
    }

    pub fn saves(&self) -> PathBuf {
        self.0.join("saves")
    }

    pub fn replays(&self) -> PathBuf {
        self.0.join("replays")
    }

    pub fn exports(&self) -> PathBuf {
        self.0.join("exports")
    }

    pub fn settings(&self) -> PathBuf {
        self.0.join("settings.toml")
    }
}

/// Whatever happens meanwhile, the file holds either all of `bytes` or what it held before.
pub fn write_atomically(path: &Path, bytes: &[u8]) -> Result<(), Problem> {
    let write = || {
        path.parent().map_or(Ok(()), fs::create_dir_all)?;
        // A link stays a link: it is the file behind it that is replaced.
        let mut file = AtomicWriteFile::open(path.canonicalize().as_deref().unwrap_or(path))?;
        file.write_all(bytes)?;
        file.commit()
    };
    // The write ends in a rename, which would replace a device or a pipe with a file.
    if path.exists() && !path.is_file() {
        return Err(Problem::new(path, "cannot write it: it is not an ordinary file"));
    }
    write().map_err(|error| Problem::unwritable(path, &error))
}

pub(crate) fn read_at_most(path: &Path, mebibytes: u64) -> Result<Vec<u8>, Problem> {
    let (limit, mut bytes) = (mebibytes << 20, Vec::new());
    let read = File::open(path).and_then(|file| file.take(limit + 1).read_to_end(&mut bytes));
    if read.map_err(|error| Problem::unreadable(path, &error))? as u64 > limit {
        return Err(Problem::new(path, format!("it is over the limit of {mebibytes} MiB")));
    }
    Ok(bytes)
}

/// A folder's files of one type, by name. Hidden ones, such as an editor's, are left out.
pub fn files_in(folder: &Path, extension: &str) -> Vec<PathBuf> {
    let entries = fs::read_dir(folder).into_iter().flatten().flatten();
    let mut paths: Vec<_> = entries
        .filter(|entry| !entry.file_name().to_string_lossy().starts_with('.'))
        .map(|entry| entry.path())
        .filter(|path| path.extension().is_some_and(|it| it.eq_ignore_ascii_case(extension)))
        .filter(|path| path.is_file())
        .collect();
    paths.sort();
    paths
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

/// A path in `folder` that is named for `text` and that no file has: `name`, `name-2` and so on.
pub fn unused_path(folder: &Path, text: &str, extension: &str) -> PathBuf {
    let stem = file_stem_for(text);
    let numbered = |number| match number {
        1 => folder.join(format!("{stem}.{extension}")),
        _ => folder.join(format!("{stem}-{number}.{extension}")),
    };
    (1..u32::MAX).map(numbered).find(|path| !path.exists()).unwrap_or_default()
}

/// Renames a file that cannot be read, so that a new one can take its place, and gives its path.
pub fn set_aside(path: &Path) -> Result<PathBuf, Problem> {
    let [stem, extension] =
        [path.file_stem(), path.extension()].map(|part| part.unwrap_or_default().to_string_lossy());
    let free =
        unused_path(path.parent().unwrap_or(path), &format!("{stem}-unreadable"), &extension);
    fs::rename(path, &free).map_err(|error| Problem::unwritable(&free, &error))?;
    Ok(free)
}
