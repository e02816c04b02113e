//! The battle screen's panels. Each is a function of a `Ui` and a [`Scene`] that pushes intents;
//! `intents.rs` alone acts on them.

mod buttons;
mod callouts;
mod card;
mod chart;
mod choices;
mod curtain;
mod ending;
mod fleet;
mod forecast;
mod intents;
mod keyboard;
mod lessons;
mod log;
mod menu;
mod moment;
mod options;
mod orders;
mod preview;
mod replay;
mod selection;
mod top_bar;

use bevy::prelude::*;
use bevy_egui::{
    EguiContexts, EguiPrimaryContextPass,
    egui::{Rect, pos2, vec2},
};
use intents::{Intent, Intents};
use ironwake_rules::{Phase, Ship, Side, View};
use selection::Selection;

use crate::{
    battle::{
        session::{BattleOpened, Curtain, Origin, Playback, Session, Staff},
        world::{MapCamera, Vessel},
    },
    settings::{Keys, Settings},
    state::{Dialog, Screen},
    ui::theme::{self, GAP},
};

const FLEET_WIDTH: f32 = 196.0;
const CARD_WIDTH: f32 = 300.0;
const FOOT_HEIGHT: f32 = 132.0;
const BUTTONS_HEIGHT: f32 = 36.0;

pub(crate) fn plugin(app: &mut App) {
    app.init_resource::<Selection>()
        .init_resource::<Intents>()
        .init_resource::<callouts::Callouts>()
        .add_observer(|_: On<BattleOpened>, mut selection: ResMut<Selection>| {
            *selection = default()
        })
        .add_plugins((lessons::plugin, ending::plugin))
        .add_systems(
            EguiPrimaryContextPass,
            (
                callouts::gather,
                panels,
                ending::show,
                menu::show.run_if(in_state(Dialog::Menu)),
                intents::carry_out,
            )
                .chain()
                .run_if(in_state(Screen::Battle)),
        );
}

/// All that a panel may know. There is no way from here to anything hidden.
struct Scene<'a> {
    view: &'a View,
    /// The side whose orders the player may give now.
    commander: Option<Side>,
    staff: &'a Staff,
    keys: &'a Keys,
    can_undo: bool,
    /// Events are still being played.
    playing: bool,
    curtain: Option<Curtain>,
}

impl<'a> Scene<'a> {
    fn is_in(&self, phase: Phase) -> bool {
        self.commander.is_some() && self.view.turn().phase == phase
    }

    fn commands(&self, ship: &Ship) -> bool {
        self.commander == Some(ship.side) && ship.is_in_play() && !self.view.is_unseen(ship)
    }
}

fn panels(
    mut contexts: EguiContexts,
    mut selection: ResMut<Selection>,
    mut intents: ResMut<Intents>,
    mut camera: ResMut<MapCamera>,
    mut callouts: ResMut<callouts::Callouts>,
    mut lessons: ResMut<lessons::Lessons>,
    mut forecaster: Local<forecast::Forecaster>,
    vessels: Query<(&Vessel, &Transform)>,
    session: Res<Session>,
    playback: Res<Playback>,
    settings: Res<Settings>,
    dialog: Res<State<Dialog>>,
) -> Result {
    let ui = &mut theme::root(contexts.ctx_mut()?);
    let (selection, intents) = (&mut *selection, &mut intents.0);
    let scene = &Scene {
        view: playback.view(),
        commander: session.commander(&playback),
        staff: &session.staff,
        keys: &settings.keys,
        can_undo: session.can_undo(),
        playing: !playback.is_caught_up(session.game().record()),
        curtain: session.curtain(),
    };
    if let Some(Curtain::HandOver(side)) = scene.curtain {
        *selection = default();
        curtain::hand_over(ui, scene, side, intents);
        return Ok(());
    }
    selection.keep_up(scene, &mut camera, callouts.in_the_news());
    if *dialog == Dialog::None {
        keyboard::listen(ui, scene, selection, &mut camera, intents);
    }

    let positions = chart::Positions::of(scene.view, &vessels);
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
        replay::show(ui, strip, buttons, session.game().record(), &playback, intents);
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
    Ok(())
}
