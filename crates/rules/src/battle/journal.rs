//! How the world reaches the sides: as events, folded into each side's view.

use bevy_ecs::prelude::*;
use enum_map::EnumMap;
use smallvec::SmallVec;

use crate::{
    Activity, Audience, Condition, Entry, Event, Fate, Orders, Position, Ship, ShipEvent, ShipId,
    Side, View, ship::ShipParts,
};

#[derive(Resource, Default)]
pub(crate) struct Journal {
    /// `None` when nobody is watching, as in the simulator.
    entries: Option<Vec<Entry>>,
    /// The side whose secret each ship is, by `ShipId`.
    concealed: Vec<Option<Side>>,
}

impl Journal {
    pub(crate) fn reset(&mut self, concealed: impl Iterator<Item = Option<Side>>) {
        self.concealed.clear();
        self.concealed.extend(concealed);
        self.entries.iter_mut().for_each(Vec::clear);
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

    pub(crate) fn conceal(&mut self, ship: ShipId, secret_of: Option<Side>) {
        self.concealed[ship.index()] = secret_of;
    }

    fn audience(&self, ship: ShipId) -> Audience {
        self.concealed[ship.index()].map_or(Audience::Everyone, Audience::Owner)
    }

    pub(crate) fn narrate(&mut self, ship: ShipId, happening: ShipEvent, secret_of: Option<Side>) {
        let audience = secret_of.map_or(self.audience(ship), Audience::Owner);
        self.write(Entry { audience, event: Event::Happened(ship, happening) });
    }

    pub(super) fn write(&mut self, entry: Entry) {
        if let Some(entries) = &mut self.entries {
            entries.push(entry);
        }
    }
}

#[derive(Resource)]
pub(crate) struct Views(pub(crate) EnumMap<Side, View>);

impl Views {
    pub(crate) fn of(&self, side: Side) -> &View {
        &self.0[side]
    }

    pub(crate) fn announce(&mut self, audience: Audience, event: Event, journal: &mut Journal) {
        let entry = Entry { audience, event };
        self.apply_if_visible(&entry);
        journal.write(entry);
    }

    /// As `announce`, but it boxes a copy of the ship only for a journal that is being kept.
    fn announce_change(&mut self, ship: &Ship, journal: &mut Journal) {
        let audience = journal.audience(ship.id);
        let hearers = self.0.values_mut().filter(|view| view.viewer.hears(audience));
        hearers.for_each(|view| view.update(ship));
        if journal.is_narrating() {
            journal.write(Entry { audience, event: Event::Changed(ship.clone().into()) });
        }
    }

    pub(super) fn apply_if_visible(&mut self, entry: &Entry) {
        self.0.values_mut().for_each(|view| _ = view.apply_if_visible(entry));
    }
}

/// Announces every ship and order that has changed. Any harm shows up as a fresh `Condition`.
pub(crate) fn publish(
    ships: Query<
        ShipParts,
        Or<(Changed<Position>, Changed<Fate>, Changed<Activity>, Changed<Condition>)>,
    >,
    orders: Query<(&ShipId, &Side, &Orders), Changed<Orders>>,
    mut views: ResMut<Views>,
    mut journal: ResMut<Journal>,
) {
    // Few have changed, so to sort them is cheaper than to go down the roster.
    let mut changed = SmallVec::<[_; 8]>::new();
    ships.iter().for_each(|parts| changed.push(parts));
    changed.sort_unstable_by_key(|parts| *parts.id);
    for parts in &changed {
        let ship = parts.copy();
        if *views.of(ship.side).ship(ship.id) != ship {
            views.announce_change(&ship, &mut journal);
        }
    }
    let mut changed = SmallVec::<[_; 8]>::new();
    orders.iter().for_each(|given| changed.push(given));
    changed.sort_unstable_by_key(|&(&id, ..)| id);
    for &(&id, &side, orders) in &changed {
        if views.of(side).orders(id) != orders {
            let event = Event::Ordered(id, orders.clone().into());
            views.announce(Audience::Owner(side), event, &mut journal);
        }
    }
}
