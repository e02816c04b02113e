//! Writing a class as TOML, over the file that it came from if there is one.

use ironwake_rules::{Class, DamageTable, Weapon};
use serde::Serialize;
use toml::{Table as Keys, Value as Plain};
use toml_edit::{ArrayOfTables, DocumentMut, Item, RawString, Table, TableLike};

use super::VERSION;
use crate::{
    document::to_toml,
    system::{Systems, carry_system},
};

/// A class to start from, and its id.
pub type ClassBase<'a> = (&'a str, &'a Class);

/// Only the keys that differ from the base, or from the defaults. `existing` is a class file to
/// edit: its comments, order and layout are kept, and so are keys that it spells out needlessly.
pub fn class_text(class: &Class, base: Option<ClassBase>, existing: Option<&str>) -> String {
    let mut document: DocumentMut = existing.and_then(|text| text.parse().ok()).unwrap_or_default();
    let wanted = file_keys(class, base);
    let implied = base.map_or_else(|| defaults(class), |(_, base)| class_keys(base));
    Writer { class, in_full: false }.merge(document.as_table_mut(), &wanted, &implied);
    document.to_string()
}

/// Every key, the defaults included.
pub fn class_text_in_full(class: &Class) -> String {
    let mut document = DocumentMut::new();
    let wanted = file_keys(class, None);
    Writer { class, in_full: true }.merge(document.as_table_mut(), &wanted, &Keys::new());
    document.to_string()
}

/// For a file that carries a class within it.
pub(crate) fn class_table(class: &Class) -> Table {
    let mut table = Table::new();
    Writer { class, in_full: false }.merge(&mut table, &class_keys(class), &defaults(class));
    carry_unless_known(&mut table, class, None, Systems::built_in());
    table
}

/// A class's file, made to carry its damage system unless its base or `known` has that.
pub(crate) fn with_its_system(
    text: &str,
    class: &Class,
    base: Option<ClassBase>,
    known: &Systems,
) -> String {
    let mut document: DocumentMut = text.parse().unwrap_or_default();
    carry_unless_known(document.as_table_mut(), class, base, known);
    document.to_string()
}

fn carry_unless_known(table: &mut Table, class: &Class, base: Option<ClassBase>, known: &Systems) {
    let Some(own) = class.table.as_system() else { return carry_system(table, None) };
    let is_known = match base.and_then(|(_, base)| base.table.as_system()) {
        Some(of_base) if of_base.system().id == own.system().id => of_base.system() == own.system(),
        _ => known.has(own),
    };
    carry_system(table, (!is_known).then_some(own.system()));
}

/// A damage system is only named, by the table that holds its stats.
fn class_keys(class: &Class) -> Keys {
    let Some(table) = class.table.as_system() else { return keys_of(class) };
    let stand_in = DamageTable::stand_in();
    let mut keys =
        without(keys_of(&Class { table: stand_in.clone(), ..class.clone() }), &[stand_in.name()]);
    let stats = table.system().stats.iter().zip(table.values());
    let stats: Keys =
        stats.map(|(stat, &value)| (stat.label.key.to_string(), value.into())).collect();
    keys.insert(class.table.name().into(), stats.into());
    keys
}

/// As `class_text`, for a class that a file carries. `was` is what the table says now, if anything.
pub(crate) fn edit_class_table(
    table: &mut Table,
    class: &Class,
    base: Option<ClassBase>,
    was: Option<&Class>,
) {
    let mut implied = base.map_or_else(|| defaults(class), |(_, base)| class_keys(base));
    implied.insert("version".into(), VERSION.into());
    Writer { class, in_full: false }.merge(table, &file_keys(class, base), &implied);
    match (class.table.as_system(), was.and_then(|it| it.table.as_system())) {
        (Some(new), Some(old)) if new.system() == old.system() => {}
        _ => carry_unless_known(table, class, base, Systems::built_in()),
    }
}

fn file_keys(class: &Class, base: Option<ClassBase>) -> Keys {
    let mut wanted = Keys::from_iter([("version".into(), VERSION.into())]);
    wanted.extend(base.map(|(id, _)| ("base".into(), id.into())));
    wanted.extend(class_keys(class));
    if class.leaks.is_none() && base.is_some_and(|(_, base)| base.leaks.is_some()) {
        wanted.insert("leaks".into(), false.into());
    }
    wanted
}

fn keys_of(value: &impl Serialize) -> Keys {
    Keys::try_from(value).expect("a class's fields are all things that TOML can hold")
}

fn without(mut keys: Keys, required: &[&str]) -> Keys {
    keys.retain(|key, _| !required.contains(&key));
    keys
}

