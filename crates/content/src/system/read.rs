//! Reading a whole system, and checking where its hits can go.

use std::sync::Arc;

use ironwake_rules::{
    DamageTable, Kind,
    models::system::{Name, Outcome, Stat, System, SystemTable},
    wording::listed,
};
use strum::VariantArray;

use super::{
    VERSION,
    names::{Names, Sections, label, short_name},
    outcomes::OutcomeReader,
    write::{keys_of, laid_out},
};
use crate::{
    document::{Table, Value, same_name},
    limits,
};

/// A class gives a system's stats in a table named for it, so no id can be a class's own key.
const CLASS_KEYS: &str = "version base name role description kind size speed turn_cost mnv mbl pdl \
    powered lookout hangar crew defenses weapons leaks systems rules";

/// With the default for each of its stats.
pub(super) fn read_system(id: &str, value: Value) -> Option<SystemTable> {
    let system = value.if_faultless(|| {
        id_flaw(id).into_iter().for_each(|flaw| value.fault(flaw));
        value.read_table(|table| read_keys(id, table))
    })?;
    SystemTable::new(Arc::new(system))
}

/// Whether a table of a class could be meant for a system.
pub(super) fn could_be_an_id(key: &str) -> bool {
    id_flaw(key).is_none()
}

fn id_flaw(id: &str) -> Option<String> {
    let mut taken = CLASS_KEYS.split(' ').chain(DamageTable::ALL.iter().map(DamageTable::name));
    let is_plain = id.chars().all(|it| it.is_alphanumeric() || matches!(it, '-' | '_' | ' '));
    if !is_plain || !(1..=System::MAX_NAME).contains(&id.trim().chars().count()) {
        let most = System::MAX_NAME;
        Some(format!(
            "a system's id, which is its file's name, is up to {most} letters, digits, `-` and `_`"
        ))
    } else {
        taken.any(|it| same_name(it, id)).then(|| {
            format!("`{id}` is a key of a class, so it cannot be a system's id; rename it")
        })
    }
}

fn read_keys(id: &str, table: &Table) -> Option<System> {
    table.check_version(VERSION)?;
    let text = toml_edit::DocumentMut::from(laid_out(&keys_of(table.value))).to_string();
    if text.len() > limits::SYSTEM_KIBIBYTES << 10 {
        table.excuse_the_rest();
        return table
            .value
            .refuse(format!("a system is over the limit of {} KiB", limits::SYSTEM_KIBIBYTES));
    }
    let (id, sections) = (&id[..id.floor_char_boundary(Name::MAX_LENGTH)], Sections::of(table));
    let names = Names::of(&sections);
    let mut reader = OutcomeReader::new(&names);
    let system = table.value.if_faultless(|| {
        let name = table.optional("name", short_name);
        let description = table.optional("description", Value::prose).unwrap_or_default();
        let kinds = table.optional("kinds", read_kinds).unwrap_or_else(|| Kind::VARIANTS.into());
        let jury_rig = table.optional("jury_rig", |it| names.read_fixed(names.read_amount(it), it));
        let each_hit = read_each_hit(table, &sections, &mut reader);
        let each_round = table.get("each_round").map(|it| reader.outcome(it)).unwrap_or_default();
        let pools = sections.pools.iter().zip(&names.points);
        let pools: Vec<_> = pools
            .filter_map(|(it, &points)| it.read_table(|it| Some(reader.read_pool(it, points))))
            .collect();
        let tracks = sections
            .tracks
            .iter()
            .filter_map(|it| it.read_table(|it| Some(reader.read_track(it))))
            .collect();
        let tables = sections
            .tables
            .iter()
            .filter_map(|it| it.read_table(|it| reader.read_outcome_table(it)))
            .collect();
        Some(System {
            id: Name::new(id),
            name: Name::new(name.as_deref().unwrap_or(id)),
            description,
            kinds,
            stats: read_stats(&sections),
            pools,
            tracks,
            tables,
            ailments: std::mem::take(&mut reader.ailments),
            each_hit: each_hit?,
            each_round,
            jury_rig,
            text,
        })
    })?;
    check_routes(&system, &sections, table);
    Some(system)
}

/// TOML gives a key to the last heading above it, which is easy to forget.
fn read_each_hit(
    table: &Table,
    sections: &Sections,
    reader: &mut OutcomeReader,
) -> Option<Outcome> {
    let key = "each_hit";
    let places = [&sections.pools, &sections.tracks, &sections.tables].into_iter().flatten();
    let astray = places
        .filter_map(|it| it.peek(key))
        .chain(sections.stats.iter().copied().filter(|it| it.key() == key))
        .next();
    match (table.get(key), astray) {
        (None, Some(astray)) => {
            astray.refuse(format!("move `{key}` above the system's first [heading]"))
        }
        _ => table.require(key).map(|it| reader.outcome(it)),
    }
}

fn read_kinds(value: Value) -> Option<Vec<Kind>> {
    match value.list(Kind::VARIANTS.len())? {
        kinds if kinds.is_empty() => {
            value.refuse("`kinds` is empty; leave it out to suit every kind")
        }
        kinds => Some(kinds.into_iter().filter_map(|it| it.choice(Kind::VARIANTS)).collect()),
    }
}

/// The pools' points, and then the rest.
fn read_stats(sections: &Sections) -> Vec<Stat> {
    let most = System::MAX_NUMBER;
    let points = sections.pools.iter().filter_map(|&pool| {
        let name = pool
            .peek("name")
            .filter(|it| it.as_str().is_some_and(|it| it.chars().count() <= System::MAX_NAME));
        Some(Stat { default: pool.peek("points")?.number(0..=most)?, label: label(pool, name) })
    });
    let others = sections.stats.iter().filter_map(|&stat| match stat.is_table() {
        false => Some(Stat { default: stat.number(-most..=most)?, label: label(stat, None) }),
        true => stat.read_table(|table| {
            let label = label(stat, table.get("name"));
            Some(Stat { default: table.require("default")?.number(-most..=most)?, label })
        }),
    });
    points.chain(others).collect()
}

fn check_routes(system: &System, sections: &Sections, table: &Table) {
    let endless = system.endless();
    let circle: Vec<_> = endless.iter().map(|&it| format!("`{}`", system.label(it).key)).collect();
    for &place in &endless {
        let value = sections.of_place(place);
        let at = value.peek("overflow").or(value.peek("afterward")).unwrap_or(value);
        at.fault(format!(
            "a hit could be passed on for ever, by way of {}; let the chain end",
            listed(&circle)
        ));
    }
    for place in system.unreached() {
        let value = sections.of_place(place);
        value.warn(format!("nothing leads to `{}`, so it is never used", value.key()));
    }
    if !system.can_stop_a_ship() {
        table.get("each_hit").unwrap_or(table.value).warn(
            "nothing can stop a ship under this system; let something that a hit reaches be `destroyed` or `disabled`",
        );
    }
}
