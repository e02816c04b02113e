//! Reading, checking and writing Ironwake's files. This crate is internal: its API may change in
//! any release, though the files that it reads must open for ever.

mod class;
mod cost;
pub mod document;
pub mod drawing;
mod drill;
mod file_kind;
mod game;
mod home;
mod library;
pub mod limits;
pub mod narration;
mod problem;
pub mod report;
mod scenario;
pub mod sealed;
pub mod sheet;
mod skirmish;
mod workshop;

pub use class::*;
pub use cost::{CostTerm, cost_terms, points};
pub use drill::*;
pub use file_kind::FileKind;
pub use game::*;
pub use home::{Home, file_stem_for, files_in, set_aside, unused_path, write_atomically};
pub use library::{ClassEntry, Library, ScenarioEntry};
pub use problem::{Problem, one_line, printable};
pub use scenario::*;
pub use skirmish::{MapRecipe, Skirmish};
