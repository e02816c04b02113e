//! The target's damage so far, in the terms of its own model.

use bevy_egui::egui::Ui;
use ironwake_report::narration::{count, fate_words};
use ironwake_rules::{Class, HouseRules, Ship, Status};

use crate::ui::{
    gauges,
    theme::{self, palette::*},
};

pub(super) fn show(ui: &mut Ui, ship: &Ship, class: &Class, rules: &HouseRules) {
    let (total, condition) = (ship.harm.total.0, &ship.condition);
    let color = if ship.status() == Status::Active { GOOD } else { BAD };
    let guns = if class.is_armed() && !condition.can_fire { " · cannot fire" } else { "" };
    let figures = match ship.status() {
        Status::Active => format!("{total} damage · speed {}{guns}", condition.speed),
        _ => format!("{total} damage"),
    };
    theme::row(ui, theme::bold(fate_words(&ship.fate)).color(color), theme::small(figures));
    gauges::show(
        ui,
        &gauges::in_brief(ship.harm.model.gauges(&class.info(rules), total, condition)),
    );
    if let Some(leaks) = ship.harm.leaks {
        let (open, limit) = (count(leaks.open, "leak", "leaks"), class.size.water_limit());
        gauges::meter(ui, "Water", &open, leaks.water.0 as f32 / limit.0 as f32, BLUE)
            .on_hover_text(format!("{} of {limit}", leaks.water));
    }
}
