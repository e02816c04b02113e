//! Guns, bells and the sea, all synthesized. Only `speakers.rs` needs an audio library.

// A silent build still compiles and tests the rest.
#![cfg_attr(not(feature = "sound"), allow(dead_code))]

mod mixer;
mod recipes;
mod sea;
#[cfg_attr(
    not(any(
        feature = "sound",
        target_os = "windows",
        target_os = "macos",
        target_family = "wasm"
    )),
    path = "no_speakers.rs"
)]
mod speakers;
mod synth;
#[cfg(test)]
mod tests;

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use bevy::prelude::*;
use mixer::Mixer;
pub(crate) use speakers::HAS_SOUND;

use crate::{
    battle::{
        effects::Noise,
        session::{Origin, Playback, Session},
    },
    settings::Settings,
    state::Screen,
};

/// The battle behind the menus is heard as from far off.
const BACKDROP_GAIN: f32 = 0.2;

pub(crate) fn plugin(app: &mut App) {
    if HAS_SOUND {
        app.init_resource::<SharedMixer>()
            .add_plugins(speakers::plugin)
            .add_systems(PostUpdate, (set_volumes, play_noises));
    }
}

/// The game tells it what to play, and the audio thread draws samples from it.
#[derive(Resource, Clone, Default)]
struct SharedMixer(Arc<Mutex<Mixer>>);

impl SharedMixer {
    fn lock(&self) -> MutexGuard<'_, Mixer> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

/// Squared, so that a slider's steps sound about equal.
fn gain(percent: u8) -> f32 {
    (f32::from(percent.min(100)) / 100.0).powi(2)
}

fn set_volumes(
    mixer: Res<SharedMixer>,
    settings: Res<Settings>,
    screen: Res<State<Screen>>,
    playback: Option<Res<Playback>>,
    windows: Query<&Window>,
    mut last_volume: Local<Option<u8>>,
) {
    let shows_the_map =
        screen.has_backdrop() || matches!(**screen, Screen::Battle | Screen::Skirmish);
    let at_sea = shows_the_map && playback.is_some_and(|it| !it.view().map().is_orbit());
    let is_heard = at_sea && windows.iter().any(|window| window.focused);
    let mut mixer = mixer.lock();
    mixer.set_volumes(
        gain(settings.effects_volume),
        if is_heard { gain(settings.ambience_volume) } else { 0.0 },
    );
    // The player hears what the slider does.
    if last_volume
        .replace(settings.effects_volume)
        .is_some_and(|last| last != settings.effects_volume)
    {
        mixer.play(Noise::Bell, 1.0);
    }
}

fn play_noises(
    mixer: Res<SharedMixer>,
    mut noises: MessageReader<Noise>,
    session: Option<Res<Session>>,
) {
    let is_backdrop = session.is_some_and(|session| session.origin() == Origin::Backdrop);
    for &noise in noises.read() {
        match noise {
            _ if is_backdrop && mixer::is_signal(noise) => {}
            _ => mixer.lock().play(noise, if is_backdrop { BACKDROP_GAIN } else { 1.0 }),
        }
    }
}
