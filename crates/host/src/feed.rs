//! A seat's end of a battle: all that it is told, and all that it can ask.
//!
//! These are plain values with no secret of another seat's in them, so they can cross a socket.

use ironwake_rules::{Entry, Order, ShipId, Side, View, Viewer};

use crate::delegation::Delegation;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Request {
    /// One step for undo. If one is refused none stands, unless one before it was final.
    Give(Vec<Order>),
    /// Takes back the last orders, and any automatic ones that followed.
    Undo,
    Delegate {
        ships: Vec<ShipId>,
        on: bool,
    },
    /// The ships near this one fall in astern, or break off if they already have.
    Lead(ShipId),
}

/// What a seat can do once it has seen all of its entries.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct SeatStatus {
    /// The human whom the battle waits for.
    pub awaited: Option<Side>,
    /// The same, if this seat may give those orders.
    pub commander: Option<Side>,
    pub can_undo: bool,
    pub delegation: Delegation,
}

/// What has changed for a seat since it was last told.
#[derive(Clone, Debug, PartialEq)]
pub struct News {
    /// How many of the entries that it has still stand. An undo takes some back.
    pub kept: usize,
    pub entries: Vec<Entry>,
    pub standing: SeatStatus,
}

/// The sum of a seat's news.
#[derive(Clone, Debug, PartialEq)]
pub struct Feed {
    /// The view that the entries start from.
    pub deployment: View,
    pub entries: Vec<Entry>,
    pub standing: SeatStatus,
}

impl Feed {
    pub fn viewer(&self) -> Viewer {
        self.deployment.viewer()
    }

    pub fn take_in(&mut self, news: News) {
        self.entries.truncate(news.kept);
        self.entries.extend(news.entries);
        self.standing = news.standing;
    }
}
