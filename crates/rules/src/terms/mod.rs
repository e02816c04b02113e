//! The rulebook's terms: weapons, hits, conditions, fates, and what can befall a ship.

mod complement;
mod condition;
mod effects;
mod fate;
mod harm_event;
mod hit;

mod kind;
mod parts;
mod position;
mod row;
mod ship_event;
mod special_order;
mod weapon;

pub use complement::Complement;
pub(crate) use condition::slowed;
pub use condition::{Condition, Defense, MAX_WEAPONS, Outlook};
pub use effects::{Effect, EffectKind, Effects, Lens, dice_flaw};
pub(crate) use effects::{effect_keys, lens, number_flaw};
pub use fate::{Cause, Fate, Status};
pub use harm_event::{HarmEvent, Impact};
pub use hit::{AttackDie, Hit, Source};
pub use kind::{Kind, Layer, Size};
pub use parts::{Location, ShipSystem, Track};
pub use position::{Pose, Position};
pub use row::Row;
pub use ship_event::{SaveTotal, ShipEvent, ShipEventKind, Shot, Test};
pub use special_order::{Rigs, SpecialOrder, Timing};
pub use weapon::{FiringArc, Nature, Weapon};
