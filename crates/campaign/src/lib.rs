//! Linked battles, and the port between them. This crate is internal: its API may change.
//!
//! A [`Campaign`] is what its file says. A [`Voyage`] is one playing of it, and moves from
//! [`Stage`] to stage: a briefing, the battle, its debrief, the passage, the port, the next
//! briefing.

mod after_battle;
mod autopilot;
mod battle_costs;
mod campaign;
mod library;
mod muster;
mod prize;
mod refits;
mod repairs;
mod report;
mod results;
mod save;
mod vessel;
mod voyage;

pub use autopilot::play_out;
pub use battle_costs::{BattleCosts, battle_costs};
pub use campaign::{Campaign, Chapter};
pub use library::{CampaignEntry, CampaignLibrary};
pub use muster::{Fitness, Muster, Officer};
pub use prize::Prize;
pub use refits::{REFIT_DAYS, Refit};
pub use repairs::{Job, Work};
pub use report::{CasualtyRoll, Report};
pub use results::{BattleTally, CampaignResults};
pub use save::{SavedVoyage, StoredVoyage, VoyageSummary};
pub use vessel::Vessel;
pub use voyage::{Denial, Fought, Stage, TOW_DAYS, Voyage, WATCHES_A_DAY};
