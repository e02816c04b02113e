//! Every class, scenario, rule set and damage system that the game can offer: the built-in ones, and the user's.

use std::{
    path::{Path, PathBuf},
    sync::{Arc, LazyLock},
};

use include_dir::{Dir, include_dir};
use ironwake_rules::{Class, RuleSet, Setup};

use crate::{
    class::{
        ClassBase, ClassEntry, ClassScope, Definition, class_text, class_text_in_full, read_family,
        with_its_system,
    },
    document::{ByName, Checked, Document, Source, same_name},
    problem::Problem,
    rule_set::{self, RuleSetEntry, STANDARD_ID},
    scenario::Scenario,
    storage::Home,
    system::{SystemEntry, Systems},
};

static CLASSES: Dir = include_dir!("$CARGO_MANIFEST_DIR/../../assets/classes");
static RULE_SETS: Dir = include_dir!("$CARGO_MANIFEST_DIR/../../assets/rules");
static SCENARIOS: Dir = include_dir!("$CARGO_MANIFEST_DIR/../../assets/scenarios");

#[derive(Clone, Debug, Default)]
pub struct Library {
    classes: ByName<ClassEntry>,
    scenarios: ByName<ScenarioEntry>,
    rule_sets: ByName<RuleSetEntry>,
    systems: Systems,
    /// What files are read under, before their own `[rules]`.
    rules: Arc<RuleSet>,
    problems: Vec<Problem>,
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
            let mut library =
                Library { systems: Systems::built_in().clone(), ..Library::default() };
            library.add_rule_sets(&Source::embedded(&RULE_SETS), false);
            library.add_classes(&Source::embedded(&CLASSES), false);
            library.add_scenarios(&Source::embedded(&SCENARIOS), false);
            library
        });
        BUILTIN.clone()
    }

    /// A user's file replaces the built-in one of the same id. Bad files are left out.
    pub fn load(home: &Home) -> Self {
        let mut library = Self::builtin();
        let rule_sets = library.open_all(home, &home.rule_sets());
        library.add_rule_sets(&rule_sets, true);
        let systems = library.open_all(home, &home.systems());
        let errors = library.systems.add(&systems, true);
        library.problems.extend(errors);
        let classes = library.open_all(home, &home.classes());
        let built_in = library.classes.clone();
        if !library.systems.entries.starts_with(&Systems::built_in().entries) {
            library.add_classes(&Source::embedded(&CLASSES), false);
        }
        library.add_classes(&classes, true);
        if !library.classes.starts_with(&built_in) {
            // A house rule holds in the built-in scenarios too.
            library.add_scenarios(&Source::embedded(&SCENARIOS), false);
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

    /// The built-in ones by id, then the user's.
    pub fn systems(&self) -> &[SystemEntry] {
        &self.systems.entries
    }

    pub fn system(&self, id: &str) -> Option<&SystemEntry> {
        self.systems.entries.named(id)
    }

    /// As [`class_text`], and carrying its damage system unless this library or its base has that.
    pub fn class_text(
        &self,
        class: &Class,
        base: Option<ClassBase>,
        existing: Option<&str>,
    ) -> String {
        with_its_system(&class_text(class, base, existing), class, base, &self.systems)
    }

    /// As [`class_text_in_full`], and carrying its damage system unless this library has that.
    pub fn class_text_in_full(&self, class: &Class) -> String {
        with_its_system(&class_text_in_full(class), class, None, &self.systems)
    }

    /// The standard one, the other built-in ones, and then the user's.
    pub fn rule_sets(&self) -> &[RuleSetEntry] {
        &self.rule_sets
    }

    pub fn rule_set(&self, id: &str) -> Option<&RuleSetEntry> {
        self.rule_sets.named(id)
    }

    /// The one file of the user's that has a rule set of this name.
    pub fn own_rule_set(&self, name: &str) -> Option<&RuleSetEntry> {
        let mut own = self.rule_sets.iter().filter(|it| it.path.is_some() && it.rules.name == name);
        own.next().filter(|_| own.next().is_none())
    }

    /// One that reads every file under these rules, with the file's own `[rules]` on top.
    pub fn under(self, rules: &Arc<RuleSet>) -> Self {
        Self { rules: Arc::clone(rules), ..self }
    }

    pub fn rules(&self) -> &Arc<RuleSet> {
        &self.rules
    }

    /// A scenario under this library's `rules`, which a ship's starting damage may not fit.
    pub fn setup_of(&self, entry: &ScenarioEntry) -> Result<Arc<Setup>, Vec<Problem>> {
        if self.rules == *RuleSet::standard() {
            return Ok(Arc::clone(&entry.setup));
        }
        let path = entry
            .path
            .clone()
            .unwrap_or_else(|| Path::new(Source::BUILT_IN).join(format!("{}.toml", entry.id)));
        Ok(self.read_scenario(&Source::new(path, &entry.text)).into_result()?.setup.into())
    }

    pub fn class(&self, id: &str) -> Option<&ClassEntry> {
        self.classes.named(id)
    }

    pub fn scenario(&self, id: &str) -> Option<&ScenarioEntry> {
        self.scenarios.named(id)
    }

    /// The one that a battle was set up from, unless its file has changed since.
    pub fn scenario_of(&self, setup: &Arc<Setup>) -> Option<&ScenarioEntry> {
        // Two files may hold equal setups, so it takes the very same one if it can.
        let twins = self.scenarios.iter().filter(|entry| entry.setup == *setup);
        twins.min_by_key(|entry| !Arc::ptr_eq(&entry.setup, setup))
    }

    /// The next in the suggested order, which is the menu's with the lessons first.
    pub fn scenario_after(&self, id: &str) -> Option<&ScenarioEntry> {
        let those = |tutorial| self.scenarios.iter().filter(move |it| it.tutorial == tutorial);
        those(true).chain(those(false)).skip_while(|entry| entry.id != id).nth(1)
    }

    /// Why each file that was left out could not be used.
    pub fn problems(&self) -> &[Problem] {
        &self.problems
    }

    /// The classes that a file can name.
    pub fn scope<'a>(&'a self, source: &'a Source) -> ClassScope<'a> {
        ClassScope::new(&self.classes, &self.systems, vec![source]).under(&self.rules)
    }

    /// A class file from anywhere.
    pub fn read_class(&self, source: &Source) -> Checked<Arc<Class>> {
        let scope = self.scope(source);
        source.checked(source.parse().and_then(|document| scope.read(document.root())))
    }

    /// A scenario file from anywhere.
    pub fn read_scenario(&self, source: &Source) -> Checked<Scenario> {
        source.read(|table| Scenario::read(table, &self.scope(source)))
    }

    /// A rule set's file from anywhere.
    pub fn read_rule_set(&self, source: &Source) -> Checked<Arc<RuleSet>> {
        rule_set::read_file(source)
    }

    fn add_rule_sets(&mut self, sources: &[Source], on_disk: bool) {
        for source in sources {
            if on_disk && same_name(&source.id(), STANDARD_ID) {
                let cause = "the standard rules cannot be replaced; give the file another name";
                self.problems.push(Problem::new(source.path(), cause));
            } else if let Some(rules) = self.keep(rule_set::read_file(source)) {
                let (path, text) = (on_disk.then(|| source.path().into()), source.text().into());
                self.rule_sets
                    .insert(&source.id(), RuleSetEntry { id: source.id(), rules, path, text });
            }
        }
        let order = |it: &RuleSetEntry| (it.id != STANDARD_ID, it.path.is_some(), it.id.clone());
        self.rule_sets.sort_by(|a, b| order(a).cmp(&order(b)));
    }

    fn open_all(&mut self, home: &Home, folder: &Path) -> Vec<Source> {
        let (sources, problems) = Source::open_all(home, folder);
        self.problems.extend(problems);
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
        let classes =
            read_family(&family, &ClassScope::new(&self.classes, &self.systems, Vec::new()));
        for ((source, Definition { id, value }), class) in sources.iter().zip(family).zip(classes) {
            let Some(class) = self.keep(source.checked(class)) else { continue };
            let base = value.and_then(|value| value.peek("base")?.as_str()).map(str::to_owned);
            let (path, text) = (on_disk.then(|| source.path().into()), source.text().into());
            self.classes.insert(&source.id(), ClassEntry { id, class, path, base, text });
        }
    }

    fn add_scenarios(&mut self, sources: &[Source], on_disk: bool) {
        for source in sources {
            let scenario = source.read(|it| {
                Scenario::read(it, &ClassScope::new(&self.classes, &self.systems, Vec::new()))
            });
            let Some(Scenario { setup, tutorial, order }) = self.keep(scenario) else { continue };
            let (path, text) = (on_disk.then(|| source.path().into()), source.text().into());
            let (id, setup) = (source.id(), Arc::new(setup));
            self.scenarios
                .insert(&source.id(), ScenarioEntry { id, setup, tutorial, order, path, text });
        }
        self.scenarios.sort_by(|a, b| (a.order, &a.id).cmp(&(b.order, &b.id)));
    }

    fn keep<T>(&mut self, checked: Checked<T>) -> Option<T> {
        self.problems.extend(checked.problems.into_iter().filter(|problem| !problem.is_warning));
        checked.content
    }
}
