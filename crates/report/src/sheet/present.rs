//! What has become of a ship, in words: whatever its card shows that a new ship's would not.

use ironwake_rules::{Class, Condition, Gauge, Harm, Reading, Ship, ShipInfo, Status};

use crate::{
    narration::fate_words,
    paper::{Flow, Style},
};

pub(super) fn state(flow: &mut Flow, class: &Class, ship: &Ship, info: &ShipInfo) {
    let (whole, new) = (Harm::fresh(class), class.condition());
    let fresh = entries(class, &whole, &new, whole.model.gauges(info, whole.total.0, &new));
    let mut changed = entries(class, &ship.harm, &ship.condition, ship.gauges(info));
    changed.retain(|entry| !fresh.contains(entry));
    if changed.is_empty() && ship.status() == Status::Active {
        return;
    }
    flow.section("As it stands");
    flow.paragraph(Style::BOLD, &fate_words(&ship.fate));
    flow.columns(3, &changed);
}

fn entries(class: &Class, harm: &Harm, now: &Condition, gauges: Vec<Gauge>) -> Vec<String> {
    let mut entries = vec![
        format!("Speed: {}", now.speed),
        format!("Turn cost: {}", now.turn_cost),
        format!("MNV Hindrance: {}", now.mnv_hindrance),
        format!("Offense Hindrance: {}", now.offense_hindrance),
    ];
    entries.extend((class.is_armed() && !now.can_fire).then(|| "Cannot fire".into()));
    if let Some(leaks) = harm.leaks {
        entries.extend([format!("Open leaks: {}", leaks.open), format!("Water: {}", leaks.water)]);
    }
    let crew = harm.crew.gauges(class.table.spec().hits_crew).into_iter();
    let crew =
        crew.map(|gauge| Gauge { name: format!("Crew, {}", gauge.name.to_lowercase()), ..gauge });
    entries.extend(gauges.into_iter().chain(crew).filter_map(words));
    entries
}

fn words(Gauge { name, reading, value, .. }: Gauge) -> Option<String> {
    match reading {
        Reading::Note => Some(name),
        Reading::Multiples { .. } if value.is_empty() => Some(name),
        Reading::Lamp { is_lit: false } => Some(format!("{name}: lost")),
        _ => (!value.is_empty()).then(|| format!("{name}: {value}")),
    }
}
