//! Placing a ship before the first round: one click for the hex, and a second for the facing.

use bevy_egui::egui::{Color32, Stroke};
use ironwake_rules::{Facing, Order, Pose, Ship};

use super::pointer::Pointer;
use crate::{
    battle::{
        hud::{intent::Intent, scene::Scene, selection::Selection},
        world::Pen,
    },
    settings::Action,
    ui::{
        grid,
        theme::{self, Veil, palette},
    },
};

pub(super) fn place(
    pen: &Pen,
    scene: &Scene,
    ship: &Ship,
    selection: &mut Selection,
    pointer: &mut Pointer,
    intents: &mut Vec<Intent>,
) {
    let view = scene.view;
    let is_free = |&hex: &_| view.check_deployment(ship, hex).is_ok();
    selection.picked = selection.picked.or(pointer.drag_from).filter(is_free);
    let Some(hex) = selection.picked.or(pointer.hex.filter(is_free)) else {
        if let (true, Some(hex), None) = (pointer.clicked, pointer.hex, pointer.ship) {
            let refusal = view.check_deployment(ship, hex).err();
            intents.extend(refusal.map(|it| Intent::Refused(it.to_string())));
        }
        return;
    };

    let (center, is_picked) = (grid::center(hex), selection.picked.is_some());
    let mut facing = selection.facing.filter(|_| is_picked).unwrap_or(ship.position.facing);
    let point = pointer.point.or(pointer.hex.map(grid::center));
    if let Some(point) = point.filter(|_| is_picked && pointer.hex != Some(hex)) {
        let alignment = |facing: &Facing| (point - center).dot(grid::center(facing.ahead()));
        let best = Facing::ALL.into_iter().max_by(|a, b| alignment(a).total_cmp(&alignment(b)));
        facing = best.unwrap_or(facing);
    }
    for (action, way) in [(Action::Left, -1), (Action::Right, 1)] {
        if is_picked && scene.pressed(pen.painter.ctx(), action) {
            facing = facing.turned(way);
        }
    }
    selection.facing = Some(facing);

    pen.outline(hex, Stroke::new(2.0, palette::TEXT));
    let (at, zoom, ghostly) =
        (pen.camera.project(center), pen.camera.zoom(), Color32::WHITE.veiled(0.75));
    theme::paint_ship(
        pen.painter,
        view.class(ship.id),
        ship.side,
        at,
        zoom,
        -grid::heading(facing),
        ghostly,
    );
    let heading = grid::center(facing.ahead());
    pen.arrowhead(center + 0.76 * heading, heading, 0.2, palette::BRASS);

    let clicked = std::mem::take(&mut pointer.clicked);
    if is_picked && (clicked || pointer.dropped) {
        intents
            .push(Intent::Give(vec![Order::Deploy { ship: ship.id, pose: Pose { hex, facing } }]));
    } else if clicked {
        selection.picked = Some(hex);
    }
}
