//! The ships that a player has left to the AI, or told to follow another.

use ironwake_rules::{Setup, Ship, ShipId, View};
use serde::{Deserialize, Serialize};

/// How far off a ship can be and still fall in behind a leader.
const SQUADRON_RANGE: u32 = 6;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Delegation {
    delegated: Vec<ShipId>,
    /// Each follower and the ship ahead of it.
    squadrons: Vec<(ShipId, ShipId)>,
}

impl Delegation {
    pub fn delegated(&self) -> &[ShipId] {
        &self.delegated
    }

    pub fn is_delegated(&self, ship: ShipId) -> bool {
        self.delegated.contains(&ship)
    }

    pub fn is_leading(&self, ship: ShipId) -> bool {
        self.squadrons.iter().any(|&(_, leader)| leader == ship)
    }

    /// The ship that this one keeps station on, while that is in play.
    pub fn leader_of<'a>(&self, view: &'a View, ship: ShipId) -> Option<&'a Ship> {
        let (_, leader) = self.squadrons.iter().find(|(follower, _)| *follower == ship)?;
        Some(view.ship(*leader)).filter(|leader| leader.is_in_play() && leader.condition.speed > 0)
    }

    /// Whether all of its ships are those of `setup`.
    pub fn fits(&self, setup: &Setup) -> bool {
        let in_squadrons = self.squadrons.iter().flat_map(|(follower, leader)| [follower, leader]);
        self.delegated.iter().chain(in_squadrons).all(|id| id.index() < setup.units.len())
    }

    pub(crate) fn set_delegated(&mut self, ship: ShipId, on: bool) {
        self.delegated.retain(|&id| id != ship);
        self.delegated.extend(on.then_some(ship));
    }

    /// The ships near `leader` fall in astern, or break off if they already have.
    pub(crate) fn toggle_squadron(&mut self, view: &View, leader: ShipId) {
        let (squadrons, mut ahead) = (&mut self.squadrons, leader);
        while let Some(index) = squadrons.iter().position(|&(_, followed)| followed == ahead) {
            ahead = squadrons.remove(index).0;
        }
        if ahead != leader {
            return;
        }
        squadrons.retain(|&(follower, _)| follower != leader);
        for ship in consorts(view, view.ship(leader)) {
            if squadrons
                .iter()
                .all(|&(follower, followed)| ![follower, followed].contains(&ship.id))
            {
                squadrons.push((ship.id, ahead));
                ahead = ship.id;
            }
        }
    }

    /// The part of it that concerns some ships.
    pub(crate) fn of(&self, concerns: impl Fn(ShipId) -> bool) -> Self {
        Self {
            delegated: self.delegated.iter().copied().filter(|&ship| concerns(ship)).collect(),
            squadrons: self.squadrons.iter().copied().filter(|&(ship, _)| concerns(ship)).collect(),
        }
    }
}

/// The ships that could fall in behind `leader`, nearest first.
pub fn consorts<'a>(view: &'a View, leader: &Ship) -> Vec<&'a Ship> {
    let (layer, ashore) = (leader.position.layer, view.class(leader.id).kind.is_ashore());
    let alike = |ship: &&Ship| {
        ship.position.layer == layer && view.class(ship.id).kind.is_ashore() == ashore
    };
    let near = |ship: &&Ship| {
        ship.id != leader.id && ship.position.range_to(&leader.position) <= SQUADRON_RANGE
    };
    let waiting = view.fleet(leader.side).filter(|ship| ship.awaits_move());
    let mut ships: Vec<_> = waiting.filter(alike).filter(near).collect();
    ships.sort_by_key(|ship| ship.position.range_to(&leader.position));
    ships
}
