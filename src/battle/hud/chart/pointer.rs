//! The mouse, a finger, or the keyboard's cursor.

use bevy::math::Vec2;
use bevy_egui::egui::{Event, InputState, PointerButton, Pos2, Response};
use ironwake_rules::{Hex, Phase, ShipId};

use super::labels::NameTag;
use crate::{
    battle::{
        hud::{positions::Positions, scene::Scene, selection::Selection},
        world::MapCamera,
    },
    settings::Action,
    ui::grid,
};

pub(super) struct Pointer {
    pub(super) hex: Option<Hex>,
    /// Where it is in the world, if it is the mouse or a finger that is turning a ship.
    pub(super) point: Option<Vec2>,
    pub(super) ship: Option<ShipId>,
    pub(super) clicked: bool,
    /// By a right-click, or a long press.
    pub(super) cancelled: bool,
    /// The hex in which a drag has just begun.
    pub(super) drag_from: Option<Hex>,
    pub(super) dropped: bool,
    pub(super) is_finger: bool,
    /// A finger cannot hover, so its first tap on a thing only points at it.
    pub(super) is_first_tap: bool,
    /// A drag that turns the ghost if there is one, and otherwise pans the map.
    pub(super) may_turn: bool,
}

fn is_touched(input: &InputState) -> bool {
    input.any_touches() || input.events.iter().any(|event| matches!(event, Event::Touch { .. }))
}

pub(super) fn read(
    response: &Response,
    scene: &Scene,
    selection: &mut Selection,
    camera: &MapCamera,
    positions: &Positions,
    labels: &[NameTag],
) -> Pointer {
    let (ctx, is_finger) = (&response.ctx, response.ctx.input(is_touched));
    let hex_under = |at| grid::hex_at(camera.unproject(at));
    // Where several share a hex, each can still be told by its label.
    let labeled = |at: Pos2| labels.iter().find(|it| it.rect.contains(at)).map(|it| it.ship);
    let stirs =
        |input: &InputState| input.pointer.delta().length() > 2.0 || input.pointer.any_pressed();
    if response.hovered() && !is_finger && ctx.input(stirs) {
        selection.cursor = None;
    }
    let tap = response
        .interact_pointer_pos()
        .filter(|_| is_finger && (response.clicked() || response.long_touched()));
    let mut is_first_tap = false;
    if let Some(at) = tap {
        let hex = labeled(at).map_or(hex_under(at), |id| scene.view.ship(id).position.hex);
        let target = labeled(at).or(selection.target);
        is_first_tap = (selection.cursor, selection.target) != (Some(hex), target);
        (selection.cursor, selection.target) = (Some(hex), target);
    }

    let origin = ctx.input(|input| input.pointer.press_origin());
    let origin = origin.filter(|_| response.drag_started_by(PointerButton::Primary)).map(hex_under);
    // A finger that starts anywhere but on the ghost is panning.
    let is_pinching = ctx.multi_touch().is_some();
    let may_turn = ctx.data_mut(|data| {
        let may_turn = data.get_temp_mut_or_default::<bool>(response.id);
        let starts = origin.map(|hex| !is_finger || selection.picked == Some(hex));
        *may_turn = starts.unwrap_or(*may_turn) && !is_pinching;
        *may_turn
    });
    let dropped = may_turn && response.drag_stopped_by(PointerButton::Primary);
    let may_turn = dropped || (may_turn && response.dragged_by(PointerButton::Primary));

    let points = if is_finger { may_turn } else { selection.cursor.is_none() };
    let mouse = response.hover_pos().or(response.interact_pointer_pos()).filter(|_| points);
    let point = mouse.map(|at| camera.unproject(at));
    let hex = tap.map(hex_under).or(selection.cursor).or(point.map(grid::hex_at));
    let in_hex =
        scene.view.ships().iter().filter(|it| !it.fate.gone && Some(it.position.hex) == hex);
    let likeliest = in_hex.min_by_key(|ship| {
        // Spaceships that share a hex stand apart in it.
        let off = point.map_or(0.0, |point| point.distance(positions[ship.id]));
        (
            point.is_none() && Some(ship.id) != selection.target,
            !ship.is_in_play(),
            scene.commands(ship) == scene.is_in(Phase::Fire),
            (20.0 * off) as u32,
        )
    });
    let is_picked = selection.cursor.is_some() && scene.pressed(ctx, Action::Pick);
    Pointer {
        hex,
        point,
        ship: mouse.or(tap).and_then(labeled).or(likeliest.map(|ship| ship.id)),
        clicked: scene.heeds_presses && (response.clicked() || is_picked),
        cancelled: response.secondary_clicked(),
        drag_from: origin.filter(|_| may_turn),
        dropped: scene.heeds_presses && dropped,
        is_finger,
        is_first_tap,
        may_turn,
    }
}
