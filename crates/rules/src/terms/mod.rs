//! The rulebook's terms: weapons, hits, conditions, fates, and what can befall a ship.

mod complement;
mod condition;
mod fate;
mod harm_event;
mod hit;
mod house_rules;
mod kind;
mod parts;
mod position;
mod ship_event;
mod special_order;
mod weapon;

pub use complement::Complement;
pub(crate) use condition::slowed;
pub use condition::{Condition, Defense, Outlook};
pub use fate::{Cause, Fate, Status};
pub use harm_event::{HarmEvent, Impact};
pub use hit::{Hit, Source};
pub use house_rules::HouseRules;
pub use kind::{Kind, Layer, Size};
pub use parts::{ShipSystem, Track};
pub use position::{Pose, Position};
pub use ship_event::{ShipEvent, ShipEventKind, Shot, Test};
pub use special_order::{Rigs, SpecialOrder, Timing};
pub use weapon::{FiringArc, Nature, Weapon};
