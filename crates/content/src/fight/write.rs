//! Writing a fight as a file that stands alone.

use std::{collections::BTreeMap, path::Path, sync::Arc};

use ironwake_rules::Class;
use toml_edit::{Array, ArrayOfTables, DocumentMut, InlineTable, Table, value};

use super::{Combatant, Fight, FightAction, FightEntry, FightRound, Thrown, VERSION};
use crate::{
    class::class_table,
    document::{column, to_toml},
    drill::hit_table,
    limits,
    problem::Problem,
    rule_set::rules_table,
    start::start_keys,
    storage::{Home, file_stem_for},
};

impl Fight {
    /// Refuses to write more than could be read again.
    pub fn write(&self, home: &Home, path: &Path) -> Result<(), Problem> {
        let (text, most) = (self.to_text(), limits::FILE_MEBIBYTES);
        if text.len() as u64 > most << 20 {
            return Err(Problem::new(path, format!("not kept, as it would be over {most} MiB")));
        }
        home.write(path, text)
    }

    /// It carries every class, so that no change to one can alter a fight that is under way.
    pub fn to_text(&self) -> String {
        let mut classes: Vec<&Arc<Class>> = Vec::new();
        let mut ships = Vec::new();
        for ship in &self.ships {
            let known = classes.iter().position(|class| **class == ship.class);
            ships.push(ship_table(ship, id_of(&ship.class, known.unwrap_or(classes.len()))));
            classes.extend(known.is_none().then_some(&ship.class));
        }
        let mut document = DocumentMut::new();
        document["version"] = value(i64::from(VERSION));
        document["name"] = value(&self.name);
        document["over"] = value(self.is_over);
        document["ships"] = column(ships.into_iter());
        document["rounds"] = self.rounds.iter().map(stage_table).collect::<ArrayOfTables>().into();
        if self.after != FightRound::default() {
            document["afterward"] = stage_table(&self.after).into();
        }
        document["rules"] = rules_table(&self.rules);
        let carried = classes.iter().enumerate().map(|(at, it)| (id_of(it, at), class_table(it)));
        let mut carried: Table = carried.collect();
        carried.set_implicit(true);
        document["classes"] = carried.into();
        document.to_string()
    }
}

/// Two classes can have one name.
fn id_of(class: &Class, place: usize) -> String {
    format!("{}-{}", file_stem_for(&class.name), place + 1)
}

fn ship_table(ship: &Combatant, class: String) -> InlineTable {
    let side = ship.side.to_string().to_lowercase();
    let mut table =
        InlineTable::from_iter([("name", ship.name.clone()), ("side", side), ("class", class)]);
    table.extend(ship.start.iter().flat_map(start_keys));
    table
}

fn stage_table(stage: &FightRound) -> Table {
    let by_ship = |dice: &BTreeMap<usize, Vec<Thrown>>| -> Vec<_> {
        dice.iter().map(|(&ship, dice)| with_dice(numbered(ship), dice)).collect()
    };
    let lists = [
        ("opening", by_ship(&stage.opening)),
        ("entries", stage.entries.iter().map(entry_table).collect()),
        ("closing", by_ship(&stage.closing)),
    ];
    let lists = lists.into_iter().filter(|(_, list)| !list.is_empty());
    lists.map(|(key, list)| (key, column(list.into_iter()))).collect()
}

fn numbered(ship: usize) -> InlineTable {
    InlineTable::from_iter([("ship", ship as i64 + 1)])
}

fn entry_table(entry: &FightEntry) -> InlineTable {
    let mut table = numbered(entry.ship);
    match entry.deed {
        FightAction::Hit(hit) => table.insert("hit", hit_table(&hit).into()),
        FightAction::Bail(hands) => table.insert("bail", i64::from(hands).into()),
        FightAction::Stabilize => table.insert("stabilize", true.into()),
        FightAction::Repair(repair) => table.insert("repair", to_toml(&repair)),
    };
    with_dice(table, &entry.dice)
}

fn with_dice(mut table: InlineTable, dice: &[Thrown]) -> InlineTable {
    let throw_table = |&Thrown { die, face, is_typed }: &Thrown| {
        let mut table = InlineTable::from_iter([("for", die.purpose.to_string())]);
        let how = if is_typed { "typed" } else { "rolled" };
        table.extend([("d", i64::from(die.sides)), (how, i64::from(face))]);
        table
    };
    table.extend(
        (!dice.is_empty()).then(|| ("dice", Array::from_iter(dice.iter().map(throw_table)))),
    );
    table
}
