//! Paints on the map in the world's terms.

use std::cell::RefCell;

use bevy::math::{
    Vec2,
    cubic_splines::{CubicCardinalSpline, CubicGenerator},
};
use bevy_egui::egui::{self, Align2, Color32, Mesh, Painter, Pos2, Rect, Shape, Stroke, vec2};
use ironwake_rules::{Facing, Hex, Map, Terrain, Zone};

use super::MapCamera;
use crate::ui::{
    grid,
    theme::{self, Veil, palette},
};

const TAG_MARGIN: egui::Vec2 = vec2(7.0, 3.0);

pub(crate) struct Pen<'a> {
    pub(crate) painter: &'a Painter,
    pub(crate) camera: &'a MapCamera,
    tags: RefCell<Vec<Shape>>,
}

impl<'a> Pen<'a> {
    pub(crate) fn new(painter: &'a Painter, camera: &'a MapCamera) -> Self {
        Self { painter, camera, tags: RefCell::default() }
    }

    /// Tags are kept for last, so that nothing is painted over them.
    pub(crate) fn finish(self) {
        self.painter.extend(self.tags.into_inner());
    }

    /// The room that the tags so far take up.
    pub(crate) fn tagged(&self) -> Vec<Rect> {
        let tags = self.tags.borrow();
        tags.iter()
            .filter(|tag| matches!(tag, Shape::Rect(_)))
            .map(Shape::visual_bounding_rect)
            .collect()
    }

    fn corners(&self, hex: Hex, scale: f32) -> Vec<Pos2> {
        let center = grid::center(hex);
        Facing::ALL
            .iter()
            .map(|&facing| self.camera.project(center.lerp(grid::edge(hex, facing)[0], scale)))
            .collect()
    }

    pub(crate) fn outline(&self, hex: Hex, stroke: Stroke) {
        // Brass alone is lost on a beach.
        for stroke in [Stroke::new(stroke.width + 2.0, palette::BACKGROUND.veiled(0.8)), stroke] {
            self.painter.add(Shape::closed_line(self.corners(hex, 0.96), stroke));
        }
    }

    pub(crate) fn tile(&self, hex: Hex, color: Color32) {
        self.painter.add(Shape::convex_polygon(
            self.corners(hex, 0.9),
            color.veiled(0.16),
            Stroke::new(1.0, color.veiled(0.55)),
        ));
    }

    /// A symbol in the middle of a hex.
    pub(crate) fn sign(&self, hex: Hex, symbol: &str, color: Color32) {
        let galley = self.painter.layout_no_wrap(symbol.into(), theme::semibold(14.0), color);
        let at = self.camera.project_hex(hex) - galley.size() / 2.0;
        self.tags.borrow_mut().insert(0, Shape::galley(at, galley, color));
    }

    /// An objective. A ring round a planet has no edge on the planet's side.
    pub(crate) fn zone(&self, map: &Map, zone: Zone, color: Color32) {
        let disc = Zone { inner: 0, ..zone };
        let inside = |hex| {
            map.contains(hex)
                && (zone.contains(hex) || disc.contains(hex) && map.terrain(hex) == Terrain::Land)
        };
        let hexes = zone.center.range(zone.radius).filter(|&hex| inside(hex));
        self.border(hexes, inside, Stroke::new(1.5, color.veiled(0.6)));
    }

    /// Tints a set of hexes, and draws a line around the whole.
    pub(crate) fn region(
        &self,
        hexes: impl Iterator<Item = Hex>,
        contains: impl Fn(Hex) -> bool,
        fill: Color32,
        edge: Stroke,
    ) {
        let hexes: Vec<_> = hexes.filter(|&hex| contains(hex)).collect();
        let mut mesh = Mesh::default();
        for &hex in &hexes {
            let first = mesh.vertices.len() as u32;
            self.corners(hex, 1.0).into_iter().for_each(|corner| mesh.colored_vertex(corner, fill));
            (1..5).for_each(|next| mesh.add_triangle(first, first + next, first + next + 1));
        }
        self.painter.add(mesh);
        self.border(hexes.into_iter(), contains, edge);
    }

    fn border(
        &self,
        hexes: impl Iterator<Item = Hex>,
        contains: impl Fn(Hex) -> bool,
        stroke: Stroke,
    ) {
        for hex in hexes {
            for facing in Facing::ALL.into_iter().filter(|facing| !contains(hex + facing.ahead())) {
                let ends = grid::edge(hex, facing).map(|end| self.camera.project(end));
                self.painter.line_segment(ends, stroke);
            }
        }
    }

    pub(crate) fn line(&self, points: impl IntoIterator<Item = Vec2>, stroke: Stroke) {
        self.painter
            .line(points.into_iter().map(|point| self.camera.project(point)).collect(), stroke);
    }

    pub(crate) fn dashes(&self, points: impl IntoIterator<Item = Vec2>, stroke: Stroke) {
        let points: Vec<Pos2> =
            points.into_iter().map(|point| self.camera.project(point)).collect();
        self.painter.extend(Shape::dashed_line(&points, stroke, 6.0, 5.0));
    }

    /// Dashes that bend smoothly through the points.
    pub(crate) fn curve(&self, points: impl IntoIterator<Item = Vec2>, stroke: Stroke) {
        if let Ok(curve) = CubicCardinalSpline::new_catmull_rom(points).to_curve() {
            self.dashes(curve.iter_positions(8 * curve.segments().len()), stroke);
        }
    }

    /// A small triangle at `at` that points along `heading`. `size` is in hexes.
    pub(crate) fn arrowhead(&self, at: Vec2, heading: Vec2, size: f32, color: Color32) {
        let corners = [
            heading,
            -0.5 * heading - 0.85 * heading.perp(),
            -0.5 * heading + 0.85 * heading.perp(),
        ];
        let corners = corners.map(|corner| self.camera.project(at + corner * size)).to_vec();
        self.painter.add(Shape::convex_polygon(corners, color, Stroke::NONE));
    }

    /// A few words on a dark pill, just above a point.
    pub(crate) fn tag(&self, above: Vec2, text: impl ToString, color: Color32) {
        let galley = self.painter.layout_no_wrap(text.to_string(), theme::sans(12.0), color);
        let rect = Align2::CENTER_BOTTOM
            .anchor_size(self.camera.project(above) - vec2(0.0, 5.0), galley.size());
        // One that is partly under a panel slides out from under it.
        let room = self.camera.clear.shrink2(vec2(12.0, 4.0));
        let shows = self.camera.clear.intersects(rect.expand2(TAG_MARGIN));
        let rect = if shows { theme::nudged(rect, room) } else { rect };
        let pill = Shape::rect_filled(rect.expand2(TAG_MARGIN), 9, palette::PANEL);
        self.tags.borrow_mut().extend([pill, Shape::galley(rect.min, galley, color)]);
    }
}
