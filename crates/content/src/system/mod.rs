//! Damage systems in files: on their own, or under the `systems` key of another file.

mod amounts;
mod names;
mod numbers;
mod outcomes;
mod places;
mod read;
mod scope;
mod shelf;
mod write;

pub use numbers::{Piece, SystemLine, SystemNumber};
pub(crate) use scope::SystemScope;
pub(crate) use shelf::Systems;
pub use shelf::{SystemEntry, read_system_file};
pub(crate) use write::carry_system;

const VERSION: u32 = 1;
