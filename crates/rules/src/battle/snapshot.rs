//! A battle's whole state between two orders, apart from its `Setup`.

use std::sync::Arc;

use crate::{
    basics::{Dice, ShipId, seed_of_run},
    defs::Setup,
    state::{MapState, Orders, Ship, Turn, Viewer},
    terms::{Hit, SpecialOrder},
    view::View,
};

#[derive(Clone, Debug, PartialEq)]
pub struct Snapshot {
    pub turn: Turn,
    pub ships: Vec<Ship>,
    pub orders: Vec<Orders>,
    /// What outsiders last saw of each ship that is hidden.
    pub last_seen: Vec<Option<Ship>>,
    /// Those that have yet to land.
    pub hits: Vec<(ShipId, Hit)>,
    pub map: MapState,
    pub dice: Dice,
}

impl Snapshot {
    /// The fleets as deployed, before the first round.
    pub fn deployment(setup: &Setup, seed: u64) -> Self {
        let ships =
            setup.ids().map(|id| Ship::deployed(id, setup.unit(id), &setup.rules)).collect();
        let orders = setup.units.iter().map(|unit| Orders::none(&unit.class)).collect();
        Self {
            map: MapState::of(setup),
            ..Self::with_fresh_dice(Turn::default(), ships, orders, seed)
        }
    }

    /// The battle as a view would have it: unseen ships where they were last seen, blank enemy
    /// orders, and other dice.
    pub fn imagined(view: &View, seed: u64) -> Self {
        Self {
            hits: view.hits.clone(),
            map: view.map_state.clone(),
            ..Self::with_fresh_dice(view.turn, view.ships.clone(), view.orders.clone(), seed)
        }
    }

    /// From a view that sees everything, and one of the same moment that sees no secrets.
    pub fn from_views(truth: &View, table: &View, dice: Dice, hits: Vec<(ShipId, Hit)>) -> Self {
        let ghost = |ship: &Ship| ship.activity.hidden_since.map(|_| table.ship(ship.id).clone());
        Self {
            last_seen: truth.ships.iter().map(ghost).collect(),
            dice,
            hits,
            ..Self::imagined(truth, 0)
        }
    }

    fn with_fresh_dice(turn: Turn, ships: Vec<Ship>, orders: Vec<Orders>, seed: u64) -> Self {
        let ghost = |ship: &Ship| ship.activity.hidden_since.map(|_| ship.clone());
        Self {
            turn,
            orders,
            last_seen: ships.iter().map(ghost).collect(),
            hits: Vec::new(),
            map: MapState::default(),
            dice: Dice::seeded(seed_of_run(seed, 0), 0..ships.len() as u64),
            ships,
        }
    }

    pub fn turn(&self) -> &Turn {
        &self.turn
    }

    /// Every ship as it truly is.
    pub fn ships(&self) -> &[Ship] {
        &self.ships
    }

    /// Whether no die was rolled between the two.
    pub fn has_same_dice(&self, other: &Self) -> bool {
        self.dice == other.dice
    }

    pub fn view(&self, setup: &Arc<Setup>, viewer: Viewer) -> View {
        let (ships, orders) = (self.ships.iter().zip(&self.last_seen).zip(&self.orders))
            .map(|((ship, last_seen), orders)| {
                if viewer.knows_secrets_of(ship.side) {
                    (ship.clone(), orders.clone())
                } else {
                    (
                        last_seen.as_ref().unwrap_or(ship).clone(),
                        Orders::none(&setup.unit(ship.id).class),
                    )
                }
            })
            .unzip();
        View {
            viewer,
            setup: Arc::clone(setup),
            turn: self.turn,
            ships,
            orders,
            hits: self.hits.clone(),
            map_state: self.map.clone(),
        }
    }

    /// Whether its lists and ids are those of `setup`. Restoring one that does not fit may panic.
    pub fn fits(&self, setup: &Setup) -> bool {
        let count = setup.units.len();
        let lengths =
            [self.ships.len(), self.orders.len(), self.last_seen.len(), self.dice.stream_count()];
        lengths == [count; 4]
            && self.hits.iter().all(|&(id, _)| id.index() < count)
            && setup.ids().all(|id| {
                let mut states = self.last_seen[id.index()].iter().chain([&self.ships[id.index()]]);
                self.orders[id.index()].fit(id, setup)
                    && states.all(|ship| ship.id == id && ship.fits(setup))
            })
    }
}

impl Ship {
    /// Whether it could be a state of one of the ships of `setup`.
    pub fn fits(&self, setup: &Setup) -> bool {
        setup.units.get(self.id.index()).is_some_and(|unit| {
            self.side == unit.side
                && self.activity.mounts.len() == unit.class.weapons.len()
                && [self.activity.aboard, self.activity.special.and_then(SpecialOrder::other)]
                    .iter()
                    .flatten()
                    .all(|id| id.index() < setup.units.len())
                && self.harm.fits(&unit.class)
        })
    }
}

impl Orders {
    /// Whether they could be those of this ship of `setup`.
    pub fn fit(&self, ship: ShipId, setup: &Setup) -> bool {
        let others = [self.launch, self.special.and_then(SpecialOrder::other)];
        let named = self.aims.iter().chain(&others);
        self.aims.len() == setup.unit(ship).class.weapons.len()
            && named.flatten().all(|id| id.index() < setup.units.len())
    }
}
