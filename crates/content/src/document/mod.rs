//! Reading TOML that people write. Unlike a derived `Deserialize`, a reader here carries on past
//! a fault, so that one pass reports every problem with its line.
//!
//! Each reading method gives `None` for a bad value, having noted why in the [`Source`].

mod table;
mod value;

pub use table::Table;
pub use value::Value;

use std::{
    cell::RefCell,
    ops::Range,
    path::{Path, PathBuf},
};

use toml::{
    Spanned,
    de::{DeTable, DeValue},
};

use crate::{problem::Problem, storage::Home};

const MAX_MEBIBYTES: u64 = 4;
/// A longer line is not quoted in a problem.
const MAX_QUOTED: usize = 400;

/// A file's text, and the problems found in it so far.
#[derive(Clone, Debug)]
pub struct Source {
    path: PathBuf,
    /// Where it was read from, unless it is only text.
    home: Option<Home>,
    text: String,
    line_starts: Vec<usize>,
    problems: RefCell<Vec<Problem>>,
}

/// A parsed [`Source`].
pub struct Document<'a> {
    source: &'a Source,
    root: Spanned<DeValue<'a>>,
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
}

impl Source {
    pub fn new(path: impl Into<PathBuf>, text: &str) -> Self {
        let text = text.trim_start_matches('\u{feff}').replace("\r\n", "\n");
        let later_lines = text.match_indices('\n').map(|(at, _)| at + 1);
        let line_starts = [0].into_iter().chain(later_lines).collect();
        Self { path: path.into(), home: None, text, line_starts, problems: RefCell::default() }
    }

    pub fn open(home: &Home, path: &Path) -> Result<Self, Problem> {
        let text = home.read(path, MAX_MEBIBYTES)?;
        if text.trim().is_empty() {
            return Err(Problem::new(path, "the file is empty"));
        }
        Ok(Self { home: Some(home.clone()), ..Self::new(path, &text) })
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

    pub fn parse(&self) -> Option<Document<'_>> {
        let (root, errors) = DeTable::parse_recoverable(&self.text);
        let mut problems: Vec<_> =
            (errors.iter()).map(|error| self.syntax_problem(error)).collect();
        // One slip on a line sets off others after it.
        problems.sort_by_key(|problem| problem.line);
        problems.dedup_by_key(|problem| problem.line);
        self.problems.borrow_mut().extend(problems);
        let root = Spanned::new(0..0, DeValue::Table(root.into_inner()));
        errors.is_empty().then_some(Document { source: self, root })
    }

    /// Reads the whole file with `read`, and reports the top-level keys that it did not ask for.
    pub fn read<T>(&self, read: impl FnOnce(&Table) -> Option<T>) -> Checked<T> {
        self.checked(self.parse().and_then(|document| document.root().read_table(read)))
    }

    /// Takes the problems noted so far. Any error among them voids `content`.
    pub(crate) fn checked<T>(&self, content: Option<T>) -> Checked<T> {
        let mut problems = self.problems.take();
        problems.sort_by_key(|problem| problem.line);
        let is_sound = problems.iter().all(|problem| problem.is_warning);
        Checked { content: content.filter(|_| is_sound), problems }
    }

    /// A problem with some bytes of the text.
    pub(crate) fn problem(&self, span: Range<usize>, cause: impl Into<String>) -> Problem {
        let line = self.line_starts.partition_point(|&start| start <= span.start);
        let start = self.line_starts[line - 1];
        let end = self.line_starts.get(line).map_or(self.text.len(), |next| next - 1);
        let (text, fault) = (&self.text[start..end], span.start - start..span.end.min(end) - start);
        let quotable = text.len() <= MAX_QUOTED && span.end > 0;
        let excerpt = (quotable && text.get(fault.clone()).is_some())
            .then(|| Box::new((text.to_owned(), fault)));
        Problem { line: Some(line), excerpt, ..Problem::new(&self.path, cause) }
    }

    fn syntax_problem(&self, error: &toml::de::Error) -> Problem {
        let mut problem = self.problem(error.span().unwrap_or_default(), error.message());
        let line = problem.excerpt.as_ref().map_or("", |excerpt| &excerpt.0);
        // Word processors and web pages put these in, and they are hard to see.
        if line.contains(['“', '”', '‘', '’']) {
            problem.cause += "; retype this line's curly quotes as straight ones";
        } else if line.contains(|c: char| c.is_whitespace() && !c.is_ascii()) {
            problem.cause += "; retype this line's no-break or wide spaces as plain ones";
        } else if line.starts_with("```") {
            problem.cause += "; this line is a Markdown fence, so delete it";
        }
        problem
    }

    fn note(&self, problem: Problem) {
        self.problems.borrow_mut().push(problem);
    }
}

impl Document<'_> {
    pub fn root(&self) -> Value<'_> {
        Value { source: self.source, key: "", node: &self.root }
    }
}

/// Whether two names are the same but for case, outer spaces, and `-`, `_` or a space within.
pub fn same_name(one: &str, other: &str) -> bool {
    fn folded(name: &str) -> impl Iterator<Item = char> {
        let lower = name.trim().chars().flat_map(char::to_lowercase);
        lower.map(|c| if matches!(c, '-' | ' ') { '_' } else { c })
    }
    folded(one).eq(folded(other))
}

/// "; did you mean `x`?" for the nearest of `known`, or nothing if there is none.
pub fn suggestion<'a>(wrong: &str, known: impl IntoIterator<Item = &'a str>) -> String {
    let wrong = abridged(wrong).to_lowercase();
    let likeness = |name: &&str| strsim::jaro_winkler(&wrong, &name.to_lowercase());
    let nearest = known.into_iter().max_by(|a, b| likeness(a).total_cmp(&likeness(b)));
    nearest.map(|name| format!("; did you mean `{name}`?")).unwrap_or_default()
}

/// Short enough to quote in a message.
pub(crate) fn abridged(text: &str) -> &str {
    &text[..text.floor_char_boundary(80)]
}

/// A value as it is written after a key: a struct becomes an inline table.
pub(crate) fn to_toml(value: &impl serde::Serialize) -> toml_edit::Value {
    let serializer = toml_edit::ser::ValueSerializer::new();
    value.serialize(serializer).expect("the game writes only what TOML can hold")
}

/// A list with each entry on a line of its own.
pub(crate) fn column(
    entries: impl Iterator<Item = impl Into<toml_edit::Value>>,
) -> toml_edit::Item {
    let mut list = toml_edit::Array::new();
    entries.for_each(|entry| list.push_formatted(entry.into().decorated("\n  ", "")));
    list.set_trailing_comma(true);
    list.set_trailing(if list.is_empty() { "" } else { "\n" });
    list.into()
}
