//! Finds room on the map for every word, so that none sits on a ship or on another word.

use std::sync::Arc;

use bevy::math::Vec2 as Point;
use bevy_egui::egui::{
    Color32, Galley, Pos2, Rect, Shape, Stroke, StrokeKind, Vec2, epaint::RectShape, vec2,
};
use ironwake_rules::{Hex, View};

use crate::{
    battle::{hud::positions::Positions, world::Pen},
    ui::{
        grid,
        theme::{self, Veil, palette},
    },
};

const MARGIN: Vec2 = vec2(7.0, 2.5);
/// In points, between a tag and whatever it keeps clear of.
const CLEARANCE: f32 = 2.0;
/// In hexes. A tag should be this much nearer to its subject than to any other ship.
const PLAINLY_NEARER: f32 = 0.25;
/// The sides that are tried first come first. Callouts rise from above a ship.
const SIDES: [Vec2; 12] = [
    Vec2::DOWN,
    Vec2::RIGHT,
    Vec2::LEFT,
    Vec2::UP,
    vec2(0.7, 0.7),
    vec2(-0.7, 0.7),
    vec2(0.7, -0.7),
    vec2(-0.7, -0.7),
    vec2(0.45, 0.9),
    vec2(-0.45, 0.9),
    vec2(0.45, -0.9),
    vec2(-0.45, -0.9),
];

/// How far from its subject a tag may stand, in hexes.
#[derive(Clone, Copy)]
pub(super) struct Leash {
    pub(super) least: f32,
    pub(super) most: f32,
}

impl Leash {
    pub(super) const SHORT: Self = Self { least: 0.3, most: 0.95 };
    pub(super) const LONG: Self = Self { least: 0.45, most: 2.2 };
    const STEP: f32 = 0.16;
}

struct Tag {
    rect: Rect,
    shapes: Vec<Shape>,
}

/// Names and the like are placed first, and stay put. What comes and goes with the pointer is
/// placed after `settle`, and hides any of them that it cannot keep off.
pub(super) struct Tags<'a> {
    pen: &'a Pen<'a>,
    /// Nothing is placed on these.
    taken: Vec<Rect>,
    /// These are covered only for want of other room.
    spared: Vec<Rect>,
    /// The ships in play. A tag that is nearer to one than to its subject reads as that one's.
    ships: Vec<Pos2>,
    /// Each is painted only if nothing else is there.
    signs: Vec<Tag>,
    standing: Vec<Tag>,
    passing: Option<Vec<Tag>>,
}

impl<'a> Tags<'a> {
    pub(super) fn new(pen: &'a Pen<'a>, view: &View, positions: &Positions) -> Self {
        let (taken, spared, signs, standing, passing) = Default::default();
        let ships = view.ships().iter().filter(|ship| ship.is_in_play());
        let ships = ships.map(|ship| pen.camera.project(positions[ship.id])).collect();
        let mut tags = Self { pen, taken, spared, ships, signs, standing, passing };
        for ship in view.ships().iter().filter(|ship| !ship.fate.gone) {
            let (hull, ahead) =
                (positions.hull(ship.id), grid::center(ship.position.facing.ahead()));
            // A row of squares follows a slanting hull more closely than one box would.
            let side = hull.y.max(0.3);
            let keel = (hull.x - 0.8 * side).max(0.0);
            let steps = (keel / (0.6 * side)).ceil().max(1.0);
            for step in 0..=steps as u32 {
                let along = keel * (step as f32 / steps - 0.5);
                tags.keep_clear(tags.square(positions[ship.id] + along * ahead, side));
            }
        }
        tags
    }

    /// `side` is in hexes.
    pub(super) fn square(&self, center: Point, side: f32) -> Rect {
        let camera = self.pen.camera;
        Rect::from_center_size(camera.project(center), Vec2::splat(side * camera.zoom()))
    }

    pub(super) fn keep_clear(&mut self, rect: Rect) {
        self.taken.push(rect);
    }

