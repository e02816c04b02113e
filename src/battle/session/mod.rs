//! The battle on screen. [`Session`] holds its host and a seat at it, and [`Playback`] plays what
//! that seat is told. Nothing else on screen reaches the host.

mod advance;
mod autosave;
mod origin;
mod pacing;
mod playback;
mod seat;
mod start;

pub(crate) use advance::{SeatLeft, SeatTaken};
pub(crate) use autosave::{CampaignBattleChanged, SaveCopy};
pub(crate) use origin::Origin;
pub(crate) use pacing::{SHELL_SECONDS, voyage_seconds};
pub(crate) use playback::{Cue, Moment, Playback};
pub(crate) use seat::{Curtain, Session};
pub(crate) use start::{BattleOpened, StartBattle};

use bevy::prelude::*;

pub(crate) fn plugin(app: &mut App) {
    app.add_message::<Cue>().add_plugins((start::plugin, advance::plugin, autosave::plugin));
}