fn defaults(class: &Class) -> Keys {
    without(
        class_keys(&Class::new("", class.kind, class.table.clone())),
        &["name", "kind", class.table.name()],
    )
}

struct Writer<'a> {
    class: &'a Class,
    in_full: bool,
}

impl Writer<'_> {
    /// Makes `table` say `wanted`. It adds no key whose value is `implied` without it.
    fn merge(&self, table: &mut dyn TableLike, wanted: &Keys, implied: &Keys) {
        let written: Vec<_> = table.iter().map(|(key, _)| key.to_owned()).collect();
        // The comment above the first key is about the whole file, so it outlives that key.
        let dropped_first = written.first().filter(|key| !wanted.contains_key(*key));
        let heading = dropped_first.and_then(|key| table.key(key)?.leaf_decor().prefix().cloned());
        for key in written.iter().filter(|key| !wanted.contains_key(*key) && *key != "systems") {
            table.remove(key);
        }
        for (key, value) in wanted {
            let implied = implied.get(key);
            if !table.contains_key(key) && implied == Some(value) {
                continue;
            }
            match value {
                Plain::Table(wanted) => {
                    if !table.get(key).is_some_and(Item::is_table_like) {
                        table.remove(key);
                        table.insert(key, Item::Table(Table::new()));
                    }
                    let implied = implied.and_then(Plain::as_table).cloned().unwrap_or_default();
                    if let Some(inner) = table.get_mut(key).and_then(Item::as_table_like_mut) {
                        self.merge(inner, wanted, &implied);
                    }
                }
                Plain::Array(list) if key == "weapons" && !list.is_empty() => {
                    self.merge_weapons(table.entry(key).or_insert(Item::None));
                }
                Plain::String(damage) if key == "damage" => {
                    set(table, key, &damage.parse().map_or(value.clone(), Plain::Integer));
                }
                _ => set(table, key, value),
            }
        }
        let first = table.iter_mut().find(|(_, item)| item.is_value());
        if let (Some(heading), Some((mut key, _))) = (heading, first) {
            let own = key.leaf_decor().prefix().and_then(RawString::as_str).unwrap_or_default();
            let prefix = [heading.as_str().unwrap_or_default(), own].concat();
            key.leaf_decor_mut().set_prefix(prefix);
        }
    }

    /// A weapon takes over the table of the same name, or else one that is left over.
    fn merge_weapons(&self, item: &mut Item) {
        let weapons = &self.class.weapons;
        if let Some(list) = item.as_array_mut().filter(|list| list.len() == weapons.len()) {
            let tables = list.iter_mut().filter_map(toml_edit::Value::as_inline_table_mut);
            return tables.zip(weapons).for_each(|(table, it)| self.merge_weapon(table, it));
        }
        let old = std::mem::take(item).into_array_of_tables().unwrap_or_default();
        let mut old: Vec<Table> = old.into_iter().collect();
        let mut positions = old.iter().map(Table::position).collect::<Vec<_>>().into_iter();
        let mut namesake = |weapon: &Weapon| {
            let name = |table: &Table| table.get("name")?.as_str().map(str::to_owned);
            let index = old.iter().position(|table| name(table).as_ref() == Some(&weapon.name))?;
            Some(old.remove(index))
        };
        let namesakes: Vec<_> = weapons.iter().map(&mut namesake).collect();
        let mut spare = old.into_iter();
        let tables = weapons.iter().zip(namesakes).map(|(weapon, table)| {
            let mut table = table.or_else(|| spare.next()).unwrap_or_default();
            table.set_position(positions.next().flatten());
            self.merge_weapon(&mut table, weapon);
            table
        });
        *item = Item::ArrayOfTables(tables.collect::<ArrayOfTables>());
    }

    fn merge_weapon(&self, table: &mut dyn TableLike, weapon: &Weapon) {
        let defaults = without(keys_of(&Weapon::new("", weapon.damage)), &["name", "damage"]);
        self.merge(table, &keys_of(weapon), &if self.in_full { Keys::new() } else { defaults });
    }
}

/// Keeps the comments on either side of the value.
fn set(table: &mut dyn TableLike, key: &str, value: &Plain) {
    let mut new = to_toml(value);
    if let Some(old) = table.get_mut(key).and_then(Item::as_value_mut) {
        if old.as_str().is_none_or(|text| Some(text) != value.as_str()) {
            new.decor_mut().clone_from(old.decor());
            *old = new;
        }
    } else {
        table.remove(key);
        table.insert(key, Item::Value(new));
    }
}
