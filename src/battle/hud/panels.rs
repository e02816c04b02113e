//! The battle screen's layout.

use bevy::prelude::*;
use bevy_egui::EguiContexts;

use super::{
    bar, buttons, callouts, card, chart, curtain, drawer, fleet,
    intent::Intents,
    keyboard, lessons, moment,
    offer::{Offer, ShownOffer},
    places::Places,
    positions::Positions,
    presence, preview, replay,
    scene::Scene,
    selection::Selection,
    summary, top_bar,
};
use crate::{
    battle::{
        session::{Origin, Playback, Session},
        world::{MapCamera, ShipSprite},
    },
    settings::Settings,
    state::Dialog,
    ui::theme,
};

pub(super) fn show(
    mut contexts: EguiContexts,
    mut selection: ResMut<Selection>,
    mut intents: ResMut<Intents>,
    mut camera: ResMut<MapCamera>,
    mut callouts: ResMut<callouts::Callouts>,
    mut lessons: ResMut<lessons::Lessons>,
    mut forecaster: Local<ironwake_rules::Forecaster>,
    mut offer: Local<ShownOffer>,
    vessels: Query<(&ShipSprite, &Transform)>,
    session: Res<Session>,
    playback: Res<Playback>,
    settings: Res<Settings>,
    dialog: Res<State<Dialog>>,
) -> Result {
    let ui = &mut theme::root(contexts.ctx_mut()?);
    let (selection, intents) = (&mut *selection, &mut intents.0);
    let (view, commander) = (playback.view(), session.commander(&playback));
    let scene = &Scene {
        view,
        commander,
        delegation: &playback.standing().delegation,
        keys: &settings.keys,
        can_undo: playback.standing().can_undo,
        playing: !playback.is_caught_up(),
        heeds_presses: offer.heeds_presses(ui.ctx(), Offer::of(view, commander, session.curtain())),
    };
    if let Some(curtain) = session.curtain() {
        *selection = default();
        curtain::show(ui, scene, curtain, intents);
        intents.retain(|intent| intent.stands(scene));
        return Ok(());
    }
    selection.keep_up(scene, &mut camera, callouts.in_the_news());
    if *dialog == Dialog::None {
        keyboard::listen(ui, scene, selection, &mut camera, intents);
    }

    let positions = Positions::of(scene.view, &vessels);
    let pills = callouts.lay_out(ui.painter(), &camera, &positions);
    if let Some(moment) = playback.moment() {
        moment::ring(ui.painter(), moment, camera.project(positions[moment.ship]));
    }
    let aiming = chart::show(ui, scene, selection, &mut camera, &positions, pills, intents);

    let room = top_bar::show(ui, scene, &mut selection.opened, intents);
    let places = Places::within(room, selection.opened.drawer.is_some());
    let clear = places.clear;
    lessons.frame(&mut camera, clear, view.map());

    let fleet_height = fleet::show(ui, places.column, scene, selection, intents);
    card::show(ui, places.card, scene, selection);
    drawer::show(ui, places.drawer, scene, &playback, selection, &mut forecaster);
    if let Some(seat) = session.remote() {
        presence::show(ui, clear, &seat.connection.presence());
    }
    let mut overflow = 0.0;
    if session.origin() == Origin::Replay {
        replay::show(ui, &places, &playback, session.open_game().is_some(), intents);
    } else {
        overflow = bar::show(ui, places.bar, scene, selection, intents);
        buttons::show(ui, places.buttons, scene, selection, intents);
    }
    let room = places.for_summary(fleet_height, overflow);
    summary::show(ui, room, scene, &playback, &mut selection.opened);
    lessons.show(ui, clear, scene, selection);
    if let Some(aiming) = aiming {
        preview::show(ui.ctx(), scene, &aiming, &camera, &mut forecaster);
    }
    if let Some(moment) = playback.moment() {
        moment::show(ui, camera.clear, scene.view, moment, camera.project(positions[moment.ship]));
    }
    intents.retain(|intent| intent.stands(scene));
    Ok(())
}
