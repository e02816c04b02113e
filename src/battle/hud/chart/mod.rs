//! The map as a control: what is painted over the world, and what a click on it means.

mod aiming;
mod labels;
mod moving;
mod placing;
mod pointer;
mod tracks;
mod zones;

pub(super) use aiming::Aiming;
pub(super) use labels::{is_silenced, remark};
pub(super) use tracks::ROUNDS_CHECKED;

use bevy_egui::egui::{Id, PointerButton, Sense, Stroke, Ui};
use ironwake_rules::Phase;
use pointer::Pointer;

use super::{
    callouts::Pill, intent::Intent, positions::Positions, scene::Scene, selection::Selection,
};
use crate::{
    battle::world::{MapCamera, Pen},
    ui::theme::palette,
};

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
    let mut pointer = pointer::read(&response, scene, selection, camera, &labels);
    tracks::paint_all(&pen, scene, selection.ship);
    aiming::paint_orders(&pen, scene, selection.ship, positions);

    let mut aiming = None;
    if let Some(ship) = selection.ordering(scene) {
        pen.outline(ship.position.hex, Stroke::new(2.0, palette::BRASS));
        if selection.is_steering(scene, ship) {
            moving::steer(&pen, scene, ship, selection, &mut pointer, intents);
        } else if scene.is_in(Phase::Deploy) {
            placing::place(&pen, scene, ship, selection, &mut pointer, intents);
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
        Pointer { clicked: true, .. } if scene.playing => intents.push(Intent::Skip),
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
