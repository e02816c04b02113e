//! Damage systems in files: on their own, or under the `systems` key of another file.

mod amounts;
mod installed;
mod names;
mod numbers;
mod outcomes;
mod places;
mod read;
mod scope;
mod write;

pub(crate) use installed::Systems;
pub use installed::{SystemEntry, read_system_file};
pub use numbers::{Piece, SystemLine, SystemNumber};
pub(crate) use scope::SystemScope;
pub(crate) use write::carry_system;

const VERSION: u32 = 1;
