//! The `failures` and `leaks` that a ship has before its first round.

use ironwake_rules::{Class, Harm, Leaks, RuleSet, Track};
use strum::VariantArray;
use toml_edit::InlineTable;

use crate::{document::Table, limits};

/// `None` for an undamaged ship, and for one whose class could not be read.
pub(crate) fn read_start(table: &Table, rules: &RuleSet, class: Option<&Class>) -> Option<Harm> {
    let (failures, leaks) = (table.get("failures"), table.get("leaks"));
    let class = class?;
    let (mut harm, info) = (Harm::fresh(class), class.info(rules));
    match leaks.and_then(|it| Some((it, it.number(0..=limits::LEAKS)?))) {
        Some((_, open)) if class.can_leak() => harm.leaks = Some(Leaks::of(open)),
        Some((it, 1..)) => {
            it.fault("its class cannot leak: that takes `[leaks]`, or a damage model that leaks")
        }
        _ => {}
    }
    let read = |table: &Table| {
        for &track in Track::VARIANTS {
            table.optional(track.into(), |value| {
                let degree = value.number(1..=RuleSet::MAX_DEGREE)?;
                let given = harm.model.start_with(track, degree, &info, &mut harm.total.0);
                given.map_err(|cause| value.fault(cause)).ok()
            });
        }
        Some(())
    };
    failures.and_then(|failures| failures.read_table(read));
    Some(harm).filter(|harm| *harm != Harm::fresh(class))
}

/// The keys that `read_start` would make this of.
pub(crate) fn start_keys(harm: &Harm) -> InlineTable {
    let degree = |&track: &Track| (<&str>::from(track), i64::from(harm.model.degree(track)));
    let failures: InlineTable = Track::VARIANTS.iter().map(degree).filter(|it| it.1 > 0).collect();
    let mut keys = InlineTable::new();
    keys.extend((!failures.is_empty()).then_some(("failures", failures)));
    keys.extend(harm.leaks.filter(|it| it.open > 0).map(|it| ("leaks", i64::from(it.open))));
    keys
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
