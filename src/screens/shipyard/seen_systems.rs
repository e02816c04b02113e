//! How a design takes up an edit to its damage system's file, and keeps its unsaved changes.

use ironwake_content::Library;
use ironwake_rules::{Class, DamageTable};

/// The library's, with their default stats.
#[derive(Clone)]
pub(super) struct SeenSystems(Vec<DamageTable>);

impl SeenSystems {
    pub(super) fn of(library: &Library) -> Self {
        Self(library.systems().iter().map(|entry| entry.table.clone().into()).collect())
    }

    /// The design under the library's systems as they now are. `was` and `is` are its class as it
    /// is saved. `None` if no system concerns it, or if the class's own file has changed.
    pub(super) fn follow(
        &self,
        design: &Class,
        [was, is]: [&Class; 2],
        library: &Library,
    ) -> Option<Class> {
        let rules = |table: &DamageTable| table.as_system().map(|it| it.system().clone());
        let is_system_edited = rules(&was.table) != rules(&is.table);
        let only_system = Class { table: is.table.clone(), ..was.clone() };
        if was != is && !(is_system_edited && *is == only_system) {
            return None;
        }
        let name = design.table.name();
        let (old, mut table) = match self.0.iter().find(|it| rules(it) == rules(&design.table)) {
            _ if is_system_edited && name == was.table.name() => (&was.table, is.table.clone()),
            Some(seen) if name != was.table.name() => {
                (seen, library.system(name)?.table.clone().into())
            }
            _ => return Some(design.clone()),
        };
        for stat in old.stats() {
            let tuned = design.table.get(stat.key).filter(|&it| Some(it) != old.get(stat.key));
            tuned.into_iter().for_each(|value| table.set(stat.key, value));
        }
        Some(Class { table, ..design.clone() })
    }
}
