//! Referees remote battles, and serves the browser game. This crate is internal: its API may
//! change in any release, though its database must open for ever.
//!
//! A connection goes through `listening` and `visit` to a `room`, which has the battle's host.

mod config;
mod gate;
mod listening;
mod lobby;
mod room;
mod scenario;
mod server;
mod store;
mod visit;

pub use config::{Config, DEFAULT_PORT, Limits};
pub use server::{Server, StartError};
