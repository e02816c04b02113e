//! What changes on the map apart from the ships: the wind, and the objects on it. None is secret.

use bevy_ecs::prelude::Resource;
use serde::{Deserialize, Serialize};

use crate::{
    basics::{Facing, Hex, Round, ShipId, geometry},
    defs::{Map, Setup, Zone},
    rule_set::RuleSet,
};

#[derive(Resource, Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct MapState {
    /// Where it blows from. There is none in orbit.
    pub wind: Option<Facing>,
    /// Where it will blow from next round, if it is about to veer.
    pub coming_wind: Option<Facing>,
    pub objects: Vec<MapObject>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum MapObject {
    /// It clears when round `until` is over.
    Smoke {
        hexes: Vec<Hex>,
        until: Round,
    },
    Squall(Zone),
    Torpedoes(TorpedoRun),
}

/// A spread of torpedoes. With each round's fire it runs one leg, and strikes what lies in that.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct TorpedoRun {
    pub from: ShipId,
    pub weapon: usize,
    /// Where it was launched.
    pub origin: Hex,
    pub torpedoes: u32,
    /// The next leg first, each with its nearest hexes first.
    pub legs: Vec<Vec<Hex>>,
}

impl TorpedoRun {
    /// The hexes that it sweeps next, the nearest first.
    pub fn next_leg(&self) -> &[Hex] {
        self.legs.first().map_or(&[], Vec::as_slice)
    }
}

impl MapObject {
    /// It fills the hexes that a ship has left this round, or the one in which it lies still.
    pub fn smoke(wake: impl Iterator<Item = Hex>, end: Hex, round: Round, rules: &RuleSet) -> Self {
        let mut hexes: Vec<_> = wake.collect();
        hexes.extend(hexes.is_empty().then_some(end));
        Self::Smoke { hexes, until: round.after(rules.orders.smoke.rounds - 1) }
    }
}

impl MapState {
    pub(crate) fn of(setup: &Setup) -> Self {
        let objects = setup.weather.squalls.iter().copied().map(MapObject::Squall).collect();
        Self { wind: setup.map.first_wind(), coming_wind: None, objects }
    }

    /// Whether smoke or a squall covers a hex.
    pub fn is_clouded(&self, hex: Hex) -> bool {
        self.objects.iter().any(|object| match object {
            MapObject::Smoke { hexes, .. } => hexes.contains(&hex),
            MapObject::Squall(zone) => zone.contains(hex),
            MapObject::Torpedoes(_) => false,
        })
    }

    pub fn has_clouds(&self) -> bool {
        self.objects.iter().any(|object| !matches!(object, MapObject::Torpedoes(_)))
    }

    /// Nothing sees into, out of or through a cloud, except from the next hex.
    pub fn hides(&self, from: Hex, to: Hex) -> bool {
        self.has_clouds()
            && from.unsigned_distance_to(to) > 1
            && (self.is_clouded(from)
                || self.is_clouded(to)
                || geometry::is_blocked(from, to, |hex| self.is_clouded(hex)))
    }

    pub fn torpedoes(&self) -> impl Iterator<Item = &TorpedoRun> {
        self.objects
            .iter()
            .filter_map(|it| if let MapObject::Torpedoes(run) = it { Some(run) } else { None })
    }

    /// Whether it could be a state of the map of `setup`.
    pub fn fits(&self, setup: &Setup) -> bool {
        let is_near = |hex: &Hex| hex.x.unsigned_abs().max(hex.y.unsigned_abs()) < 1 << 16;
        self.objects.iter().all(|object| match object {
            MapObject::Smoke { hexes, .. } => hexes.iter().all(is_near),
            MapObject::Squall(zone) => is_near(&zone.center) && zone.radius <= Map::MAX_EXTENT,
            MapObject::Torpedoes(run) => {
                let weapon = setup
                    .units
                    .get(run.from.index())
                    .and_then(|it| it.class.weapons.get(run.weapon));
                weapon.is_some()
                    && run.torpedoes <= 1000
                    && run.legs.iter().flatten().chain([&run.origin]).all(is_near)
            }
        })
    }
}
