//! A seat's end of a battle: all that it is told, and all that it can ask.
//!
//! These are plain values with no secret of another seat's in them, so they can cross a socket.

use std::sync::Arc;

use ironwake_rules::{Battle, Entry, Order, Setup, ShipId, Side, View, Viewer};
use serde::{Deserialize, Serialize};

use crate::{delegation::Delegation, save::can_be_run};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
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
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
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
    /// Before any news. No die has been rolled by then, so it needs no seed. `None` if the setup,
    /// which may have come from anywhere, cannot be played.
    pub fn opening(setup: &Arc<Setup>, viewer: Viewer) -> Option<Self> {
        let (_, deployment) = can_be_run(setup).then(|| Battle::narrated(setup, 0))?;
        let deployment = deployment.view(setup, viewer);
        Some(Self { deployment, entries: Vec::new(), standing: SeatStatus::default() })
    }

    pub fn viewer(&self) -> Viewer {
        self.deployment.viewer()
    }

    pub fn take_in(&mut self, news: News) {
        self.entries.truncate(news.kept);
        self.entries.extend(news.entries);
        self.standing = news.standing;
    }
}
