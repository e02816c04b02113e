//! Entries for a socket, written as a save writes them.

use std::sync::Arc;

use ironwake_rules::{Entry, Setup};
use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::schema::{Latest, SavedEvent};

#[derive(Serialize, Deserialize)]
#[serde(transparent)]
pub struct PackedEntry(SavedEvent);

/// One end of a stream of entries. Each holds only what differs from those before it, so the other
/// end has to unpack them all, in order.
pub struct Packer {
    setup: Arc<Setup>,
    latest: Latest,
}

impl Packer {
    pub fn new(setup: &Arc<Setup>) -> Self {
        Self { setup: Arc::clone(setup), latest: Latest::of(&vec![Value::Null; setup.units.len()]) }
    }

    pub fn pack(&mut self, entry: &Entry) -> PackedEntry {
        PackedEntry(self.latest.pack(entry))
    }

    /// `None` if it does not fit the setup.
    pub fn unpack(&mut self, packed: PackedEntry) -> Option<Entry> {
        self.latest.unpack(packed.0, &self.setup)
    }
}
