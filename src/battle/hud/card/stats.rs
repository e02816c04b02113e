//! The numbers at the foot of the sheet, each with its rule.

use bevy_egui::egui::{Label, RichText, Ui, vec2};
use ironwake_rules::{Gauge, Reading, Ship, View};

use crate::ui::theme::{self, palette};

pub(super) fn show(ui: &mut Ui, view: &View, ship: &Ship, gauges: &[Gauge], with_rules: bool) {
    let (class, now) = (view.class(ship.id), &ship.condition);
    let mut chips = Vec::new();
    let mut chip = |name: &str, value: i64, unharmed: i64, rule: &str| {
        chips.push((format!("{name} {value}"), value < unharmed, rule.to_owned()))
    };
    if view.map().is_orbit() {
        chip(
            "Burn",
            now.thrust().into(),
            class.speed.div_ceil(3).into(),
            "The most that it can change its velocity in a round.",
        );
    } else {
        chip(
            "Speed",
            now.speed.into(),
            class.speed.into(),
            &format!("A hex ahead costs 1, and a turn {}.", now.turn_cost),
        );
    }
    chip(
        "MNV",
        now.mnv_odds().needs.into(),
        class.mnv.min(12).into(),
        "Maneuver: a d12 at or under this evades, dodges, or clears a shoal.",
    );
    if class.is_armed() {
        chip(
            "MBL",
            class.mbl.into(),
            0,
            "Main battery: a d12 plus Hindrance at or under this hits a ship.",
        );
        chip(
            "PDL",
            class.pdl.into(),
            0,
            "Point defense: a d12 plus Hindrance at or under this hits an aircraft or vehicle.",
        );
    }
    for gauge in gauges {
        if let Reading::Stat(value) = gauge.reading {
            chip(&gauge.name, value, 0, &gauge.rule);
        }
    }
    for (defense, &whole) in &class.defenses {
        let left = i64::from(whole) - i64::from(now.defense_penalty[defense]);
        if whole != 0 || left != 0 {
            chip(
                &format!("{defense:?}"),
                left,
                whole.into(),
                "Hindrance on weapons that are aimed at this defense.",
            );
        }
    }
    if class.hangar > 0 {
        chip(
            "Hangar",
            view.hangar(ship.id).count() as i64,
            0,
            "Craft aboard. It launches or recovers one a round.",
        );
    }
    if with_rules {
        let explain = |(text, _, rule)| _ = ui.label(theme::small(format!("{text}. {rule}")));
        return chips.into_iter().for_each(explain);
    }
    ui.horizontal_wrapped(|ui| {
        ui.spacing_mut().item_spacing = vec2(10.0, 0.0);
        for (text, reduced, rule) in chips {
            let (text, color) =
                if reduced { (format!("{text}↓"), palette::BAD) } else { (text, palette::MUTED) };
            ui.add(Label::new(RichText::new(text).size(12.0).color(color)).extend())
                .on_hover_text(rule);
        }
    });
}
