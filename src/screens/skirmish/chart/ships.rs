//! The fleets, as they are painted on the map.

use bevy_egui::egui::{Color32, Stroke, vec2};
use ironwake_rules::{Flight, Hex, Layer, Map, Position, Unit};

use crate::{
    battle::world::Pen,
    ui::{
        grid,
        theme::{self, Veil, palette},
    },
};

/// Rounds of a coasting track that are drawn.
const TRACK_ROUNDS: usize = 12;

/// At sea, what its weapons cover. In orbit, where it will coast.
pub(super) fn paint_reach(
    pen: &Pen,
    map: &Map,
    unit: &Unit,
    Position { hex: from, facing, velocity, .. }: Position,
) {
    let color = palette::side(unit.side);
    if map.is_orbit() {
        let track = Flight::of(map, from, velocity, Hex::ZERO)
            .and_onward(map)
            .take(TRACK_ROUNDS)
            .map(|flight| flight.to);
        pen.curve([from].into_iter().chain(track).map(grid::center), Stroke::new(1.5, color));
    } else {
        let covers = |hex: Hex| {
            let mut weapons = unit.class.weapons.iter();
            map.contains(hex)
                && weapons.any(|it| {
                    from.unsigned_distance_to(hex) <= it.range() && it.arc.bears(facing, hex - from)
                })
        };
        pen.region(map.hexes(), covers, color.veiled(0.06), Stroke::new(1.0, color.veiled(0.5)));
    }
}

pub(super) fn paint_unit(pen: &Pen, unit: &Unit, position: Position, opacity: f32) {
    let (at, zoom) = (grid::center(position.hex), pen.camera.zoom());
    let color = palette::side(unit.side).veiled(opacity);
    if let Some(heading) = grid::center(position.velocity).try_normalize() {
        pen.line([at + 0.5 * heading, at + 1.2 * heading], Stroke::new(1.2, color));
        pen.arrowhead(at + 1.2 * heading, heading, 0.16, color);
    }
    let (center, angle) = (pen.camera.project(at), -grid::heading(position.facing));
    // A little larger than life when the whole map is in view.
    let is_broad = position.layer == Layer::Space;
    let scale = zoom.max((1.3 * zoom).min(42.0)) * if is_broad { 0.7 } else { 1.0 };
    theme::paint_ship(
        pen.painter,
        &unit.class,
        unit.side,
        center + vec2(0.05, 0.07) * scale,
        scale,
        angle,
        Color32::from_black_alpha((80.0 * opacity) as u8),
    );
    theme::paint_ship(
        pen.painter,
        &unit.class,
        unit.side,
        center,
        scale,
        angle,
        Color32::WHITE.veiled(opacity),
    );
    theme::paint_side_mark(pen.painter, center + vec2(0.0, 0.56 * scale), 2.8, unit.side);
}
