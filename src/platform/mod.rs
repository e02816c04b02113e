//! What the game needs from the machine that it runs on.

mod background_job;
pub(crate) mod display;
mod idle;
mod input;
mod latest_answer;
mod library;
mod quick_shortcuts;
mod save_queue;
mod seeds;
mod watch;

pub(crate) use background_job::BackgroundJob;
pub(crate) use latest_answer::LatestAnswer;
pub(crate) use library::{Content, UserFolder};
pub(crate) use save_queue::SaveQueue;
pub(crate) use seeds::fresh_seed;
pub(crate) use watch::FileProblem;

use bevy::prelude::*;

pub(crate) fn plugin(app: &mut App) {
    app.add_plugins((idle::plugin, input::plugin, quick_shortcuts::plugin, watch::plugin));
}
