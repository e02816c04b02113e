//! The wind, and the exact edge of each cloud. The world draws the clouds themselves.

use bevy::math::Vec2;
use bevy_egui::egui::Stroke;
use ironwake_rules::{Facing, Hex, MapObject, Terrain, View, wording::count};

use super::tags::{Leash, Tags};
use crate::{
    battle::world::{Pen, wind_matters},
    ui::{
        grid,
        theme::{Veil, palette},
    },
};

/// At the least, in points.
const WIND_ARROWS_APART: f32 = 170.0;

/// What hides a hex that is clouded.
pub(super) fn cover(view: &View, hex: Hex) -> &'static str {
    let is_squall = |it: &MapObject| matches!(it, MapObject::Squall(zone) if zone.contains(hex));
    match view.map_state().objects.iter().any(is_squall) {
        true => "a squall",
        false if view.map().is_orbit() => "chaff",
        false => "smoke",
    }
}

pub(super) fn paint_clouds(pen: &Pen, tags: &mut Tags, view: &View) {
    let state = view.map_state();
    for object in &state.objects {
        let (mut hexes, words): (Vec<Hex>, _) = match object {
            MapObject::Smoke { hexes, until } => {
                let name = if view.map().is_orbit() { "Chaff" } else { "Smoke" };
                let words = match until.0.saturating_sub(view.turn().round.0) {
                    0 => format!("{name}, last round"),
                    more => format!("{name}, {}", count(more + 1, "round", "rounds")),
                };
                (hexes.clone(), words)
            }
            MapObject::Squall(zone) => {
                (view.map().hexes().filter(|&hex| zone.contains(hex)).collect(), "Squall".into())
            }
            MapObject::Torpedoes(_) => continue,
        };
        let edge = Stroke::new(1.0, palette::TEXT.veiled(0.45));
        pen.broken_border(hexes.iter().copied(), |hex| state.is_clouded(hex), 4, edge);
        let middle = hexes.iter().map(|&hex| grid::center(hex)).sum::<Vec2>() / hexes.len() as f32;
        hexes.sort_by_key(|&hex| (10.0 * grid::center(hex).distance(middle)) as u32);
        let places = hexes.iter().take(12).map(|&hex| grid::center(hex));
        tags.tag(places, Leash { least: 0.0, most: 0.5 }, words, palette::TEXT);
    }
}

/// Arrows across the sea, as on a chart: white for the wind, and dashed brass for next round's.
pub(super) fn paint_wind(pen: &Pen, view: &View, lit: &[Hex]) {
    let coming = view.map_state().coming_wind;
    let Some(wind) = view.wind().filter(|_| wind_matters(view) || coming.is_some()) else { return };
    // About as many are in sight at any zoom.
    let apart = ((WIND_ARROWS_APART / pen.camera.zoom()).ceil() as u32).next_power_of_two().max(2);
    let is_marked =
        |hex: &Hex| hex.x % apart.cast_signed() == 0 && hex.y % apart.cast_signed() == 0;
    let busy = || view.ships().iter().map(|ship| ship.position.hex).chain(lit.iter().copied());
    let is_clear = |hex: &Hex| busy().all(|it| it.distance_to(*hex) > 1);
    let (length, window) = (20.0 / pen.camera.zoom(), pen.painter.clip_rect());
    let hexes = view.map().hexes().filter(is_marked);
    let hexes = hexes.filter(|&hex| window.contains(pen.camera.project_hex(hex)));
    for hex in hexes.filter(is_clear).filter(|&hex| view.map().terrain(hex) != Terrain::Land) {
        let arrow = |from: Facing| {
            let way = -length * grid::center(from.ahead());
            let tail = grid::center(hex) + length * grid::center(wind.ahead());
            let tip = tail + 2.0 * way;
            let barb = |side: f32| tip - 0.42 * way + 0.24 * side * way.perp();
            ([tail, tip], [barb(-1.0), tip, barb(1.0)])
        };
        if let Some((shaft, barbs)) = coming.map(arrow) {
            let stroke = Stroke::new(1.5, palette::BRASS.veiled(0.55));
            pen.dashes(shaft, stroke);
            pen.line(barbs, stroke);
        }
        let ((shaft, barbs), stroke) = (arrow(wind), Stroke::new(1.5, palette::TEXT.veiled(0.3)));
        pen.line(shaft, stroke);
        pen.line(barbs, stroke);
    }
}
