//! The map as a control: what is painted over the world, and what a click on it means.

mod aiming;
mod labels;
mod moving;
mod tracks;
mod zones;

pub(super) use aiming::Aiming;
pub(super) use labels::{is_silenced, remark};
pub(super) use tracks::ROUNDS_CHECKED;

use std::ops::Index;

use bevy::prelude::{Query, Transform, Vec2};
use bevy_egui::egui::{Id, PointerButton, Response, Sense, Stroke, Ui};
use ironwake_rules::{Hex, Phase, ShipId, View};

use super::{Intent, Scene, Selection, callouts::Pill};
use crate::{
    battle::world::{MapCamera, Pen, Vessel},
    settings::Action,
    ui::{grid, theme::palette},
};

/// Where each ship is drawn just now, which may be part of the way along its move.
pub(super) struct Positions(Vec<Vec2>);

impl Positions {
    pub(super) fn of(view: &View, vessels: &Query<(&Vessel, &Transform)>) -> Self {
        let mut positions = vec![Vec2::ZERO; view.ships().len()];
        for (vessel, transform) in vessels {
            positions
                .get_mut(vessel.id.index())
                .into_iter()
                .for_each(|at| *at = transform.translation.truncate());
        }
        Self(positions)
    }
}

impl Index<ShipId> for Positions {
    type Output = Vec2;

    fn index(&self, id: ShipId) -> &Vec2 {
        &self.0[id.index()]
    }
}

/// The mouse, or the keyboard's cursor in its place.
struct Pointer {
    hex: Option<Hex>,
    /// Where the mouse is in the world, if it is the mouse.
    point: Option<Vec2>,
    ship: Option<ShipId>,
    clicked: bool,
    cancelled: bool,
    /// The hex in which a drag has just begun.
    drag_from: Option<Hex>,
    dropped: bool,
}

pub(super) fn show(
    ui: &mut Ui,
    scene: &Scene,
    selection: &mut Selection,
    camera: &mut MapCamera,
    positions: &Positions,
    mut callouts: Vec<Pill>,
    intents: &mut Vec<Intent>,
) -> Option<Aiming> {
    let response = ui.interact(ui.max_rect(), Id::new("map"), Sense::CLICK | Sense::DRAG);
    let pen = Pen::new(ui.painter(), camera);
    zones::paint(&pen, scene.view);
    let zone_tags = pen.tagged().len();
    let mut labels = labels::lay_out(&pen, scene.view, positions, selection.picked);
    let mut pointer = read_pointer(&response, scene, selection, camera, &labels);
    tracks::paint_all(&pen, scene, selection.ship);
    aiming::paint_orders(&pen, scene, selection.ship, positions);

    let mut aiming = None;
    if let Some(ship) = selection.ordering(scene) {
        pen.outline(ship.position.hex, Stroke::new(2.0, palette::BRASS));
        if (scene.is_in(Phase::Move) && ship.awaits_move()) || selection.plotting {
            moving::steer(&pen, scene, ship, selection, &mut pointer, intents);
        } else if scene.is_in(Phase::Fire) {
            aiming = aiming::aim(&pen, scene, ship, selection, &mut pointer, intents);
        }
    }
    // The odds for an order that is being given matter more than the last round's news.
    let odds = pen.tagged().split_off(zone_tags);
    callouts.retain(|callout| !odds.iter().any(|tag| tag.intersects(callout.rect)));
    // These come and go, so a name hides under one and does not jump about to dodge it.
    let passing: Vec<_> = callouts.iter().map(|callout| callout.rect).chain(pen.tagged()).collect();
    labels.retain(|label| !passing.iter().any(|it| it.intersects(label.rect.shrink(2.0))));
    labels::paint(&pen, scene, &labels, pointer.ship);
    if let Some(cursor) = selection.cursor {
        pen.outline(cursor, Stroke::new(2.0, palette::TEXT));
    }
    pen.finish();
    callouts.into_iter().for_each(|callout| callout.paint(ui.painter()));

    // What `moving` and `aiming` did not use.
    match pointer {
        Pointer { clicked: true, ship: Some(ship), .. } => intents.push(Intent::Select(ship)),
        Pointer { clicked: true, .. } if scene.playing && scene.curtain.is_none() => {
            intents.push(Intent::Skip)
        }
        Pointer { cancelled: true, .. } => _ = selection.step_back(),
        _ => {}
    }
    let turning = selection.picked.is_some() && response.dragged_by(PointerButton::Primary);
    if response.dragged() && !turning {
        camera.drag(response.drag_delta());
    }
    camera.follow_wheel(&response);
    aiming
}

fn read_pointer(
    response: &Response,
    scene: &Scene,
    selection: &mut Selection,
    camera: &MapCamera,
    labels: &[labels::Label],
) -> Pointer {
    let ctx = &response.ctx;
    if response.hovered()
        && ctx.input(|input| input.pointer.delta().length() > 2.0 || input.pointer.any_pressed())
    {
        selection.cursor = None;
    }
    let mouse = response
        .hover_pos()
        .or(response.interact_pointer_pos())
        .filter(|_| selection.cursor.is_none());
    let point = mouse.map(|at| camera.unproject(at));
    let hex = selection.cursor.or(point.map(grid::hex_at));
    // Where several share a hex, each can still be told by its label.
    let labeled = labels.iter().find(|label| mouse.is_some_and(|at| label.rect.contains(at)));
    let in_hex = labels
        .iter()
        .map(|label| scene.view.ship(label.ship))
        .filter(|ship| Some(ship.position.hex) == hex);
    let likeliest = in_hex.min_by_key(|ship| {
        (
            Some(ship.id) != selection.target,
            !ship.is_in_play(),
            scene.commands(ship) == scene.is_in(Phase::Fire),
        )
    });
    let origin = ctx
        .input(|input| input.pointer.press_origin())
        .filter(|_| response.drag_started_by(PointerButton::Primary));
    Pointer {
        hex,
        point,
        ship: labeled.map(|label| label.ship).or(likeliest.map(|ship| ship.id)),
        clicked: response.clicked()
            || (selection.cursor.is_some() && super::keyboard::pressed(ctx, scene, Action::Pick)),
        cancelled: response.secondary_clicked(),
        drag_from: origin.map(|at| grid::hex_at(camera.unproject(at))),
        dropped: response.drag_stopped_by(PointerButton::Primary),
    }
}
