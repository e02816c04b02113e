//! Adding what a link holds to the receiver's own files, and in the place of none.

use std::{
    path::{Path, PathBuf},
    sync::Arc,
};

use ironwake_rules::RuleSet;
use toml_edit::DocumentMut;

use super::{Shared, rules_text};
use crate::{
    document::Source,
    library::Library,
    limits,
    problem::Problem,
    scenario::setup_table,
    storage::{Home, file_stem_for, numbered},
};

/// The id under which the library has it, once that is loaded again.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Received {
    Class(String),
    Rules(String),
    System(String),
    Scenario(String),
}

impl Shared {
    /// Writes it as a new file, unless the library has the very same already.
    pub fn keep(&self, home: &Home, library: &Library) -> Result<Received, Problem> {
        let add = |folder: &Path, has_id: &dyn Fn(&str) -> bool, text: String| {
            let wanted = folder.join(format!("{}.toml", file_stem_for(self.name())));
            let id = |path: &Path| Source::new(path, "").id();
            let is_free = |path: &PathBuf| !has_id(&id(path)) && !home.exists(path);
            let path = numbered(&wanted).find(is_free).unwrap_or_default();
            home.write(&path, text).map(|()| id(&path))
        };
        match self {
            Self::Class(class, base) => {
                let same = library.classes().iter().find(|it| it.class == *class);
                let base = base.as_deref().and_then(|id| library.class(id));
                let base = base.map(|entry| (entry.id.as_str(), &*entry.class));
                // A draft outlives its file, and would give way to a new one.
                let has_draft =
                    |id: &str| home.exists(&home.class_drafts().join(format!("{id}.toml")));
                let has_id = |id: &str| library.class(id).is_some() || has_draft(id);
                let new = || add(&home.classes(), &has_id, library.class_text(class, base, None));
                same.map_or_else(new, |it| Ok(it.id.clone())).map(Received::Class)
            }
            Self::Rules(rules) => {
                let rules = named_apart(rules, library);
                let same = library.rule_sets().iter().find(|it| it.rules == rules);
                let has_id = |id: &str| library.rule_set(id).is_some();
                let new = || add(&home.rule_sets(), &has_id, rules_text(&rules));
                same.map_or_else(new, |it| Ok(it.id.clone())).map(Received::Rules)
            }
            Self::System(_, text) => {
                let same = library.systems().iter().find(|it| it.text == *text);
                let has_id = |id: &str| library.system(id).is_some();
                let new = || add(&home.systems(), &has_id, text.to_string());
                same.map_or_else(new, |it| Ok(it.id.clone())).map(Received::System)
            }
            Self::Scenario(setup) => {
                let same = library.scenarios().iter().find(|it| it.setup == *setup);
                let has_id = |id: &str| library.scenario(id).is_some();
                // It carries any built-in class that the receiver has changed.
                let mut unchanged = Library::builtin().classes().to_vec();
                unchanged
                    .retain(|it| library.class(&it.id).is_some_and(|own| own.class == it.class));
                let text = || DocumentMut::from(setup_table(setup, &unchanged)).to_string();
                let new = || add(&home.scenarios(), &has_id, text());
                same.map_or_else(new, |it| Ok(it.id.clone())).map(Received::Scenario)
            }
        }
    }
}

/// The game picks a rule set by its name, so that must be no other's.
fn named_apart(rules: &RuleSet, library: &Library) -> Arc<RuleSet> {
    let title = rules.title();
    let stem: String = title.chars().take(limits::NAME_LENGTH - 6).collect();
    let names = std::iter::once(title.into()).chain((2..).map(|number| format!("{stem} {number}")));
    let is_free = |named: &Arc<RuleSet>| {
        library.rule_sets().iter().all(|it| it.rules.name != named.name || it.rules == *named)
    };
    names.map(|name| rules.edited(|it| it.name = name)).find(is_free).unwrap_or_default()
}
