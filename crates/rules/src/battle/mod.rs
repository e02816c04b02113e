//! A [`Battle`] takes orders and gives events. [`Trials`] runs the same systems on lone ships.

mod forecast;
mod live;
mod snapshot;
mod trials;

pub use forecast::{Forecast, Forecaster};
pub use live::Battle;
pub use snapshot::Snapshot;
pub use trials::{TrialRound, Trials};
