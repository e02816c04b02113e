//! Ironwake's rules. This crate is internal: its API may change in any release.
//!
//! Start at `round.rs`, which chains every system in the order of a round. A [`Battle`] takes an
//! [`Order`], has the side's [`View`] check it, runs those systems, and gives back [`Event`]s.

// A seed must give the same battle on every machine.
#![deny(clippy::float_arithmetic)]

mod battle;
mod class;
mod colors;
mod damage;
mod dice;
mod event;
mod gunnery;
mod map;
mod movement;
mod order;
mod player;
mod quantities;
mod round;
mod setup;
mod ship;
mod turn;
mod victory;
mod view;

pub use battle::{Battle, Snapshot, TrialRound, Trials};
pub use class::*;
pub use colors::colors_odds;
pub use damage::*;
pub use dice::*;
pub use event::*;
pub use gunnery::{Attack, Chance, Modifier, Skill};
pub use hexx::Hex;
pub use map::*;
pub use movement::{Destination, Flight, FlightEnd, Helm, PointOfSail, Reach, longest_burn};
pub use order::*;
pub use player::Player;
pub use quantities::*;
pub use setup::*;
pub use ship::*;
pub use turn::*;
pub use view::{Refusal, View};
