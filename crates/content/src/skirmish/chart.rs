//! Drawing on the map: terrain, its size, the wind, and everything that has a center and a radius.
//! Ships stay where they are, and `setup_flaws` tells of any that now cannot.

use ironwake_rules::{Body, Chart, Facing, Hex, Map, Setting, Setup, Side, Terrain, Zone};

use super::{Skirmish, goals::zone_of};
use crate::limits;

/// Something on the map that has a center and a radius.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum MapDisc {
    Goal(Side, usize),
    Deploy(Side),
    Squall(usize),
    Body(usize),
}

impl MapDisc {
    pub fn all(setup: &Setup) -> Vec<(Self, Zone)> {
        let mut marks: Vec<_> = (0..setup.map.bodies().len()).map(Self::Body).collect();
        marks.extend((0..setup.weather.squalls.len()).map(Self::Squall));
        for (side, command) in &setup.sides {
            marks.push(Self::Deploy(side));
            marks.extend((0..command.goals.len()).map(|index| Self::Goal(side, index)));
        }
        marks.into_iter().filter_map(|mark| Some((mark, mark.zone(setup)?))).collect()
    }

    pub fn zone(self, setup: &Setup) -> Option<Zone> {
        match self {
            Self::Goal(side, index) => {
                zone_of(&mut setup.sides[side].goals.get(index)?.clone()).copied()
            }
            Self::Deploy(side) => setup.sides[side].deploy,
            Self::Squall(index) => setup.weather.squalls.get(index).copied(),
            Self::Body(index) => (setup.map.bodies().get(index)).map(|body| Zone {
                center: body.center,
                inner: 0,
                radius: body.radius,
            }),
        }
    }

    pub fn most_radius(self) -> u32 {
        match self {
            Self::Goal(..) | Self::Deploy(_) => limits::RADIUS,
            Self::Squall(_) => limits::TERRAIN_RADIUS,
            Self::Body(_) => Map::MAX_BODY_RADIUS,
        }
    }
}

