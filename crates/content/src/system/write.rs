//! Writing a system into a file that carries it.

use ironwake_rules::models::system::System;
use toml::{Table as Keys, Value as Plain};
use toml_edit::{Item, Table, TableLike};

use super::VERSION;
use crate::document::{Value, column, to_toml};

/// The keys under a pool that hold a table of rows.
const LEVELS: [&str; 3] = ["at", "below", "every"];

/// With its version first. A value that no system can hold comes out empty.
pub(super) fn keys_of(system: Value) -> Keys {
    let mut keys = Keys::from_iter([("version".into(), VERSION.into())]);
    if let Plain::Table(written) = plain(system) {
        keys.extend(written);
    }
    keys
}

fn plain(value: Value) -> Plain {
    if value.is_table() {
        let entries = value.entries().unwrap_or_default().into_iter();
        Plain::Table(entries.map(|it| (it.key().into(), plain(it))).collect())
    } else if value.is_list() {
        Plain::Array(value.list(usize::MAX).unwrap_or_default().into_iter().map(plain).collect())
    } else {
        let number = value.as_integer().map(Plain::from).or(value.as_flag().map(Plain::from));
        number.unwrap_or_else(|| value.as_str().unwrap_or_default().into())
    }
}

pub(super) fn stored_keys(system: &System) -> Keys {
    system.text.parse().unwrap_or_default()
}

/// With a heading for each pool, track and table, and a line for each row.
pub(super) fn laid_out(keys: &Keys) -> Table {
    lay_out(keys, 0, "")
}

fn lay_out(keys: &Keys, depth: usize, parent: &str) -> Table {
    let is_heading = |key: &str| match depth {
        0 => !key.starts_with("each_"),
        1 => parent != "stats",
        2 => LEVELS.contains(&key),
        _ => false,
    };
    let entry = |(key, value): (&String, &Plain)| match value {
        Plain::Table(inner) if is_heading(key) => {
            (key.clone(), lay_out(inner, depth + 1, key).into())
        }
        Plain::Array(items) if depth == 0 && key != "kinds" => {
            (key.clone(), column(items.iter().map(to_toml)))
        }
        _ => (key.clone(), Item::from(to_toml(value))),
    };
    let mut table: Table = keys.iter().map(entry).collect();
    table.set_implicit(depth == 1);
    table
}

/// Makes a class's table carry this system and no other. One that it carries already keeps its
/// comments.
pub(crate) fn carry_system(class: &mut dyn TableLike, system: Option<&System>) {
    let Some(system) = system else {
        class.remove("systems");
        return;
    };
    let (id, keys) = (system.id.as_str(), stored_keys(system));
    let written = class.get("systems").and_then(|it| it.get(id)).cloned();
    let written =
        written.and_then(|it| it.into_value().ok()?.to_string().trim().parse::<Plain>().ok());
    let is_same = written.as_ref().and_then(Plain::as_table).is_some_and(|written| {
        let but_version =
            |keys: &Keys| Keys::from_iter(keys.clone().into_iter().filter(|it| it.0 != "version"));
        but_version(written) == but_version(&keys)
    });
    if !is_same {
        let mut systems = Table::from_iter([(id, laid_out(&keys))]);
        systems.set_implicit(true);
        class.insert("systems", systems.into());
    }
}
