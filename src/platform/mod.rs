//! What the game needs from the machine that it runs on.
//!
//! `machine` is `desktop` or `browser`, which have the same items.

mod background_job;
#[cfg(target_family = "wasm")]
pub(crate) mod browser;
mod clock;
#[cfg(not(target_family = "wasm"))]
pub(crate) mod desktop;
#[cfg(not(target_family = "wasm"))]
mod display;
mod exchange;
#[cfg(not(target_family = "wasm"))]
mod hosting;
mod idle;
mod input;
mod latest_answer;
mod library;
mod quick_shortcuts;
mod save_queue;
mod seeds;
#[cfg(not(target_family = "wasm"))]
mod watch;

pub(crate) use background_job::BackgroundJob;
#[cfg(target_family = "wasm")]
pub(crate) use browser as machine;
pub(crate) use clock::uptime;
#[cfg(not(target_family = "wasm"))]
pub(crate) use desktop as machine;
pub(crate) use exchange::Incoming;
pub(crate) use latest_answer::LatestAnswer;
pub(crate) use library::{Content, FileProblem, UserFolder};
pub(crate) use save_queue::SaveQueue;
pub(crate) use seeds::fresh_seed;

use bevy::prelude::*;

pub(crate) fn plugin(app: &mut App) {
    app.add_message::<Incoming>().add_plugins((
        idle::plugin,
        input::plugin,
        quick_shortcuts::plugin,
        machine::plugin,
    ));
}
