//! A battle in progress, with no window: its record, and the file that keeps it. This crate is
//! internal: its API may change in any release, though the files that it reads must open for ever.

mod game;
mod record;
mod save;
mod saved_games;
mod verify;

pub use game::{Game, Mark};
pub use record::{Checkpoint, Given, RULES_VERSION, Record};
pub use save::{BATTLE_FORMAT, GameSummary};
pub use saved_games::{SavedGames, StoredGame};
pub use verify::Mismatch;
