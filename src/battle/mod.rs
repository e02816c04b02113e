//! The battle on screen. `session` runs it, and the rest show it.

mod audio;
mod effects;
pub(crate) mod frame_times;
mod hud;
pub(crate) mod lineup;
pub(crate) mod session;
pub(crate) mod world;

pub(crate) use audio::HAS_SOUND;
use bevy::prelude::*;

pub(crate) fn plugin(app: &mut App) {
    app.add_plugins((session::plugin, world::plugin, effects::plugin, hud::plugin, audio::plugin));
}
