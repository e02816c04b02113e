//! Writing a rule set as its differences from the standard one.

use std::collections::{BTreeMap, BTreeSet};

use ironwake_rules::{Effects, Numbered, Rule, RuleSet, Slot};
use toml_edit::{DocumentMut, InlineTable, Item, Table, TableLike, Value};

use super::{VERSION, effects::effects_table};
use crate::document::to_toml;

/// For the `rules` key of another file. It has no heading if it has no keys.
pub fn rules_table(rules: &RuleSet) -> Item {
    let mut table = Table::new();
    table.set_implicit(true);
    edit(&mut table, RuleSet::standard(), rules);
    table.into()
}

/// A file of its own. Given the text that it had and what that meant, only what changed is touched.
pub fn rule_set_text(rules: &RuleSet, earlier: Option<(&str, &RuleSet)>) -> String {
    let earlier = earlier.and_then(|(text, was)| Some((text.parse::<DocumentMut>().ok()?, was)));
    let (mut document, was) = earlier.unwrap_or_else(|| {
        (Table::from_iter([("version", i64::from(VERSION))]).into(), RuleSet::standard())
    });
    match document.get_mut("rules").and_then(Item::as_table_like_mut) {
        Some(table) => edit(table, was, rules),
        None => edit(document.as_table_mut(), was, rules),
    }
    document.to_string()
}

/// Touches only what differs between `was`, which the table says, and `now`.
pub(crate) fn edit(table: &mut dyn TableLike, was: &RuleSet, now: &RuleSet) {
    for (key, was, now) in
        [("name", &was.name, &now.name), ("description", &was.description, &now.description)]
    {
        if was != now {
            put(table, key, Some(now.into()));
        }
    }
    for rule in Rule::all().iter().filter(|rule| rule.differs(was, now)) {
        let [standard, was, now] = [RuleSet::standard(), was, now].map(|rules| values(rule, rules));
        let text = |values: &Values, row| values.get(row).map(Value::to_string);
        for row in was.keys().chain(now.keys()).collect::<BTreeSet<_>>() {
            let key = row.map_or(rule.key.into(), |row| format!("{}.{row}", rule.key));
            if text(&now, row) != text(&was, row) {
                let differs = text(&now, row) != text(&standard, row);
                put(table, &key, differs.then(|| now.get(row).cloned().unwrap_or(false.into())));
            }
        }
    }
}

/// By the number of the row, for a rule that has rows.
type Values = BTreeMap<Option<i32>, Value>;

fn values(rule: &Rule, rules: &RuleSet) -> Values {
    fn rows<Row: Effects>(rows: &Numbered<Row>) -> Values {
        rows.rows().iter().map(|(number, row)| (Some(*number), effects_table(row).into())).collect()
    }
    let whole = match &rule.slot {
        Slot::Number(it, ..) => i64::from(*(it.get)(rules)).into(),
        Slot::Flag(it) => (*(it.get)(rules)).into(),
        Slot::Dice(it) => format!("{:#}", (it.get)(rules)).into(),
        Slot::Table { rows, get, .. } => {
            let table = get(rules);
            let faces = rows.iter().enumerate().map(|(row, &(key, _))| (key, table.spelled(&row)));
            faces.filter(|(_, faces)| !faces.is_empty()).collect::<InlineTable>().into()
        }
        Slot::Track(it) | Slot::KindRows(it, ..) => return rows((it.get)(rules)),
        Slot::Wounds(it) => return rows((it.get)(rules)),
        Slot::Casualties(it) => to_toml((it.get)(rules)),
    };
    [(None, whole)].into()
}

/// Sets a dotted key, keeping any comment beside it, or removes it.
fn put(table: &mut dyn TableLike, key: &str, value: Option<Value>) {
    match (key.split_once('.'), value) {
        (Some((group, rest)), value) => {
            let mut implicit = Table::new();
            implicit.set_implicit(true);
            if !table.contains_key(group) {
                table.insert(group, implicit.into());
            }
            if let Some(group) = table.get_mut(group).and_then(Item::as_table_like_mut) {
                put(group, rest, value);
            }
        }
        (None, Some(mut new)) => match table.get_mut(key).and_then(Item::as_value_mut) {
            Some(old) => {
                *new.decor_mut() = old.decor().clone();
                *old = new;
            }
            None => _ = table.insert(key, new.into()),
        },
        (None, None) => _ = table.remove(key),
    }
}
