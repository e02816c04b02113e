//! A rule set's numbers, each found by its key.

use std::ops::RangeInclusive;

use ironwake_rules::{EffectKind, Effects, Numbered, Rule, RuleSet, Slot};

use crate::document::same_name;

#[derive(Clone, Debug, PartialEq)]
pub struct RuleStat {
    /// Such as `rules.gunnery.raking`, or `rules.failures.hull.5.mnv_hindrance`.
    pub key: String,
    pub limits: RangeInclusive<i64>,
    pub usual: RangeInclusive<i64>,
    /// Its place in `Rule::all`.
    rule: usize,
    /// The row's number, and the place of the effect in its `KEYS`.
    effect: Option<(i32, usize)>,
}

fn wide(range: &RangeInclusive<u32>) -> RangeInclusive<i64> {
    (*range.start()).into()..=(*range.end()).into()
}

impl RuleStat {
    pub fn all(rules: &RuleSet) -> Vec<Self> {
        let of_rule = |(rule, Rule { key, slot, .. }): (usize, &Rule)| match slot {
            Slot::Number(_, limits, usual) => {
                let (key, limits, usual) = (format!("rules.{key}"), wide(limits), wide(usual));
                vec![Self { key, limits, usual, rule, effect: None }]
            }
            Slot::Track(it) | Slot::KindRows(it, ..) => Self::of_rows(rule, key, (it.get)(rules)),
            Slot::Wounds(it) => Self::of_rows(rule, key, (it.get)(rules)),
            _ => Vec::new(),
        };
        Rule::all().iter().enumerate().flat_map(of_rule).collect()
    }

    fn of_rows<Row: Effects>(rule: usize, key: &str, rows: &Numbered<Row>) -> Vec<Self> {
        let of_row = |&(number, _): &(i32, Row)| {
            Row::KEYS.iter().enumerate().filter_map(move |(place, effect)| {
                let EffectKind::Number(_, limits) = &effect.kind else { return None };
                let (key, limits) = (format!("rules.{key}.{number}.{}", effect.key), wide(limits));
                Some(Self {
                    key,
                    usual: limits.clone(),
                    limits,
                    rule,
                    effect: Some((number, place)),
                })
            })
        };
        rows.rows().iter().flat_map(of_row).collect()
    }

    /// By its key, or by any end of it that only one has: `raking` will do.
    pub fn find(rules: &RuleSet, key: &str) -> Option<Self> {
        let ends_so = |stat: &Self| {
            let mut ends =
                std::iter::successors(Some(&*stat.key), |it| Some(it.split_once('.')?.1));
            ends.any(|end| same_name(end, key))
        };
        <[Self; 1]>::try_from(Self::all(rules).into_iter().filter(ends_so).collect::<Vec<_>>())
            .ok()
            .map(|[it]| it)
    }

    /// Keeps within the limits.
    pub fn set(&self, rules: &mut RuleSet, value: i64) {
        let value = value.clamp(*self.limits.start(), *self.limits.end()) as u32;
        match &Rule::all()[self.rule].slot {
            Slot::Number(it, ..) => *(it.get_mut)(rules) = value,
            Slot::Track(it) | Slot::KindRows(it, ..) => self.set_effect((it.get_mut)(rules), value),
            Slot::Wounds(it) => self.set_effect((it.get_mut)(rules), value),
            _ => {}
        }
    }

    fn set_effect<Row: Effects>(&self, rows: &mut Numbered<Row>, value: u32) {
        let Some((number, place)) = self.effect else { return };
        if let (Some(mut row), EffectKind::Number(it, _)) =
            (rows.get(number).cloned(), &Row::KEYS[place].kind)
        {
            *(it.get_mut)(&mut row) = value;
            rows.set(number, Some(row));
        }
    }
}
