//! What the shipyard shows of a design. Every figure comes out of the battle's own systems.

mod duel_series;
mod endurance;
mod flooding;
mod gunnery;
mod mean;
mod rule_study;
mod sweep;

pub use duel_series::{DuelSeries, LEVELS, Score, USUAL_LEVEL, affordable_duels};
pub use endurance::{Endurance, EnduranceTest, Stop, Survivors};
pub use flooding::rounds_afloat;
pub use gunnery::Gunnery;
pub use mean::Mean;
pub use rule_study::{RuleImpact, RuleStudy};
pub use sweep::{Findings, Sweep, SweepPoint, SweptStat, nearest_even};
