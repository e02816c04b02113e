//! Making a scenario's file say something else, and leaving the rest of it as it was written.

mod classes;
mod merge;

use ironwake_rules::RuleSet;
use toml_edit::{DocumentMut, Table};

use self::classes::Naming;
use super::in_full;
use crate::{
    document::Source,
    library::Library,
    problem::Problem,
    rule_set::{edit_rules, rules_table},
    scenario::{Scenario, TERRAINS, battle_table, write_discs},
};

/// `source`'s text, edited to hold `now`.
pub(super) fn rewritten(
    source: &Source,
    now: &Scenario,
    library: &Library,
) -> Result<String, Problem> {
    let scope = library.scope(source);
    let (before, naming) = source
        .read(|table| {
            Some((Scenario::read_unchecked(table, &scope)?, Naming::read(table, &scope, library)))
        })
        .or_first_error()?;
    if before == *now {
        return Ok(source.text().into());
    }
    let cannot = || Problem::new(source.path(), "its text cannot be edited to say this");
    let mut document: DocumentMut = source.text().parse().map_err(|_| cannot())?;
    let class_ids = naming.carry(&mut document, &before.setup, &now.setup, library);
    let old = keys(&before, &naming.in_one_spelling(&naming.ships));
    let new = keys(now, &naming.in_one_spelling(&class_ids));
    merge::tables(document.as_table_mut(), &old, &new);
    if before.setup.rules != now.setup.rules {
        let rules = document.entry("rules").or_insert(rules_table(RuleSet::standard()));
        edit_rules(
            rules.as_table_like_mut().ok_or_else(cannot)?,
            &before.setup.rules,
            &now.setup.rules,
        );
    }
    write_discs(document["map"].as_table_like_mut().ok_or_else(cannot)?, &now.setup.map);

    // A file can lean on a default or a base in more ways than can be foreseen.
    let text = document.to_string();
    let read = library.read_scenario(&Source::new(source.path(), &text)).content;

    read.filter(|read| in_full(read) == in_full(now)).map(|_| text).ok_or_else(cannot)
}

/// All that is compared key by key.
fn keys(scenario: &Scenario, class_ids: &[String]) -> Table {
    let mut table = battle_table(&scenario.setup, class_ids);
    table.remove("rules");
    table.extend([("order", i64::from(scenario.order))]);
    table.extend([("tutorial", scenario.tutorial)]);
    if let Some(map) = table["map"].as_table_mut() {
        map.retain(|key, _| TERRAINS.iter().all(|&(_, terrain, _)| terrain != key));
    }
    table
}