impl Skirmish {
    /// Hexes off the map are passed over.
    pub fn paint(&mut self, hexes: &[Hex], terrain: Terrain) -> Result<(), &'static str> {
        let map = self.map();
        if terrain != Terrain::Open && (terrain == Terrain::Debris) != map.is_orbit() {
            return Err("Debris is found in orbit, and land and shoals at sea.");
        }
        let mut painted = vec![Terrain::Open; map.capacity()];
        let strokes = hexes.iter().map(|&hex| (hex, terrain));
        for (hex, terrain) in map.chart().terrain.iter().copied().chain(strokes) {
            map.index(hex).into_iter().for_each(|index| painted[index] = terrain);
        }
        let all = map.hexes().filter_map(|hex| Some((hex, painted[map.index(hex)?])));
        let terrain = all.filter(|&(_, terrain)| terrain != Terrain::Open).collect();
        self.rechart(Chart { terrain, ..map.chart().clone() })
    }

    /// `whole`, grown or cut about its center.
    pub fn resize(&mut self, whole: &Map, width: u32, height: u32) -> Result<(), &'static str> {
        let setting = Setting::Sea { wind: Facing::N };
        let bounds = Map::new(Chart { width, height, setting, terrain: Vec::new() })
            .map_err(|_| "A map cannot be that size.")?;
        let mut chart = Chart { width, height, ..whole.chart().clone() };
        chart.terrain.retain(|&(hex, _)| bounds.contains(hex));
        self.rechart(chart)
    }

    pub fn set_wind(&mut self, wind: Facing) -> Result<(), &'static str> {
        self.map().first_wind().ok_or("There is no wind in orbit.")?;
        self.rechart(Chart { setting: Setting::Sea { wind }, ..self.map().chart().clone() })
    }

    pub fn set_veer(&mut self, percent: u32) {
        self.setup.weather.veer = if self.map().is_orbit() { 0 } else { percent.min(100) };
    }

    /// A squall at sea, and a planet in orbit.
    pub fn add_feature(&mut self) -> Result<MapDisc, &'static str> {
        let marks = MapDisc::all(&self.setup());
        let is_clear = |hex: &Hex| {
            let taken = self.setup.units.iter().map(|unit| unit.position.hex);
            let mut taken = taken.chain(marks.iter().map(|(_, zone)| zone.center));
            taken.all(|it| it.unsigned_distance_to(*hex) > 3)
        };
        let center = self.map().hexes().filter(is_clear).min_by_key(|hex| hex.ulength());
        let center = center.unwrap_or_default();
        if self.map().is_orbit() {
            let mut bodies = self.map().bodies().to_vec();
            if bodies.len() >= limits::BODIES {
                return Err("The map has as many planets and moons as it can hold.");
            }
            let (name, radius, gravity) =
                if bodies.is_empty() { ("Planet", 1, 8) } else { ("Moon", 0, 2) };
            bodies.push(Body { name: name.into(), center, radius, gravity });
            let mark = MapDisc::Body(bodies.len() - 1);
            return self.set_bodies(bodies).map(|()| mark);
        }
        let squalls = &mut self.setup.weather.squalls;
        if squalls.len() >= limits::SQUALLS {
            return Err("The map has as many squalls as it can hold.");
        }
        squalls.push(Zone { center, inner: 0, radius: 2 });
        Ok(MapDisc::Squall(squalls.len() - 1))
    }

    pub fn set_body(&mut self, index: usize, body: Body) -> Result<(), &'static str> {
        let mut bodies = self.map().bodies().to_vec();
        *bodies.get_mut(index).ok_or(GONE)? = body;
        self.set_bodies(bodies)
    }

    /// Moves it, or gives a side a zone of deployment. Only a squall may lie off the map.
    pub fn set_zone(&mut self, mark: MapDisc, zone: Zone) -> Result<(), &'static str> {
        let radius = zone.radius.min(mark.most_radius());
        let zone = Zone { radius, inner: zone.inner.min(radius), ..zone };
        let reach = zone.center.x.abs().max(zone.center.y.abs());
        let may_be_off = matches!(mark, MapDisc::Squall(_))
            || mark.zone(&self.setup).is_some_and(|old| old.center == zone.center);
        if reach > limits::COORDINATE || !(may_be_off || self.map().contains(zone.center)) {
            return Err("That is off the map.");
        }
        match mark {
            MapDisc::Goal(side, index) => {
                self.adopt_goals();
                *self.setup.sides[side].goals.get_mut(index).and_then(zone_of).ok_or(GONE)? = zone;
            }
            MapDisc::Deploy(side) => self.setup.sides[side].deploy = Some(zone),
            MapDisc::Squall(index) => {
                *self.setup.weather.squalls.get_mut(index).ok_or(GONE)? = zone
            }
            MapDisc::Body(index) => {
                let body = self.map().bodies().get(index).ok_or(GONE)?.clone();
                self.set_body(index, Body { center: zone.center, radius, ..body })?;
            }
        }
        Ok(())
    }

    /// A goal goes whether or not it has a zone.
    pub fn erase(&mut self, mark: MapDisc) -> Result<(), &'static str> {
        fn take<T>(list: &mut Vec<T>, index: usize) -> Result<(), &'static str> {
            (index < list.len()).then(|| drop(list.remove(index))).ok_or(GONE)
        }
        match mark {
            MapDisc::Goal(side, index) => {
                self.adopt_goals();
                take(&mut self.setup.sides[side].goals, index)
            }
            MapDisc::Deploy(side) => self.setup.sides[side].deploy.take().map(drop).ok_or(GONE),
            MapDisc::Squall(index) => take(&mut self.setup.weather.squalls, index),
            MapDisc::Body(index) => {
                let mut bodies = self.map().bodies().to_vec();
                take(&mut bodies, index).and_then(|()| self.set_bodies(bodies))
            }
        }
    }

    fn set_bodies(&mut self, bodies: Vec<Body>) -> Result<(), &'static str> {
        self.rechart(Chart { setting: Setting::Orbit { bodies }, ..self.map().chart().clone() })
    }

    fn rechart(&mut self, chart: Chart) -> Result<(), &'static str> {
        if chart != *self.map().chart() {
            self.setup.map = Map::new(chart).map_err(|_| "A planet would be off the map.")?;
        }
        Ok(())
    }
}

pub(super) const GONE: &str = "That is no longer there.";
