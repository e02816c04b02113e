//! A file's text, and the problems found in it.

use std::{
    cell::RefCell,
    ops::Range,
    path::{Path, PathBuf},
};

use include_dir::{Dir, File};

use super::names::ByName;
use crate::{limits, problem::Problem, storage::Home};

/// A longer line is not quoted in a problem.
const MAX_QUOTED: usize = 400;

#[derive(Clone, Debug)]
pub struct Source {
    path: PathBuf,
    /// Where it was read from, unless it is only text.
    home: Option<Home>,
    text: String,
    line_starts: Vec<usize>,
    noted: RefCell<Noted>,
}

/// The problems so far. Past the limit they are only counted.
#[derive(Clone, Debug, Default)]
struct Noted {
    problems: Vec<Problem>,
    errors: usize,
    warnings: usize,
}

/// What a file holds, unless it has errors, and everything that is wrong with it.
#[derive(Debug)]
pub struct Checked<T> {
    pub content: Option<T>,
    /// In line order, warnings included.
    pub problems: Vec<Problem>,
}

impl<T> Checked<T> {
    /// Drops the warnings of a usable file.
    pub fn into_result(self) -> Result<T, Vec<Problem>> {
        self.content.ok_or(self.problems)
    }

    pub fn or_first_error(self) -> Result<T, Problem> {
        self.into_result().map_err(Problem::first_error)
    }
}

impl Source {
    /// The folder that a built-in file is said to be in.
    pub(crate) const BUILT_IN: &str = "(built in)";

    pub fn new(path: impl Into<PathBuf>, text: &str) -> Self {
        let text = text.trim_start_matches('\u{feff}').replace("\r\n", "\n");
        let later_lines = text.match_indices('\n').map(|(at, _)| at + 1);
        let line_starts = [0].into_iter().chain(later_lines).collect();
        Self { path: path.into(), home: None, text, line_starts, noted: RefCell::default() }
    }

    pub fn open(home: &Home, path: &Path) -> Result<Self, Problem> {
        let text = home.read(path, limits::FILE_MEBIBYTES)?;
        if text.trim().is_empty() {
            return Err(Problem::new(path, "the file is empty"));
        }
        Ok(Self { home: Some(home.clone()), ..Self::new(path, &text) })
    }

    /// A folder's TOML files, and why any were left out. Of two with one id, the first stands.
    pub fn open_all(home: &Home, folder: &Path) -> (Vec<Self>, Vec<Problem>) {
        let (mut sources, mut problems, mut ids) = (Vec::new(), Vec::new(), ByName::default());
        for path in home.list(folder, "toml") {
            match Self::open(home, &path) {
                Ok(source) if let Some(twin) = ids.named(&source.id()) => {
                    problems.push(Problem::new(&path, format!("its id is taken by `{twin}`")));
                }
                Ok(source) => {
                    ids.insert(&source.id(), source.id());
                    sources.push(source);
                }
                Err(problem) => problems.push(problem),
            }
        }
        (sources, problems)
    }

    /// The TOML files of a folder that is built into the game, by id.
    pub(crate) fn embedded(folder: &Dir) -> Vec<Self> {
        let is_toml = |file: &&File| file.path().extension().is_some_and(|it| it == "toml");
        let open = |file: &File| {
            Self::new(
                Path::new(Self::BUILT_IN).join(file.path()),
                &String::from_utf8_lossy(file.contents()),
            )
        };
        let mut sources: Vec<_> = folder.files().filter(is_toml).map(open).collect();
        sources.sort_by_key(Self::id);
        sources
    }

    pub(crate) fn home(&self) -> Option<&Home> {
        self.home.as_ref()
    }

    pub fn path(&self) -> &Path {
        &self.path
    }

    pub fn text(&self) -> &str {
        &self.text
    }

    /// The file's name without its extension.
    pub fn id(&self) -> String {
        self.path.file_stem().unwrap_or_default().to_string_lossy().into_owned()
    }

    /// Takes the problems noted so far. Any error among them voids `content`.
    pub(crate) fn checked<T>(&self, content: Option<T>) -> Checked<T> {
        let Noted { mut problems, errors, .. } = self.noted.take();
        problems.sort_by_key(|problem| problem.line);
        if errors > limits::PROBLEMS {
            let cause = format!("stopped at {} errors; there are more", limits::PROBLEMS);
            problems.push(Problem::new(&self.path, cause));
        }
        Checked { content: content.filter(|_| errors == 0), problems }
    }

    /// The line that a byte is on, counted from 1.
    pub(super) fn line_at(&self, byte: usize) -> usize {
        self.line_starts.partition_point(|&start| start <= byte)
    }

    /// A problem with some bytes of the text.
    pub(crate) fn problem(&self, span: Range<usize>, cause: impl Into<String>) -> Problem {
        let line = self.line_at(span.start);
        let start = self.line_starts[line - 1];
        let end = self.line_starts.get(line).map_or(self.text.len(), |next| next - 1);
        let (text, fault) = (&self.text[start..end], span.start - start..span.end.min(end) - start);
        let quotable = text.len() <= MAX_QUOTED && span.end > 0;
        let excerpt = (quotable && text.get(fault.clone()).is_some())
            .then(|| Box::new((text.to_owned(), fault)));
        Problem { line: Some(line), excerpt, ..Problem::new(&self.path, cause) }
    }

    pub(super) fn note(&self, problem: Problem) {
        let Noted { problems, errors, warnings } = &mut *self.noted.borrow_mut();
        let count = if problem.is_warning { warnings } else { errors };
        *count += 1;
        if *count <= limits::PROBLEMS {
            problems.push(problem);
        }
    }

    pub(super) fn errors(&self) -> usize {
        self.noted.borrow().errors
    }

    /// Whether any further error would go untold, so that there is no use in explaining one.
    pub(super) fn is_hopeless(&self) -> bool {
        self.errors() > limits::PROBLEMS
    }
}
