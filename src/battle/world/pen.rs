//! Paints on the map in the world's terms.

use std::cell::RefCell;

use bevy::math::{
    Vec2,
    cubic_splines::{CubicCardinalSpline, CubicGenerator},
};
use bevy_egui::egui::{self, Align2, Color32, Mesh, Painter, Pos2, Shape, Stroke, vec2};
use ironwake_rules::{Facing, Hex, Map, Terrain, Zone};

use super::MapCamera;
use crate::ui::{
    grid,
    theme::{self, Veil, palette},
};

/// How much of its hex a tile covers.
const TILE: f32 = 0.92;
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

    pub(crate) fn tile(&self, hex: Hex, fill: Color32, edge: Color32) {
        let corners = self.corners(hex, TILE);
        self.painter.add(Shape::convex_polygon(corners, fill, Stroke::new(1.0, edge)));
    }

    /// So many stripes across a tile.
    pub(crate) fn hatch(&self, hex: Hex, stripes: u32, stroke: Stroke) {
        let [from, to] = grid::edge(Hex::ZERO, Facing::NW).map(|end| TILE * end);
        for stripe in 0..stripes {
            // From -1 at one edge to 1 at the other. A hex is twice as wide at its middle.
            let across = (2 * stripe + 1) as f32 / stripes as f32 - 1.0;
            let middle = grid::center(hex) + across * from.midpoint(to);
            let half = (to - from) * (1.0 - 0.5 * across.abs());
            let ends = [middle - half, middle + half].map(|end| self.camera.project(end));
            self.painter.line_segment(ends, stroke);
        }
    }

    /// An objective. A ring round a planet has no edge on the planet's side.
    pub(crate) fn zone(&self, map: &Map, zone: Zone, color: Color32) {
        let disc = Zone { inner: 0, ..zone };
        let inside = |hex| {
            map.contains(hex)
                && (zone.contains(hex) || disc.contains(hex) && map.terrain(hex) == Terrain::Land)
        };
        let hexes = zone.center.range(zone.radius).filter(|&hex| inside(hex));
        self.border(hexes, inside, Stroke::new(2.4, color.veiled(0.7)));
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
        self.tint(hexes.iter().map(|&hex| (hex, fill)));
        self.border(hexes.into_iter(), contains, edge);
    }

    pub(crate) fn tint(&self, hexes: impl Iterator<Item = (Hex, Color32)>) {
        let mut mesh = Mesh::default();
        for (hex, fill) in hexes.filter(|(_, fill)| *fill != Color32::TRANSPARENT) {
            let first = mesh.vertices.len() as u32;
            self.corners(hex, 1.0).into_iter().for_each(|corner| mesh.colored_vertex(corner, fill));
            (1..5).for_each(|next| mesh.add_triangle(first, first + next, first + next + 1));
        }
        self.painter.add(mesh);
    }

    pub(crate) fn border(
        &self,
        hexes: impl Iterator<Item = Hex>,
        contains: impl Fn(Hex) -> bool,
        stroke: Stroke,
    ) {
        for ends in edges(hexes, contains) {
            self.painter.line_segment(ends.map(|end| self.camera.project(end)), stroke);
        }
    }

    /// As `border`, with so many dashes to the side of a hex.
    pub(crate) fn broken_border(
        &self,
        hexes: impl Iterator<Item = Hex>,
        contains: impl Fn(Hex) -> bool,
        dashes: u32,
        stroke: Stroke,
    ) {
        for [from, to] in edges(hexes, contains) {
            for dash in 0..dashes {
                let ends = [0.22, 0.78].map(|it| from.lerp(to, (dash as f32 + it) / dashes as f32));
                self.painter.line_segment(ends.map(|end| self.camera.project(end)), stroke);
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

    /// A dart at `at` that points along `heading`. `size` is in hexes. Its tail is notched, since
    /// a plain triangle points three ways.
    pub(crate) fn arrowhead(&self, at: Vec2, heading: Vec2, size: f32, color: Color32) {
        let corner = |ahead: f32, aside: f32| {
            self.camera.project(at + size * (ahead * heading + aside * heading.perp()))
        };
        // The halves overlap at the keel, or their smoothed edges would leave a seam.
        for side in [-1.0, 1.0] {
            let half =
                vec![corner(1.2, 0.0), corner(-0.9, 0.8 * side), corner(-0.35, -0.04 * side)];
            self.painter.add(Shape::convex_polygon(half, color, Stroke::NONE));
        }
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

/// The sides of these hexes that face out of the set.
fn edges(
    hexes: impl Iterator<Item = Hex>,
    contains: impl Fn(Hex) -> bool,
) -> impl Iterator<Item = [Vec2; 2]> {
    let sides = hexes.flat_map(|hex| Facing::ALL.map(|facing| (hex, facing)));
    let outer = sides.filter(move |(hex, facing)| !contains(*hex + facing.ahead()));
    outer.map(|(hex, facing)| grid::edge(hex, facing))
}
