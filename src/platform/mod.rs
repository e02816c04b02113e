//! What the game needs from the machine that it runs on.

pub(crate) mod display;
mod idle;
mod library;
mod seeds;
mod watch;

pub(crate) use library::{Content, UserFolder};
pub(crate) use seeds::fresh_seed;

use bevy::prelude::*;

pub(crate) fn plugin(app: &mut App) {
    app.add_plugins((idle::plugin, watch::plugin));
}
