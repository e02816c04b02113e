//! Every class and scenario that the game can offer: the built-in ones, and the user's.

use std::{
    path::{Path, PathBuf},
    sync::{Arc, LazyLock},
};

use include_dir::{Dir, include_dir};
use ironwake_rules::{Class, Setup};

use crate::{
    ClassScope, Home, Problem, Scenario,
    class::{Definition, read_family},
    document::{Checked, Document, Source, same_name},
};

static CLASSES: Dir = include_dir!("$CARGO_MANIFEST_DIR/../../assets/classes");
static SCENARIOS: Dir = include_dir!("$CARGO_MANIFEST_DIR/../../assets/scenarios");

#[derive(Clone, Debug, Default)]
pub struct Library {
    classes: Vec<ClassEntry>,
    scenarios: Vec<ScenarioEntry>,
    problems: Vec<Problem>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct ClassEntry {
    pub id: String,
    pub class: Arc<Class>,
    /// `None` for a built-in one.
    pub path: Option<PathBuf>,
    /// The id of the class that it starts from. If that is its own, it replaces a built-in one.
    pub base: Option<String>,
    /// Its file, as written.
    pub text: Arc<str>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct ScenarioEntry {
    pub id: String,
    pub setup: Arc<Setup>,
    pub tutorial: bool,
    pub order: i32,
    /// `None` for a built-in one.
    pub path: Option<PathBuf>,
    /// Its file, as written.
    pub text: Arc<str>,
}

impl Library {
    pub fn builtin() -> Self {
        static BUILTIN: LazyLock<Library> = LazyLock::new(|| {
            let mut library = Library::default();
            library.add_classes(&embedded(&CLASSES), false);
            library.add_scenarios(&embedded(&SCENARIOS), false);
            library
        });
        BUILTIN.clone()
    }

    /// A user's file replaces the built-in one of the same id. Bad files are left out.
    pub fn load(home: &Home) -> Self {
        let mut library = Self::builtin();
        let classes = library.open_all(home, &home.classes());
        let built_in = library.classes.clone();
        library.add_classes(&classes, true);
        if !library.classes.starts_with(&built_in) {
            // A house rule holds in the built-in scenarios too.
            library.add_scenarios(&embedded(&SCENARIOS), false);
        }
        let scenarios = library.open_all(home, &home.scenarios());
        library.add_scenarios(&scenarios, true);
        library
    }

    /// The built-in ones by id, then the user's.
    pub fn classes(&self) -> &[ClassEntry] {
        &self.classes
    }

    /// In menu order.
    pub fn scenarios(&self) -> &[ScenarioEntry] {
        &self.scenarios
    }

    pub fn class(&self, id: &str) -> Option<&ClassEntry> {
        self.classes.iter().find(|entry| same_name(&entry.id, id))
    }

    pub fn scenario(&self, id: &str) -> Option<&ScenarioEntry> {
        self.scenarios.iter().find(|entry| same_name(&entry.id, id))
    }

    /// Why each file that was left out could not be used.
    pub fn problems(&self) -> &[Problem] {
        &self.problems
    }

    /// A class file from anywhere.
    pub fn read_class(&self, source: &Source) -> Checked<Arc<Class>> {
        let scope = ClassScope::new(self, source);
        source.checked(source.parse().and_then(|document| scope.read(document.root())))
    }

    /// A scenario file from anywhere.
    pub fn read_scenario(&self, source: &Source) -> Checked<Scenario> {
        source.read(|table| Scenario::read(table, &ClassScope::new(self, source)))
    }

    fn open_all(&mut self, home: &Home, folder: &Path) -> Vec<Source> {
        let mut sources: Vec<Source> = Vec::new();
        for path in home.list(folder, "toml") {
            let source = Source::open(home, &path).and_then(|source| {
                match sources.iter().find(|other| same_name(&other.id(), &source.id())) {
                    Some(twin) => {
                        Err(Problem::new(&path, format!("its id is taken by `{}`", twin.id())))
                    }
                    None => Ok(source),
                }
            });
            sources.extend(source.map_err(|problem| self.problems.push(problem)));
        }
        sources
    }

    fn add_classes(&mut self, sources: &[Source], on_disk: bool) {
        let documents: Vec<_> = sources.iter().map(Source::parse).collect();
        let family: Vec<_> = (sources.iter().zip(&documents))
            .map(|(source, it)| Definition {
                id: source.id(),
                value: it.as_ref().map(Document::root),
            })
            .collect();
        let classes = read_family(&family, &ClassScope::of(&self.classes));
        for ((source, Definition { id, value }), class) in sources.iter().zip(family).zip(classes) {
            let Some(class) = self.keep(source.checked(class)) else { continue };
            let base = value.and_then(|value| value.peek("base")?.as_str()).map(str::to_owned);
            let (path, text) = (on_disk.then(|| source.path().into()), source.text().into());
            let entry = ClassEntry { id, class, path, base, text };
            match self.classes.iter_mut().find(|known| same_name(&known.id, &entry.id)) {
                Some(known) => *known = entry,
                None => self.classes.push(entry),
            }
        }
    }

    fn add_scenarios(&mut self, sources: &[Source], on_disk: bool) {
        for source in sources {
            let scenario = source.read(|it| Scenario::read(it, &ClassScope::of(&self.classes)));
            let Some(Scenario { setup, tutorial, order }) = self.keep(scenario) else { continue };
            let (path, text) = (on_disk.then(|| source.path().into()), source.text().into());
            let (id, setup) = (source.id(), Arc::new(setup));
            self.scenarios.retain(|known| !same_name(&known.id, &id));
            self.scenarios.push(ScenarioEntry { id, setup, tutorial, order, path, text });
        }
        self.scenarios.sort_by(|a, b| (a.order, &a.id).cmp(&(b.order, &b.id)));
    }

    fn keep<T>(&mut self, checked: Checked<T>) -> Option<T> {
        self.problems.extend(checked.problems.into_iter().filter(|problem| !problem.is_warning));
        checked.content
    }
}

fn embedded(folder: &Dir) -> Vec<Source> {
    let files =
        folder.files().filter(|file| file.path().extension().is_some_and(|it| it == "toml"));
    let mut sources: Vec<_> = files
        .map(|file| {
            let text = String::from_utf8_lossy(file.contents());
            Source::new(Path::new("(built in)").join(file.path()), &text)
        })
        .collect();
    sources.sort_by_key(Source::id);
    sources
}
