//! Zones, fresh paint, and a mark on whatever is wrong.

use bevy::math::Vec2;
use bevy_egui::egui::{Align2, Color32, Stroke, vec2};
use ironwake_content::MapDisc;
use ironwake_rules::{Goal, Hex, Map, Setup, Side, Terrain};

use crate::{
    battle::world::Pen,
    screens::skirmish::{draft::Draft, review::Remark},
    ui::{
        grid,
        theme::{self, Veil, palette},
    },
};

/// With more than this, their words would hide the map.
const MOST_WORDED: usize = 3;

pub(in crate::screens::skirmish) fn terrain_color(map: &Map, terrain: Terrain) -> Color32 {
    match terrain {
        Terrain::Open if map.is_orbit() => palette::SPACE,
        Terrain::Open => palette::WATER,
        Terrain::Shoal => palette::SHOAL,
        Terrain::Land => palette::LAND,
        Terrain::Debris => palette::MUTED,
    }
}

pub(in crate::screens::skirmish) fn remark_color(remark: &Remark) -> Color32 {
    if remark.is_warning { palette::BRASS } else { palette::BAD }
}

/// The hexes that the world does not yet show as they are, and the edge of the map.
pub(super) fn paint_wet_terrain(pen: &Pen, map: &Map, scene: &Map) {
    let is_wet = |&hex: &Hex| map.terrain(hex) != scene.terrain(hex);
    if map != scene {
        pen.tint(map.hexes().filter(is_wet).map(|hex| (hex, terrain_color(map, map.terrain(hex)))));
    }
    pen.border(map.hexes(), |hex| map.contains(hex), Stroke::new(1.0, palette::MUTED.veiled(0.5)));
}

pub(super) fn paint_zones(pen: &Pen, draft: &Draft) {
    let setup = draft.setup();
    for (mark, zone) in MapDisc::all(setup) {
        let is_picked = draft.picked == Some(mark);
        let Some((words, color)) = legend(setup, mark, is_picked) else { continue };
        let is_inside = |hex| setup.map.contains(hex) && zone.contains(hex);
        let hexes = || setup.map.hexes().filter(|&hex| zone.contains(hex));
        if is_picked {
            pen.tint(hexes().map(|hex| (hex, color.veiled(0.16))));
        }
        match mark {
            MapDisc::Goal(..) => pen.zone(&setup.map, zone, color),
            MapDisc::Body(index) if is_picked => {
                let reach = setup.map.bodies()[index].gravity;
                let pulls = |hex: Hex| hex.unsigned_distance_to(zone.center) <= reach;
                let pulled = setup.map.hexes().filter(|&hex| pulls(hex));
                pen.broken_border(pulled, pulls, 1, Stroke::new(1.5, color));
            }
            MapDisc::Body(_) => {}
            _ => pen.broken_border(hexes(), is_inside, 2, Stroke::new(1.8, color.veiled(0.8))),
        }
        if !matches!(mark, MapDisc::Body(_)) {
            let (center, ring) = (pen.camera.project_hex(zone.center), Stroke::new(1.5, color));
            pen.painter.circle(center, if is_picked { 6.0 } else { 4.0 }, palette::PANEL, ring);
        }
        // Orange's is below, since both may want one zone on different terms.
        let out = zone.radius as f32 + 0.5;
        let is_below = matches!(mark, MapDisc::Goal(Side::Orange, _) | MapDisc::Deploy(_));
        let rise = if is_below { -out - 22.0 / pen.camera.zoom() } else { out };
        let edge = grid::extent(&setup.map) / 2.0;
        pen.tag((grid::center(zone.center) + rise * Vec2::Y).clamp(-edge, edge), words, color);
    }
}

/// Its words and its color. A goal that both sides have is shown once.
fn legend(setup: &Setup, mark: MapDisc, is_picked: bool) -> Option<(String, Color32)> {
    let of = |side, words| (format!("{} {words}", setup.sides[side].name), palette::side(side));
    Some(match mark {
        MapDisc::Goal(side, index) => {
            let goal = &setup.sides[side].goals[index];
            let is_shared = !is_picked && setup.sides[side.enemy()].goals.contains(goal);
            match goal {
                _ if is_shared && side == Side::Orange => return None,
                Goal::Hold { points, .. } if is_shared => {
                    (format!("Hold this for {points} a round"), palette::BRASS)
                }
                Goal::Hold { .. } => of(side, "must hold this"),
                _ => of(side, "must get here"),
            }
        }
        MapDisc::Deploy(side) => of(side, "may deploy here"),
        MapDisc::Squall(index) => (format!("Squall {}", index + 1), palette::TEXT),
        MapDisc::Body(index) => (setup.map.bodies()[index].name.clone(), palette::TEXT),
    })
}

pub(super) fn paint_remarks(pen: &Pen, draft: &Draft) {
    let placed = draft.remarks().iter().filter(|remark| !remark.hexes.is_empty());
    for (number, remark) in placed.enumerate() {
        let color = remark_color(remark);
        for &hex in &remark.hexes {
            pen.outline(hex, Stroke::new(2.0, color));
            let badge = pen.camera.project_hex(hex) + vec2(0.45, -0.45) * pen.camera.zoom();
            pen.painter.circle(badge, 7.0, color, Stroke::new(1.0, palette::BACKGROUND));
            let font = theme::semibold(11.5);
            pen.painter.text(badge, Align2::CENTER_CENTER, "!", font, palette::BACKGROUND);
        }
        if number < MOST_WORDED && remark.hexes.len() == 1 {
            let below = 0.5 + 26.0 / pen.camera.zoom();
            pen.tag(grid::center(remark.hexes[0]) - below * Vec2::Y, &remark.words, color);
        }
    }
}
