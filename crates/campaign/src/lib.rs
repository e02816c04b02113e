//! Linked battles, and the port between them. This crate is internal: its API may change.

mod reckoning;

pub use reckoning::{Reckoning, reckoning};
