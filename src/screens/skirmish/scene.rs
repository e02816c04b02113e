//! The water and the planets under the panels. They are those of a battle with no ships, which
//! never runs.

use bevy::prelude::*;
use bevy_egui::EguiContexts;
use ironwake_host::Game;
use ironwake_rules::{Player, Setup};

use super::{builder::Builder, shown::ShownMap};
use crate::{
    battle::{
        session::{Origin, StartBattle},
        world::MapCamera,
    },
    state::Screen,
};

/// A coast takes a moment to draw, so this waits for the end of a stroke.
pub(super) fn set(
    mut commands: Commands,
    mut contexts: EguiContexts,
    mut builder: ResMut<Builder>,
    camera: Res<MapCamera>,
    next_screen: Res<NextState<Screen>>,
) -> Result {
    let (setup, shown) = (builder.draft().setup(), builder.scene.shown.as_ref());
    let is_shown =
        shown.is_some_and(|(map, weather)| (map, weather) == (&setup.map, &setup.weather));
    let is_drawing = shown.is_some() && contexts.ctx_mut()?.input(|it| it.pointer.any_down());
    if is_shown || is_drawing || !matches!(*next_screen, NextState::Unchanged) {
        return Ok(());
    }
    let camera = shown.map(|_| camera.clone());
    let empty = Setup { units: Vec::new(), sides: default(), ..Setup::clone(setup) };
    builder.scene = ShownMap { shown: Some((empty.map.clone(), empty.weather.clone())), camera };
    let game = Game::new(empty.into(), 0, [Player::Human; 2]);
    commands.queue(StartBattle::new(game, Origin::Backdrop));
    Ok(())
}

pub(super) fn hold_the_camera(mut builder: ResMut<Builder>, mut camera: ResMut<MapCamera>) {
    if let Some(kept) = builder.scene.camera.take() {
        *camera = kept;
    }
}
