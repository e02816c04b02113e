//! Why a rule set cannot be played.

use std::ops::RangeInclusive;

use super::{
    RuleSet,
    keys::{Rule, Slot},
    numbered::Numbered,
};
use crate::{
    basics::{DiceExpr, Faces, RollTable, wording::signed},
    terms::{Effects, Row, dice_flaw, number_flaw},
};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct RuleFlaw {
    /// The keys that could be to blame, the likeliest first.
    pub keys: Vec<String>,
    pub cause: String,
}

impl RuleSet {
    pub const MAX_DEGREE: u32 = 20;
    /// The numbers that a row of the table of vital wounds can have.
    pub const WOUND_RESULTS: RangeInclusive<i32> = -100..=100;

    pub fn flaws(&self) -> Vec<RuleFlaw> {
        let mut flaws: Vec<_> = Rule::all().iter().flat_map(|rule| self.flaws_of(rule)).collect();
        if self.vehicle.glide_loss == 0 {
            let cause =
                "with a `glide_loss` of 0 an aircraft would glide for ever; give at least 1";
            flaws.push(RuleFlaw { keys: vec!["vehicle.glide_loss".into()], cause: cause.into() });
        }
        flaws
    }

    fn flaws_of(&self, rule: &Rule) -> Vec<RuleFlaw> {
        let key = rule.key;
        let whole = |cause: Option<String>| {
            Vec::from_iter(cause.map(|cause| RuleFlaw { keys: vec![key.into()], cause }))
        };
        match &rule.slot {
            Slot::Number(it, limits, _) => whole(number_flaw(key, *(it.get)(self), limits)),
            Slot::Flag(_) => Vec::new(),
            Slot::Dice(it) => whole(dice_flaw(key, *(it.get)(self))),
            Slot::Table { rows, get, .. } => whole(table_flaw(key, &get(self), rows.len())),
            Slot::Track(it) => {
                run_flaws(key, (it.get)(self), Some(1), 1..=Self::MAX_DEGREE.cast_signed())
            }
            Slot::KindRows(it, _, common) => self.kind_flaws(key, (it.get)(self), common),
            Slot::Wounds(it) => run_flaws(key, (it.get)(self), None, Self::WOUND_RESULTS),
            Slot::Casualties(it) => {
                let sums = (it.get)(self)
                    .iter()
                    .map(|row| row.iter().copied().map(u64::from).sum::<u64>());
                let wrong = sums.enumerate().filter(|&(_, sum)| sum != 100);
                wrong
                    .map(|(row, sum)| {
                        row_flaw(
                            key,
                            &[row as i32],
                            format!(
                                "the percents in each row of `{key}` must add up to 100, not {sum}"
                            ),
                        )
                    })
                    .collect()
            }
        }
    }

    /// The rows of the track with this key.
    pub fn track(&self, key: &str) -> Option<&Numbered<Row>> {
        Rule::all().iter().find_map(|rule| match &rule.slot {
            Slot::Track(it) if rule.key == key => Some((it.get)(self)),
            _ => None,
        })
    }

    fn kind_flaws(&self, key: &str, own: &Numbered<Row>, common: &str) -> Vec<RuleFlaw> {
        let end = self.track(common).and_then(|it| it.rows().last()).map_or(0, |it| it.0);
        let past = own.rows().iter().filter(|(degree, _)| !(1..=end).contains(degree));
        let past = past.map(|(degree, _)| RuleFlaw {
            keys: vec![format!("{key}.{degree}"), format!("{common}.{degree}")],
            cause: format!(
                "row {degree} of `{key}` is past the end of `{common}`, which runs to {end}; lengthen that track, or give `{key}` `{degree} = false`"
            ),
        });
        past.chain(effect_flaws(key, own)).collect()
    }
}

fn row_flaw(key: &str, rows: &[i32], cause: String) -> RuleFlaw {
    RuleFlaw { keys: rows.iter().map(|row| format!("{key}.{row}")).collect(), cause }
}

fn effect_flaws<Row: Effects>(key: &str, rows: &Numbered<Row>) -> impl Iterator<Item = RuleFlaw> {
    rows.rows().iter().filter_map(move |(number, row)| Some(row_flaw(key, &[*number], row.flaw()?)))
}

/// For rows whose numbers have to run on without a gap, from `first` if that is given.
fn run_flaws<Row: Effects>(
    key: &str,
    rows: &Numbered<Row>,
    first: Option<i32>,
    limits: RangeInclusive<i32>,
) -> Vec<RuleFlaw> {
    let Some(&(lowest, _)) = rows.rows().first() else {
        return vec![RuleFlaw {
            keys: vec![key.into()],
            cause: format!("`{key}` needs at least one row"),
        }];
    };
    let (mut flaws, mut next) = (Vec::from_iter(effect_flaws(key, rows)), first.unwrap_or(lowest));
    for &(number, _) in rows.rows() {
        if !limits.contains(&number) {
            let [least, most] = [limits.start(), limits.end()].map(signed);
            flaws.push(row_flaw(
                key,
                &[number],
                format!("a row of `{key}` has a number from {least} to {most}"),
            ));
        } else if number > next {
            let missing = Faces { from: next, to: number - 1 };
            flaws.push(row_flaw(
                key,
                &[next, number, next.saturating_sub(1)],
                format!("`{key}` has a gap: no row has {missing}"),
            ));
        }
        next = number.saturating_add(1);
    }
    flaws
}

fn table_flaw(key: &str, table: &RollTable<usize>, rows: usize) -> Option<String> {
    let Faces { from, to } = table.faces();
    if table.bands().iter().any(|&(faces, row)| row >= rows || faces.from > faces.to) {
        Some(format!("`{key}` has a row that it cannot have"))
    } else if from != 1 {
        Some(format!("`{key}` has to start at 1, and not at {}", signed(from)))
    } else {
        (to.cast_unsigned() > DiceExpr::MAX_SIDES).then(|| {
            format!(
                "the highest face of `{key}` is its die, which has at most {} sides",
                DiceExpr::MAX_SIDES
            )
        })
    }
}
