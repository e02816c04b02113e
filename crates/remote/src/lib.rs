//! What crosses the socket in remote play, and a client's end of it. This crate is internal: its
//! API may change in any release.
//!
//! Start at [`protocol`]. A [`Client`] keeps a seat over any [`Socket`].

mod client;
mod invitation;
mod link;
#[cfg(not(target_family = "wasm"))]
pub mod native;
pub mod protocol;
mod socket;
mod ticket;

pub use client::{Client, Heard, LinkState};
pub use invitation::{Invitation, Links, NotInvited};
pub use link::{SOCKET_PATH, SeatLink, Secret, ServerAddress};
pub use socket::{Dial, Socket};
pub use ticket::{SeatSummary, Ticket};
