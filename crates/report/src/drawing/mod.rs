//! Ships as seen from above, drawn from their class, so that a house rule looks like its stats.
//!
//! The bow is along +x and port along +y, with the origin amidships. Each kind is drawn one unit
//! long and then scaled, so that in a [`Drawing`] 1.0 is the distance between hex centers.

mod airship;
mod guns;
mod hull;
mod paint;
mod pen;
mod polygon;
mod sailer;
mod spaceship;
mod steamer;
mod submarine;
#[cfg(test)]
mod tests;
mod vehicle;

pub use paint::Paint;

use ironwake_rules::{Class, Kind, ShipSystem};

use pen::Pen;

/// The one picture of a class, which the map, the ship card and the record sheet all draw.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Drawing {
    /// Back to front.
    pub shapes: Vec<Shape>,
    /// Every shape lies within a box of `length` by `beam`, centered on the origin.
    pub length: f32,
    pub beam: f32,
    pub turrets: Vec<Turret>,
    pub funnels: Vec<[f32; 2]>,
    pub nozzles: Vec<[f32; 2]>,
    pub engine_room: [f32; 2],
    /// Convex, for colliders and shadows.
    pub outline: Vec<[f32; 2]>,
}

/// A filled polygon: convex and counter-clockwise, so a fan of triangles draws it.
#[derive(Clone, Debug, PartialEq)]
pub struct Shape {
    pub points: Vec<[f32; 2]>,
    pub paint: Paint,
    pub part: Part,
}

/// What a shape belongs to, for whoever animates it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Part {
    #[default]
    Body,
    /// An index in [`Drawing::turrets`]. It is drawn pointing at its rest angle.
    Turret(usize),
    Sail,
    /// Lit for as long as the system works.
    Light(ShipSystem),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Turret {
    /// An index in the class's weapons. One weapon may have two turrets.
    pub weapon: usize,
    pub pivot: [f32; 2],
    /// In radians, counter-clockwise from the bow.
    pub rest: f32,
    /// From the pivot to the muzzle.
    pub barrel: f32,
}

pub fn draw(class: &Class) -> Drawing {
    let painter = match (class.kind, class.model().plating()) {
        (Kind::Ship, _) if class.is_under_sail() => sailer::draw,
        (Kind::Ship, _) => steamer::draw,
        (Kind::Submarine, _) => submarine::draw,
        (Kind::Liftgas, _) => airship::liftgas,
        (Kind::Gravnet, _) => airship::gravnet,
        (Kind::Spaceship, None) => spaceship::sleek,
        (Kind::Spaceship, _) => spaceship::modular,
        (Kind::Land, _) => vehicle::tracked,
        (Kind::Automount, _) => vehicle::walker,
        (Kind::Aircraft, _) => vehicle::aircraft,
    };
    let mut pen = Pen::default();
    let outline = painter(&mut pen, class);
    pen.finish(&outline, length_of(class))
}

fn length_of(class: &Class) -> f32 {
    let steps = class.size as usize;
    if class.kind.is_vehicle() {
        0.6 + 0.07 * steps as f32
    } else {
        [0.72, 0.92, 1.08, 1.18, 1.28, 1.38, 1.45][steps]
    }
}

/// `count` positions, each in the middle of an equal share of the span.
fn spread(from: f32, to: f32, count: usize) -> impl Iterator<Item = f32> {
    (0..count).map(move |index| from + (to - from) * (index as f32 + 0.5) / count as f32)
}
