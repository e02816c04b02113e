//! The body of a save, as `docs/saves.md` describes it. Each state is the fold of the events before
//! it, so a snapshot is stored as no more than its dice.

use std::sync::Arc;

use ironwake_rules::{
    Audience, Dice, Entry, Event, Hit, MapState, Order, Orders, Player, Setup, ShipEvent, ShipId,
    Side, Snapshot, Turn, View, Viewer,
};
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use super::{
    gzipped,
    ship_state::{apply, changes, keys_of, ship_from},
    soundness::{can_be_run, event_fits, holds_together},
};
use crate::{
    delegation::Delegation,
    record::{Checkpoint, Given, Record},
};

#[derive(Serialize, Deserialize)]
pub(super) struct SavedBattle {
    pub(super) rules_version: u32,
    pub(super) seed: u64,
    pub(super) players: [Player; 2],
    /// With its classes and its rules.
    pub(super) setup: Arc<Setup>,
    pub(super) deployment: Deployment,
    #[serde(with = "gzipped")]
    pub(super) events: Vec<SavedEvent>,
    /// Each with the number of events before it.
    pub(super) orders: Vec<(usize, Side, Order)>,
    /// Each round's first decision.
    pub(super) rounds: Vec<SavedMoment>,
    pub(super) present: SavedMoment,
    #[serde(default)]
    pub(super) delegation: Delegation,
}

#[derive(Serialize, Deserialize)]
pub(super) struct Deployment {
    pub(super) ships: Vec<Value>,
    /// What outsiders are shown of each ship that starts unseen.
    pub(super) last_seen: Vec<Option<Value>>,
    pub(super) dice: Dice,
}

#[derive(Serialize, Deserialize)]
pub(super) struct SavedMoment {
    /// How many came before it.
    pub(super) events: usize,
    pub(super) orders: usize,
    pub(super) dice: Dice,
    /// Those that have yet to land.
    pub(super) hits: Vec<(ShipId, Hit)>,
}

/// A `Value` holds the keys that differ from the last event of its kind for the same ship.
#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum SavedEvent {
    Turn(Value),
    Ship(ShipId, Value),
    Orders(ShipId, Value),
    Incoming(Vec<(ShipId, Hit)>),
    Map(Box<MapState>),
    Did(ShipId, ShipEvent),
    Secret(Audience, Box<SavedEvent>),
}

impl SavedEvent {
    pub(super) fn for_audience(self, audience: Audience) -> Self {
        if audience == Audience::Everyone { self } else { Self::Secret(audience, self.into()) }
    }
}

/// The last value of everything that is stored as differences.
pub(super) struct Latest {
    turn: Value,
    ships: Vec<Value>,
    orders: Vec<Value>,
}

impl Latest {
    pub(super) fn of(ships: &[Value]) -> Self {
        Self { turn: Value::Null, ships: ships.to_vec(), orders: vec![Value::Null; ships.len()] }
    }

    pub(super) fn pack(&mut self, entry: &Entry) -> SavedEvent {
        let event = match &entry.event {
            Event::Turn(turn) => SavedEvent::Turn(changes(&mut self.turn, json!(turn))),
            Event::Changed(ship) => {
                SavedEvent::Ship(ship.id, changes(&mut self.ships[ship.id.index()], keys_of(ship)))
            }
            Event::Ordered(id, orders) => {
                SavedEvent::Orders(*id, changes(&mut self.orders[id.index()], json!(orders)))
            }
            Event::Incoming(hits) => SavedEvent::Incoming(hits.clone()),
            Event::Map(state) => SavedEvent::Map(state.clone()),
            Event::Happened(id, event) => SavedEvent::Did(*id, event.clone()),
        };
        event.for_audience(entry.audience)
    }

