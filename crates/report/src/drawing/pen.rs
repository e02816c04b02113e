//! Collects shapes, and knows how light falls on blocks and on round things.

use hexx::Vec2;

use super::{Drawing, Paint, Part, Shape, Turret, paint::*, polygon::Polygon};

/// Where a shadow falls for each unit of height: aft and to starboard.
const SUN: Vec2 = Vec2::new(-0.6, -0.8);
/// The dark edge that keeps one part distinct from the next.
const EDGE: f32 = 0.003;

pub(super) const BOTH_SIDES: [f32; 2] = [1.0, -1.0];

#[derive(Default)]
pub(super) struct Pen {
    drawing: Drawing,
    part: Part,
}

impl Pen {
    pub(super) fn fill(&mut self, polygon: &Polygon, paint: Paint) {
        let points: Vec<_> = polygon.corners().map(Vec2::into).collect();
        if !points.is_empty() {
            self.drawing.shapes.push(Shape { points, paint, part: self.part });
        }
    }

    pub(super) fn line(&mut self, from: (f32, f32), to: (f32, f32), width: f32, paint: Paint) {
        self.fill(&Polygon::line(from, to, width), paint);
    }

    pub(super) fn dot(&mut self, x: f32, y: f32, radius: f32, paint: Paint) {
        self.fill(&Polygon::disc(radius).at(x, y), paint);
    }

    /// Fills a polygon and its mirror image across the keel.
    pub(super) fn pair(&mut self, polygon: &Polygon, paint: Paint) {
        self.fill(polygon, paint);
        self.fill(&polygon.stretched(1.0, -1.0), paint);
    }

    pub(super) fn edged(&mut self, polygon: &Polygon, paint: Paint) {
        self.fill(polygon, paint.toned(38));
        self.fill(&polygon.inset(EDGE), paint);
    }

    pub(super) fn shadow(&mut self, polygon: &Polygon, height: f32) {
        self.fill(&polygon.swept(SUN * height), SHADOW);
    }

    /// Something flat-topped that stands on what is under it.
    pub(super) fn block(&mut self, polygon: &Polygon, height: f32, paint: Paint) {
        self.shadow(polygon, height);
        self.edged(polygon, paint.toned(80));
        self.fill(&polygon.inset(2.2 * EDGE).at(0.0008, 0.0016), paint);
    }

    /// Something round that lies fore and aft.
    pub(super) fn barrel(&mut self, polygon: &Polygon, paint: Paint) {
        self.edged(polygon, paint.toned(68));
        let inside = polygon.inset(EDGE);
        let (low, high) = inside.bounds();
        let across = |share: f32| low.y + (high.y - low.y) * share;
        self.fill(&inside.strake(across(0.28), high.y), paint);
        self.fill(&inside.strake(across(0.58), across(0.8)), paint.toned(116));
    }

    /// Seams that run fore and aft.
    pub(super) fn planks(&mut self, deck: &Polygon, count: usize) {
        let (low, high) = deck.bounds();
        for y in super::spread(low.y, high.y, count) {
            self.fill(&deck.strake(y - 0.0008, y + 0.0008), SHADE);
        }
    }

    /// Seams, ribs or treads that run across.
    pub(super) fn ribs(&mut self, polygon: &Polygon, count: usize, width: f32, paint: Paint) {
        let (low, high) = polygon.bounds();
        for x in super::spread(low.x, high.x, count) {
            self.fill(&polygon.section(x - width / 2.0, x + width / 2.0), paint);
        }
    }

    pub(super) fn as_part(&mut self, part: Part, draw: impl FnOnce(&mut Self)) {
        let before = std::mem::replace(&mut self.part, part);
        draw(self);
        self.part = before;
    }

    pub(super) fn turret(&mut self, turret: Turret, draw: impl FnOnce(&mut Self)) {
        self.as_part(Part::Turret(self.drawing.turrets.len()), draw);
        self.drawing.turrets.push(turret);
    }

    pub(super) fn mark_funnel(&mut self, x: f32, y: f32) {
        self.drawing.funnels.push([x, y]);
    }

    pub(super) fn mark_nozzle(&mut self, x: f32, y: f32) {
        self.drawing.nozzles.push([x, y]);
    }

    pub(super) fn mark_engine_room(&mut self, x: f32) {
        self.drawing.engine_room = [x, 0.0];
    }

    pub(super) fn finish(self, outline: &Polygon, scale: f32) -> Drawing {
        let mut drawing = self.drawing;
        drawing.outline = outline.corners().map(Vec2::into).collect();
        let points = drawing.shapes.iter_mut().flat_map(|shape| &mut shape.points);
        points
            .chain(drawing.turrets.iter_mut().map(|turret| &mut turret.pivot))
            .chain(&mut drawing.funnels)
            .chain(&mut drawing.nozzles)
            .chain(&mut drawing.outline)
            .chain([&mut drawing.engine_room])
            .for_each(|point| *point = point.map(|coordinate| coordinate * scale));
        for turret in &mut drawing.turrets {
            turret.barrel *= scale;
        }
        for [x, y] in drawing.shapes.iter().flat_map(|shape| &shape.points) {
            drawing.length = drawing.length.max(2.0 * x.abs());
            drawing.beam = drawing.beam.max(2.0 * y.abs());
        }
        drawing
    }
}
