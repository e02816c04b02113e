//! The file that a scenario was opened from, and saving to it or to a copy of it.

mod rewrite;

use std::{
    path::{Path, PathBuf},
    sync::Arc,
};

use toml_edit::DocumentMut;

use self::rewrite::rewritten;
use crate::{
    document::Source,
    library::{Library, ScenarioEntry},
    limits,
    problem::Problem,
    scenario::{Scenario, scenario_table, setup_flaws},
    storage::{Home, file_stem_for},
};

#[derive(Clone, Debug, PartialEq)]
pub struct ScenarioFile {
    /// `None` for a built-in one.
    pub path: Option<PathBuf>,
    /// As it was opened or last saved.
    pub text: Arc<str>,
}

impl From<&ScenarioEntry> for ScenarioFile {
    fn from(entry: &ScenarioEntry) -> Self {
        Self { path: entry.path.clone(), text: Arc::clone(&entry.text) }
    }
}

impl ScenarioFile {
    pub fn open(home: &Home, path: &Path) -> Result<Self, Problem> {
        Ok(Self { path: Some(path.into()), text: Source::open(home, path)?.text().into() })
    }

    /// What it holds, which need not be fit to play.
    pub fn read(&self, library: &Library) -> Result<Scenario, Problem> {
        let source = self.source();
        source
            .read(|table| Scenario::read_unchecked(table, &library.scope(&source)))
            .or_first_error()
    }

    fn source(&self) -> Source {
        Source::new(self.path.as_deref().unwrap_or(Path::new("(built in)")), &self.text)
    }

    /// `text` with the byte-order mark and the line ends that the file has on disk.
    fn in_its_style(&self, home: &Home, text: &str) -> String {
        let stored = self.path.as_ref().map(|it| home.read_bytes(it, limits::FILE_MEBIBYTES));
        let stored = stored.and_then(Result::ok).unwrap_or_default();
        let mark = if stored.starts_with("\u{feff}".as_bytes()) { "\u{feff}" } else { "" };
        let end = if stored.windows(2).any(|it| it == b"\r\n") { "\r\n" } else { "\n" };
        format!("{mark}{}", text.replace('\n', end))
    }
}

/// As a file that stands alone.
fn in_full(scenario: &Scenario) -> String {
    DocumentMut::from(scenario_table(scenario, Library::builtin().classes())).to_string()
}

impl Home {
    /// Edits the user's file in place, unless another program has changed it since it was opened.
    pub fn save_scenario(
        &self,
        scenario: &Scenario,
        file: &ScenarioFile,
        library: &Library,
    ) -> Result<ScenarioFile, Problem> {
        let source = file.source();
        let refusal = |cause: &str| {
            Problem::new(source.path(), format!("not saved: {cause}; Save as makes a new file"))
        };
        let path = file.path.as_deref().ok_or_else(|| refusal("it is built in"))?;
        check(scenario, path)?;
        let is_there = self.exists(path);
        if is_there && ScenarioFile::open(self, path)? != *file {
            return Err(refusal("the file has changed since it was opened"));
        }
        let text = rewritten(&source, scenario, library).map_err(|it| refusal(&it.cause))?;
        if !is_there || text != *file.text {
            self.write(path, file.in_its_style(self, &text))?;
        }
        Ok(ScenarioFile { path: Some(path.into()), text: text.into() })
    }

    /// Writes a new file: a copy of `original` with the edits, or else one that stands alone.
    pub fn save_scenario_as(
        &self,
        scenario: &Scenario,
        original: Option<&ScenarioFile>,
        library: &Library,
    ) -> Result<ScenarioFile, Problem> {
        let name = &scenario.setup.name;
        // A file with a built-in scenario's id would take its place in the menu.
        let is_taken = Library::builtin().scenario(&file_stem_for(name)).is_some();
        let name = if is_taken { format!("my {name}") } else { name.clone() };
        let path = self.unused_path(&self.scenarios(), &name, "toml");
        check(scenario, &path)?;
        let copy = original.and_then(|file| rewritten(&file.source(), scenario, library).ok());
        let text = copy.unwrap_or_else(|| in_full(scenario));
        self.write(&path, original.map_or(text.clone(), |it| it.in_its_style(self, &text)))?;
        Ok(ScenarioFile { path: Some(path), text: text.into() })
    }
}

fn check(scenario: &Scenario, path: &Path) -> Result<(), Problem> {
    let flaw = setup_flaws(&scenario.setup).into_iter().next();
    flaw.map_or(Ok(()), |flaw| Err(Problem::new(path, format!("not saved: {}", flaw.cause))))
}
