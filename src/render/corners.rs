//! Draws rounded boxes and discs as a few quads, whose corners `interface.wgsl` rounds.
//!
//! egui would make over a hundred triangles of each, most of them slivers, to build in every
//! frame and to fill on a software renderer.

use bevy_egui::egui::{
    Color32, CornerRadius, Mesh, Pos2, Rect, Shape, StrokeKind, Vec2,
    emath::GuiRounding,
    epaint::{CircleShape, RectShape},
    vec2,
};

/// Matches `BAND` in `interface.wgsl`, which says what a corner's `uv` means.
const BAND: f32 = 1024.0;
const DIAGONALS: [Vec2; 4] = [vec2(-1.0, -1.0), vec2(1.0, -1.0), vec2(-1.0, 1.0), vec2(1.0, 1.0)];

pub(super) fn simplify(shape: &mut Shape, scale: f32) {
    let quads = match shape {
        Shape::Vec(shapes) => return shapes.iter_mut().for_each(|it| simplify(it, scale)),
        Shape::Rect(rect) => Quads::of_box(rect, scale),
        Shape::Circle(circle) => Quads::of_disc(circle, scale),
        _ => None,
    };
    if let Some(Quads { mesh, .. }) = quads {
        *shape = Shape::mesh(mesh);
    }
}

/// Takes lengths in pixels.
struct Quads {
    mesh: Mesh,
    /// Pixels to the point.
    scale: f32,
}

impl Quads {
    fn with_room_for(quads: usize, scale: f32) -> Self {
        let mut mesh = Mesh::default();
        mesh.reserve_vertices(4 * quads);
        mesh.reserve_triangles(2 * quads);
        Self { mesh, scale }
    }

    fn of_disc(disc: &CircleShape, scale: f32) -> Option<Self> {
        let radius = disc.radius * scale;
        (disc.stroke.is_empty() && (1.0..BAND / 2.0).contains(&radius)).then(|| {
            let (mut quads, whole) = (Self::with_room_for(1, scale), Vec2::splat(1.0));
            quads.arc(disc.center * scale, [-whole, whole], radius, None, disc.fill);
            quads
        })
    }

    /// Leaves shadows, hairlines and other odd boxes to egui.
    fn of_box(shape: &RectShape, scale: f32) -> Option<Self> {
        let RectShape { rect, corner_radius, fill, stroke, stroke_kind, .. } = *shape;
        let even = CornerRadius::same(corner_radius.nw);
        let width = if stroke.is_empty() { 0.0 } else { (stroke.width * scale).round() };
        let outset = match stroke_kind {
            StrokeKind::Inside => 0.0,
            StrokeKind::Middle => width / 2.0,
            StrokeKind::Outside => width,
        };
        let outer = (rect * scale).expand(outset).round_to_pixels(1.0);
        let radius = (f32::from(even.nw) * scale + outset).min(outer.size().min_elem() / 2.0);
        let is_plain = *shape == RectShape::new(rect, even, fill, stroke, stroke_kind);
        let has_room = outer.is_finite() && (width.max(1.5)..BAND / 2.0).contains(&radius);
        (is_plain && has_room && (width > 0.0 || stroke.is_empty())).then(|| {
            let mut quads = Self::with_room_for(if width > 0.0 { 15 } else { 7 }, scale);
            if fill != Color32::TRANSPARENT {
                quads.fill(outer.shrink(width), radius - width, fill);
            }
            if width > 0.0 {
                quads.outline(outer, radius, width, stroke.color);
            }
            quads
        })
    }

    fn fill(&mut self, rect: Rect, radius: f32, color: Color32) {
        let core = rect.shrink(radius);
        self.corners(core, radius, None, color);
        self.flat(core.with_min_y(rect.top()).with_max_y(rect.bottom()), color);
        self.flat(core.with_min_x(rect.left()).with_max_x(core.left()), color);
        self.flat(core.with_min_x(core.right()).with_max_x(rect.right()), color);
    }

    fn outline(&mut self, rect: Rect, radius: f32, width: f32, color: Color32) {
        let (core, inner) = (rect.shrink(radius), rect.shrink(width));
        self.corners(core, radius, Some(width), color);
        self.flat(core.with_min_y(rect.top()).with_max_y(inner.top()), color);
        self.flat(core.with_min_y(inner.bottom()).with_max_y(rect.bottom()), color);
        self.flat(core.with_min_x(rect.left()).with_max_x(inner.left()), color);
        self.flat(core.with_min_x(inner.right()).with_max_x(rect.right()), color);
    }

