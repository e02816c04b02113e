//! A ship's damage so far, in the terms of its own model, for a ship that is on no map.

use bevy_egui::egui::{Label, Ui};
use ironwake_report::narration::{count, fate_words};
use ironwake_rules::{Class, Condition, RuleSet, Ship, Status, Weighs, wording::capitalized};

use super::{
    gauges,
    theme::{self, palette::*},
};

pub(crate) fn show(ui: &mut Ui, ship: &Ship, class: &Class, rules: &RuleSet) {
    let (harm, condition) = (&ship.harm, &ship.condition);
    let fate = theme::bold(fate_words(&ship.fate)).size(12.5);
    if ship.status() == Status::Active {
        let counts_damage = class.table.spec().weighs != Weighs::Strength;
        let damage = if counts_damage { format!("{} damage · ", harm.total.0) } else { "".into() };
        theme::row(
            ui,
            fate.color(GOOD),
            theme::small(format!("{damage}speed {}", condition.speed)),
        );
        handicaps(class, condition).inspect(|words| _ = ui.label(theme::small(words).color(BRASS)));
    } else {
        ui.add(Label::new(fate.color(BAD)).wrap());
    }
    gauges::show(ui, &gauges::in_brief(ship.gauges(&class.info(rules))));
    if class.table.spec().hits_crew {
        let crews = harm.crew.gauges(true);
        if !crews.is_empty() {
            theme::heading(ui, "Crew");
        }
        gauges::show(ui, &crews);
    }
    let Some(leaks) = harm.leaks else { return };
    let (open, limit) = (count(leaks.open, "leak", "leaks"), rules.leaks.limit(class.size));
    gauges::meter(ui, "Water", &open, leaks.water.0 as f32 / limit.0 as f32, BLUE)
        .on_hover_text(format!("{} of {limit}", leaks.water));
    if ship.outlook.can_bail && ship.is_in_play() {
        let (bailers, enough) = (harm.crew.bailers, leaks.bailers_to_hold(&class.info(rules)));
        let words = format!("{} of {limit} · {bailers} bail, {enough} would hold", leaks.water);
        ui.label(theme::small(words).size(11.5).color(if bailers < enough { BAD } else { MUTED }));
    }
}

/// What the table has to allow for when it moves and fires the ship.
fn handicaps(class: &Class, now: &Condition) -> Option<String> {
    let (offense, mnv) = ((now.offense_hindrance + now.short_handed).0, now.mnv_hindrance.0);
    let parts = [
        (class.is_armed() && !now.can_fire).then(|| "cannot fire".into()),
        (now.can_fire && offense > 0).then(|| format!("{offense} Hindrance to hit")),
        (mnv > 0).then(|| format!("{mnv} Hindrance on MNV")),
        (now.turn_cost > class.turn_cost).then(|| format!("turn cost {}", now.turn_cost)),
    ];
    let parts: Vec<String> = parts.into_iter().flatten().collect();
    (!parts.is_empty()).then(|| capitalized(&parts.join(" · ")))
}
