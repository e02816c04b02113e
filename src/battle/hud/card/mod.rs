//! The ship card.

mod stats;
mod water;
mod weapons;

pub(super) use water::{fight_the_water, pumps};

use bevy_egui::egui::{Color32, Label, Rect, RichText, ScrollArea, Sense, Ui, vec2};
use ironwake_report::narration::{fate_words, kind_name};
use ironwake_rules::{FULL_AIR, Kind, Order, Ship, Status, View};

use super::{Intent, Scene, Selection};
use crate::{
    battle::world::Signs,
    ui::{
        gauges,
        theme::{self, palette},
    },
};

const PORTRAIT_HEIGHT: f32 = 72.0;

pub(super) fn show(
    ui: &mut Ui,
    scene: &Scene,
    ship: &Ship,
    selection: &mut Selection,
    intents: &mut Vec<Intent>,
) {
    let (view, class) = (scene.view, scene.view.class(ship.id));
    ui.spacing_mut().item_spacing.y = 3.0;
    ui.horizontal(|ui| {
        theme::side_mark(ui, ship.side);
        ui.add(Label::new(theme::title(view.name(ship.id), 26.0)).truncate());
    });
    let role = if class.role.is_empty() { kind_name(class.kind) } else { &class.role };
    let about = format!("{role} · {} points", view.setup().unit(ship.id).points);
    ui.add(Label::new(theme::small(about)).truncate())
        .on_hover_text(format!("{} class. {}", class.name, class.description));
    ScrollArea::vertical().id_salt(ship.id).auto_shrink(false).show(ui, |ui| {
        let frame = portrait(ui, view, ship);
        if !std::mem::replace(&mut selection.has_portraits, true) {
            draw_portraits_ahead(ui, view, frame);
        }
        if ship.status() != Status::Active {
            let color = if ship.status().is_lost() { palette::BAD } else { palette::BRASS };
            ui.label(RichText::new(fate_words(&ship.fate)).color(color));
        }
        let readings = ship.harm.model.gauges(&view.info(ship), ship.harm.total.0, &ship.condition);
ui.add_space(3.0);
gauges::show(ui, &readings);
stabilize(ui, scene, ship, intents);
let hits_crew = class.table.spec().hits_crew;
if hits_crew || class.can_leak() {
gauges::section(ui, if class.can_leak() { "Crew and water" } else { "Crew" });
gauges::show(ui, &ship.harm.crew.gauges(hits_crew));
}
        water::show(ui, scene, ship, intents);
        if class.kind == Kind::Submarine {
            let air = ship.activity.air;
            gauges::meter(ui, "Air", &format!("{air} / {FULL_AIR}"), air as f32 / FULL_AIR as f32, palette::TEXT).on_hover_text(
                "Each round submerged uses one, and each on the surface restores one. At 0 it must come up.",
            );
        }
        if class.is_armed() {
            gauges::section(ui, "Weapons");
            weapons::show(ui, scene, ship, selection);
        }
        ui.add_space(6.0);
        stats::show(ui, view, ship, &readings);
    });
}

fn stabilize(ui: &mut Ui, scene: &Scene, ship: &Ship, intents: &mut Vec<Intent>) {
    let Some(attempt) = ship.harm.model.stabilizing().filter(|_| ship.is_in_play()) else { return };
    let on = ship.harm.crew.stabilizing;
    let toggle = theme::toggle(format!("{}, {}%", attempt.label, attempt.odds.percent()), on);
    let toggle = ui.add_enabled(scene.commands(ship), toggle);
    if toggle.on_hover_text(&attempt.rule).on_disabled_hover_text(attempt.rule).clicked() {
        intents.push(Intent::Give(vec![Order::Stabilize { ship: ship.id, on: !on }]));
    }
}

/// The ship, ringed wherever it smokes on the map. Returns the frame that it fills.
fn portrait(ui: &mut Ui, view: &View, ship: &Ship) -> Rect {
    let class = view.class(ship.id);
    let (rect, _) =
        ui.allocate_exact_size(vec2(ui.available_width(), PORTRAIT_HEIGHT), Sense::hover());
    let painter = ui.painter_at(rect);
    painter.rect_filled(
        rect,
        6,
        if view.map().is_orbit() { palette::SPACE } else { palette::WATER.gamma_multiply(0.7) },
    );
    let tint = Color32::WHITE.gamma_multiply(if ship.status().is_lost() { 0.45 } else { 1.0 });
    let frame = rect.shrink2(vec2(14.0, 6.0));
    let (drawing, scale) = theme::portrait(&painter, frame, class, ship.side, tint);
    for (spot, severity) in Signs::of(ship, class, &drawing).fires {
        let (at, radius) =
            (rect.center() + vec2(spot.x, -spot.y) * scale, 6.0 + 2.5 * severity.min(4) as f32);
        painter.circle(at, radius, palette::BAD.gamma_multiply(0.4), (1.5, palette::BAD));
    }
    frame
}

/// In a salvo the card turns from ship to ship, and drawing each one then would jolt it.
fn draw_portraits_ahead(ui: &Ui, view: &View, frame: Rect) {
    let unseen = ui.painter_at(Rect::NOTHING);
    for ship in view.ships() {
        theme::portrait(&unseen, frame, view.class(ship.id), ship.side, Color32::WHITE);
    }
}
