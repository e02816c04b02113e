//! Reading a system's pools, tracks and tables.

use ironwake_rules::{
    BandFault, Faces, RollTable, Track,
    models::system::{
        Amount, Fittings, Level, MeterStep, Outcome, OutcomeTable, Place, Pool, Spent, StepTrack,
        System,
    },
};
use strum::VariantArray;

use super::{
    amounts::or_refuse,
    names::{entries, label},
    outcomes::OutcomeReader,
};
use crate::{
    document::{Table, Value, same_name},
    save_envelope::json,
};

const FACINGS: [usize; 4] = [1, 2, 4, 6];
/// As a save has them.
const MOST_STEP_BYTES: usize = 1 << 20;
const MOST_DAYS: u32 = 1000;

impl OutcomeReader<'_> {
    pub(super) fn read_pool(&mut self, table: &Table, points: Option<usize>) -> Pool {
        let facings = table.optional("facings", |value| {
            let facings = value.as_integer().and_then(|it| usize::try_from(it).ok());
            facings.filter(|it| FACINGS.contains(it)).or_else(|| value.must_be("2, 4 or 6"))
        });
        table.get("points");
        for key in ["empty", "below", "overflow"].into_iter().filter(|_| points.is_none()) {
            table
                .get(key)
                .inspect(|it| it.fault(format!("`{key}` is for a pool that has `points`")));
        }
        let rows =
            |key| table.optional(key, |it| entries(it, System::MAX_ROWS)).unwrap_or_default();
        let mut levels = Vec::new();
        for (key, is_strict) in [("at", false), ("below", true)] {
            for row in rows(key) {
                let (level, step) = (self.level(row, is_strict, points.is_some()), self.step(row));
                levels.extend(level.map(|level| (level, step)));
            }
        }
        let empty = Level { mark: Amount::Number(0), is_percent: false, is_strict: false };
        levels.extend(table.get("empty").map(|step| (empty, self.step(step))));
        let every = rows("every").into_iter().filter_map(|row| {
            let each = self.names.read_fixed(or_refuse(row, self.names.amount(row.key())), row);
            each.zip(Some(self.outcome(row)))
        });
        Pool {
            every: every.collect(),
            label: label(table.value, table.get("name")),
            points,
            facings: facings.unwrap_or(1),
            recharge: table.optional("recharge", |it| self.names.read_amount(it)),
            levels,
            fittings: self.fittings(table),
        }
    }

    fn level(&self, row: Value, is_strict: bool, has_points: bool) -> Option<Level> {
        let percent = row.key().trim().strip_suffix('%');
        if percent.is_some() && !has_points {
            return row.refuse("a percent is for a pool that has `points`");
        }
        let mark = or_refuse(row, self.names.amount(percent.unwrap_or(row.key())));
        Some(Level {
            mark: self.names.read_fixed(mark, row)?,
            is_percent: percent.is_some(),
            is_strict,
        })
    }

    fn fittings(&self, table: &Table) -> Fittings {
        let overflow = table.optional("overflow", |value| {
            let is_spent = |it: &&Spent| value.as_str().is_some_and(|text| same_name(text, &it.to_string()));
            match Spent::VARIANTS.iter().find(is_spent) {
                Some(spent) => value.refuse(format!("put `spent = \"{spent}\"` in the table that is rolled on, and no `overflow` here")),
                None => self.place(value),
            }
        });
        let part = table.optional("part", |value| {
            let names: Vec<&str> = Track::VARIANTS.iter().map(Into::into).collect();
            let name = value.choice(&names)?;
            Track::VARIANTS.iter().copied().find(|&part| <&str>::from(part) == name)
        });
        Fittings {
            overflow,
            part,
            price: table.optional("price", |it| it.number(0..=System::MAX_NUMBER as u32)),
            days: table.optional("days", |it| it.number(0..=MOST_DAYS)),
        }
    }

    pub(super) fn read_track(&mut self, table: &Table) -> StepTrack {
        let rows = numbered(table);
        let bands = rows.iter().filter_map(|&row| self.read_steps(row)).collect();
        let steps = banded(table, &rows, bands).and_then(|steps| each_step(&steps, table, &rows));
        StepTrack {
            label: label(table.value, table.get("name")),
            is_per_weapon: table.optional("per_weapon", Value::flag).unwrap_or(false),
            steps: steps.unwrap_or_default(),
            fittings: self.fittings(table),
        }
    }

    fn read_steps(&mut self, row: Value) -> Option<(Faces, MeterStep)> {
        let (faces, step) = (faces(row)?, self.step(row));
        self.step_bytes += json(&step).len() * System::MAX_ROWS.min(faces.count() as usize);
        match self.step_bytes > MOST_STEP_BYTES {
            true => row.refuse("the tracks are too large, with a range counted once for each step"),
            false => Some((faces, step)),
        }
    }

    pub(super) fn read_outcome_table(&mut self, table: &Table) -> Option<OutcomeTable> {
        let (label, written) = (label(table.value, table.get("name")), table.require("roll"));
        let roll = written.and_then(|it| self.names.read_amount(it));
        let spent = table.optional("spent", |it| it.choice(Spent::VARIANTS));
        let afterward = match [table.get("while"), table.get("afterward")] {
            [None, None] => None,
            [Some(pool), Some(next)] => {
                self.pool(pool).zip(self.place(next).and_then(|it| match it {
                    Place::Table(index) => Some(index),
                    _ => next.must_be("the name of a table"),
                }))
            }
            [Some(alone), None] | [None, Some(alone)] => alone
                .refuse("`while`, which names a pool, goes with `afterward`, which names a table"),
        };
        let values = numbered(table);
        let bands =
            values.iter().filter_map(|&row| Some((faces(row)?, self.outcome(row)))).collect();
        let (rows, roll) = (banded(table, &values, bands)?, roll?);
        check_coverage(&rows, &roll, written?, &values);
        Some(OutcomeTable { label, roll, rows, afterward, spent })
    }
}

