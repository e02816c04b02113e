//! What it costs a ship to be somewhere other than on its station.

use ironwake_rules::{Facing, Helm, Hex, Layer, Map, Pose, Position, Ship, View, geometry};

use crate::{budget::Budget, paths::Paths, station::Station};

/// What a roll against grounding costs, where all of a ship's guns bearing are worth 1,000.
pub(crate) const SHOAL: i32 = 450;
/// In thirds of a hex. It is more than one move can gain, and keeps every score within an `i32`.
const MOST_GAIN: i32 = 20_000;

pub(crate) struct Route<'a> {
    map: &'a Map,
    station: Station,
    /// What a third of a hex off station costs.
    pull: i32,
    /// `None` if the ship has only to turn toward its station and go, or if there is no way there.
    paths: Option<Paths<'a>>,
}

impl<'a> Route<'a> {
    pub(crate) fn new(
        view: &'a View,
        ship: &Ship,
        station: Station,
        pull: i32,
        budget: &Budget,
    ) -> Self {
        let is_grounded = matches!(ship.position.layer, Layer::Surface | Layer::Submerged);
        let paths = if is_grounded && !is_plain_sailing(view, ship, &station) {
            // Priced as the helm will price it, or a ship could balk at the only way there is.
            let shoal = (SHOAL.cast_unsigned() * Helm::HEX).div_ceil(3 * pull.cast_unsigned());
            Paths::search(view, ship, &station, shoal, budget)
        } else {
            None
        };
        Self { map: view.map(), station, pull, paths }
    }

    /// Whether its cost already counts the turns that it takes to get on from a hex.
    #[inline]
    pub(crate) fn counts_turns(&self, hex: Hex) -> bool {
        self.paths.is_some() && !self.station.is_reached(self.map, hex)
    }

    /// It is never below 0, and only the differences between places mean anything.
    #[inline(always)]
    pub(crate) fn cost(&self, at: &Position) -> i32 {
        match &self.paths {
            Some(paths) => self.pull * self.along(paths, at),
            None => self.pull * self.as_the_crow_flies(at),
        }
    }

    /// At sea, no facing in a hex costs less than this.
    #[inline(always)]
    pub(crate) fn least_cost(&self, hex: Hex) -> i32 {
        let error = self.station.error(geometry::distance(hex, self.station.zone.center));
        if self.paths.is_some() { 0 } else { self.pull * (3 * error - 1).max(0) }
    }

    /// Hexes off station, in thirds: two for now, and one for where its way will take it next.
    #[inline(always)]
    fn as_the_crow_flies(&self, at: &Position) -> i32 {
        let (station, center) = (&self.station, self.station.zone.center);
        let onward = if self.map.is_orbit() {
            at.hex + at.velocity + self.map.gravity(at.hex) - station.drift
        } else {
            at.hex + at.facing.ahead()
        };
        let error = |hex: Hex| station.error(geometry::distance(hex, center));
        2 * error(at.hex) + error(onward)
    }

    /// Thirds of a hex to go, counted as if the ship had `MOST_GAIN` to go from where it is.
    fn along(&self, paths: &Paths, at: &Position) -> i32 {
        let has_arrived = self.station.is_reached(self.map, at.hex);
        let to_go = if has_arrived { 0 } else { paths.to_go(at.pose()) };
        let more = (i64::from(to_go) - i64::from(paths.length())) * 3 / i64::from(Helm::HEX);
        let is_on_the_map = has_arrived && self.map.contains(at.hex);
        let too_near = if is_on_the_map { self.as_the_crow_flies(at) } else { 0 };
        MOST_GAIN + more.clamp((-MOST_GAIN).into(), MOST_GAIN.into()) as i32 + too_near
    }
}

/// Whether turning toward its station and going there meets no coast, shoal, edge or head wind.
fn is_plain_sailing(view: &View, ship: &Ship, station: &Station) -> bool {
    let (map, mut pose) = (view.map(), ship.position.pose());
    if station.is_reached(map, pose.hex) {
        return true;
    }
    let (helm, zone) = (view.helm(ship, None), station.zone);
    let range = geometry::distance(pose.hex, zone.center);
    let is_inside = range < zone.inner && map.is_clear_between(pose.hex, zone.center);
    for _ in 0..range.max(zone.inner) + Facing::ALL.len() as u32 {
        let hex = pose.hex + pose.facing.ahead();
        if helm.ahead(pose, 0).is_err() || helm.risks_grounding(hex) {
            return false;
        }
        let has_arrived = station.is_reached(map, hex);
        if has_arrived || !map.contains(hex) {
            return has_arrived;
        }
        // Close inshore, the hex that is nearest to the station may be a dead end.
        if hex.all_neighbors().into_iter().any(|next| helm.may_enter(next).is_err()) {
            return false;
        }
        let way = if is_inside { hex - zone.center } else { zone.center - hex };
        let facings = [-1, 1, 0].map(|sixths| pose.facing.turned(sixths)).into_iter();
        let facing = facings.max_by_key(|facing| geometry::dot(facing.ahead(), way));
        pose = Pose { hex, facing: facing.unwrap_or(pose.facing) };
    }
    false
}
