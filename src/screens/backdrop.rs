//! The battle that plays itself behind the menus.

use bevy::prelude::*;
use ironwake_host::Game;
use ironwake_rules::Player;

use crate::{
    battle::{
        session::{Origin, Playback, Session, StartBattle},
        world::MapCamera,
    },
    platform::{Content, fresh_seed},
    state::Screen,
};

const PROGRAM: [&str; 4] = ["the-narrows", "high-orbit", "iron-and-oak", "line-of-battle"];
/// How long the last wrecks are left to sink.
const INTERVAL_SECONDS: f32 = 6.0;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        keep_playing.run_if(|screen: Res<State<Screen>>| screen.has_backdrop()),
    );
}

fn keep_playing(
    mut commands: Commands,
    mut camera: ResMut<MapCamera>,
    session: Option<Res<Session>>,
    playback: Option<Res<Playback>>,
    next_screen: Res<NextState<Screen>>,
    content: Res<Content>,
    time: Res<Time>,
    mut shown: Local<usize>,
    mut seconds_over: Local<f32>,
) {
    // A real battle may be about to open.
    if !matches!(*next_screen, NextState::Unchanged) {
        return;
    }
    if let (Some(session), Some(playback)) = (session, playback)
        && session.origin() == Origin::Backdrop
    {
        camera.frame_fleets(playback.view());
        *seconds_over +=
            if playback.view().turn().verdict.is_some() { time.delta_secs() } else { 0.0 };
        if *seconds_over < INTERVAL_SECONDS {
            return;
        }
    }
    if let Some(scenario) = content.scenario(PROGRAM[*shown % PROGRAM.len()]) {
        let game = Game::new(scenario.setup.clone(), fresh_seed(), [Player::Ensign; 2]);
        commands.queue(StartBattle::new(game, Origin::Backdrop));
    }
    (*shown, *seconds_over) = (*shown + 1, 0.0);
}