    pub(super) fn unpack(&mut self, saved: SavedEvent, setup: &Setup) -> Option<Entry> {
        let event = match saved {
            SavedEvent::Secret(audience, event) => {
                return Some(Entry { audience, ..self.unpack(*event, setup)? });
            }
            SavedEvent::Turn(keys) => {
                apply(&mut self.turn, keys);
                Event::Turn(Turn::deserialize(&self.turn).ok()?)
            }
            SavedEvent::Ship(id, keys) => {
                apply(self.ships.get_mut(id.index())?, keys);
                Event::Changed(ship_from(&self.ships[id.index()], id, setup)?.into())
            }
            SavedEvent::Orders(id, keys) => {
                apply(self.orders.get_mut(id.index())?, keys);
                Event::Ordered(id, Orders::deserialize(&self.orders[id.index()]).ok()?.into())
            }
            SavedEvent::Incoming(hits) => Event::Incoming(hits),
            SavedEvent::Map(state) => Event::Map(state),
            SavedEvent::Did(id, event) => Event::Happened(id, event),
        };
        event_fits(&event, setup).then_some(Entry { audience: Audience::Everyone, event })
    }
}

impl SavedBattle {
    pub(super) fn of(record: &Record, present: &Snapshot, delegation: &Delegation) -> Self {
        let Record { rules_version, seed, players, ref deployment, .. } = *record;
        let ships: Vec<_> = deployment.ships.iter().map(keys_of).collect();
        let last_seen = deployment.last_seen.iter().map(|it| it.as_ref().map(keys_of)).collect();
        let mut latest = Latest::of(&ships);
        let moment = |at: &Snapshot, events, orders| SavedMoment {
            events,
            orders,
            dice: at.dice.clone(),
            hits: at.hits.clone(),
        };
        Self {
            rules_version,
            seed,
            players,
            setup: Arc::clone(&record.setup),
            deployment: Deployment { ships, last_seen, dice: deployment.dice.clone() },
            events: record.entries.iter().map(|entry| latest.pack(entry)).collect(),
            orders: record
                .orders
                .iter()
                .map(|it| (it.entries_before, it.side, it.order.clone()))
                .collect(),
            rounds: record
                .rounds
                .iter()
                .map(|it| moment(&it.snapshot, it.entries_before, it.orders_before))
                .collect(),
            present: moment(present, record.entries.len(), record.orders.len()),
            delegation: delegation.clone(),
        }
    }

    /// The record and the present, unless the parts do not fit one another.
    pub(super) fn unpacked(self) -> Option<(Record, Snapshot)> {
        let Self { rules_version, seed, players, setup, .. } = self;
        let mut latest = Latest::of(&self.deployment.ships);
        let deployment = can_be_run(&setup).then(|| self.deployment.unpacked(&setup))??;
        let entries = self.events.into_iter().map(|it| latest.unpack(it, &setup));
        let entries: Vec<_> = entries.collect::<Option<_>>()?;

        let mut views = [Viewer::Referee, Viewer::Table].map(|it| deployment.view(&setup, it));
        let mut folded = 0;
        let mut checkpoint = |moment: SavedMoment| {
            for entry in
                entries.get(std::mem::replace(&mut folded, moment.events)..moment.events)?
            {
                views.iter_mut().for_each(|view: &mut View| _ = view.apply_if_visible(entry));
            }
            let snapshot = Snapshot::from_views(&views[0], &views[1], moment.dice, moment.hits);
            Some(Checkpoint {
                snapshot,
                entries_before: moment.events,
                orders_before: moment.orders,
            })
        };
        let rounds = self.rounds.into_iter().map(&mut checkpoint).collect::<Option<_>>()?;
        let present = checkpoint(self.present)?.snapshot;

        let given = |(entries_before, side, order)| Given { side, order, entries_before };
        let orders = self.orders.into_iter().map(given).collect();
        let record =
            Record { rules_version, setup, seed, players, deployment, entries, orders, rounds };
        holds_together(&record, &present).then_some((record, present))
    }
}

impl Deployment {
    fn unpacked(self, setup: &Setup) -> Option<Snapshot> {
        let ships = self
            .ships
            .iter()
            .zip(ShipId::all(usize::MAX))
            .map(|(keys, id)| ship_from(keys, id, setup));
        let ghost = |(keys, id): (&Option<Value>, _)| {
            keys.as_ref().map_or(Some(None), |it| ship_from(it, id, setup).map(Some))
        };
        let snapshot = Snapshot {
            ships: ships.collect::<Option<_>>()?,
            last_seen: self.last_seen.iter().zip(setup.ids()).map(ghost).collect::<Option<_>>()?,
            dice: self.dice,
            ..Snapshot::deployment(setup, 0)
        };
        snapshot.fits(setup).then_some(snapshot)
    }
}
