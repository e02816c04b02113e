//! Reading the keys that a file changes.

use std::sync::Arc;

use ironwake_rules::{
    CasualtyTable, Effects, Faces, Numbered, RollTable, Rule, RuleFlaw, RuleSet, Slot,
};

use super::{
    VERSION,
    effects::{read_dice, read_effects},
};
use crate::document::{Checked, Source, Table, Value};

/// Far more than any table has.
const MOST_ROWS: usize = 256;

/// `base`, with whatever a table's `rules` key changes.
pub fn read_rules(table: &Table, base: &Arc<RuleSet>) -> Arc<RuleSet> {
    let read = |value: Value| value.read_table(|table| read_changes(table, base));
    table.optional("rules", read).unwrap_or_else(|| Arc::clone(base))
}

/// A file of its own. Its keys may stand under `[rules]`, as when they were cut from a drill.
pub(crate) fn read_file(source: &Source) -> Checked<Arc<RuleSet>> {
    source.read(|table| {
        table.check_version(VERSION)?;
        let unnamed = RuleSet::standard()
            .edited(|it| (it.name, it.description) = (source.id(), String::new()));
        let rules = read_changes(table, &unnamed)?;
        let Some(section) = table.value.peek("rules") else { return Some(rules) };
        if !rules.is_standard() {
            section.fault(
                "some rules are under `[rules]` and some are not; put them all in one place",
            );
        }
        Some(read_rules(table, &rules))
    })
}

/// Whether a file has any key of a rule set.
pub(crate) fn has_a_rule(root: Value) -> bool {
    root.peek("rules").is_some() || Rule::all().iter().any(|rule| find(root, rule.key).is_ok())
}

fn read_changes(table: &Table, base: &RuleSet) -> Option<Arc<RuleSet>> {
    let rules = table.value.if_faultless(|| {
        Some(base.edited(|rules| {
            table.update("name", &mut rules.name, Value::name);
            table.update("description", &mut rules.description, Value::prose);
            read_group(table, "", rules);
        }))
    })?;
    let flaws = rules.flaws();
    flaws.iter().for_each(|flaw| locate(table.value, flaw).fault(&flaw.cause));
    flaws.is_empty().then_some(rules)
}

/// The keys that start with `prefix`, which is empty or ends in a dot.
fn read_group(table: &Table, prefix: &str, rules: &mut RuleSet) {
    let mut groups = Vec::new();
    for rule in Rule::all() {
        match rule.key.strip_prefix(prefix).map(|rest| (rest, rest.split_once('.'))) {
            Some((key, None)) => {
                _ = table.optional(key, |value| read_slot(value, &rule.slot, rules))
            }
            Some((_, Some((group, _)))) if !groups.contains(&group) => groups.push(group),
            _ => {}
        }
    }
    for group in groups {
        let read = |table: &Table| {
            read_group(table, &format!("{prefix}{group}."), rules);
            Some(())
        };
        table.optional(group, |value| value.read_table(read));
    }
}

fn read_slot(value: Value, slot: &Slot, rules: &mut RuleSet) -> Option<()> {
    match slot {
        Slot::Number(it, limits, _) => *(it.get_mut)(rules) = value.number(limits.clone())?,
        Slot::Flag(it) => *(it.get_mut)(rules) = value.flag()?,
        Slot::Dice(it) => *(it.get_mut)(rules) = read_dice(value)?,
        Slot::Table { rows, set, .. } => set(rules, &read_roll_table(value, rows)?),
        Slot::Track(it) | Slot::KindRows(it, ..) => read_rows(value, (it.get_mut)(rules))?,
        Slot::Wounds(it) => read_rows(value, (it.get_mut)(rules))?,
        Slot::Casualties(it) => *(it.get_mut)(rules) = read_casualties(value)?,
    }
    Some(())
}

/// A row that is left out is never rolled.
fn read_roll_table(value: Value, rows: &[(&str, &str)]) -> Option<RollTable<usize>> {
    let bands = value.if_faultless(|| {
        value.read_table(|table| {
            let bands_of = |(row, &(key, _))| {
                let value = table.get(key)?;
                Some(read_faces(value)?.into_iter().map(move |faces| (faces, row, value)))
            };
            Some(rows.iter().enumerate().filter_map(bands_of).flatten().collect::<Vec<_>>())
        })
    })?;
    let table = RollTable::new(bands.iter().map(|&(faces, row, _)| (faces, row)));
    for fault in table.as_ref().err().into_iter().flatten() {
        fault
            .index()
            .map_or(value, |index| bands[index].2)
            .fault(format!("in `{}`, {fault}", value.key()));
    }
    table.ok()
}

/// Such as `7`, `"1-5"` or `"1-5, 20"`.
fn read_faces(value: Value) -> Option<Vec<Faces>> {
    let text = match value.as_str() {
        Some(_) => value.name()?,
        None => value.integer()?.to_string(),
    };
    let bands = text.split(',').map(str::parse).collect::<Result<_, _>>();
    bands.map_or_else(|error| value.refuse(format!("bad `{}`: {error}", value.key())), Some)
}

fn read_rows<Row: Effects>(value: Value, rows: &mut Numbered<Row>) -> Option<()> {
    let entries = value.entries()?;
    if entries.len() > MOST_ROWS {
        return value.refuse(format!("`{}` is over the limit of {MOST_ROWS} rows", value.key()));
    }
    let mut seen = Vec::new();
    for entry in entries {
        let Ok(number) = entry.key().replace('−', "-").parse() else {
            entry.fault(format!(
                "a row of `{}` goes by its number, as in `3 = {{ … }}`",
                value.key()
            ));
            continue;
        };
        if seen.contains(&number) {
            entry.fault(format!("`{}` has row {number} twice", value.key()));
        }
        seen.push(number);
        match entry.as_flag() {
            Some(false) => rows.set(number, None),
            Some(true) => _ = entry.must_be::<()>("a table of effects, or false"),
            None => rows.set(number, entry.read_table(|table| Some(read_effects(table)))),
        }
    }
    Some(())
}

fn read_casualties(value: Value) -> Option<CasualtyTable> {
    let read_row = |row: Value| {
        let percents: Option<Vec<_>> =
            row.list(MOST_ROWS)?.into_iter().map(|it| it.number(0..=100)).collect();
        let cause =
            "a row of `casualties` has four percents: dead, revivable, downed and uninjured";
        percents?.try_into().ok().or_else(|| row.refuse(cause))
    };
    let rows: Option<Vec<_>> = value.list(MOST_ROWS)?.into_iter().map(read_row).collect();
    rows?
        .try_into()
        .ok()
        .or_else(|| value.refuse("`casualties` has six rows, for 0 to 5 successes"))
}

/// The first of its keys that the file has, or else as much of its first as the file has.
fn locate<'a>(root: Value<'a>, flaw: &RuleFlaw) -> Value<'a> {
    let places = || flaw.keys.iter().map(|key| find(root, key));
    places().find_map(Result::ok).or_else(|| places().find_map(Result::err)).unwrap_or(root)
}

/// The error is the last table on the way to it.
fn find<'a>(root: Value<'a>, key: &str) -> Result<Value<'a>, Value<'a>> {
    key.split('.').try_fold(root, |table, part| {
        table.peek(part).or_else(|| table.item(part.parse().ok()?)).ok_or(table)
    })
}
