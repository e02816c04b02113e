//! The ship's picture, ringed wherever it smokes on the map.

use bevy_egui::egui::{Color32, Painter, Rect, Ui, vec2};
use ironwake_rules::{Ship, View};

use crate::{
    battle::world::Signs,
    ui::theme::{self, palette},
};

pub(super) fn paint(painter: &Painter, frame: Rect, view: &View, ship: &Ship) {
    let class = view.class(ship.id);
    let tint = Color32::WHITE.gamma_multiply(if ship.status().is_lost() { 0.45 } else { 1.0 });
    let (drawing, scale) = theme::portrait(painter, frame, class, ship.side, tint);
    for (spot, severity) in Signs::of(ship, class, &drawing).fires {
        let at = frame.center() + vec2(spot.x, -spot.y) * scale;
        let radius = frame.height() * (0.1 + 0.04 * severity.min(4) as f32);
        painter.circle(at, radius, palette::BAD.gamma_multiply(0.4), (1.5, palette::BAD));
    }
}

/// In a salvo the card turns from ship to ship, and drawing each one then would jolt it.
pub(super) fn draw_all_ahead(ui: &Ui, frame: Rect, view: &View) {
    let unseen = ui.painter_at(Rect::NOTHING);
    for ship in view.ships() {
        theme::portrait(&unseen, frame, view.class(ship.id), ship.side, Color32::WHITE);
    }
}
