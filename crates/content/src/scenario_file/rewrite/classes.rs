//! Which id each ship's class goes by, and the `[classes]` that an edit calls for.

use std::sync::Arc;

use ironwake_rules::{Class, Setup, Unit};
use toml_edit::{DocumentMut, Item};

use crate::{
    class::{ClassScope, edit_class_table},
    document::{Table, Value, same_name},
    library::Library,
    scenario::unused_class_id,
};

type Named = (String, Arc<Class>);

/// How a file names its classes.
pub(super) struct Naming {
    /// By ship.
    pub(super) ships: Vec<String>,
    /// The id of each class that it carries, and that class's base.
    carried: Vec<(String, Option<Named>)>,
}

impl Naming {
    /// Of a scenario that has been read without errors.
    pub(super) fn read(table: &Table, scope: &ClassScope, library: &Library) -> Self {
        let fleet = |side| table.value.peek(side)?.peek("ships")?.list(usize::MAX);
        let ships = ["blue", "orange"].into_iter().filter_map(fleet).flatten();
        let scope = scope.carrying(table);
        let base_of = |class: Value| {
            let base = class.peek("base")?;
            let id = base.name()?;
            let replaced = library.class(&id).filter(|_| same_name(&id, class.key()));
            Some((id, replaced.map(|it| Arc::clone(&it.class)).or_else(|| scope.named(base))?))
        };
        let carried = table.optional("classes", Value::entries).unwrap_or_default().into_iter();
        Self {
            ships: ships.filter_map(|ship| ship.peek("class")?.name()).collect(),
            carried: carried.map(|class| (class.key().into(), base_of(class))).collect(),
        }
    }

    /// Gives `document` each class of `now` that it lacks, and returns the ids by ship.
    pub(super) fn carry(
        &self,
        document: &mut DocumentMut,
        before: &Setup,
        now: &Setup,
        library: &Library,
    ) -> Vec<String> {
        let classes = before.units.iter().map(|unit| Arc::clone(&unit.class));
        let written: Vec<Named> = self.ships.iter().cloned().zip(classes).collect();
        let built_in = (library.classes().iter())
            .filter(|entry| entry.path.is_none() && self.carried(&entry.id).is_none())
            .map(|entry| (entry.id.clone(), Arc::clone(&entry.class)));
        let mut known: Vec<Named> = written.iter().cloned().chain(built_in).collect();
        let bases = self.carried.iter().filter_map(|(id, base)| {
            base.as_ref().map(|it| it.0.clone()).filter(|base| !same_name(base, id))
        });
        let mut bases: Vec<String> = bases.collect();

        let id_of = |unit: &Unit| {
            let own = before.units.iter().position(|it| it.name == unit.name);
            let own = own.and_then(|index| written.get(index)).filter(|it| known.contains(it));
            let class = &unit.class;
            if let Some((id, _)) = own.into_iter().chain(&known).find(|it| it.1 == *class) {
                return id.clone();
            }
            let parent = (own.into_iter().chain(&known))
                .find(|it| it.1.name == class.name)
                .or(own.filter(|it| it.1.kind == class.kind))
                .cloned();
            let is_spare = |(id, old): &&Named| {
                now.units.iter().all(|unit| unit.class != *old)
                    && !bases.iter().any(|base| same_name(base, id))
            };
            let spare = parent.as_ref().filter(is_spare).and_then(|it| self.carried(&it.0));
            let was = spare.and(parent.clone()).map(|it| it.1);
            let (id, base) = spare.cloned().unwrap_or_else(|| {
                let carried = self.carried.iter().map(|it| &it.0);
                let taken = carried.chain(known.iter().map(|it| &it.0)).chain(&bases);
                let id = unused_class_id(class, |id| taken.clone().any(|it| same_name(it, id)));
                // The file would not stand alone on a class from the user's folder.
                let is_sent_along = |(id, _): &Named| {
                    self.carried(id).is_some()
                        || library.class(id).is_none_or(|entry| entry.path.is_none())
                };
                (id, parent.filter(is_sent_along))
            });
            write_class(document, &id, class, base.as_ref(), was.as_deref());
            bases.extend(base.map(|it| it.0));
            known.retain(|it| !same_name(&it.0, &id));
            known.push((id.clone(), Arc::clone(class)));
            id
        };
        now.units.iter().map(id_of).collect()
    }

    /// So that two ways of writing an id do not count as a change.
    pub(super) fn in_one_spelling(&self, ids: &[String]) -> Vec<String> {
        let first = |id| self.ships.iter().find(|it| same_name(it, id));
        ids.iter().map(|id| first(id).unwrap_or(id).clone()).collect()
    }

    fn carried(&self, id: &str) -> Option<&(String, Option<Named>)> {
        self.carried.iter().find(|it| same_name(&it.0, id))
    }
}

fn write_class(
    document: &mut DocumentMut,
    id: &str,
    class: &Class,
    base: Option<&Named>,
    was: Option<&Class>,
) {
    let classes = document.entry("classes").or_insert_with(|| {
        let mut classes = toml_edit::Table::new();
        classes.set_implicit(true);
        classes.into()
    });
    let Some(classes) = classes.as_table_like_mut() else { return };
    let base = base.map(|(id, class)| (id.as_str(), &**class));
    match classes.get_mut(id) {
        Some(Item::Table(table)) => edit_class_table(table, class, base, was),
        Some(Item::Value(value)) => {
            let mut table = value.as_inline_table().cloned().unwrap_or_default().into_table();
            edit_class_table(&mut table, class, base, was);
            let decor = value.decor().clone();
            *value = table.into_inline_table().into();
            *value.decor_mut() = decor;
        }
        _ => {
            let mut table = toml_edit::Table::new();
            edit_class_table(&mut table, class, base, was);
            classes.insert(id, table.into());
        }
    }
}
