//! Tow lines and grapnels.

use bevy::math::Vec2;
use bevy_egui::egui::Stroke;
use ironwake_rules::{Ship, SpecialOrder, View};

use crate::{
    battle::{hud::positions::Positions, world::Pen},
    ui::{
        grid,
        theme::{Veil, palette},
    },
};

pub(super) fn paint(pen: &Pen, view: &View, positions: &Positions) {
    // From -1 at the stern to 1 at the bow.
    let along = |ship: &Ship, share: f32| {
        let ahead = grid::center(ship.position.facing.ahead());
        positions[ship.id] + 0.5 * share * positions.hull(ship.id).x * ahead
    };
    let shown = || view.ships().iter().filter(|ship| !ship.fate.gone);
    for ship in shown() {
        if let Some(SpecialOrder::Tow(other)) = ship.activity.special {
            rope(pen, along(ship, -0.35), along(view.ship(other), 0.35), 1.7);
        }
        let is_held = |other: &&Ship| {
            [ship, other].iter().all(|it| it.activity.grappled > 0 && it.is_in_play())
                && other.side != ship.side
                && other.id > ship.id
                && other.position.range_to(&ship.position) <= 1
        };
        for other in shown().filter(is_held) {
            let is_head_to_tail = ship.position.facing.turns_to(other.position.facing) > 1;
            for share in [-0.45, 0.0, 0.45] {
                let theirs = if is_head_to_tail { -share } else { share };
                rope(pen, along(ship, share), along(other, theirs), 0.25);
            }
        }
    }
}

fn rope(pen: &Pen, from: Vec2, to: Vec2, slack: f32) {
    let sag = slack * (to - from).perp();
    let point = |step: u32| {
        let along = step as f32 / 8.0;
        from.lerp(to, along) + sag * along * (1.0 - along)
    };
    pen.line((0..=8).map(point), Stroke::new(3.5, palette::BACKGROUND.veiled(0.7)));
    pen.line((0..=8).map(point), Stroke::new(1.6, palette::SAND));
    for end in [from, to] {
        pen.painter.circle_filled(pen.camera.project(end), 2.2, palette::SAND);
    }
}
