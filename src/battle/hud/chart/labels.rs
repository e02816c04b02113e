//! The name beside each ship, wherever it hides least, with how badly it is hurt.

use std::sync::Arc;

use bevy_egui::egui::{Align2, Galley, Pos2, Rect, Stroke, StrokeKind, Vec2, vec2};
use ironwake_report::narration::status_name;
use ironwake_rules::{Class, Evasion, Goal, Hex, Layer, Ship, ShipId, Status, View};

use crate::battle::{
    hud::{positions::Positions, scene::Scene},
    world::Pen,
};
use crate::ui::{
    grid,
    theme::{self, palette},
};

/// Zoomed out beyond this many points to the hex, names give way to side marks.
const LEAST_ZOOM_FOR_NAMES: f32 = 27.0;
/// So do names that would hide ships or other names with more than this share of their area.
const MOST_HIDDEN: f32 = 0.2;
const PIPS: u32 = 6;
const HEIGHT: f32 = 17.0;
const MARK: f32 = 12.0;

pub(super) struct Label {
    pub(super) ship: ShipId,
    pub(super) rect: Rect,
    text: Option<Arc<Galley>>,
}

/// What there is to know about a ship at a glance, if anything.
pub(in crate::battle::hud) fn remark(view: &View, ship: &Ship) -> Option<String> {
    let is_quarry = |goal: &Goal| matches!(goal, Goal::Destroy { ships, .. } | Goal::Capture { ships, .. } if ships.contains(&ship.id));
    Some(match ship.activity.hidden_since {
        Some(round) if view.is_unseen(ship) => format!("seen in round {}", round.0.max(1)),
        _ if ship.status() != Status::Active => status_name(ship.status()).to_lowercase(),
        _ if ship.outlook.doomed => "doomed".to_owned(),
        _ if is_silenced(view.class(ship.id), ship) => "silenced".to_owned(),
        _ if ship.activity.jumping => "jumping".to_owned(),
        Some(_) => "submerged, unseen".to_owned(),
        _ if ship.position.layer == Layer::Submerged => "submerged, seen".to_owned(),
        _ if matches!(ship.activity.evasion, Evasion::Trying | Evasion::Succeeded) => {
            "evading".to_owned()
        }
        _ if view.setup().sides[ship.side.enemy()].goals.iter().any(is_quarry) => {
            "target".to_owned()
        }
        _ => return None,
    })
}

pub(in crate::battle::hud) fn is_silenced(class: &Class, ship: &Ship) -> bool {
    ship.status() == Status::Active && class.is_armed() && !ship.condition.can_fire
}

/// `picked` is where a ship's ghost stands while its facing is chosen.
pub(super) fn lay_out(
    pen: &Pen,
    view: &View,
    positions: &Positions,
    picked: Option<Hex>,
) -> Vec<Label> {
    let (zoom, mut labels) = (pen.camera.zoom(), Vec::<Label>::new());
    let shown = || view.ships().iter().filter(|ship| !ship.fate.gone);
    let hull_of = |ship: &Ship| {
        Rect::from_center_size(pen.camera.project(positions[ship.id]), vec2(0.8, 0.8) * zoom)
    };
    let ghost = picked
        .map(|hex| Rect::from_center_size(pen.camera.project_hex(hex), vec2(1.5, 1.5) * zoom));
    let Rect { min, max } = pen.camera.clear;
    let panels = [
        Rect::everything_left_of(min.x),
        Rect::everything_right_of(max.x),
        Rect::everything_above(min.y),
        Rect::everything_below(max.y),
    ];
    let mut taken: Vec<Rect> = shown().map(hull_of).chain(ghost).chain(pen.tagged()).collect();
    // Wrecks get what room is left.
    for ship in shown().filter(|it| it.is_in_play()).chain(shown().filter(|it| !it.is_in_play())) {
        let hull = pen.camera.project(positions[ship.id]);
        let panels = panels.iter().filter(|panel| !panel.contains(hull));
        let named = (zoom >= LEAST_ZOOM_FOR_NAMES).then(|| {
            let color = if ship.is_in_play() { palette::TEXT } else { palette::MUTED };
            let text = pen.painter.layout_no_wrap(caption(view, ship), theme::sans(11.0), color);
            Some((
                berth(hull, zoom, vec2(text.size().x + 25.0, HEIGHT), taken.iter().chain(panels))?,
                text,
            ))
        });
        let (rect, text) = named.flatten().unzip();
        let rect = rect.unwrap_or_else(|| mark(hull, zoom, &[]));
        taken.push(rect.expand(3.0));
        labels.push(Label { ship: ship.id, rect, text });
    }
    let names: Vec<Rect> = labels.iter().filter(|it| it.text.is_some()).map(|it| it.rect).collect();
    for label in labels.iter_mut().filter(|it| it.text.is_none()) {
        label.rect = mark(pen.camera.project(positions[label.ship]), zoom, &names);
    }
    labels
}