    /// As `keep_clear`, and any name that is already there is hidden.
    pub(super) fn make_way(&mut self, rect: Rect) {
        self.passing.get_or_insert_default().push(Tag { rect, shapes: Vec::new() });
    }

    pub(super) fn spare(&mut self, hex: Hex) {
        self.spared.push(self.square(grid::center(hex), 0.9));
    }

    pub(super) fn spare_line(&mut self, [from, to]: [Point; 2]) {
        let steps = (2.0 * from.distance(to)).ceil().clamp(1.0, 40.0);
        for step in 0..=steps as u32 {
            self.spared.push(self.square(from.lerp(to, step as f32 / steps), 0.6));
        }
    }

    pub(super) fn settle(&mut self) {
        self.spared.extend(self.standing.iter().map(|tag| tag.rect));
        self.passing = Some(Vec::new());
    }

    fn in_the_way(&self) -> impl Iterator<Item = Rect> {
        let tags = self.passing.as_ref().unwrap_or(&self.standing);
        self.taken.iter().copied().chain(tags.iter().map(|tag| tag.rect))
    }

    /// The nearest free place beside a point, unless one a little farther off hides much less.
    pub(super) fn find_room(&self, subject: Point, size: Vec2, leash: Leash) -> Option<Rect> {
        let (camera, zoom) = (self.pen.camera, self.pen.camera.zoom());
        let at = camera.project(subject);
        let window = self.pen.painter.clip_rect();
        if !window.contains(at) {
            return None;
        }
        let around =
            Rect::from_center_size(at, 2.0 * (size + Vec2::splat(leash.most * zoom + 9.0)));
        let is_near = |rect: &Rect| rect.intersects(around);
        let panels = camera.panels().filter(|panel| !panel.contains(at));
        let taken: Vec<Rect> = self.in_the_way().chain(panels).filter(is_near).collect();
        let spared: Vec<Rect> = self.spared.iter().copied().filter(is_near).collect();
        let others: Vec<Pos2> =
            self.ships.iter().copied().filter(|&it| it != at && around.contains(it)).collect();
        let mut best: Option<(f32, Rect)> = None;
        for step in 0..=((leash.most - leash.least) / Leash::STEP) as u32 {
            let (gap, detour) = (leash.least + Leash::STEP * step as f32, 0.035 * step as f32);
            if best.is_some_and(|(cost, _)| cost <= detour) {
                break;
            }
            for side in SIDES {
                let outward = vec2(side.x.round(), side.y.round()) * size / 2.0;
                let rect = Rect::from_center_size(at + side * gap * zoom + outward, size);
                let rect = theme::nudged(rect, window.shrink(4.0));
                if taken.iter().any(|other| other.intersects(rect.expand(CLEARANCE))) {
                    continue;
                }
                let hidden =
                    spared.iter().map(|other| other.intersect(rect).size().max(Vec2::ZERO));
                let off = |point| rect.distance_to_pos(point) / zoom;
                let doubts =
                    others.iter().map(|&other| 1.0 - (off(other) - off(at)) / PLAINLY_NEARER);
                let cost = detour
                    + hidden.map(|it| it.x * it.y).sum::<f32>() / rect.area()
                    + doubts.fold(0.0, f32::max);
                if best.is_none_or(|(least, _)| cost < least - 0.01) {
                    best = Some((cost, rect));
                }
            }
        }
        best.map(|(_, rect)| rect)
    }

    /// `shapes` are painted on a dark pill, with a line to the subject if that is some way off.
    pub(super) fn put(&mut self, subject: Point, rect: Rect, edge: Color32, shapes: Vec<Shape>) {
        let (at, zoom) = (self.pen.camera.project(subject), self.pen.camera.zoom());
        let (foot, fill) = (rect.clamp(at), palette::PANEL.veiled(0.94));
        let leader = (foot.distance(at) > 0.72 * zoom).then(|| {
            let end = at + (foot - at).normalized() * 0.35 * zoom;
            Shape::line_segment([foot, end], Stroke::new(1.0, palette::TEXT.veiled(0.45)))
        });
        let pill = RectShape::new(rect, 9, fill, Stroke::new(1.0, edge), StrokeKind::Inside);
        let shapes = leader.into_iter().chain([pill.into()]).chain(shapes).collect();
        self.passing.as_mut().unwrap_or(&mut self.standing).push(Tag { rect, shapes });
    }

