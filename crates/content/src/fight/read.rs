//! Reading a fight's file.

use std::collections::BTreeMap;

use ironwake_rules::{Die, Purpose, RuleSet, Side};
use strum::VariantArray;

use super::{Combatant, Fight, FightAction, FightEntry, FightRound, Thrown, VERSION};
use crate::{
    class::ClassScope,
    document::{Checked, Source, Table, Value},
    drill::{read_hit, read_repair},
    library::Library,
    limits,
    start::read_start,
};

impl Library {
    pub fn read_fight(&self, source: &Source) -> Checked<Fight> {
        source.read(|table| read_fight(table, &self.scope(source)))
    }
}

fn read_fight(table: &Table, scope: &ClassScope) -> Option<Fight> {
    table.check_version(VERSION)?;
    let name = table.require("name").and_then(Value::name);
    let is_over = table.optional("over", Value::flag).unwrap_or(false);
    let scope = scope.carrying(table).under(RuleSet::standard()).ruled_by(table);
    let rules = scope.rules().clone();
    let ships = table.list("ships", limits::FIGHT_SHIPS);
    let stage = |value: Value, is_after| {
        value.read_table(|table| Some(StageReader { ships: ships.len(), is_after }.read(table)))
    };
    let rounds = table.list("rounds", limits::ROUNDS as usize).into_iter();
    let mut rounds: Vec<_> = rounds.filter_map(|round| stage(round, false)).collect();
    rounds.resize_with(rounds.len().max(1), FightRound::default);
    let after = table.optional("afterward", |after| stage(after, true)).unwrap_or_default();
    let ships: Vec<_> = ships.iter().map(|it| it.read_table(|it| read_ship(it, &scope))).collect();
    let ships = ships.into_iter().collect::<Option<_>>()?;
    let fight = Fight { name: name?, rules, ships, rounds, after, is_over };
    fight.excess().map_or(Some(fight), |excess| table.value.refuse(excess))
}

fn read_ship(table: &Table, scope: &ClassScope) -> Option<Combatant> {
    let name = table.require("name").and_then(Value::name);
    let side = table.optional("side", |side| side.choice(&Side::BOTH)).unwrap_or_default();
    let class = table.require("class").and_then(|class| scope.named(class));
    let start = read_start(table, scope.rules(), class.as_deref());
    Some(Combatant { name: name?, side, class: class?, start })
}

struct StageReader {
    ships: usize,
    is_after: bool,
}

impl StageReader {
    fn read(&self, table: &Table) -> FightRound {
        let mut entries: Vec<FightEntry> = Vec::new();
        for value in table.list("entries", limits::FIGHT_ENTRIES) {
            let Some(entry) = value.read_table(|entry| self.entry(entry)) else { continue };
            if self.is_after && entries.iter().any(|other| other.ship == entry.ship) {
                value.fault("this ship has a `repair` already");
            }
            entries.push(entry);
        }
        FightRound {
            opening: self.dice(table, "opening"),
            entries,
            closing: self.dice(table, "closing"),
        }
    }

    fn ship(&self, table: &Table) -> Option<usize> {
        Some(table.require("ship")?.number(1..=self.ships)? - 1)
    }

    fn dice(&self, table: &Table, key: &str) -> BTreeMap<usize, Vec<Thrown>> {
        let mut all = BTreeMap::<_, Vec<_>>::new();
        for value in table.list(key, limits::FIGHT_SHIPS) {
            value.read_table(|table| {
                let (ship, dice) = (self.ship(table), read_dice(table));
                all.entry(ship?).or_default().extend(dice);
                Some(())
            });
        }
        all
    }

    fn entry(&self, table: &Table) -> Option<FightEntry> {
        let (ship, dice) = (self.ship(table), read_dice(table));
        let deed = if self.is_after { read_repairing(table) } else { read_deed(table) };
        Some(FightEntry { ship: ship?, deed: deed?, dice })
    }
}

fn read_deed(table: &Table) -> Option<FightAction> {
    match ["hit", "bail", "stabilize"].map(|key| table.get(key)) {
        [Some(hit), None, None] => hit.read_table(|hit| Some(FightAction::Hit(read_hit(hit)))),
        [None, Some(hands), None] => hands.number(0..=limits::DRILL_NUMBER).map(FightAction::Bail),
        [None, None, Some(flag)] => flag.flag()?.then_some(FightAction::Stabilize),
        _ => table.value.refuse("an entry has exactly one of `hit`, `bail` and `stabilize`"),
    }
}

fn read_repairing(table: &Table) -> Option<FightAction> {
    let value = table.require("repair")?;
    let repair = value.read_table(read_repair)?;
    if repair.watches > limits::FIGHT_WATCHES {
        return value.refuse(format!("a repair takes at most {} watches", limits::FIGHT_WATCHES));
    }
    Some(FightAction::Repair(repair))
}

fn read_dice(table: &Table) -> Vec<Thrown> {
    let dice = table.list("dice", limits::FIGHT_DICE).into_iter();
    dice.filter_map(|throw| throw.read_table(read_throw)).collect()
}

fn read_throw(table: &Table) -> Option<Thrown> {
    let purpose = table.require("for").and_then(|it| it.choice(Purpose::VARIANTS));
    let sides = table.require("d").and_then(|it| it.number(1..=u32::MAX));
    let (face, is_typed) = match (table.get("typed"), table.get("rolled")) {
        (Some(face), None) => (face, true),
        (None, Some(face)) => (face, false),
        _ => return table.value.refuse("a die has its face in either `typed` or `rolled`"),
    };
    let die = Die { purpose: purpose?, sides: sides? };
    Some(Thrown { die, face: face.number(1..=die.sides)?, is_typed })
}
