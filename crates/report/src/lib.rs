//! What a person reads or prints: names, log lines, drawings and record sheets. This crate is
//! internal: its API may change in any release.

pub mod drawing;
mod markdown;
pub mod narration;
pub mod sheet;

pub use markdown::markdown;
