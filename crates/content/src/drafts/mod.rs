//! Work in progress in the shipyard, the skirmish builder and text fields, kept in the user folder's `drafts`.
//! Classes, drills and scenarios are written there as they are in the user's own files.

mod builder;
mod file;
mod shipyard;
mod unsent;

pub use builder::{BuilderDraft, SkirmishDraft};
pub use shipyard::{ClassDraft, YardDraft};
pub use unsent::UnsentText;
