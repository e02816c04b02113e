//! A battle that a player is putting together: a map, and two fleets to place on it.

mod map_gen;
mod muster;
mod placement;

pub use map_gen::MapRecipe;

use enum_map::EnumMap;
use ironwake_rules::{
    Class, Command, Goal, Hex, HouseRules, Kind, Map, Points, Position, Round, Setup, ShipId, Side,
    Size, Unit, Zone,
};
use placement::position_at;

use crate::limits;

const UNNAMED: &str = "Skirmish";
/// Holding the middle for this many rounds is worth as much as a fleet.
const ROUNDS_A_FLEET: u32 = 20;

#[derive(Clone, Debug, PartialEq)]
pub struct Skirmish {
    pub name: String,
    pub side_names: EnumMap<Side, String>,
    pub rules: HouseRules,
    pub round_limit: Round,
    map: Map,
    /// Each has a place on the map, even if it is to start in a hangar.
    units: Vec<Unit>,
}

impl Skirmish {
    pub fn new(map: Map) -> Self {
        Self {
            name: UNNAMED.into(),
            side_names: EnumMap::from_fn(|side: Side| side.to_string()),
            rules: HouseRules::default(),
            round_limit: Round(20),
            map,
            units: Vec::new(),
        }
    }

    /// All of a scenario but its briefing, its goals and its ships' leaks.
    pub fn from_setup(setup: &Setup) -> Self {
        let Setup { name, map, rules, round_limit, sides, units, .. } = setup.clone();
        let sound = units.into_iter().map(|unit| Unit { harm: None, ..unit });
        let (stowed, units) = sound.partition(|unit| unit.aboard.is_some());
        let side_names = sides.map(|_, command| command.name);
        let mut skirmish = Self { name, side_names, rules, round_limit, map, units };
        _ = skirmish.berth_all(stowed);
        skirmish
    }

    pub fn map(&self) -> &Map {
        &self.map
    }

    /// Deploys both fleets afresh. It is an error that some ship found no place, and was left out.
    pub fn set_map(&mut self, map: Map) -> Result<(), &'static str> {
        self.map = map;
        let units = std::mem::take(&mut self.units);
        self.berth_all(units)
    }

    /// As it was typed, even if that is blank.
    pub fn name_of(&self, id: ShipId) -> &str {
        self.units.get(id.index()).map_or("", |unit| &unit.name)
    }

    pub fn rename(&mut self, id: ShipId, name: String) {
        if let Some(unit) = self.units.get_mut(id.index()) {
            unit.name = name;
        }
    }

    /// How a ship would start if it were moved to `hex`, or why it cannot be.
    pub fn position_for(&self, id: ShipId, hex: Hex) -> Result<Position, &'static str> {
        let unit = self.units.get(id.index()).ok_or("There is no such ship.")?;
        let position = position_at(&self.map, &unit.class, unit.side, hex)?;
        let mut afloat =
            self.units.iter().zip(self.carriers()).filter(|(_, carrier)| carrier.is_none());
        if hex != unit.position.hex && afloat.any(|(other, _)| other.position.hex == hex) {
            return Err("Another ship is there.");
        }
        Ok(Position { facing: unit.position.facing, ..position })
    }

    pub fn place(&mut self, id: ShipId, hex: Hex) -> Result<(), &'static str> {
        let position = self.position_for(id, hex)?;
        let vacated = std::mem::replace(&mut self.units[id.index()].position, position);
        // A stowed craft gives up the hex that was kept for it, and takes the other.
        for (other, unit) in ShipId::all(self.units.len()).zip(&mut self.units) {
            if other != id && unit.position.hex == hex {
                unit.position = Position { layer: unit.position.layer, ..vacated };
            }
        }
        Ok(())
    }

    /// By sixths of a circle, to starboard.
    pub fn turn(&mut self, id: ShipId, sixths: i32) {
        if let Some(unit) = self.units.get_mut(id.index()) {
            unit.position.facing = unit.position.facing.turned(sixths);
        }
    }

    /// A blank name gives way to a plain one.
    pub fn setup(&self) -> Setup {
        let Self { name, rules, round_limit, map, mut units, .. } = self.clone();
        for (unit, carrier) in units.iter_mut().zip(self.carriers()) {
            (unit.name, unit.aboard) = (tidy(&unit.name, &unit.class.name), carrier);
            if let Some(carrier) = carrier {
                let layer = unit.class.kind.layer();
                unit.position = Position { layer, ..self.units[carrier.index()].position };
            }
        }
        let briefing =
            "Silence the enemy. Holding the middle scores each round, so waiting loses.".into();
        let sides = EnumMap::from_fn(|side| self.command(side));
        Setup { name: tidy(&name, UNNAMED), briefing, map, rules, round_limit, sides, units }
    }

    /// What each unit starts aboard: aircraft and drones take any of their side's hangars.
    fn carriers(&self) -> Vec<Option<ShipId>> {
        let hangar = |unit: &Unit| if is_craft(&unit.class) { 0 } else { unit.class.hangar };
        let mut room: Vec<_> = self.units.iter().map(hangar).collect();
        let stow = |craft: &Unit| {
            let mut ids = ShipId::all(room.len()).take_while(|_| is_craft(&craft.class));
            let carrier =
                ids.find(|id| self.units[id.index()].side == craft.side && room[id.index()] > 0)?;
            room[carrier.index()] -= 1;
            Some(carrier)
        };
        self.units.iter().map(stow).collect()
    }

    fn command(&self, side: Side) -> Command {
        let zone = match self.map.bodies().first() {
            Some(body) => {
                Zone { center: body.center, inner: body.radius + 1, radius: body.radius + 4 }
            }
            None => Zone { center: Hex::ZERO, inner: 0, radius: 3 },
        };
        let stake = (self.spent(side) + self.spent(side.enemy())).0 / (2 * ROUNDS_A_FLEET);
        let points = Points(stake.clamp(1, limits::GOAL_POINTS));
        Command {
            name: tidy(&self.side_names[side], &side.to_string()),
            objective: "Silence the enemy, or hold the middle".into(),
            goals: vec![Goal::Hold { zone, points, rounds: None }],
        }
    }
}

fn tidy(name: &str, if_blank: &str) -> String {
    if name.trim().is_empty() { if_blank } else { name.trim() }.to_owned()
}

fn is_craft(class: &Class) -> bool {
    class.kind == Kind::Aircraft || (class.kind, class.size) == (Kind::Spaceship, Size::Medium)
}
