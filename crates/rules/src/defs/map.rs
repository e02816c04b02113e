//! The hex map: its extent, its terrain, and the wind or the gravity over it.

use std::collections::VecDeque;

use serde::{Deserialize, Serialize};

use crate::basics::{Facing, Hex, geometry};

/// A rectangle of hexes centered on (0, 0).
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "Chart", into = "Chart")]
pub struct Map {
    chart: Chart,
    /// The chart's terrain for every hex, by `index`.
    terrain: Vec<Terrain>,
    /// How far each hex is from land or debris.
    clearance: Vec<u8>,
    /// Empty at sea.
    gravity: Vec<Hex>,
}

/// A map as it is written down.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Chart {
    /// Columns of hexes. An even number counts as one more, to keep a center.
    pub width: u32,
    /// Hexes in the center column, likewise.
    pub height: u32,
    pub setting: Setting,
    /// Every hex that is not open. A later entry covers an earlier one.
    pub terrain: Vec<(Hex, Terrain)>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Setting {
    /// The wind blows from `wind`.
    Sea {
        wind: Facing,
    },
    Orbit {
        bodies: Vec<Body>,
    },
}

/// A planet or a moon.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Body {
    pub name: String,
    pub center: Hex,
    /// 1 is a planet of seven hexes, and 0 a moon of one.
    pub radius: u32,
    /// How far from its center it pulls.
    pub gravity: u32,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Terrain {
    #[default]
    Open,
    Shoal,
    /// An island, a planet or a moon.
    Land,
    Debris,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum MapError {
    #[error("a map is from {} to {} hexes each way", Map::MIN_EXTENT, Map::MAX_EXTENT)]
    Extent,
    #[error("the hex [{}, {}] is off the map", .0.x, .0.y)]
    OffMap(Hex),
    #[error("a planet's radius is at most {}", Map::MAX_BODY_RADIUS)]
    BodyRadius,
}

impl Map {
    pub const MIN_EXTENT: u32 = 5;
    pub const MAX_EXTENT: u32 = 151;
    pub const MAX_BODY_RADIUS: u32 = 5;

    pub fn new(chart: Chart) -> Result<Self, MapError> {
        let extents = Self::MIN_EXTENT..=Self::MAX_EXTENT;
        if !extents.contains(&chart.width) || !extents.contains(&chart.height) {
            return Err(MapError::Extent);
        }
        let hexes = ((chart.width | 1) * (chart.height | 1)) as usize;
        let mut map =
            Self { chart, terrain: Vec::new(), clearance: Vec::new(), gravity: Vec::new() };
        let mut terrain = vec![Terrain::Open; hexes];
        for &(hex, kind) in &map.chart.terrain {
            terrain[map.index(hex).ok_or(MapError::OffMap(hex))?] = kind;
        }
        for body in map.bodies() {
            if body.radius > Self::MAX_BODY_RADIUS {
                return Err(MapError::BodyRadius);
            }
            map.index(body.center).ok_or(MapError::OffMap(body.center))?;
            for index in body.center.range(body.radius).filter_map(|hex| map.index(hex)) {
                terrain[index] = Terrain::Land;
            }
        }
        map.terrain = terrain;
        map.clearance = map.survey();
        let mut gravity = vec![Hex::ZERO; if map.is_orbit() { hexes } else { 0 }];
        for hex in map.hexes().filter(|_| map.is_orbit()) {
            map.index(hex).into_iter().for_each(|index| gravity[index] = map.pull_of_bodies(hex));
        }
        map.gravity = gravity;
        Ok(map)
    }

    fn survey(&self) -> Vec<u8> {
        let mut clearance = vec![u8::MAX; self.capacity()];
        let is_solid = |&hex: &Hex| matches!(self.terrain(hex), Terrain::Land | Terrain::Debris);
        let mut edge: VecDeque<_> = self.hexes().filter(is_solid).map(|hex| (hex, 0)).collect();
        while let Some((hex, distance)) = edge.pop_front() {
            if let Some(index) = self.index(hex).filter(|&index| distance < clearance[index]) {
                clearance[index] = distance;
                edge.extend(hex.all_neighbors().map(|next| (next, distance + 1)));
            }
        }
        clearance
    }

    /// Whether two hexes are so far from land and debris that none can lie between them.
    #[inline]
    pub(crate) fn is_plainly_clear(&self, from: Hex, to: Hex) -> bool {
        let clearance = |hex| self.index(hex).map_or(0, |index| u32::from(self.clearance[index]));
        clearance(from) + clearance(to) > from.unsigned_distance_to(to)
    }

    pub fn chart(&self) -> &Chart {
        &self.chart
    }

    pub fn is_orbit(&self) -> bool {
        matches!(self.chart.setting, Setting::Orbit { .. })
    }

    /// Where the wind blows from as the battle begins. There is none in orbit.
    pub fn first_wind(&self) -> Option<Facing> {
        match self.chart.setting {
            Setting::Sea { wind } => Some(wind),
            Setting::Orbit { .. } => None,
        }
    }

    pub fn bodies(&self) -> &[Body] {
        match &self.chart.setting {
            Setting::Sea { .. } => &[],
            Setting::Orbit { bodies } => bodies,
        }
    }

    /// One more than the largest `index`.
    pub fn capacity(&self) -> usize {
        self.terrain.len()
    }

    /// A small number for each hex on the map, for tables that cover it.
    #[inline]
    pub fn index(&self, hex: Hex) -> Option<usize> {
        let (across, down) = (u64::from(self.chart.width / 2), u64::from(self.chart.height / 2));
        // What lies west or north of the map wraps round to a huge number.
        let column = across.wrapping_add_signed(hex.x.into());
        let half_rows = (2 * down).wrapping_add_signed(2 * i64::from(hex.y) + i64::from(hex.x));
        (column <= 2 * across && half_rows <= 4 * down)
            .then(|| (half_rows / 2 * (2 * across + 1) + column) as usize)
    }

    #[inline]
    pub fn contains(&self, hex: Hex) -> bool {
        self.index(hex).is_some()
    }

    pub fn hexes(&self) -> impl Iterator<Item = Hex> {
        let across = (self.chart.width / 2).cast_signed();
        let reach = across + self.chart.height.cast_signed();
        (-across..=across)
            .flat_map(move |x| (-reach..=reach).map(move |y| Hex::new(x, y)))
            .filter(|&hex| self.contains(hex))
    }

    /// Beyond the edge everything is open.
    #[inline]
    pub fn terrain(&self, hex: Hex) -> Terrain {
        self.index(hex).map_or(Terrain::Open, |index| self.terrain[index])
    }

    /// Whether direct fire can pass between two hexes. It may graze land, but not on both sides.
    #[inline]
    pub fn is_clear_between(&self, from: Hex, to: Hex) -> bool {
        self.is_plainly_clear(from, to)
            || !geometry::is_blocked(from, to, |hex| self.terrain(hex) == Terrain::Land)
    }

    /// The pull on a ship that starts its round in `hex`.
    pub fn gravity(&self, hex: Hex) -> Hex {
        let known = self.index(hex).and_then(|index| self.gravity.get(index));
        known.copied().unwrap_or_else(|| self.pull_of_bodies(hex))
    }

    fn pull_of_bodies(&self, hex: Hex) -> Hex {
        let pulling = self
            .bodies()
            .iter()
            .filter(|body| body.center.unsigned_distance_to(hex) <= body.gravity);
        pulling
            .flat_map(|body| {
                let nearest = geometry::nearest_facings(body.center - hex);
                Facing::ALL.into_iter().filter(move |&facing| nearest >> facing as u8 & 1 == 1)
            })
            .map(Facing::ahead)
            .sum()
    }
}

impl TryFrom<Chart> for Map {
    type Error = MapError;

    fn try_from(chart: Chart) -> Result<Self, MapError> {
        Self::new(chart)
    }
}

impl From<Map> for Chart {
    fn from(map: Map) -> Self {
        map.chart
    }
}
