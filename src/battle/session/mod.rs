//! The battle on screen. [`Session`] is a seat at its host, and [`Playback`] plays what
//! that seat is told. Nothing else on screen reaches the host.

mod advance;
mod autosave;
mod connection;
mod joining;
mod local;
mod origin;
mod pacing;
mod playback;
mod remote;
mod seat;
mod start;

pub(crate) use advance::{SeatLeft, SeatTaken};
pub(crate) use autosave::{CampaignBattleChanged, SaveCopy};
#[cfg(target_family = "wasm")]
pub(crate) use connection::Connection;
pub(crate) use connection::Presence;
pub(crate) use joining::{JoinBattle, Joining};
pub(crate) use local::Curtain;
pub(crate) use origin::Origin;
pub(crate) use pacing::{SHELL_SECONDS, voyage_seconds};
pub(crate) use playback::{Cue, FateRoll, Playback};
pub(crate) use seat::Session;
pub(crate) use start::{BattleOpened, StartBattle};

use bevy::prelude::*;

pub(crate) fn plugin(app: &mut App) {
    app.add_message::<Cue>().add_plugins((
        start::plugin,
        advance::plugin,
        autosave::plugin,
        joining::plugin,
    ));
}
