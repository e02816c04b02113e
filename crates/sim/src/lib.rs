//! Many battles or drills at once, and their statistics. This crate is internal: its API may
//! change in any release.

pub mod analysis;
mod counts;
mod drill;
mod duel;
mod interval;
mod plan;
pub mod referee;
mod runner;
mod simulate;
mod summary;

pub use counts::Counts;
pub use drill::{BadRoll, Detail, DrillRun, DrillRuns, Spread};
pub use duel::duel_setup;
pub use interval::Interval;
pub use plan::BatchPlan;
pub use runner::{Runner, TooLong, record_first_run};
pub use simulate::simulate;
pub use summary::{Loss, Summary};
