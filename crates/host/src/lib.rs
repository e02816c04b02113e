//! A battle in progress, with no window: its record, and the file that keeps it. This crate is
//! internal: its API may change in any release, though the files that it reads must open for ever.

mod file;
mod game;
mod record;
mod saved_games;
mod verify;

pub use file::{BATTLE_FORMAT, GameSummary};
pub use game::{Game, Mark};
pub use record::{Checkpoint, Given, RULES_VERSION, Record};
pub use saved_games::{SavedGames, StoredGame};
pub use verify::Mismatch;