    fn corners(&mut self, core: Rect, radius: f32, width: Option<f32>, color: Color32) {
        for way in DIAGONALS {
            let center = core.center() + way * core.size() / 2.0;
            self.arc(center, [Vec2::ZERO, way], radius, width, color);
        }
    }

    /// The part of a disc, or of a ring this wide, that lies between two ways from its center.
    fn arc(
        &mut self,
        center: Pos2,
        ways: [Vec2; 2],
        radius: f32,
        width: Option<f32>,
        color: Color32,
    ) {
        let [from, to] = ways.map(|way| (center + way * (radius + 0.5)) / self.scale);
        let size = vec2(radius, width.unwrap_or(radius + 1.0));
        let [min, max] = ways.map(|way| ((way + Vec2::splat(2.0)) * BAND + size).to_pos2());
        self.mesh.add_rect_with_uv(Rect { min: from, max: to }, Rect { min, max }, color);
    }

    fn flat(&mut self, rect: Rect, color: Color32) {
        if rect.is_positive() {
            self.mesh.add_colored_rect(rect / self.scale, color);
        }
    }
}

#[cfg(test)]
mod tests {
    use bevy_egui::egui::{Stroke, epaint::Vertex, pos2};

    use super::*;

    /// How much of a pixel each quad inks, in all, by the shader's rule.
    fn ink(mesh: &Mesh, scale: f32, pixel: Pos2) -> f32 {
        let of_quad = |quad: &[Vertex]| {
            let (from, to) = (quad[0].pos * scale, quad[3].pos * scale);
            let Rect { min, max } = Rect::from_two_pos(from, to).round_to_pixels(256.0);
            if !((min.x..max.x).contains(&pixel.x) && (min.y..max.y).contains(&pixel.y)) {
                return 0.0;
            }
            if quad[0].uv.x < BAND {
                return 1.0;
            }
            let (radius, width) = (quad[0].uv.x % BAND, quad[0].uv.y % BAND);
            let [first, last] =
                [0, 3].map(|at| (quad[at].uv / BAND).floor().to_vec2() - Vec2::splat(2.0));
            let way = first + (last - first) * (pixel - from) / (to - from);
            let depth = (radius + 0.5) * (1.0 - way.length());
            depth.clamp(0.0, 1.0) - (depth - width).clamp(0.0, 1.0)
        };
        mesh.vertices.chunks(4).map(of_quad).sum()
    }

    #[test]
    fn each_pixel_of_a_box_is_inked_once() {
        let edge = Stroke::new(1.0, Color32::RED);
        for (scale, radius, stroke) in
            [(1.0, 6, Stroke::NONE), (1.0, 20, edge), (1.25, 3, edge), (2.0, 8, edge)]
        {
            let rect = Rect::from_min_max(pos2(4.0, 4.0), pos2(44.0, 21.0));
            let shape = RectShape::new(rect, radius, Color32::BLUE, stroke, StrokeKind::Inside);
            let mesh = Quads::of_box(&shape, scale).unwrap().mesh;
            assert!(mesh.indices.len() <= 3 * 30);

            let rect = (rect * scale).round_to_pixels(1.0);
            let radius = (f32::from(radius) * scale).min(rect.height() / 2.0);
            for index in 0..100 * 50 {
                let pixel = pos2((index % 100) as f32 + 0.5, (index / 100) as f32 + 0.5);
                let beyond = rect.shrink(radius).distance_to_pos(pixel) - radius;
                let (wanted, inked) = ((0.5 - beyond).clamp(0.0, 1.0), ink(&mesh, scale, pixel));
                assert!((inked - wanted).abs() < 0.01, "{inked} at {pixel} of {shape:?}");
            }
        }
    }

    #[test]
    fn odd_boxes_are_left_to_egui() {
        let plain =
            RectShape::filled(Rect::from_min_size(Pos2::ZERO, vec2(40.0, 20.0)), 5, Color32::BLUE);
        assert!(Quads::of_box(&plain, 1.0).is_some());
        for odd in [
            plain.clone().with_blur_width(8.0),
            RectShape { rect: plain.rect.with_max_y(1.0), ..plain.clone() },
            RectShape { rect: Rect::EVERYTHING, ..plain.clone() },
            RectShape { corner_radius: CornerRadius { se: 0, ..5.into() }, ..plain.clone() },
            RectShape { stroke: Stroke::new(0.3, Color32::RED), ..plain.clone() },
        ] {
            assert!(Quads::of_box(&odd, 1.0).is_none(), "{odd:?}");
        }
    }
}
