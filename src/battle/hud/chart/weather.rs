//! The wind, and the exact edge of each cloud. The world draws the clouds themselves.

use bevy::math::Vec2;
use bevy_egui::egui::{Align2, Color32, Pos2, Rect, Shape, Stroke, vec2};
use ironwake_rules::{Facing, Hex, MapObject, View, wording::count};

use super::tags::{Leash, Tags};
use crate::{
    battle::world::{Pen, wind_matters},
    ui::{
        grid,
        theme::{self, Veil, palette},
    },
};

const ROSE_RADIUS: f32 = 27.0;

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

/// A dial in the corner: a white arrow for the wind, and a brass one for next round's.
pub(super) fn paint_wind(pen: &Pen, tags: &mut Tags, view: &View) {
    let is_of_note = wind_matters(view) || view.setup().weather.veer > 0;
    let Some(wind) = view.wind().filter(|_| is_of_note) else { return };
    let coming = view.map_state().coming_wind;
    let center = pen.camera.clear.right_top() + vec2(-52.0, ROSE_RADIUS + 8.0);
    let rim = Stroke::new(1.0, palette::LINE);
    pen.painter.circle(center, ROSE_RADIUS, palette::PANEL.veiled(0.85), rim);
    // The way that it blows, on the screen.
    let blowing = |from: Facing| {
        let upwind = grid::center(from.ahead());
        vec2(-upwind.x, upwind.y)
    };
    for way in Facing::ALL.map(blowing) {
        let tick = [0.84, 1.0].map(|it| center + way * ROSE_RADIUS * it);
        pen.painter.line_segment(tick, Stroke::new(1.0, palette::MUTED));
    }
    let arrow = |from: Facing, color: Color32, is_dashed: bool| {
        let way = blowing(from) * ROSE_RADIUS;
        let at = |along: f32, aside: f32| -> Pos2 { center + way * along + way.rot90() * aside };
        let (shaft, stroke) = ([at(-0.74, 0.0), at(0.72, 0.0)], Stroke::new(2.0, color));
        match is_dashed {
            true => pen.painter.extend(Shape::dashed_line(&shaft, stroke, 4.0, 3.0)),
            false => _ = pen.painter.line_segment(shaft, stroke),
        }
        pen.painter.line(vec![at(0.42, -0.22), at(0.76, 0.0), at(0.42, 0.22)], stroke);
    };
    coming.into_iter().for_each(|from| arrow(from, palette::BRASS, true));
    arrow(wind, palette::TEXT, false);
    let mut room = Rect::from_center_size(center, vec2(2.0, 2.0) * ROSE_RADIUS);
    let now = (format!("Wind {wind}"), palette::TEXT);
    let next = coming.map(|from| (format!("{from} next round"), palette::BRASS));
    for (words, color) in [now].into_iter().chain(next) {
        let text = pen.painter.layout_no_wrap(words, theme::sans(11.5), color);
        let rect =
            Align2::CENTER_TOP.anchor_size(room.center_bottom() + vec2(0.0, 4.0), text.size());
        pen.painter.rect_filled(rect.expand2(vec2(6.0, 1.5)), 8, palette::PANEL.veiled(0.85));
        pen.painter.galley(rect.min, text, color);
        room |= rect.expand2(vec2(6.0, 1.0));
    }
    tags.keep_clear(room);
}
