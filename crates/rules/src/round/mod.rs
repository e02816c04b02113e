//! The round: `steps.rs` orders the systems, and `phases.rs` decides what runs next.

mod engine;
mod phases;
mod scope;
mod steps;

pub(crate) use engine::Engine;
pub(crate) use phases::Next;
pub(crate) use scope::{Features, Scope};
pub(crate) use steps::RoundStep;
