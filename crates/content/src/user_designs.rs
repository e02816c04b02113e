//! Saving what the user designs into the user folder.

use std::path::{Path, PathBuf};

use ironwake_rules::{Class, RuleSet, Setup};

use crate::{
    class::class_flaws,
    document::{Source, same_name},
    drill::Drill,
    library::Library,
    limits,
    problem::Problem,
    rule_set::{self, RuleSetEntry, rule_set_text},
    scenario::setup_table,
    storage::{Home, file_stem_for},
};

impl Home {
    /// Writes the class `id`, or edits its file in place, and gives the path. It is written as
    /// its differences from `base`, if that is a class of the library that can serve. Classes
    /// that are based on it keep their stats.
    pub fn save_class(
        &self,
        library: &Library,
        id: &str,
        class: &Class,
        base: Option<&str>,
    ) -> Result<PathBuf, Problem> {
        let known = library.class(id).and_then(|entry| entry.path.clone());
        let path = known.unwrap_or_else(|| self.classes().join(file_stem_for(id) + ".toml"));
        if let Some(flaw) = class_flaws(class).first() {
            return Err(Problem::new(&path, format!("not saved: {flaw}")));
        }
        let existing = self.exists(&path).then(|| Source::open(self, &path)).transpose()?;
        if let Some(source) = &existing {
            library.read_class(source).or_first_error().map_err(|it| not_overwritten(&path, it))?;
        }
        let (id, built_in) = (Source::new(&path, "").id(), Library::builtin());
        let base = base.and_then(|base| match same_name(base, &id) {
            true => built_in.class(base),
            false => library.class(base).filter(|_| can_derive(library, &id, base)),
        });
        let base = base.map(|entry| (entry.id.as_str(), &*entry.class));
        let text = library.class_text(class, base, existing.as_ref().map(Source::text));
        self.pin_derived_classes(library, &id, class)?;
        self.write(&path, text).map(|()| path)
    }

    /// Before the class `id` becomes `new`, each file based on it spells out what would change.
    pub(crate) fn pin_derived_classes(
        &self,
        library: &Library,
        id: &str,
        new: &Class,
    ) -> Result<(), Problem> {
        let Some(old) = library.class(id) else { return Ok(()) };
        for entry in library.classes().iter().filter(|entry| !same_name(&entry.id, id)) {
            let (Some(path), Some(base)) = (&entry.path, entry.base.as_deref()) else { continue };
            let over =
                |class| library.class_text(&entry.class, Some((base, class)), Some(&entry.text));
            if same_name(base, id) && over(new) != over(&old.class) {
                self.write(path, over(new))?;
            }
        }
        Ok(())
    }

    /// Edits the file of `entry` in place, or else writes a new one, and gives the path.
    pub fn save_rule_set(
        &self,
        rules: &RuleSet,
        entry: Option<&RuleSetEntry>,
    ) -> Result<PathBuf, Problem> {
        let Some(path) = entry.and_then(|entry| entry.path.clone()) else {
            // A file with a built-in one's id would take its place.
            let is_taken = Library::builtin().rule_set(&file_stem_for(&rules.name)).is_some();
            let name = if is_taken { format!("my {}", rules.name) } else { rules.name.clone() };
            return self.write_new(&self.rule_sets(), &name, "toml", rule_set_text(rules, None));
        };
        let source = Source::open(self, &path)?;
        let was = rule_set::read_file(&source).or_first_error();
        let was = was.map_err(|error| not_overwritten(&path, error))?;
        self.write(&path, rule_set_text(rules, Some((source.text(), &was)))).map(|()| path)
    }

    /// Writes a new drill file, and gives the path.
    pub fn save_drill(&self, name: &str, drill: &Drill) -> Result<PathBuf, Problem> {
        self.write_new(&self.drills(), name, "toml", drill.to_text())
    }
}

fn not_overwritten(path: &Path, error: Problem) -> Problem {
    Problem::new(path, format!("not overwritten, as it has errors: {}", error.cause))
}

/// A scenario file that stands alone.
pub fn scenario_text(setup: &Setup) -> String {
    toml_edit::DocumentMut::from(setup_table(setup, Library::builtin().classes())).to_string()
}

/// Not if the chain of bases would loop, or be too long.
fn can_derive(library: &Library, id: &str, base: &str) -> bool {
    let parent = |id: &&str| {
        let entry = library.class(id).filter(|entry| entry.path.is_some())?;
        entry.base.as_deref().filter(|base| !same_name(base, id))
    };
    let mut chain = std::iter::successors(Some(base), parent).enumerate();
    chain.all(|(depth, ancestor)| !same_name(ancestor, id) && depth + 1 < limits::BASES)
}
