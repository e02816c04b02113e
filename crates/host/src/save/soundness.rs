//! Whether what a file holds can be played without a panic.

use ironwake_content::{class_flaws, limits};
use ironwake_rules::{Event, Setup, ShipEvent, ShipId, Snapshot, Source};

use crate::record::Record;

/// Far less than a scenario file has to meet, since whatever the game has played has to load.
pub(crate) fn can_be_run(setup: &Setup) -> bool {
    let known = |id: &ShipId| id.index() < setup.units.len();
    let mut goals = setup.sides.values().flat_map(|side| &side.goals);
    let goals_fit = goals.all(|goal| goal.ships().iter().all(known));
    goals_fit
        && setup.rules.flaws().is_empty()
        && setup.units.iter().all(|unit| {
            class_flaws(&unit.class).is_empty()
                && unit.points.0 <= limits::SHIP_POINTS
                && unit.aboard.iter().all(known)
                && unit.harm.iter().all(|harm| harm.fits(&unit.class))
        })
}

/// Whether every index in it can be followed.
pub(super) fn holds_together(record: &Record, present: &Snapshot) -> bool {
    let Record { setup, entries, orders, deployment, rounds, .. } = record;
    let mut snapshots = rounds.iter().map(|round| &round.snapshot).chain([deployment, present]);
    snapshots.all(|snapshot| snapshot.fits(setup))
        && rounds.len() == present.turn().round.0 as usize
        && rounds.first().is_some_and(|first| first.orders_before == 0)
        && rounds.iter().map(|it| it.orders_before).chain([orders.len()]).is_sorted()
        && rounds.iter().map(|it| it.entries_before).chain([entries.len()]).is_sorted()
        && orders.iter().map(|it| it.entries_before).chain([entries.len()]).is_sorted()
}

pub(super) fn event_fits(event: &Event, setup: &Setup) -> bool {
    let known = |id: ShipId| id.index() < setup.units.len();
    let mounts = |id: ShipId, weapon| known(id) && weapon < setup.unit(id).class.weapons.len();
    match event {
        Event::Turn(_) => true,
        Event::Map(state) => state.fits(setup),
        Event::Incoming(hits) => hits.iter().all(|&(id, _)| known(id)),
        Event::Changed(ship) => ship.fits(setup),
        Event::Ordered(id, orders) => known(*id) && orders.fit(*id, setup),
        Event::Happened(id, event) => {
            known(*id)
                && match *event {
                    ShipEvent::Launched { craft: other }
                    | ShipEvent::Recovered { craft: other }
                    | ShipEvent::Rammed { target: other }
                    | ShipEvent::Boarded { target: other } => known(other),
                    ShipEvent::Ordered(order) => order.other().is_none_or(known),
                    ShipEvent::Torpedoed { from, weapon, .. } => mounts(from, weapon),
                    ShipEvent::Fired { weapon, target, .. }
                    | ShipEvent::LaunchedTorpedoes { weapon, target } => {
                        known(target) && mounts(*id, weapon)
                    }
                    ShipEvent::Hit { hit, .. } => match hit.source {
                        Source::Fire { from, weapon } => mounts(from, weapon),
                        Source::Collision { with: other } | Source::Wreck { of: other } => {
                            known(other)
                        }
                        Source::Drill | Source::Shoal | Source::Debris | Source::Strain => true,
                    },
                    _ => true,
                }
        }
    }
}
