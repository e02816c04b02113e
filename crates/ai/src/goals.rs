//! Where the scenario's goals send a ship.

use ironwake_rules::{Goal, Ship, View, Zone};

/// The zone that it has to reach.
pub(crate) fn destination(view: &View, ship: &Ship) -> Option<Zone> {
    view.setup().sides[ship.side].goals.iter().find_map(|goal| match goal {
        Goal::Reach { ships, zone, .. } if ships.contains(&ship.id) => Some(*zone),
        _ => None,
    })
}
