//! The battle screen's layout.

use bevy::prelude::*;
use bevy_egui::{
    EguiContexts,
    egui::{Rect, pos2, vec2},
};

use super::{
    buttons, callouts, card, chart, curtain, fleet,
    intent::Intents,
    keyboard, lessons, log, moment,
    offer::{Offer, ShownOffer},
    orders,
    positions::Positions,
    preview, replay,
    scene::Scene,
    selection::Selection,
    top_bar,
};
use crate::{
    battle::{
        session::{Origin, Playback, Session},
        world::{MapCamera, Vessel},
    },
    settings::Settings,
    state::Dialog,
    ui::theme::{self, GAP},
};

const FLEET_WIDTH: f32 = 196.0;
const CARD_WIDTH: f32 = 300.0;
const FOOT_HEIGHT: f32 = 132.0;
const BUTTONS_HEIGHT: f32 = 36.0;

pub(super) fn show(
    mut contexts: EguiContexts,
    mut selection: ResMut<Selection>,
    mut intents: ResMut<Intents>,
    mut camera: ResMut<MapCamera>,
    mut callouts: ResMut<callouts::Callouts>,
    mut lessons: ResMut<lessons::Lessons>,
    mut forecaster: Local<ironwake_rules::Forecaster>,
    mut offer: Local<ShownOffer>,
    vessels: Query<(&Vessel, &Transform)>,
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

    let room = top_bar::show(ui, scene, intents);
    let (rest, right) = room.split_left_right_at_x(room.right() - CARD_WIDTH);
    let (above, foot) =
        rest.with_max_x(rest.right() - GAP).split_top_bottom_at_y(room.bottom() - FOOT_HEIGHT);
    let (left, between) = foot.split_left_right_at_fraction(0.47);
    let (fleet, clear) =
        above.with_max_y(above.bottom() - GAP).split_left_right_at_x(room.left() + FLEET_WIDTH);
    camera.clear = lessons.leave_of(clear);

    fleet::show(ui, fleet, scene, selection, intents);
    log::show(ui, left, room.top(), &playback, selection);
    let strip = between.with_min_x(between.left() + GAP);
    let buttons = Rect::from_min_size(
        pos2(right.left(), right.bottom() - BUTTONS_HEIGHT),
        vec2(CARD_WIDTH, BUTTONS_HEIGHT),
    );
    if session.origin() == Origin::Replay {
        replay::show(ui, strip, buttons, &playback, session.open_game().is_some(), intents);
    } else {
        theme::card(ui, "orders", strip, |ui| orders::strip(ui, scene, selection, intents));
        buttons::show(ui, buttons, scene, selection, intents);
    }
    if let Some(ship) = selection.shown(scene.view) {
        theme::card(ui, "ship", right.with_max_y(buttons.top() - GAP), |ui| {
            card::show(ui, scene, ship, selection, intents)
        });
    }
    lessons.show(ui, clear, scene, selection);
    if let Some(aiming) = aiming {
        preview::show(ui.ctx(), scene, &aiming, &camera, &mut forecaster);
    }
    if let Some(moment) = playback.moment() {
        moment::show(ui, clear, scene.view, moment, camera.project(positions[moment.ship]));
    }
    intents.retain(|intent| intent.stands(scene));
    Ok(())
}
