//! Reading, checking and writing Ironwake's files. This crate is internal: its API may change in
//! any release, though the files that it reads must open for ever.

mod class;
mod cost;
pub mod document;
mod drafts;
mod drill;
mod file_kind;
mod library;
pub mod limits;
mod problem;
pub mod save_envelope;
mod scenario;
mod skirmish;
mod storage;
mod text;
mod user_designs;

pub use class::*;
pub use cost::{CostTerm, cost_terms, points};
pub use drafts::{BuilderDraft, ClassDraft, SkirmishDraft, YardDraft};
pub use drill::*;
pub use file_kind::{FileKind, GAME_EXTENSION};
pub use library::{Library, ScenarioEntry};
pub use problem::Problem;
pub use scenario::*;
pub use skirmish::{MapRecipe, Skirmish};
pub use storage::{Home, file_stem_for};
pub use text::{one_line, printable, printable_toml, write_json};
