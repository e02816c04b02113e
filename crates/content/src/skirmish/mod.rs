//! A battle that a player is putting together: a map, and two fleets to place on it.

mod berth;
mod charting;

pub use charting::random_map;

use std::sync::Arc;

use enum_map::EnumMap;
use ironwake_rules::{
    Class, Command, Goal, Hex, HouseRules, Kind, Layer, Map, Points, Position, Round, Setup,
    ShipId, Side, Size, Terrain, Unit, Zone,
};
use rand::{SeedableRng, rngs::Xoshiro256PlusPlus, seq::IndexedRandom};

use crate::{document::same_name, limits, points};
use berth::{berths, position_at};

#[derive(Clone, Debug, PartialEq)]
pub struct Skirmish {
    pub name: String,
    pub rules: HouseRules,
    pub round_limit: Round,
    map: Map,
    /// Each has a place on the map, even if it is to start in a hangar.
    units: Vec<Unit>,
}

impl Skirmish {
    pub fn new(map: Map) -> Self {
        Self {
            name: "Skirmish".into(),
            rules: HouseRules::default(),
            round_limit: Round(20),
            map,
            units: Vec::new(),
        }
    }

    pub fn map(&self) -> &Map {
        &self.map
    }

    /// Deploys both fleets afresh, less any ship that has no place on the new map.
    pub fn set_map(&mut self, map: Map) {
        self.map = map;
        for unit in std::mem::take(&mut self.units) {
            _ = self.enlist(unit.side, &unit.class);
        }
    }

    pub fn admits(&self, class: &Class) -> bool {
        (class.kind == Kind::Spaceship) == self.map.is_orbit()
    }

    pub fn spent(&self, side: Side) -> Points {
        self.units.iter().filter(|unit| unit.side == side).map(|unit| unit.points).sum()
    }

    /// Adds a ship at its side's first free berth, or says why it cannot.
    pub fn enlist(&mut self, side: Side, class: &Arc<Class>) -> Result<(), &'static str> {
        if !self.admits(class) {
            return Err("Spaceships fight in orbit, and everything else at sea.");
        }
        if self.units.iter().filter(|unit| unit.side == side).count() == limits::SHIPS_A_SIDE {
            return Err("That side has as many ships as a battle can hold.");
        }
        let is_clear = |hex: &Hex| {
            !matches!(self.map.terrain(*hex), Terrain::Shoal | Terrain::Debris)
                && self.units.iter().all(|unit| unit.position.hex != *hex)
        };
        let mut free = berths(&self.map, side).into_iter().filter(is_clear);
        let position = free.find_map(|hex| position_at(&self.map, class, side, hex));
        let position = position.ok_or("That side's half of the map has no place for it.")?;
        let stem: String = class.name.chars().take(limits::NAME_LENGTH - 4).collect();
        let mut names =
            std::iter::once(stem.clone()).chain((2..).map(|number| format!("{stem} {number}")));
        let name = names
            .find(|name| self.units.iter().all(|unit| !same_name(&unit.name, name)))
            .unwrap_or(stem.clone());
        let (class, points) = (Arc::clone(class), points(class));
        self.units.push(Unit {
            name,
            side,
            class,
            points,
            position,
            aboard: None,
            harm: None,
            unready_rounds: 0,
        });
        Ok(())
    }

    /// Spends what is left of a side's budget on armed ships, picked at random.
    pub fn fill(&mut self, side: Side, budget: Points, classes: &[Arc<Class>], seed: u64) {
        let mut dice = Xoshiro256PlusPlus::seed_from_u64(seed);
        let fights_alone =
            |class: &&Arc<Class>| class.is_armed() && class.hangar == 0 && !class.kind.is_vehicle();
        let mut choices: Vec<_> =
            classes.iter().filter(|class| self.admits(class)).filter(fights_alone).collect();
        loop {
            choices.retain(|class| self.spent(side) + points(class) <= budget);
            let Some(class) = choices.choose(&mut dice) else { return };
            if self.enlist(side, class).is_err() {
                return;
            }
        }
    }

    pub fn dismiss(&mut self, id: ShipId) {
        self.units.remove(id.index());
    }

    pub fn dismiss_all(&mut self, side: Side) {
        self.units.retain(|unit| unit.side != side);
    }

    /// Moves a ship, or says why it cannot start there.
    pub fn place(&mut self, id: ShipId, hex: Hex) -> Result<(), &'static str> {
        let Unit { class, side, position: was, .. } = &self.units[id.index()];
        let refusal = if self.map.is_orbit() {
            "No stable orbit passes through that hex."
        } else {
            "It cannot start there."
        };
        let position = position_at(&self.map, class, *side, hex).ok_or(refusal)?;
        if hex != was.hex && self.units.iter().any(|unit| unit.position.hex == hex) {
            return Err("Another ship is there.");
        }
        self.units[id.index()].position = Position { facing: was.facing, ..position };
        Ok(())
    }

    pub fn turn(&mut self, id: ShipId) {
        let facing = &mut self.units[id.index()].position.facing;
        *facing = facing.turned(1);
    }

    /// Aircraft and drones start in any hangar with room, and submarines in deep water submerged.
    pub fn setup(&self) -> Setup {
        let mut units = self.units.clone();
        let mut room: Vec<_> = units
            .iter()
            .map(|unit| if is_craft(&unit.class) { 0 } else { unit.class.hangar })
            .collect();
        for unit in &mut units {
            let carriers =
                ShipId::all(room.len()).filter(|id| self.units[id.index()].side == unit.side);
            if let Some(carrier) =
                carriers.filter(|_| is_craft(&unit.class)).find(|id| room[id.index()] > 0)
            {
                room[carrier.index()] -= 1;
                unit.aboard = Some(carrier);
            }
            if unit.class.kind == Kind::Submarine
                && self.map.terrain(unit.position.hex) == Terrain::Open
            {
                unit.position.layer = Layer::Submerged;
            }
        }
        let briefing =
            "Silence the enemy. Holding the middle scores each round, so waiting loses.".into();
        let sides = EnumMap::from_fn(|side| self.command(side));
        let Self { name, rules, round_limit, map, .. } = self.clone();
        Setup { name, briefing, map, rules, round_limit, sides, units }
    }

    fn command(&self, side: Side) -> Command {
        let zone = match self.map.bodies().first() {
            Some(body) => {
                Zone { center: body.center, inner: body.radius + 1, radius: body.radius + 4 }
            }
            None => Zone { center: Hex::ZERO, inner: 0, radius: 3 },
        };
        let stake = (self.spent(side) + self.spent(side.enemy())).0 / 40;
        let goals = vec![Goal::Hold {
            zone,
            points: Points(stake.clamp(1, limits::GOAL_POINTS)),
            rounds: None,
        }];
        Command {
            name: side.to_string(),
            objective: "Silence the enemy, or hold the middle".into(),
            goals,
        }
    }
}

fn is_craft(class: &Class) -> bool {
    class.kind == Kind::Aircraft || (class.kind, class.size) == (Kind::Spaceship, Size::Medium)
}
