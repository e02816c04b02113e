//! A ship's `failures`: the degrees that it starts a battle with.

use ironwake_rules::{Class, Harm, RuleSet, Track, Unit};
use strum::VariantArray;
use toml_edit::InlineTable;

use crate::start::start_keys;

pub(super) fn write(unit: &Unit) -> Option<InlineTable> {
    start_keys(unit.harm.as_ref()?).get("failures")?.as_inline_table().cloned()
}

/// As much of what a scenario gave a ship as a ship of another class could have.
pub(crate) fn harm_for(class: &Class, rules: &RuleSet, old: &Harm) -> Option<Harm> {
    let (mut harm, info) = (Harm::fresh(class), class.info(rules));
    harm.leaks = harm.leaks.map(|dry| old.leaks.unwrap_or(dry));
    for &track in Track::VARIANTS.iter().filter(|&&track| old.model.degree(track) > 0) {
        _ = harm.model.start_with(track, old.model.degree(track), &info, &mut harm.total.0);
    }
    Some(harm).filter(|harm| *harm != Harm::fresh(class))
}
