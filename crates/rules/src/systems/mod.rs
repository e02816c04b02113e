//! The systems that play a round.

mod boarding;
mod carriers;
mod contacts;
mod context;
mod departures;
mod gunnery;
mod harm;
mod journal;
mod maneuvers;
mod morale;
mod mover;
mod orbit;
mod publish;
mod sail;
mod sinking;
mod standing_orders;
mod submarines;
mod victory;
mod water;
mod weather;

pub(crate) use boarding::board_prizes;
pub(crate) use carriers::{launch_craft, lose_hangars};
pub(crate) use contacts::{LastSeen, update_contacts};
pub(crate) use context::{BattleSetup, Roster, RulesInForce};
pub(crate) use departures::{depart, jump_out};
pub(crate) use gunnery::{
    end_exposure, expose_submarines, fire_weapons, reveal_orders, roll_evasions, run_torpedoes,
};
pub(crate) use harm::{
    IncomingHits, apply_hits, deteriorate, end_of_round_failures, make_ready, stabilize,
};
pub(crate) use journal::Journal;
pub use morale::colors_odds;
pub(crate) use morale::strike_colors;
pub(crate) use orbit::{Burns, coast, fly};
pub(crate) use publish::{Views, assess, publish};
pub(crate) use sail::{Underway, begin_movement, drift_and_run_plots, sail};
pub(crate) use sinking::{crash_airships, play_out_wrecks, sink};
pub(crate) use standing_orders::{StandingOrder, apply_order};
pub(crate) use submarines::{force_to_surface, use_air};
pub use victory::QUIET_ROUNDS;
pub(crate) use victory::{Standings, VictoryCheck};
pub(crate) use water::{bail_water, patch_leaks};
pub(crate) use weather::blow_wind;
