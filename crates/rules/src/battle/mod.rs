//! A [`Battle`] takes orders and gives events. [`Trials`] runs the same systems on lone ships.

mod live;
mod snapshot;
mod trials;

pub use live::Battle;
pub use snapshot::Snapshot;
pub use trials::{TrialRound, Trials};
