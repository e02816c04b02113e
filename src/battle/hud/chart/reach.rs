//! What any one unit can do: where it can move, where its weapons bear, and how far it sees.

use bevy::math::Vec2;
use bevy_egui::egui::Stroke;
use ironwake_rules::{Hex, Kind, Reach, Ship, View};

use super::tags::{Leash, Tags};
use crate::{
    battle::{hud::field_of_fire::FieldOfFire, world::Pen},
    ui::{
        grid,
        theme::{Veil, palette},
    },
};

/// The few of these hexes that lie farthest one way, for a tag to stand by.
fn outermost(hexes: impl Iterator<Item = Hex>, way: Vec2) -> impl Iterator<Item = Vec2> {
    let mut places: Vec<Vec2> = hexes.map(grid::center).collect();
    places.sort_by(|a, b| b.dot(way).total_cmp(&a.dot(way)));
    places.into_iter().step_by(3).take(24)
}

const INSIDE: Leash = Leash { least: 0.0, most: 0.35 };

/// Its guns are shown from where it stands, and its reach is that of its next move.
pub(super) fn inspect(pen: &Pen, tags: &mut Tags, view: &View, ship: &Ship, reach: &mut Reach) {
    if !ship.is_in_play() {
        return;
    }
    let (class, color) = (view.class(ship.id), palette::side(ship.side));
    let field = FieldOfFire::of(view, ship, 0..class.weapons.len());
    field.paint(pen, view, color, 0.065);

    let mut hexes: Vec<Hex> = view.stops(ship, reach).iter().map(|stop| stop.pose.hex).collect();
    hexes.dedup();
    hexes.retain(|&hex| hex != ship.position.hex);
    let radius = (0.05 * pen.camera.zoom()).clamp(1.5, 3.5);
    hexes.iter().for_each(|&hex| {
        pen.painter.circle_filled(pen.camera.project_hex(hex), radius, palette::TEXT.veiled(0.7));
    });

    let ahead = grid::center(ship.position.facing.ahead());
    let words = if ship.awaits_move() { "• It can still move here" } else { "• Its next move" };
    tags.tag(outermost(hexes.iter().copied(), ahead), INSIDE, words, palette::TEXT);
    let ranges = field.hexes().map(|hex| hex.unsigned_distance_to(ship.position.hex));
    if let Some(range) = ranges.max() {
        let words = format!("Fires to {range}");
        tags.tag(outermost(field.hexes(), ahead.perp()), INSIDE, words, color);
    }
    if !view.map().is_orbit() {
        paint_lookout(pen, tags, view, ship);
    }
}

pub(super) fn has_submarine_foe(view: &View, ship: &Ship) -> bool {
    view.fleet(ship.side.enemy()).any(|foe| view.class(foe.id).kind == Kind::Submarine)
}

pub(super) fn paint_lookout(pen: &Pen, tags: &mut Tags, view: &View, ship: &Ship) {
    let (center, range) = (ship.position.hex, view.lookout(ship));
    let sees = |hex: Hex| hex.unsigned_distance_to(center) <= range;
    pen.broken_border(center.ring(range), sees, 6, Stroke::new(1.6, palette::GOOD.veiled(0.8)));
    let astern = -grid::center(ship.position.facing.ahead());
    tags.tag(
        outermost(center.ring(range), astern),
        INSIDE,
        format!("Lookout {range}"),
        palette::GOOD,
    );
}
