//! A ship's damage so far, in the terms of its own model, for a ship that is on no map.

use bevy_egui::egui::{Label, Ui};
use ironwake_report::narration::{count, fate_words};
use ironwake_rules::{Class, RuleSet, Ship, Status};

use super::{
    gauges,
    theme::{self, palette::*},
};

pub(crate) fn show(ui: &mut Ui, ship: &Ship, class: &Class, rules: &RuleSet) {
    let (harm, condition) = (&ship.harm, &ship.condition);
    let fate = theme::bold(fate_words(&ship.fate)).size(12.5);
    if ship.status() == Status::Active {
        let guns = if class.is_armed() && !condition.can_fire { " · cannot fire" } else { "" };
        let figures = format!("{} damage · speed {}{guns}", harm.total.0, condition.speed);
        theme::row(ui, fate.color(GOOD), theme::small(figures));
    } else {
        ui.add(Label::new(fate.color(BAD)).wrap());
    }
    let readings = harm.model.gauges(&class.info(rules), harm.total.0, condition);
    gauges::show(ui, &gauges::in_brief(readings));
    if class.table.spec().hits_crew {
        gauges::show(ui, &harm.crew.gauges(true));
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
