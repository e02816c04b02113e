//! The shipyard's files: one for the yard, and one for each class that was worked on.

use std::{
    path::{Path, PathBuf},
    sync::Arc,
};

use ironwake_rules::RuleSet;
use toml_edit::{ArrayOfTables, value};

use super::file;
use crate::{
    class::{ClassEntry, ClassScope, class_table},
    document::{Table, Value},
    drill::{Drill, read_unweighed},
    problem::Problem,
    rule_set::{read_rules, rules_table},
    storage::Home,
};

/// The steps that Undo can still take after a restart, and the room for them in the file.
const EARLIER_STEPS: usize = 10;
const MOST_BYTES: usize = 1 << 20;

#[derive(Clone, Debug, PartialEq)]
pub struct YardDraft {
    /// The id of the class that is open.
    pub open: String,
    pub rules: Arc<RuleSet>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct ClassDraft {
    /// The class as the library last had it, so that the draft outlives its file.
    pub saved: ClassEntry,
    /// The design, with the firing range's record.
    pub now: Drill,
    /// The same as it was before each edit, the oldest first.
    pub earlier: Vec<Drill>,
}

impl YardDraft {
    pub fn read(home: &Home) -> Result<Option<Self>, Problem> {
        file::read(home, &Self::path(home), |table, _| {
            let (open, rules) = (table.require("open"), read_rules(table, RuleSet::standard()));
            Some(Self { open: open?.prose()?, rules })
        })
    }

    pub fn write(&self, home: &Home) -> Result<(), Problem> {
        let mut document = file::new_document();
        document["open"] = value(&self.open);
        document["rules"] = rules_table(&self.rules);
        home.write(&Self::path(home), document.to_string())
    }

    fn path(home: &Home) -> PathBuf {
        home.drafts().join("shipyard.toml")
    }
}

impl ClassDraft {
    pub fn read_all(home: &Home) -> Vec<Result<Self, Problem>> {
        let read = |path: &PathBuf| {
            file::read(home, path, |table, scope| Self::read(table, scope, path, home))
        };
        home.list(&home.class_drafts(), "toml")
            .iter()
            .filter_map(|it| read(it).transpose())
            .collect()
    }

    fn read(table: &Table, scope: &ClassScope, path: &Path, home: &Home) -> Option<Self> {
        let has_file = table.optional("has_file", Value::flag).unwrap_or(false);
        let base = table.optional("base", Value::name);
        let step = |value: Value| value.read_table(|it| read_unweighed(it, scope));
        let earlier = table.list("earlier", EARLIER_STEPS).into_iter().filter_map(step).collect();
        let now = table.require("now").and_then(step);
        let saved = ClassEntry {
            class: scope.read(table.require("saved")?)?,
            id: path.file_stem()?.to_string_lossy().into(),
            path: has_file.then_some(home.classes().join(path.file_name()?)),
            base,
            text: Arc::default(),
        };
        Some(Self { saved, now: now?, earlier })
    }

    pub fn write(&self, home: &Home) -> Result<(), Problem> {
        let recent = &self.earlier[self.earlier.len().saturating_sub(EARLIER_STEPS)..];
        let text = Some(self.text(recent)).filter(|text| text.len() <= MOST_BYTES);
        // An id is the name of a class's file, so it can name this one.
        let path = home.class_drafts().join(format!("{}.toml", self.saved.id));
        home.write(&path, text.unwrap_or_else(|| self.text(&[])))
    }

    fn text(&self, earlier: &[Drill]) -> String {
        let mut document = file::new_document();
        document["has_file"] = value(self.saved.path.is_some());
        document.extend(self.saved.base.as_ref().map(|base| ("base", base)));
        document["now"] = self.now.to_table().into();
        document["saved"] = class_table(&self.saved.class).into();
        document["earlier"] = earlier.iter().map(Drill::to_table).collect::<ArrayOfTables>().into();
        document.to_string()
    }
}
