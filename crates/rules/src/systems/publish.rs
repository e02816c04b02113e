//! How the world reaches the sides: as events, folded into each side's view.

use std::mem::take;

use bevy_ecs::prelude::*;
use enum_map::EnumMap;

use super::{
    context::{Roster, RulesInForce},
    harm::IncomingHits,
    journal::Journal,
};
use crate::{
    basics::Side,
    damage::HarmParts,
    state::{Activity, Assessed, Audience, Entry, Event, MapState, Orders, ShipClass, ShipParts},
    terms::{Condition, Fate, Outlook, Position},
    view::View,
};

#[derive(Resource)]
pub(crate) struct Views(pub(crate) EnumMap<Side, View>);

impl Views {
    pub(crate) fn of(&self, side: Side) -> &View {
        &self.0[side]
    }

    /// Returns the entry, for the journal.
    pub(crate) fn announce(&mut self, audience: Audience, event: Event) -> Entry {
        let entry = Entry { audience, event };
        self.0.values_mut().for_each(|view| _ = view.apply_if_visible(&entry));
        entry
    }
}

/// Writes the `Condition` and `Outlook` of each ship that is marked.
pub(crate) fn assess(
    mut ships: Query<(
        &ShipClass,
        &Position,
        &Fate,
        &Activity,
        HarmParts,
        &mut Condition,
        &mut Outlook,
    )>,
    mut journal: ResMut<Journal>,
    rules: Res<RulesInForce>,
    roster: Res<Roster>,
) {
    for id in take(&mut journal.unassessed).ids(roster.0.len()) {
        if let Ok((class, position, fate, activity, harm, mut condition, mut outlook)) =
            ships.get_mut(roster[id])
        {
            let (layer, model, crew, leaks) =
                (position.layer, harm.models.get(), harm.crew, harm.leaks);
            (*condition, *outlook) =
                Assessed { class, layer, fate, activity, model, crew, leaks }.under(&rules);
        }
    }
}

/// Announces each marked ship, and its orders, if they are not as its own side knows them.
pub(crate) fn publish(
    ships: Query<(ShipParts, &Orders)>,
    hits: Res<IncomingHits>,
    map: Res<MapState>,
    mut views: ResMut<Views>,
    mut journal: ResMut<Journal>,
    roster: Res<Roster>,
) {
    if views.of(Side::Blue).hits != hits.waiting {
        journal.write(views.announce(Audience::Everyone, Event::Incoming(hits.waiting.clone())));
    }
    if views.of(Side::Blue).map_state != *map {
        journal.write(views.announce(Audience::Everyone, Event::Map(map.clone().into())));
    }
    for id in take(&mut journal.unpublished).ids(roster.0.len()) {
        let Ok((ship, orders)) = ships.get(roster[id]) else { continue };
        // The views are written in place, and an event is boxed only for a journal that is kept.
        if !ship.equals(views.of(*ship.side).ship(id)) {
            let audience = journal.audience(id);
            let hearers = views.0.values_mut().filter(|view| view.viewer.hears(audience));
            hearers.for_each(|view| ship.copy_to(&mut view.ships[id.index()]));
            if journal.is_narrating() {
                journal.write(Entry { audience, event: Event::Changed(ship.copy().into()) });
            }
        }
        let known = &mut views.0[*ship.side].orders[id.index()];
        if known != orders {
            known.clone_from(orders);
            if journal.is_narrating() {
                let event = Event::Ordered(id, orders.clone().into());
                journal.write(Entry { audience: Audience::Owner(*ship.side), event });
            }
        }
    }
}
