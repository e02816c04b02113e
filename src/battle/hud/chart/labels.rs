//! The name beside each ship, with its state and how badly it is hurt.

use bevy_egui::egui::{Color32, Rect, Shape, TextFormat, Vec2, text::LayoutJob, vec2};
use ironwake_report::narration::{order_in_hand, plight, state_words};
use ironwake_rules::{Class, Goal, Hex, Layer, Ship, ShipId, Status, View, geometry};

use super::{
    tags::{Leash, Tags},
    weather,
};
use crate::{
    battle::{hud::positions::Positions, world::Pen},
    ui::theme::{self, palette},
};

/// Zoomed out beyond this many points to the hex, no name shows until its ship is pointed at.
/// It is more with each ship on the map, and more again for a wreck.
const LEAST_ZOOM_FOR_NAMES: f32 = 14.0;
const ZOOM_A_SHIP: f32 = 0.25;
const ZOOM_FOR_WRECKS: f32 = 12.0;
/// Nor does that of a ship with more than this many beside it, as it could be taken for theirs.
const MOST_NEIGHBORS: u32 = 2;
const PIPS: u32 = 6;
const HEIGHT: f32 = 18.0;
const MARK: f32 = 14.0;

pub(super) struct NameTag {
    pub(super) ship: ShipId,
    pub(super) rect: Rect,
    has_name: bool,
}

/// What there is to know about a ship at a glance, if anything.
fn state(view: &View, ship: &Ship) -> Option<(String, Color32)> {
    let is_quarry = |goal: &Goal| match goal {
        Goal::Destroy { ships, .. } | Goal::Capture { ships, .. } => ships.contains(&ship.id),
        _ => false,
    };
    let (hex, plain) = (ship.position.hex, palette::MUTED);
    Some(match plight(view, ship) {
        _ if view.is_unseen(ship) => (state_words(view, ship), plain),
        Some(plight) => (plight.to_owned(), if ship.is_in_play() { palette::BAD } else { plain }),
        None if ship.activity.jumping => ("Jumping".to_owned(), plain),
        None if ship.position.layer == Layer::Submerged => (state_words(view, ship), plain),
        None if view.map_state().is_clouded(hex) => {
            (format!("In {}", weather::cover(view, hex)), plain)
        }
        None => {
            let is_target = view.setup().sides[ship.side.enemy()].goals.iter().any(is_quarry);
            let target = is_target.then(|| "Target".to_owned());
            (order_in_hand(view, ship).or(target)?, palette::BRASS)
        }
    })
}

pub(in crate::battle::hud) fn is_silenced(class: &Class, ship: &Ship) -> bool {
    ship.status() == Status::Active && class.is_armed() && !ship.condition.can_fire
}

pub(super) fn lay_out(
    pen: &Pen,
    tags: &mut Tags,
    view: &View,
    positions: &Positions,
) -> Vec<NameTag> {
    let shown = || view.ships().iter().filter(|ship| !ship.fate.gone);
    let hexes: Vec<Hex> = shown().map(|ship| ship.position.hex).collect();
    let is_named = |ship: &Ship| {
        let least = LEAST_ZOOM_FOR_NAMES + ZOOM_A_SHIP * hexes.len() as f32;
        // Above and below the clear part, it would show through a panel.
        pen.camera.clear.y_range().contains(pen.camera.project(positions[ship.id]).y)
            && pen.camera.zoom() >= least + if ship.is_in_play() { 0.0 } else { ZOOM_FOR_WRECKS }
    };
    // Wrecks get what room is left.
    let ships = shown().filter(|it| it.is_in_play()).chain(shown().filter(|it| !it.is_in_play()));
    let label = |ship: &Ship| {
        let near = hexes.iter().map(|&hex| geometry::distance(hex, ship.position.hex));
        let (beside, stacked) = near.fold((0, 0), |(beside, stacked), range| {
            (beside + u32::from(range == 1), stacked + u32::from(range == 0))
        });
        let named = (is_named(ship) && beside <= MOST_NEIGHBORS)
            .then(|| name(pen, tags, view, ship, positions, Leash::SHORT));
        let (rect, has_name) = match named.flatten() {
            Some(rect) => (rect, true),
            None if stacked > 1 => (mark(tags, ship, positions)?, false),
            None => return None,
        };
        Some(NameTag { ship: ship.id, rect, has_name })
    };
    ships.filter_map(label).collect()
}

/// Names the ship under the pointer, even if there was no room to before.
pub(super) fn point_out(
    pen: &Pen,
    tags: &mut Tags,
    view: &View,
    ship: &Ship,
    positions: &Positions,
    labels: &[NameTag],
) {
    if !labels.iter().any(|label| label.ship == ship.id && label.has_name) {
        name(pen, tags, view, ship, positions, Leash { most: 8.0, ..Leash::SHORT });
    }
}

/// Something to click, for a nameless ship that shares its hex.
fn mark(tags: &mut Tags, ship: &Ship, positions: &Positions) -> Option<Rect> {
    let rect = tags.find_room(positions[ship.id], Vec2::splat(MARK), Leash::LONG)?;
    let mark = theme::side_mark_shape(rect.center(), 3.2, ship.side);
    tags.put(positions[ship.id], rect, Color32::TRANSPARENT, vec![mark]);
    Some(rect)
}

fn name(
    pen: &Pen,
    tags: &mut Tags,
    view: &View,
    ship: &Ship,
    positions: &Positions,
    leash: Leash,
) -> Option<Rect> {
    let mut job = LayoutJob::default();
    let format = |color| TextFormat::simple(theme::sans(11.5), color);
    let name: String = view.name(ship.id).chars().take(24).collect();
    job.append(&name, 0.0, format(if ship.is_in_play() { palette::TEXT } else { palette::MUTED }));
    if let Some((words, color)) = state(view, ship) {
        job.append(&format!(" {words}"), 3.0, format(color));
    }
    let text = pen.painter.layout_job(job);
    let rect = tags.find_room(positions[ship.id], vec2(text.size().x + 25.0, HEIGHT), leash)?;
    let pips = if ship.is_in_play() { (ship.outlook.wear * PIPS).div_ceil(100) } else { 0 };
    let pip = |pip: u32| {
        let center = rect.center_bottom() + vec2(7.0 * (pip as f32 - (pips - 1) as f32 / 2.0), 0.0);
        Shape::rect_filled(Rect::from_center_size(center, vec2(5.5, 3.0)), 0, palette::BAD)
    };
    let shapes = [
        theme::side_mark_shape(rect.left_center() + vec2(9.5, 0.0), 3.2, ship.side),
        Shape::galley(rect.left_center() + vec2(18.0, -text.size().y / 2.0), text, palette::TEXT),
    ];
    let shapes = shapes.into_iter().chain((0..pips).map(pip)).collect();
    tags.put(positions[ship.id], rect, Color32::TRANSPARENT, shapes);
    Some(rect)
}
