//! What a person reads or prints: names, log lines, drawings, sheets and maps. This crate is
//! internal: its API may change in any release.

pub mod drawing;
mod markdown;
pub mod narration;
mod paper;
pub mod print;
pub mod rule_tables;
pub mod sheet;

pub use markdown::{escaped, markdown};
pub use paper::FONT_FILES;
