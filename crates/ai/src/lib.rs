//! Picks a side's orders from its [`View`](ironwake_rules::View), and from nothing else. This
//! crate is internal: its API may change in any release.
//!
//! A move is chosen in three steps: `intent` says what the ship is for, `helm` lists where it can
//! go, and each level judges those places in its own way.

// A seed must give the same battle on every machine.
#![deny(clippy::float_arithmetic)]

mod admiral;
mod budget;
mod captain;
mod commander;
mod concession;
mod damage_control;
mod doctrine;
mod ensign;
mod evaluation;
mod fire;
mod firepower;
mod goals;
mod helm;
mod hint;
mod intent;
mod paths;
mod player;
mod random;
mod repertoire;
mod rigging;
mod route;
mod secret_orders;
mod smoke;
mod station;
mod threat_map;
mod towing;
mod tricks;

pub use ensign::follow;
pub use fire::aim_all;
pub use hint::Hint;
pub use player::AiPlayer;
pub use repertoire::Repertoire;
pub use tricks::Trick;
