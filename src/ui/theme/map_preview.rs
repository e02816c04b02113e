//! A scenario's map in miniature.

use bevy_egui::egui::{Painter, Pos2, Rect, Stroke, vec2};
use ironwake_rules::{Goal, Hex, Setup, Terrain};

use super::{
    paint_side_mark,
    palette::{self, *},
};
use crate::ui::grid;

/// Terrain, zones and fleets, fitted to `rect`.
pub(crate) fn map_preview(painter: &Painter, rect: Rect, setup: &Setup) {
    let (map, painter) = (&setup.map, painter.with_clip_rect(rect));
    let extent = grid::extent(map);
    let scale = (rect.width() / extent.x).min(rect.height() / extent.y);
    let at = |hex: Hex| -> Pos2 {
        rect.center() + vec2(grid::center(hex).x, -grid::center(hex).y) * scale
    };
    painter.rect_filled(rect, 5, if map.is_orbit() { SPACE } else { WATER });

    // Discs and the bars between them, widest first, run together into coasts.
    let layers = [
        (Terrain::Shoal, SHOAL, 0.62),
        (Terrain::Land, SHOAL, 0.95),
        (Terrain::Land, SAND, 0.7),
        (Terrain::Land, LAND, 0.56),
        (Terrain::Debris, MUTED, 0.2),
    ];
    for (terrain, color, radius) in layers {
        for &(hex, _) in map.chart().terrain.iter().filter(|(_, kind)| *kind == terrain) {
            painter.circle_filled(at(hex), radius * scale, color);
            let is_joined =
                |next: &Hex| terrain != Terrain::Debris && map.terrain(*next) == terrain;
            for next in hex.all_neighbors().into_iter().take(3).filter(is_joined) {
                painter.line_segment([at(hex), at(next)], (2.0 * radius * scale, color));
            }
        }
    }
    for body in map.bodies() {
        let radius = (body.radius as f32 + 0.45) * scale;
        painter.circle_stroke(
            at(body.center),
            body.gravity as f32 * scale,
            Stroke::new(1.0, RAISED),
        );
        painter.circle_filled(at(body.center), radius, if body.radius > 0 { SHOAL } else { MUTED });
    }
    for goal in setup.sides.values().flat_map(|command| &command.goals) {
        if let Goal::Reach { zone, .. } | Goal::Hold { zone, .. } = goal {
            let radius = (zone.radius as f32 + 0.3) * scale;
            painter.circle_stroke(
                at(zone.center),
                radius,
                Stroke::new(1.0, palette::BRASS.gamma_multiply(0.6)),
            );
        }
    }
    for unit in setup.units.iter().filter(|unit| unit.aboard.is_none()) {
        paint_side_mark(&painter, at(unit.position.hex), (0.33 * scale).max(1.6), unit.side);
    }
}
