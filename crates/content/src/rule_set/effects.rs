//! A row of effects, such as `{ mnv_hindrance = 4, save = "d12" }`.

use ironwake_rules::{DiceExpr, Effect, EffectKind, Effects, dice_flaw};
use toml_edit::InlineTable;

use crate::document::{Table, Value};

/// It asks only for the row's own keys, so the table may hold others.
pub fn read_effects<Row: Effects>(table: &Table) -> Row {
    let mut row = Row::default();
    for Effect { key, kind, .. } in Row::KEYS {
        match kind {
            EffectKind::Number(lens, limits) => {
                table.update(key, (lens.get_mut)(&mut row), |it| it.number(limits.clone()));
            }
            EffectKind::Flag(lens) => table.update(key, (lens.get_mut)(&mut row), Value::flag),
            EffectKind::Dice(lens) => *(lens.get_mut)(&mut row) = table.optional(key, read_dice),
        }
    }
    row
}

pub(super) fn read_dice(value: Value) -> Option<DiceExpr> {
    let dice = value.dice()?;
    dice_flaw(value.key(), dice).map_or(Some(dice), |flaw| value.refuse(flaw))
}

/// With only the keys that do something.
pub fn effects_table<Row: Effects>(row: &Row) -> InlineTable {
    let none = Row::default();
    let written = |row: &Row, kind: &EffectKind<Row>| -> Option<toml_edit::Value> {
        match kind {
            EffectKind::Number(lens, _) => Some((lens.get)(row))
                .filter(|&it| it != (lens.get)(&none))
                .map(|&it| i64::from(it).into()),
            EffectKind::Flag(lens) => {
                Some((lens.get)(row)).filter(|&it| it != (lens.get)(&none)).map(|&it| it.into())
            }
            EffectKind::Dice(lens) => (lens.get)(row).map(|dice| format!("{dice:#}").into()),
        }
    };
    Row::KEYS.iter().filter_map(|it| Some((it.key, written(row, &it.kind)?))).collect()
}
