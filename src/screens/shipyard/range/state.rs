//! The target's damage so far, in the terms of its own model.

use bevy_egui::egui::{Rect, RichText, Sense, Ui, UiBuilder, vec2};
use ironwake_report::narration::{fate_words, stat_name, track_name};
use ironwake_rules::{
    Class, FailureDegrees, ModelState, Ship, ShipSystem, Status, Track, VehicleFailures,
};
use strum::VariantArray;

use crate::ui::theme::{self, palette::*};

/// Up to this many, a gauge has a box for each.
const MOST_BOXES: u32 = 10;

/// A name, how much of it is gone, and how much there is.
type Gauge = (&'static str, u32, u32);

fn gauges(ship: &Ship, class: &Class) -> Vec<Gauge> {
    let mut gauges: Vec<Gauge> = match &ship.harm.model {
        ModelState::Failures(FailureDegrees { degrees, .. })
        | ModelState::Vehicle(VehicleFailures { degrees, .. }) => {
            let tracks = Track::VARIANTS
                .iter()
                .filter(|&&track| track != Track::Control || class.kind.is_vehicle());
            tracks
                .map(|&track| (track_name(class.kind, track), degrees[track], track.max_degree()))
                .collect()
        }
        ModelState::Wounds(it) => {
            let (hp, wounds) = (it.hp.clamp(0, it.table.hp.into()) as u32, it.wounds.len() as u32);
            vec![
                ("Resistance", it.table.dr.saturating_sub(it.dr), it.table.dr),
                ("Hit points", it.table.hp - hp, it.table.hp),
                ("Wounds", wounds, wounds.max(MOST_BOXES)),
            ]
        }
        ModelState::Deterioration(it) => {
            let systems = ShipSystem::VARIANTS.len() as u32;
            vec![
                ("Battle Damage", it.battle_damage, it.table.capacity),
                ("Deterioration", it.points, systems),
                ("Systems lost", it.systems_lost.len() as u32, systems),
            ]
        }
        ModelState::Locations(it) => it
            .original
            .iter()
            .map(|(stat, &full)| (stat_name(stat), full - it.stats[stat], full))
            .collect(),
    };
    if let Some(leaks) = ship.harm.leaks {
        gauges.push(("Leaks", leaks.open, leaks.open.max(5)));
        gauges.push(("Water", leaks.water.0, class.size.water_limit().0));
    }
    gauges
}

pub(super) fn show(ui: &mut Ui, ship: &Ship, class: &Class) {
    let color = if ship.status() == Status::Active { GOOD } else { BAD };
    let guns = if class.is_armed() && !ship.condition.can_fire { " · cannot fire" } else { "" };
    let figures = match ship.status() {
        Status::Active => {
            format!("{} damage · speed {}{guns}", ship.harm.total.0, ship.condition.speed)
        }
        _ => format!("{} damage", ship.harm.total.0),
    };
    theme::row(ui, theme::bold(fate_words(&ship.fate)).color(color), theme::small(figures));
    for pair in gauges(ship, class).chunks(2) {
        ui.columns(2, |columns| columns.iter_mut().zip(pair).for_each(|(ui, &it)| gauge(ui, it)));
    }
}

fn gauge(ui: &mut Ui, (name, gone, full): Gauge) {
    let (rect, response) = ui.allocate_exact_size(vec2(ui.available_width(), 15.0), Sense::hover());
    let mut label = ui.new_child(UiBuilder::new().max_rect(rect));
    label.label(RichText::new(name).size(12.0).color(if gone > 0 { TEXT } else { MUTED }));
    let bar =
        rect.with_min_x(rect.left() + 86.0).shrink2(vec2(0.0, 3.0)).translate(vec2(-3.0, 0.0));
    if full > MOST_BOXES {
        theme::meter(
            ui.painter(),
            bar,
            gone as f32 / full as f32,
            if name == "Water" { BLUE } else { BAD },
        );
    }
    let pitch = (bar.width() / full as f32).min(12.0);
    for index in (0..full).take_while(|_| full <= MOST_BOXES) {
        let at = bar.min + vec2(pitch * index as f32, 0.0);
        ui.painter().rect_filled(
            Rect::from_min_size(at, vec2(pitch - 2.0, bar.height())),
            2,
            if index < gone { BAD } else { LINE },
        );
    }
    response.on_hover_text(format!("{name}: {gone} of {full}"));
}
