//! The mouse, or the keyboard's cursor in its place.

use bevy::math::Vec2;
use bevy_egui::egui::{PointerButton, Response};
use ironwake_rules::{Hex, Phase, ShipId};

use super::labels;
use crate::{
    battle::{
        hud::{scene::Scene, selection::Selection},
        world::MapCamera,
    },
    settings::Action,
    ui::grid,
};

pub(super) struct Pointer {
    pub(super) hex: Option<Hex>,
    /// Where the mouse is in the world, if it is the mouse.
    pub(super) point: Option<Vec2>,
    pub(super) ship: Option<ShipId>,
    pub(super) clicked: bool,
    pub(super) cancelled: bool,
    /// The hex in which a drag has just begun.
    pub(super) drag_from: Option<Hex>,
    pub(super) dropped: bool,
}

pub(super) fn read(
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
        clicked: scene.heeds_presses
            && (response.clicked()
                || (selection.cursor.is_some() && scene.pressed(ctx, Action::Pick))),
        cancelled: response.secondary_clicked(),
        drag_from: origin.map(|at| grid::hex_at(camera.unproject(at))),
        dropped: scene.heeds_presses && response.drag_stopped_by(PointerButton::Primary),
    }
}
