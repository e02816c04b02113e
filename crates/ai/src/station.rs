//! Where a ship wants to be.

use ironwake_rules::{Hex, Map, Position, Ship, View, Zone, geometry};

use crate::goals::destination;

/// A ring of hexes, which may be on the move.
#[derive(Clone, Copy)]
pub(crate) struct Station {
    pub(crate) zone: Zone,
    /// How far it will have moved by the round after.
    pub(crate) drift: Hex,
    pub(crate) arrival: Arrival,
}

/// What counts as getting to a station.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Arrival {
    InZone,
    /// No farther out than the ring, with a clear line to its center.
    InSight,
    /// By any edge. The zone is the nearest way out.
    OffTheMap,
    /// It is only a direction to lean in, and not worth a detour.
    Anywhere,
}

impl Station {
    pub(crate) fn fixed(zone: Zone) -> Self {
        Self { zone, drift: Hex::ZERO, arrival: Arrival::InZone }
    }

    /// From `inner` to `radius` hexes off a ship, as it should be once it has moved.
    pub(crate) fn off(view: &View, ship: &Ship, inner: u32, radius: u32) -> Self {
        let position = expected_position(view, ship);
        let drift = if view.map().is_orbit() {
            position.velocity + view.map().gravity(position.hex)
        } else {
            Hex::ZERO
        };
        let zone = Zone { center: position.hex, inner: inner.min(radius), radius };
        Self { zone, drift, arrival: Arrival::InSight }
    }

    #[inline]
    pub(crate) fn is_reached(&self, map: &Map, hex: Hex) -> bool {
        let Zone { center, radius, .. } = self.zone;
        match self.arrival {
            Arrival::InZone => self.zone.contains(hex) && map.contains(hex),
            Arrival::InSight => {
                geometry::distance(hex, center) <= radius && map.is_clear_between(hex, center)
            }
            Arrival::OffTheMap => !map.contains(hex),
            Arrival::Anywhere => true,
        }
    }

    /// Hexes off it, at this range from its center.
    pub(crate) fn error(&self, range: u32) -> i32 {
        (range.saturating_sub(self.zone.radius) + self.zone.inner.saturating_sub(range))
            .cast_signed()
    }
}

/// A ship that has yet to move is taken to coast, or to hold its course: at full speed if it
/// has somewhere to get to, and otherwise at half.
pub(crate) fn expected_position(view: &View, ship: &Ship) -> Position {
    if ship.awaits_move() { held_on(view, ship) } else { ship.position }
}

pub(crate) fn held_on(view: &View, ship: &Ship) -> Position {
    if view.map().is_orbit() {
        let flight = view.flight(ship, Hex::ZERO);
        return Position { hex: flight.to, velocity: flight.velocity, ..ship.position };
    }
    let pace = ship.condition.speed / if destination(view, ship).is_some() { 1 } else { 2 };
    let run = ship.position.facing.ahead() * pace.cast_signed();
    Position { hex: ship.position.hex + run, ..ship.position }
}
