//! A battle in progress, with no window: its seats, undo, its record, and the file that keeps it.
//! This crate is internal: its API may change in any release, though the files that it reads must
//! open for ever.
//!
//! Start at [`Host`]. A seat sends it a [`Request`], and folds its [`News`] into a [`Feed`].

mod auto_orders;
mod autosave;
mod delegation;
mod feed;
mod game;
mod host;
mod record;
mod save;
mod saved_games;
mod thinking;
mod undo;
mod verify;

pub use auto_orders::{has_fire_decision, has_strike_to_order, is_under_fire};
pub use autosave::Autosave;
pub use delegation::{Delegation, consorts};
pub use feed::{Feed, News, Request, SeatStatus};
pub use game::{Bookmark, Game};
pub use host::{Host, Rejection, RemoteState, Seat};
pub use record::{Checkpoint, Given, RULES_VERSION, Record};
pub use save::{BATTLE_FORMAT, GameSummary, PackedEntry, Packer};
pub use saved_games::{SavedGames, StoredGame};
pub use thinking::{Decided, Thinking};
pub use verify::Mismatch;
