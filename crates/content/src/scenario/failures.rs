//! A ship's `failures`: the degrees that it starts a battle with.

use ironwake_rules::{Class, Harm, HouseRules, Track, Unit};
use strum::VariantArray;
use toml_edit::InlineTable;

use crate::document::Value;

pub(super) fn read(value: Value, class: &Class, mut harm: Harm) -> Option<Harm> {
    value.read_table(|table| {
        let info = class.info(&HouseRules::STANDARD);
        for &track in Track::VARIANTS {
            table.optional(track.into(), |value| {
                let degree = value.number(1..=track.max_degree())?;
                let given = harm.model.start_with(track, degree, &info, &mut harm.total.0);
                given.map_err(|cause| value.fault(cause)).ok()
            });
        }
        Some(harm)
    })
}

pub(super) fn write(unit: &Unit) -> Option<InlineTable> {
    let model = &unit.harm.as_ref()?.model;
    let degrees = Track::VARIANTS.iter().map(|&it| (<&str>::from(it), i64::from(model.degree(it))));
    Some(degrees.filter(|&(_, degree)| degree > 0).collect())
        .filter(|it: &InlineTable| !it.is_empty())
}

/// As much of what a scenario gave a ship as a ship of another class could have.
pub(crate) fn harm_for(class: &Class, old: &Harm) -> Option<Harm> {
    let (mut harm, info) = (Harm::fresh(class), class.info(&HouseRules::STANDARD));
    harm.leaks = harm.leaks.map(|dry| old.leaks.unwrap_or(dry));
    for &track in Track::VARIANTS.iter().filter(|&&track| old.model.degree(track) > 0) {
        _ = harm.model.start_with(track, old.model.degree(track), &info, &mut harm.total.0);
    }
    Some(harm).filter(|harm| *harm != Harm::fresh(class))
}
