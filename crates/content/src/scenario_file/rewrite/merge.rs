//! A three-way merge. What differs between two tables that the game wrote is changed in a third,
//! which a person wrote, and nothing else in it is touched.

use toml_edit::{Array, ArrayOfTables, InlineTable, Item, Table, TableLike, Value};

use crate::document::List;

/// The first key's default depends on the second, so it is spelled out when that changes.
const DEPENDENT: (&str, &str) = ("needed", "ships");

pub(super) fn tables(written: &mut dyn TableLike, before: &dyn TableLike, now: &dyn TableLike) {
    for (key, _) in before.iter().filter(|(key, _)| !now.contains_key(key)) {
        written.remove(key);
    }
    let differs = |key| before.get(key).map(plain) != now.get(key).map(plain);
    for (key, new) in now.iter() {
        if !differs(key) && (key != DEPENDENT.0 || !differs(DEPENDENT.1)) {
            continue;
        }
        match (written.get_mut(key), before.get(key), new) {
            (Some(item), old, _) => items(item, old, new),
            (None, Some(Item::Table(old)), Item::Table(new)) => {
                let mut changes = Table::new();
                tables(&mut changes, old, new);
                written.insert(key, changes.into());
            }
            (None, ..) => _ = written.insert(key, new.clone()),
        }
    }
}

/// Its text, whether it is a value or a table.
fn plain(item: &Item) -> String {
    item.clone().into_value().map(|it| it.decorated("", "").to_string()).unwrap_or_default()
}

fn items(written: &mut Item, before: Option<&Item>, now: &Item) {
    if let (Item::ArrayOfTables(list), Some(new)) = (&mut *written, now.as_array()) {
        let old = before.and_then(Item::as_array).cloned().unwrap_or_default();
        return headed_tables(list, &old, new);
    }
    let nothing = Table::new();
    match (written, now.as_table_like()) {
        (Item::Table(table), Some(new)) => {
            tables(table, before.and_then(Item::as_table_like).unwrap_or(&nothing), new);
        }
        (Item::Value(value), _) => {
            let [old, new] = [before, Some(now)].map(|it| it?.clone().into_value().ok());
            new.inspect(|new| values(value, old.as_ref(), new));
        }
        (written, _) => written.clone_from(now),
    }
}

fn values(written: &mut Value, before: Option<&Value>, now: &Value) {
    match (written, now) {
        (Value::InlineTable(table), Value::InlineTable(new)) => {
            let keys = |table: &dyn TableLike| -> Vec<String> {
                table.iter().map(|(key, _)| key.into()).collect()
            };
            let (had, nothing) = (keys(table), Default::default());
            tables(table, before.and_then(Value::as_inline_table).unwrap_or(&nothing), new);
            // The spaces inside its braces belong to the first and last entries.
            if keys(table) != had
                && !Value::from(table.clone()).decorated("", "").to_string().contains('\n')
            {
                respace(table);
            }
        }
        (Value::Array(list), Value::Array(new))
            if let Some(old) = before.and_then(Value::as_array)
                && old.len() == list.len() =>
        {
            lists(list, old, new);
        }
        (written, _) => {
            let decor = written.decor().clone();
            written.clone_from(now);
            *written.decor_mut() = decor;
        }
    }
}

/// With the entries under its dotted keys.
fn respace(table: &mut InlineTable) {
    table.fmt();
    let inner = table.iter_mut().filter_map(|(_, value)| value.as_inline_table_mut());
    inner.filter(|it| it.is_dotted()).for_each(respace);
}

fn lists(written: &mut Array, before: &Array, now: &Array) {
    let origins = origins(before, now);
    for (new, &origin) in now.iter().zip(&origins) {
        if let Some((value, old)) = origin.and_then(|it| written.get_mut(it).zip(before.get(it)))
            && likeness(old, new) != SAME
        {
            values(value, Some(old), new);
        }
    }
    if origins.len() == before.len() && origins.iter().all(Option::is_some) {
        return;
    }
    let mut list = List::of(written);
    list.retain(|index| origins.contains(&Some(index)));
    for (index, new) in now.iter().enumerate().filter(|&(index, _)| origins[index].is_none()) {
        list.insert(index, new.clone(), new.is_inline_table());
    }
    list.write(written);
}

/// A list that is written as `[[blue.ships]]`.
fn headed_tables(written: &mut ArrayOfTables, before: &Array, now: &Array) {
    let old = std::mem::take(written);
    for (new, origin) in now.iter().zip(origins(before, now)) {
        let Some(new) = new.as_inline_table() else { continue };
        let known = origin.and_then(|it| old.get(it).zip(before.get(it)?.as_inline_table()));
        written.push(match known {
            Some((table, old)) => {
                let mut table = table.clone();
                tables(&mut table, old, new);
                table
            }
            None => new.clone().into_table(),
        });
    }
}

/// For each entry of `now`, the place of the one in `before` that it is a version of. Their order
/// is kept, and they are as alike as they can be.
fn origins(before: &Array, now: &Array) -> Vec<Option<usize>> {
    let (old, new): (Vec<_>, Vec<_>) = (before.iter().collect(), now.iter().collect());
    let mut best = vec![vec![0; new.len() + 1]; old.len() + 1];
    for i in (0..old.len()).rev() {
        for j in (0..new.len()).rev() {
            let paired = likeness(old[i], new[j]) + best[i + 1][j + 1];
            best[i][j] = paired.max(best[i + 1][j]).max(best[i][j + 1]);
        }
    }
    let (mut origins, mut i, mut j) = (vec![None; new.len()], 0, 0);
    while i < old.len() && j < new.len() {
        if best[i][j] == best[i + 1][j] {
            i += 1;
        } else if best[i][j] == best[i][j + 1] {
            j += 1;
        } else {
            origins[j] = Some(i);
            (i, j) = (i + 1, j + 1);
        }
    }
    origins
}

const SAME: usize = 100;

/// 0 for entries that are not versions of one another.
fn likeness(old: &Value, new: &Value) -> usize {
    let text = |value: &Value| value.clone().decorated("", "").to_string();
    let (Some(old), Some(new)) = (old.as_inline_table(), new.as_inline_table()) else {
        return if text(old) == text(new) { SAME } else { 1 };
    };
    let is_shared =
        |key: &str| old.get(key).is_some_and(|it| Some(text(it)) == new.get(key).map(text));
    let shared = new.iter().filter(|(key, _)| is_shared(key)).count();
    match shared {
        _ if shared == old.len() && shared == new.len() => SAME,
        _ if is_shared("name") || is_shared("kind") => SAME / 2 + shared,
        _ if 2 * shared >= new.len() => shared,
        _ => 0,
    }
}
