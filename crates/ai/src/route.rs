//! How far a place is from a station.

use std::collections::VecDeque;

use ironwake_rules::{Hex, Position, Ship, View};

use crate::station::Station;

/// Distances to a station, around any land that is in the way.
pub(crate) struct Route<'a> {
    view: &'a View,
    station: Station,
    /// What a third of a hex off station costs.
    pull: i32,
    /// Hexes to sail to the station's center, by map index. Empty when the way is straight.
    by_sea: Vec<u32>,
}

impl<'a> Route<'a> {
    pub(crate) fn new(view: &'a View, ship: &Ship, station: Station, pull: i32) -> Self {
        let (map, center) = (view.map(), station.zone.center);
        let mut route = Self { view, station, pull, by_sea: Vec::new() };
        if let Some(start) = map.index(center)
            && view.class(ship.id).kind.floats()
            && !map.is_clear_between(ship.position.hex, center)
        {
            route.sound(ship, start);
        }
        route
    }

    /// Spreads out from the center until it has covered all that the ship can reach.
    fn sound(&mut self, ship: &Ship, start: usize) {
        let (map, helm, zone) = (self.view.map(), self.view.helm(ship, false), self.station.zone);
        let ashore = helm.may_enter(zone.center).is_err();
        let mut enough = u32::MAX;
        self.by_sea = vec![u32::MAX; map.capacity()];
        self.by_sea[start] = 0;
        let mut edge = VecDeque::from([(zone.center, 0)]);
        while let Some((hex, steps)) = edge.pop_front().filter(|&(_, steps)| steps < enough) {
            if hex == ship.position.hex {
                enough = steps + helm.range() + 2;
            }
            for next in hex.all_neighbors() {
                // A target ashore has to be approached over the land that it stands on.
                let passable = || helm.may_enter(next).is_ok() || (ashore && steps < zone.radius);
                if let Some(index) =
                    map.index(next).filter(|&index| self.by_sea[index] == u32::MAX && passable())
                {
                    self.by_sea[index] = steps + 1;
                    edge.push_back((next, steps + 1));
                }
            }
        }
        if enough == u32::MAX {
            self.by_sea.clear();
        }
    }

    #[inline]
    fn range(&self, hex: Hex) -> Option<u32> {
        if self.by_sea.is_empty() {
            return Some(hex.unsigned_distance_to(self.station.zone.center));
        }
        self.view
            .map()
            .index(hex)
            .map(|index| self.by_sea[index])
            .filter(|&steps| steps != u32::MAX)
    }

    /// At sea, no facing in a hex costs less than this.
    #[inline(always)]
    pub(crate) fn least_cost(&self, hex: Hex) -> i32 {
        let error = self.range(hex).map_or(0, |range| self.station.error(range));
        self.pull * (3 * error - 1).max(0)
    }

    /// Hexes off station, in thirds: two for now, and one for where its way will take it next.
    #[inline(always)]
    pub(crate) fn cost(&self, at: &Position) -> i32 {
        const OUT_OF_THE_WAY: u32 = 200;
        let (map, station) = (self.view.map(), &self.station);
        let range = self.range(at.hex).unwrap_or(OUT_OF_THE_WAY);
        let onward = if map.is_orbit() {
            let next = at.hex + at.velocity + map.gravity(at.hex);
            next.unsigned_distance_to(station.zone.center + station.drift)
        } else {
            self.range(at.hex + at.facing.ahead()).unwrap_or(range + 1)
        };
        self.pull * (2 * station.error(range) + station.error(onward))
    }
}
