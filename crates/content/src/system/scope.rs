//! Finding the system that a class's damage table is named for.

use std::{cell::RefCell, collections::HashMap, rc::Rc};

use ironwake_rules::{Class, DamageTable, models::system::SystemTable};

use super::{
    installed::{Systems, read_system_file},
    read::{could_be_an_id, read_system},
};
use crate::{
    document::{ByName, Source, Table, Value, same_name},
    limits,
};

/// The systems that a class can name: those that it or its file carries, then its base's, then the
/// library's, then files beside it.
#[derive(Clone)]
pub(crate) struct SystemScope<'a> {
    library: &'a Systems,
    /// `None` for one that has errors.
    carried: ByName<(String, Option<SystemTable>)>,
    file: Option<&'a Source>,
    /// Each file beside it that has been read, or why that cannot be used.
    opened: Rc<RefCell<HashMap<String, Result<SystemTable, String>>>>,
}

impl<'a> SystemScope<'a> {
    pub(crate) fn new(library: &'a Systems, file: Option<&'a Source>) -> Self {
        Self { library, carried: ByName::default(), file, opened: Rc::default() }
    }

    pub(crate) fn library(&self) -> &'a Systems {
        self.library
    }

    /// With those under a table's `systems` key as well.
    pub(crate) fn carrying(&self, table: &Table) -> Self {
        let mut values = table.optional("systems", Value::entries).unwrap_or_default();
        if let Some(extra) = values.get(limits::CARRIED_SYSTEMS) {
            extra.fault(format!("a file carries at most {} systems", limits::CARRIED_SYSTEMS));
            values.clear();
        }
        let mut scope = self.clone();
        for value in values {
            scope
                .carried
                .insert(value.key(), (value.key().into(), read_system(value.key(), value)));
        }
        scope
    }

    /// Every one that is known and sound, with the default for each of its stats.
    pub(crate) fn all(&self) -> impl Iterator<Item = &SystemTable> {
        let carried = self.carried.iter().filter_map(|it| it.1.as_ref());
        carried.chain(self.library.entries.iter().map(|entry| &entry.table))
    }

    /// The system that a key of a class names, if it names one. The inner `None` is for one that
    /// has errors.
    pub(crate) fn named(&self, value: Value, base: Option<&Class>) -> Option<Option<SystemTable>> {
        let id = Some(value.key()).filter(|id| value.is_table() && could_be_an_id(id))?;
        if let Some((_, carried)) = self.carried.named(id) {
            return Some(carried.clone());
        }
        if let Some(table) = base.and_then(|it| it.table.as_system())
            && same_name(table.system().id.as_str(), id)
        {
            return Some(Some(table.clone()));
        }
        if let Some(entry) = self.library.entries.named(id) {
            return Some(Some(entry.table.clone()));
        }
        let broken = self.library.broken.named(id).cloned().map(Err);
        Some(match self.beside(id).or(broken)? {
            Ok(table) => Some(table),
            Err(problem) => value.refuse(format!("the system `{id}` cannot be used: {problem}")),
        })
    }

    fn beside(&self, id: &str) -> Option<Result<SystemTable, String>> {
        let (file, home) = (self.file?, self.file?.home()?);
        let path = file.path().with_file_name(format!("{id}.toml"));
        let open = || {
            let source = Source::open(home, &path).map_err(|problem| problem.to_string())?;
            read_system_file(&source).into_result().map_err(|problems| {
                problems
                    .iter()
                    .filter(|it| !it.is_warning)
                    .take(1)
                    .map(|it| it.to_string())
                    .collect()
            })
        };
        let is_there = home.is_file(&path) && path != file.path();
        is_there.then(|| self.opened.borrow_mut().entry(id.into()).or_insert_with(open).clone())
    }

    /// A class's table under the carried system that replaces its own, if there is one.
    pub(crate) fn replacing(&self, table: &DamageTable) -> Option<DamageTable> {
        let old = table.as_system()?;
        let new = self.carried.named(table.name())?.1.clone()?;
        (new.system() != old.system()).then(|| new.with_stats_of(old).into())
    }
}