/// A bare side mark goes under the hull, unless a name is there.
fn mark(hull: Pos2, zoom: f32, names: &[Rect]) -> Rect {
    let toward =
        |way| Rect::from_center_size(hull + way * (0.35 * zoom + MARK / 2.0), Vec2::splat(MARK));
    let mut spots = [Vec2::DOWN, Vec2::UP, Vec2::LEFT, Vec2::RIGHT].into_iter().map(toward);
    spots
        .find(|spot| !names.iter().any(|name| name.intersects(*spot)))
        .unwrap_or(toward(Vec2::ZERO))
}

fn caption(view: &View, ship: &Ship) -> String {
    let mut caption: String = view.name(ship.id).chars().take(24).collect();
    if let Some(remark) = remark(view, ship) {
        caption.extend([" · ", &remark]);
    }
    caption
}

/// The side of the hull where a name hides least. In a melee there is none.
fn berth<'a>(
    hull: Pos2,
    zoom: f32,
    size: Vec2,
    taken: impl Iterator<Item = &'a Rect>,
) -> Option<Rect> {
    let berths = [
        Align2::CENTER_TOP.anchor_size(hull + vec2(0.0, 0.52 * zoom), size),
        Align2::LEFT_CENTER.anchor_size(hull + vec2(0.6 * zoom, 0.0), size),
        Align2::RIGHT_CENTER.anchor_size(hull - vec2(0.6 * zoom, 0.0), size),
        // Last, since callouts rise from there.
        Align2::CENTER_BOTTOM.anchor_size(hull - vec2(0.0, 0.52 * zoom + 5.0), size),
    ];
    let around = berths.into_iter().fold(Rect::NOTHING, Rect::union);
    let mut hidden = [0; 4];
    taken.filter(|other| other.intersects(around)).for_each(|other| {
        for (hidden, berth) in hidden.iter_mut().zip(berths) {
            let overlap = other.intersect(berth).size().max(Vec2::ZERO);
            *hidden += (overlap.x * overlap.y) as u32;
        }
    });
    let (area, best) = hidden.into_iter().zip(berths).min_by_key(|it| it.0)?;
    (area as f32 <= MOST_HIDDEN * best.area()).then_some(best)
}

pub(super) fn paint(pen: &Pen, scene: &Scene, labels: &[Label], hovered: Option<ShipId>) {
    for Label { ship, rect, text } in labels {
        let (ship, painter) = (scene.view.ship(*ship), pen.painter);
        let edge =
            if hovered == Some(ship.id) { Stroke::new(1.0, palette::TEXT) } else { Stroke::NONE };
        let fill = palette::PANEL.gamma_multiply(0.95);
        // A big battle is mostly bare marks, and egui has discs ready drawn.
        match text {
            Some(_) => painter.rect(*rect, 9, fill, edge, StrokeKind::Outside),
            None => painter.circle(rect.center(), rect.height() / 2.0, fill, edge),
        };
        theme::paint_side_mark(
            painter,
            rect.left_center() + vec2(rect.height() / 2.0 + 0.5, 0.0),
            3.2,
            ship.side,
        );
        let Some(text) = text else {
            if hovered == Some(ship.id) {
                let top = grid::center(ship.position.hex) + bevy::math::Vec2::new(0.0, 0.4);
                pen.tag(top, caption(scene.view, ship), palette::TEXT);
            }
            continue;
        };
        painter.galley(
            rect.left_center() + vec2(18.0, -text.size().y / 2.0),
            text.clone(),
            palette::TEXT,
        );
        let pips = if ship.is_in_play() { (ship.outlook.wear * PIPS).div_ceil(100) } else { 0 };
        for pip in 0..pips {
            let center =
                rect.center_bottom() + vec2(7.0 * (pip as f32 - (pips - 1) as f32 / 2.0), 3.5);
            painter.rect_filled(Rect::from_center_size(center, vec2(5.5, 3.5)), 0, palette::BAD);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_bare_mark_keeps_off_the_names_around_its_hull() {
        let (hull, zoom, mut names) = (Pos2::ZERO, 30.0, Vec::new());
        for _ in 0..5 {
            let spot = mark(hull, zoom, &names);
            assert!(names.iter().all(|name| !spot.intersects(*name)), "{spot:?} on {names:?}");
            assert!(spot.distance_to_pos(hull) < zoom / 2.0, "{spot:?} has left its hull");
            names.push(spot);
        }
    }
}