    pub(super) fn set(&self, text: impl ToString, color: Color32) -> Arc<Galley> {
        self.pen.painter.layout_no_wrap(text.to_string(), theme::sans(12.0), color)
    }

    /// A few words beside the first of these points that has room for them, if one has.
    pub(super) fn tag(
        &mut self,
        subjects: impl IntoIterator<Item = Point>,
        leash: Leash,
        text: impl ToString,
        color: Color32,
    ) {
        let galley = self.set(text, color);
        let size = galley.size() + 2.0 * MARGIN;
        let room = |subject| Some((subject, self.find_room(subject, size, leash)?));
        let camera = self.pen.camera;
        let mut subjects =
            subjects.into_iter().filter(|&it| camera.clear.contains(camera.project(it)));
        if let Some((subject, rect)) = subjects.find_map(room) {
            let words = Shape::galley(rect.min + MARGIN, galley, color);
            self.put(subject, rect, color.veiled(0.22), vec![words]);
        }
    }

    /// A symbol in the middle of a hex.
    pub(super) fn sign(&mut self, hex: Hex, symbol: &str, color: Color32) {
        let size = (0.4 * self.pen.camera.zoom()).round().clamp(9.0, 14.0);
        let galley = self.pen.painter.layout_no_wrap(symbol.into(), theme::semibold(size), color);
        let at = self.pen.camera.project_hex(hex);
        let rect = Rect::from_center_size(at, Vec2::splat(size));
        let shapes = vec![Shape::galley(at - galley.size() / 2.0, galley, color)];
        self.signs.push(Tag { rect, shapes });
    }

    /// A symbol on a disc, unless that hex is lit.
    pub(super) fn badge(&mut self, hex: Hex, symbol: &str, color: Color32) {
        let (at, radius) = (self.pen.camera.project_hex(hex), 8.0);
        if self.spared.iter().any(|lit| lit.contains(at)) {
            return;
        }
        let galley = self.pen.painter.layout_no_wrap(symbol.into(), theme::sans(10.0), color);
        let shapes = vec![
            Shape::circle_filled(at, radius, palette::PANEL),
            Shape::circle_stroke(at, radius, Stroke::new(1.0, color)),
            Shape::galley(at - galley.size() / 2.0, galley, color),
        ];
        let rect = Rect::from_center_size(at, Vec2::splat(2.0 * radius));
        self.signs.push(Tag { rect, shapes });
    }

    /// What has been placed since `settle`.
    pub(super) fn passing(&self) -> impl Iterator<Item = Rect> {
        self.passing.iter().flatten().map(|tag| tag.rect)
    }

    /// `above` is what else will be painted over the map.
    pub(super) fn paint(self, above: impl Iterator<Item = Rect>) {
        let mut covered: Vec<Rect> = self.passing().chain(above).collect();
        let is_free = |tag: &Tag, covered: &[Rect]| {
            !covered.iter().any(|other| other.intersects(tag.rect.shrink(1.0)))
        };
        let mut shown: Vec<Tag> = self.standing;
        shown.retain(|tag| is_free(tag, &covered));
        covered.extend(shown.iter().map(|tag| tag.rect).chain(self.taken));
        for sign in self.signs {
            if is_free(&sign, &covered) {
                covered.push(sign.rect);
                self.pen.painter.extend(sign.shapes);
            }
        }
        let tags = shown.into_iter().chain(self.passing.into_iter().flatten());
        self.pen.painter.extend(tags.flat_map(|tag| tag.shapes));
    }
}
