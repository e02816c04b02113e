//! What has happened and which ships it has changed, until the sides are told.

use bevy_ecs::prelude::*;
use smallvec::SmallVec;

use crate::{
    basics::{Round, ShipId, Side},
    state::{Audience, Entry, Event},
    terms::ShipEvent,
};

#[derive(Resource, Default)]
pub(crate) struct Journal {
    /// The one that is being played.
    pub(crate) round: Round,
    /// `None` when nobody is watching, as in the simulator.
    entries: Option<Vec<Entry>>,
    /// The side whose secret each ship is, by `ShipId`.
    concealed: Vec<Option<Side>>,

    pub(super) unassessed: ShipSet,
    pub(super) unpublished: ShipSet,
}

#[derive(Default)]
pub(super) struct ShipSet {
    is_all: bool,
    /// In order.
    ids: SmallVec<[ShipId; 8]>,
}

impl ShipSet {
    fn insert(&mut self, id: ShipId) {
        if let (false, Err(place)) = (self.is_all, self.ids.binary_search(&id)) {
            self.ids.insert(place, id);
        }
    }

    /// Its ships, out of so many, in `ShipId` order.
    pub(super) fn ids(&self, count: usize) -> impl Iterator<Item = ShipId> + Clone {
        let count = if self.is_all { count } else { self.ids.len() };
        (0..count).map(|index| if self.is_all { ShipId(index as u16) } else { self.ids[index] })
    }
}

impl Journal {
    pub(crate) fn reset(&mut self, concealed: impl Iterator<Item = Option<Side>>) {
        self.concealed.clear();
        self.concealed.extend(concealed);
        self.entries.iter_mut().for_each(Vec::clear);
        (self.unassessed, self.unpublished) = Default::default();
    }

    /// A system that changes a ship says so, and `assess` and `publish` look only at those.
    pub(crate) fn mark(&mut self, ship: ShipId) {
        self.unassessed.insert(ship);
        self.unpublished.insert(ship);
    }

    /// For a change that leaves its `Condition` and `Outlook` as they were.
    pub(crate) fn touch(&mut self, ship: ShipId) {
        self.unpublished.insert(ship);
    }

    pub(crate) fn mark_all(&mut self) {
        (self.unassessed.is_all, self.unpublished.is_all) = (true, true);
    }

    /// Those marked in this step, out of so many.
    pub(super) fn marked(&self, count: usize) -> SmallVec<[ShipId; 8]> {
        self.unpublished.ids(count).collect()
    }

    pub(crate) fn set_narrating(&mut self, on: bool) {
        self.entries = on.then(Vec::new);
    }

    pub(crate) fn is_narrating(&self) -> bool {
        self.entries.is_some()
    }

    pub(crate) fn take(&mut self) -> Vec<Entry> {
        self.entries.as_mut().map(std::mem::take).unwrap_or_default()
    }

    pub(super) fn conceal(&mut self, ship: ShipId, secret_of: Option<Side>) {
        self.concealed[ship.index()] = secret_of;
    }

    pub(super) fn audience(&self, ship: ShipId) -> Audience {
        self.concealed[ship.index()].map_or(Audience::Everyone, Audience::Owner)
    }

    pub(crate) fn narrate(&mut self, ship: ShipId, event: ShipEvent, secret_of: Option<Side>) {
        let audience = secret_of.map_or(self.audience(ship), Audience::Owner);
        self.write(Entry { audience, event: Event::Happened(ship, event) });
    }

    pub(crate) fn write(&mut self, entry: Entry) {
        if let Some(entries) = &mut self.entries {
            entries.push(entry);
        }
    }
}
