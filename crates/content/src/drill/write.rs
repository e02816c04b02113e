//! Writing a drill as a file that stands alone.

use ironwake_rules::{Fact, Hit, Kind, Script};
use toml_edit::{ArrayOfTables, DocumentMut, InlineTable, Table, value};

use super::{After, Drill, DrillRound, VERSION};
use crate::{
    class::class_table,
    document::{column, to_toml},
    rule_set::rules_table,
    start::start_keys,
};

impl Drill {
    pub fn to_text(&self) -> String {
        DocumentMut::from(self.to_table()).to_string()
    }

    pub(crate) fn to_table(&self) -> Table {
        let mut document = Table::new();
        document["version"] = value(i64::from(VERSION));
        document["rules"] = rules_table(&self.rules);
        document["ship"] = class_table(&self.ship).into();
        document.extend(self.start.as_ref().map(|it| ("start", start_keys(it).into_table())));
        document["round"] = self.rounds.iter().map(round_table).collect::<ArrayOfTables>().into();
        if self.after != After::default() {
            document["after"] = after_table(&self.after).into();
        }
        document
    }
}

fn round_table(round: &DrillRound) -> Table {
    let mut table = Table::new();
    table.extend(
        (!round.hits.is_empty()).then(|| ("hits", column(round.hits.iter().map(hit_table)))),
    );
    table.extend(round.bail.map(|bailers| ("bail", i64::from(bailers))));
    table.extend(round.stabilize.then_some(("stabilize", true)));
    with_rolls(table, round.rolls.as_deref(), round.expect.as_ref())
}

pub(crate) fn hit_table(hit: &Hit) -> InlineTable {
    let mut table = InlineTable::new();
    match hit.damage.count() {
        0 => table.insert("damage", i64::from(hit.damage.bonus()).into()),
        _ => table.insert("damage", hit.damage.to_string().into()),
    };
    table.extend(hit.track.map(|track| ("type", track.key(Kind::Ship))));
    let flags = [
        ("internal", hit.internal),
        ("melee", hit.melee),
        ("area", hit.area),
        ("raking", hit.raking),
    ];
    table.extend(flags.into_iter().filter(|&(_, is_set)| is_set));
    let usual = Hit::HARMLESS;
    table.extend((hit.nature != usual.nature).then(|| ("nature", hit.nature.to_string())));
    table.extend((hit.strength != usual.strength).then_some(("strength", i64::from(hit.strength))));
    table
}

fn after_table(after: &After) -> Table {
    let mut table = Table::new();
    table.extend(after.casualties.then_some(("casualties", true)));
    let sick_bay = |toughness| InlineTable::from_iter([("toughness", i64::from(toughness))]);
    table.extend(after.sick_bay.map(|toughness: u32| ("sick_bay", sick_bay(toughness))));
    table.extend(after.repair.map(|repair| ("repair", to_toml(&repair))));
    table.extend(after.dock.map(|dock| ("dock", dock.to_string())));
    with_rolls(table, after.rolls.as_deref(), after.expect.as_ref())
}

fn with_rolls(mut table: Table, rolls: Option<&Script>, expect: Option<&Fact>) -> Table {
    table.extend(rolls.map(|script| {
        let given = script.iter().filter(|(_, faces)| !faces.is_empty());
        let lists = given.map(|(purpose, faces)| (purpose.to_string(), to_toml(faces)));
        ("rolls", lists.collect::<InlineTable>())
    }));
    table.extend(expect.map(|expect| ("expect", to_toml(expect))));
    table
}
