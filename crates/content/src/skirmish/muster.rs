//! Which ships are in a skirmish's fleets.

use std::sync::Arc;

use ironwake_rules::{Class, Facing, Hex, Kind, Points, Position, ShipId, Side, Terrain, Unit};
use rand::{SeedableRng, rngs::Xoshiro256PlusPlus, seq::IndexedRandom};

use super::{
    Skirmish, is_craft,
    placement::{berths, position_at},
};
use crate::{Library, document::same_name, limits, points};

impl Skirmish {
    pub fn admits(&self, class: &Class) -> bool {
        (class.kind == Kind::Spaceship) == self.map.is_orbit()
    }

    pub fn spent(&self, side: Side) -> Points {
        self.fleet(side).map(|unit| unit.points).sum()
    }

    fn fleet(&self, side: Side) -> impl Iterator<Item = &Unit> {
        self.units.iter().filter(move |unit| unit.side == side)
    }

    /// Adds a ship at its side's first free berth, or says why it cannot.
    pub fn enlist(&mut self, side: Side, class: &Arc<Class>) -> Result<ShipId, &'static str> {
        let position = self.free_berth(side, class)?;
        let stem: String = class.name.chars().take(limits::NAME_LENGTH - 4).collect();
        let numbered = (2..=2 * limits::SHIPS_A_SIDE).map(|number| format!("{stem} {number}"));
        let is_free = |name: &String| self.units.iter().all(|unit| !same_name(&unit.name, name));
        let name = [stem.clone()].into_iter().chain(numbered).find(is_free).unwrap_or_default();
        let (class, points) = (Arc::clone(class), points(class));
        Ok(self.join(Unit {
            name,
            side,
            class,
            points,
            position,
            aboard: None,
            harm: None,
            unready_rounds: 0,
        }))
    }

    /// Blue's ships come first, as they do in a file, so that a saved skirmish is the same battle.
    fn join(&mut self, unit: Unit) -> ShipId {
        let index = self.units.partition_point(|other| other.side as u8 <= unit.side as u8);
        self.units.insert(index, unit);
        ShipId(index as u16)
    }

    fn free_berth(&self, side: Side, class: &Class) -> Result<Position, &'static str> {
        if !self.admits(class) {
            return Err("Spaceships fight in orbit, and everything else at sea.");
        }
        if self.fleet(side).count() == limits::SHIPS_A_SIDE {
            return Err("That side has as many ships as a battle can hold.");
        }
        let is_clear = |&hex: &Hex| {
            !matches!(self.map.terrain(hex), Terrain::Shoal | Terrain::Debris)
                && self.is_vacant(hex)
        };
        let mut free = berths(&self.map, side).into_iter().filter(is_clear);
        free.find_map(|hex| position_at(&self.map, class, side, hex).ok()).ok_or(
            match class.kind.is_ashore() {
                true => "That side's half of the map has no free land for it.",
                false => "That side's half of the map has no room for it.",
            },
        )
    }

    fn is_vacant(&self, hex: Hex) -> bool {
        self.units.iter().all(|unit| unit.position.hex != hex)
    }

    /// Gives each a free berth, and leaves out any that finds none.
    pub(super) fn berth_all(&mut self, units: Vec<Unit>) -> Result<(), &'static str> {
        let mut outcome = Ok(());
        for unit in units {
            match self.free_berth(unit.side, &unit.class) {
                Ok(position) => _ = self.join(Unit { position, aboard: None, ..unit }),
                Err(_) => outcome = Err("Some units have no place on this map, and were left out."),
            }
        }
        outcome
    }

    /// Spends what is left of a side's budget on warships that can hurt one another, at random.
    pub fn fill(&mut self, side: Side, budget: Points, library: &Library, seed: u64) {
        let mut dice = Xoshiro256PlusPlus::seed_from_u64(seed);
        let is_warship = |class: &Class| {
            let is_special = class.hangar > 0 || is_craft(class) || class.kind.is_vehicle();
            class.is_armed() && !is_special && (self.map.is_orbit() || class.kind == Kind::Ship)
        };
        let classes = library.classes().iter().map(|entry| &entry.class);
        let mut choices: Vec<_> =
            classes.filter(|class| self.admits(class) && is_warship(class)).collect();
        loop {
            choices.retain(|class| self.spent(side) + points(class) <= budget);
            if choices.choose(&mut dice).is_none_or(|class| self.enlist(side, class).is_err()) {
                return;
            }
        }
    }

    /// Makes a side's fleet the same as its enemy's, and opposite it wherever the map allows.
    pub fn mirror(&mut self, side: Side) -> Result<(), &'static str> {
        self.dismiss_all(side);
        let mut outcome = Ok(());
        for Unit { class, position, .. } in self.units.clone() {
            match self.enlist(side, &class) {
                Ok(id) if self.place(id, -position.hex).is_ok() => {
                    let facing = match self.map.wind() {
                        // A reflection, so that a wind from the north or south serves both alike.
                        Some(_) => Facing::N.turned(-(position.facing as i32)),
                        None => position.facing.turned(3),
                    };
                    self.units[id.index()].position.facing = facing;
                }
                other => outcome = outcome.and(other.map(drop)),
            }
        }
        outcome
    }

    /// Gives each ship of a class that has changed between two libraries its new stats.
    pub fn refit(&mut self, before: &Library, after: &Library) {
        let successor = |class: &Arc<Class>| {
            // Two files may hold equal classes, so it takes the very same one if it can.
            let twins = before.classes().iter().filter(|entry| entry.class == *class);
            let entry = twins.max_by_key(|entry| Arc::ptr_eq(&entry.class, class))?;
            Some(Arc::clone(&after.class(&entry.id)?.class))
        };
        let mut of_another_kind = Vec::new();
        for unit in std::mem::take(&mut self.units) {
            let class = successor(&unit.class).unwrap_or_else(|| Arc::clone(&unit.class));
            let list =
                if class.kind == unit.class.kind { &mut self.units } else { &mut of_another_kind };
            list.push(Unit { points: points(&class), class, ..unit });
        }
        _ = self.berth_all(of_another_kind);
    }

    pub fn dismiss(&mut self, id: ShipId) {
        if id.index() < self.units.len() {
            self.units.remove(id.index());
        }
    }

    pub fn dismiss_all(&mut self, side: Side) {
        self.units.retain(|unit| unit.side != side);
    }
}
