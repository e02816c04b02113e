//! From a file's text to its TOML values.

use toml::{
    Spanned,
    de::{DeTable, DeValue},
};

use super::{
    source::{Checked, Source},
    table::Table,
    value::Value,
};
use crate::problem::Problem;

/// How many bytes past a file's first slip of syntax are searched for more. The parser keeps
/// every error that it meets, and there can be one for each byte.
const SEARCHED: usize = 1 << 16;

/// A parsed [`Source`].
pub struct Document<'a> {
    source: &'a Source,
    root: Spanned<DeValue<'a>>,
}

impl Document<'_> {
    pub fn root(&self) -> Value<'_> {
        Value { source: self.source, key: "", node: &self.root }
    }
}

impl Source {
    pub fn parse(&self) -> Option<Document<'_>> {
        let root = DeTable::parse(self.text()).map_err(|first| self.note_syntax(&first)).ok()?;
        Some(Document { source: self, root: Spanned::new(0..0, DeValue::Table(root.into_inner())) })
    }

    /// Reads the whole file with `read`, and reports the top-level keys that it did not ask for.
    pub fn read<T>(&self, read: impl FnOnce(&Table) -> Option<T>) -> Checked<T> {
        self.checked(self.parse().and_then(|document| document.root().read_table(read)))
    }

    fn note_syntax(&self, first: &toml::de::Error) {
        let start = |error: &toml::de::Error| error.span().unwrap_or_default().start;
        let (text, end) = (self.text(), start(first) + SEARCHED);
        // It parses on for a way, since the cut makes errors of its own.
        let (_, mut errors) =
            DeTable::parse_recoverable(&text[..text.floor_char_boundary(end + SEARCHED)]);
        errors.retain(|error| start(error) < end);
        let mut errors: Vec<_> = [first].into_iter().chain(&errors).collect();
        // One slip on a line sets off others after it.
        errors.sort_by_key(|error| self.line_at(start(error)));
        errors.dedup_by_key(|error| self.line_at(start(error)));
        errors.into_iter().for_each(|error| self.note(self.syntax_problem(error)));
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
}
