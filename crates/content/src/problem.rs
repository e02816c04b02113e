//! Something wrong with a file: which file, which line, and why.

use std::{fmt, io, ops::Range, path::Path};

use annotate_snippets::{AnnotationKind, Level, Renderer, Snippet};

use crate::text::{one_line, printable};

#[derive(Clone, Debug, PartialEq, Eq, Hash, thiserror::Error)]
pub struct Problem {
    pub file: String,
    pub line: Option<usize>,
    pub cause: String,
    /// The file can be used in spite of it.
    pub is_warning: bool,
    /// The line's text, and the bytes of it that are at fault.
    pub(crate) excerpt: Option<Box<(String, Range<usize>)>>,
}

impl Problem {
    /// Of a file that could not be read.
    pub fn first_error(problems: Vec<Self>) -> Self {
        let error = problems.into_iter().find(|problem| !problem.is_warning);
        error.unwrap_or_else(|| Self::new(Path::new("The file"), "it cannot be read"))
    }

    /// With a file as a whole.
    pub fn new(file: &Path, cause: impl Into<String>) -> Self {
        let file = file.display().to_string();
        Self { file, line: None, cause: cause.into(), is_warning: false, excerpt: None }
    }

    pub(crate) fn unreadable(file: &Path, error: &io::Error) -> Self {
        Self::new(file, format!("cannot read it: {error}"))
    }

    /// For a terminal: as `Display`, with the line quoted and the fault underlined.
    pub fn annotated(&self) -> String {
        let level = if self.is_warning { Level::WARNING } else { Level::ERROR };
        let quoted = self.excerpt.iter().zip(self.line).map(|(excerpt, line)| {
            let fault = AnnotationKind::Primary.span(excerpt.1.clone());
            Snippet::source(&excerpt.0).line_start(line).annotation(fault)
        });
        let report = [level.primary_title(self.to_string()).elements(quoted)];
        printable(&Renderer::plain().render(&report))
    }
}

impl fmt::Display for Problem {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let line = self.line.map(|line| format!(":{line}")).unwrap_or_default();
        write!(f, "{}{line}: {}", one_line(&self.file), one_line(&self.cause))
    }
}