/// The entries whose keys start as numbers do.
fn numbered<'a>(table: &Table<'a>) -> Vec<Value<'a>> {
    let mut rows = table.value.entries().unwrap_or_default();
    rows.retain(|row| !row.key().trim_start().starts_with(char::is_alphabetic));
    rows.iter().for_each(|row| _ = table.get(row.key()));
    if let Some(extra) = rows.get(System::MAX_ROWS) {
        extra.fault(format!(
            "`{}` is over the limit of {} rows",
            table.value.key(),
            System::MAX_ROWS
        ));
        rows.truncate(System::MAX_ROWS);
    }
    rows
}

fn faces(row: Value) -> Option<Faces> {
    or_refuse(row, row.key().parse().map_err(|error| format!("bad row: {error}")))
}

/// `bands` has one for each of `rows`, unless some of those had errors.
fn banded<T>(table: &Table, rows: &[Value], bands: Vec<(Faces, T)>) -> Option<RollTable<T>> {
    if bands.len() < rows.len() {
        return None;
    }
    let tell = |fault: BandFault| {
        let cause = match fault {
            BandFault::Empty => "it has no rows; number them, as in `1 = { speed = 50 }`".into(),
            _ => fault.to_string(),
        };
        fault
            .index()
            .map_or(table.value, |index| rows[index])
            .fault(format!("in `{}`, {cause}", table.value.key()));
    };
    RollTable::new(bands).map_err(|faults| faults.into_iter().for_each(tell)).ok()
}

/// A range of steps is so many that are alike.
fn each_step(
    steps: &RollTable<MeterStep>,
    table: &Table,
    rows: &[Value],
) -> Option<Vec<MeterStep>> {
    let Faces { from, to } = steps.faces();
    if from != 1 || to > System::MAX_ROWS as i32 {
        let at = rows.iter().find(|row| {
            row.key()
                .parse()
                .is_ok_and(|it: Faces| it.from == from && from != 1 || it.to == to && from == 1)
        });
        let (name, most) = (table.value.key(), System::MAX_ROWS);
        return at?.refuse(format!("the steps of `{name}` must start at 1, and end by {most}; write a harmless one as `1 = {{}}`"));
    }
    Some((from..=to).map(|step| steps.row(step).clone()).collect())
}

/// Dice with no modifier must have a row for each total.
fn check_coverage(rows: &RollTable<Outcome>, roll: &Amount, written: Value, values: &[Value]) {
    let Amount::Dice(dice) = *roll else { return };
    let (faces, least, most) = (rows.faces(), dice.least(), dice.most());
    let missing = [
        (least < faces.from).then(|| Faces { from: least, to: most.min(faces.from - 1) }),
        (most > faces.to).then(|| Faces { from: least.max(faces.to + 1), to: most }),
    ];
    for faces in missing.into_iter().flatten() {
        written.fault(format!("{dice:#} can show {faces}, and no row has that"));
    }
    for row in values {
        if row.key().parse().is_ok_and(|it: Faces| it.to < least || it.from > most) {
            row.warn(format!("{dice:#} never shows {}", row.key()));
        }
    }
}
