//! The ship's picture, ringed wherever it smokes on the map.

use bevy_egui::egui::{Color32, Painter, Rect, Ui};
use ironwake_rules::{Ship, View};

use crate::{battle::world::paint_portrait, ui::theme};

pub(super) fn paint(painter: &Painter, frame: Rect, view: &View, ship: &Ship) {
    paint_portrait(painter, frame, view.class(ship.id), view.rules(), ship);
}

/// In a salvo the card turns from ship to ship, and drawing each one then would jolt it.
pub(super) fn draw_all_ahead(ui: &Ui, frame: Rect, view: &View) {
    let unseen = ui.painter_at(Rect::NOTHING);
    for ship in view.ships() {
        theme::portrait(&unseen, frame, view.class(ship.id), ship.side, Color32::WHITE);
    }
}
