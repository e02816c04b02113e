//! The map as a control: what is painted over the world, and what a click on it means.

mod aiming;
mod ghost;
mod labels;
mod moving;
mod placing;
mod pointer;
mod reach;
mod ropes;
mod tags;
mod tiles;
mod torpedoes;
mod tracks;
mod weather;
mod zones;

pub(super) use aiming::Aiming;
pub(super) use labels::is_silenced;

use bevy_egui::egui::{Id, Sense, Stroke, Ui};
use ironwake_rules::{Hex, Phase};
use pointer::Pointer;
use tags::Tags;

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
    let (view, ordering) = (scene.view, selection.ordering(scene));
    let steering = ordering.filter(|ship| selection.is_steering(scene, ship));
    let lit: Vec<Hex> = steering.map_or(Vec::new(), |ship| selection.prospects.lit(ship).collect());
    camera.take_in(view, &lit);
    let pen = &Pen::new(ui.painter(), camera);
    let mut tags = Tags::new(pen, view, positions);

    // What is there whatever the pointer does.
    lit.iter().for_each(|&hex| tags.spare(hex));
    weather::paint_wind(pen, view, &lit);
    zones::paint(pen, view, ordering);
    torpedoes::paint_running(pen, &mut tags, view);
    if let Some(ship) = ordering {
        pen.outline(ship.position.hex, Stroke::new(2.0, palette::BRASS));
    }
    ropes::paint(pen, view, positions);
    let labels = labels::lay_out(pen, &mut tags, view, positions);
    torpedoes::tag_running(&mut tags, view);
    weather::paint_clouds(pen, &mut tags, view);
    zones::tag(&mut tags, view);
    tracks::paint_all(pen, &mut tags, scene, selection.ship);
    tags.settle();

    let mut pointer = pointer::read(&response, scene, selection, camera, positions, &labels);
    let (mut aiming, mut is_moving) = (None, false);
    if let Some(ship) = steering {
        is_moving = moving::steer(pen, &mut tags, scene, ship, selection, &mut pointer, intents);
    } else if let Some(ship) = ordering.filter(|_| scene.is_in(Phase::Deploy)) {
        placing::place(pen, scene, ship, selection, &mut pointer, intents);
        is_moving = selection.picked.is_some();
    } else if let Some(ship) = ordering.filter(|_| scene.is_in(Phase::Fire)) {
        aiming = aiming::aim(pen, &mut tags, scene, ship, selection, &mut pointer, intents);
    }
    aiming::paint_orders(pen, &mut tags, scene, ordering.filter(|_| aiming.is_none()), positions);
    if let Some(ship) = pointer.ship.map(|id| view.ship(id)).filter(|_| !is_moving) {
        labels::point_out(pen, &mut tags, view, ship, positions, &labels);
        if !scene.playing && !aiming.as_ref().is_some_and(Aiming::launches) {
            reach::inspect(pen, &mut tags, view, ship, &mut selection.reach);
        }
    }
    if let Some(cursor) = selection.cursor {
        pen.outline(cursor, Stroke::new(2.0, palette::TEXT));
    }
    // The odds for an order that is being given matter more than the last round's news.
    callouts.retain(|callout| !tags.passing().any(|tag| tag.intersects(callout.rect)));
    tags.paint(callouts.iter().map(|callout| callout.rect));
    callouts.into_iter().for_each(|callout| callout.paint(ui.painter()));

    // What `moving` and `aiming` did not use.
    match pointer {
        Pointer { clicked: true, ship: Some(ship), .. } => intents.push(Intent::Select(ship)),
        Pointer { clicked: true, .. } if scene.playing => intents.push(Intent::Skip),
        Pointer { cancelled: true, .. } => _ = selection.step_back(),
        _ => {}
    }
    let is_turning = pointer.may_turn && selection.picked.is_some();
    if response.dragged() && !is_turning && ui.ctx().multi_touch().is_none() {
        camera.drag(response.drag_delta());
    }
    camera.follow_wheel(&response);
    aiming
}
