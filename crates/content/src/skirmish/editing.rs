//! A scenario that is being edited, and the edits of its fleets.

use std::sync::Arc;

use enum_map::EnumMap;
use ironwake_rules::{
    Class, Facing, Hex, Kind, Map, Points, Position, Round, RuleSet, Setup, ShipId, Side,
    SideSetup, Unit,
};
use rand::{SeedableRng, rngs::Xoshiro256PlusPlus, seq::IndexedRandom};

use super::{
    goals,
    placement::position_at,
    roster::{self, is_craft},
};
use crate::{
    cost::points, document::same_name, library::Library, limits, scenario::Scenario,
    start::harm_for,
};

#[derive(Clone, Debug, PartialEq)]
pub struct Skirmish {
    pub(super) setup: Setup,
    /// Its goals are the builder's own, which follow the map and the fleets.
    pub(super) holds_the_middle: bool,
    pub tutorial: bool,
    /// Its place in the menu.
    pub order: i32,
}

impl Skirmish {
    pub fn new(map: Map) -> Self {
        let command = |side: Side| SideSetup { name: side.to_string(), ..SideSetup::default() };
        let setup = Setup {
            name: "Skirmish".into(),
            briefing: String::new(),
            map,
            rules: RuleSet::standard().clone(),
            round_limit: Round(20),
            weather: Default::default(),
            sides: EnumMap::from_fn(command),
            units: Vec::new(),
        };
        let mut skirmish = Self::from_setup(&setup);
        skirmish.hold_the_middle();
        skirmish
    }

    pub fn from_setup(setup: &Setup) -> Self {
        Self::from_scenario(setup.clone().into())
    }

    pub fn from_scenario(Scenario { setup, tutorial, order }: Scenario) -> Self {
        let usual = [goals::hold_the_middle(&setup)];
        let holds_the_middle = setup.sides.values().all(|command| command.goals == usual);
        Self { setup, holds_the_middle, tutorial, order }
    }

    pub fn scenario(&self) -> Scenario {
        Scenario { setup: self.setup(), tutorial: self.tutorial, order: self.order }
    }

    pub fn setup(&self) -> Setup {
        let mut setup = self.setup.clone();
        for unit in &mut setup.units {
            if let Some(carrier) = unit.aboard {
                let layer = unit.class.kind.layer();
                unit.position = Position { layer, ..self.setup.unit(carrier).position };
            }
        }
        for command in setup.sides.values_mut().filter(|_| self.holds_the_middle) {
            command.goals = vec![goals::hold_the_middle(&self.setup)];
        }
        setup
    }

    pub fn map(&self) -> &Map {
        &self.setup.map
    }

    pub fn holds_the_middle(&self) -> bool {
        self.holds_the_middle
    }

    pub fn admits(&self, class: &Class) -> bool {
        roster::suits_map(&self.setup, class)
    }

    pub fn spent(&self, side: Side) -> Points {
        self.fleet(side).map(|id| self.setup.unit(id).points).sum()
    }

    pub fn fleet(&self, side: Side) -> impl Iterator<Item = ShipId> {
        self.setup.ids().filter(move |&id| self.setup.unit(id).side == side)
    }

    pub fn set_name(&mut self, name: String) {
        self.setup.name = name;
    }

    pub fn set_side_name(&mut self, side: Side, name: String) {
        self.setup.sides[side].name = name;
    }

    pub fn set_rules(&mut self, rules: &Arc<RuleSet>) {
        self.setup.rules = Arc::clone(rules);
        for unit in &mut self.setup.units {
            unit.points = points(&unit.class, rules);
            unit.harm = unit.harm.as_ref().and_then(|harm| harm_for(&unit.class, rules, harm));
        }
    }

    pub fn set_round_limit(&mut self, limit: Round) {
        self.setup.round_limit = limit;
    }

    /// In place of a scenario's goals and briefing.
    pub fn hold_the_middle(&mut self) {
        (self.holds_the_middle, self.setup.briefing) = (true, goals::BRIEFING.into());
        self.setup.sides.values_mut().for_each(|it| it.objective = goals::OBJECTIVE.into());
        self.setup.sides.values_mut().for_each(|it| it.goals.clear());
    }

    /// Deploys both fleets afresh. It is an error that some ship found no place, and was left out.
    pub fn set_map(&mut self, map: Map) -> Result<(), &'static str> {
        let setup = &mut self.setup;
        setup.map = map;
        goals::fit_to_map(setup);
        let outside: Vec<_> = setup.ids().filter(|&id| setup.unit(id).aboard.is_none()).collect();
        let deployed = roster::deploy(setup, &outside);
        goals::follow_the_fleets(setup);
        deployed
    }

    /// A file tells ships apart by their names, so no two may share one.
    pub fn rename(&mut self, id: ShipId, name: String) -> Result<(), &'static str> {
        let mut others = self.setup.ids().filter(|&other| other != id);
        if others.any(|other| same_name(&self.setup.unit(other).name, &name)) {
            return Err("Another ship has that name.");
        }
        self.setup.units.get_mut(id.index()).ok_or("There is no such ship.")?.name = name;
        Ok(())
    }

    /// How a ship would start if it were moved to `hex`, or why it cannot be.
    pub fn position_for(&self, id: ShipId, hex: Hex) -> Result<Position, &'static str> {
        let unit = self.setup.units.get(id.index()).ok_or("There is no such ship.")?;
        if unit.aboard.is_some() {
            return Err("It starts in a hangar.");
        }
        if hex == unit.position.hex {
            return Ok(unit.position);
        }
        let position = position_at(self.map(), &unit.class, unit.side, hex)?;
        if !roster::is_vacant(&self.setup, hex) {
            return Err("Another ship is there.");
        }
        Ok(Position { facing: unit.position.facing, ..position })
    }

    pub fn place(&mut self, id: ShipId, hex: Hex) -> Result<(), &'static str> {
        self.setup.units[id.index()].position = self.position_for(id, hex)?;
        Ok(())
    }

    /// By sixths of a circle, to starboard.
    pub fn turn(&mut self, id: ShipId, sixths: i32) {
        if let Some(unit) = self.setup.units.get_mut(id.index()) {
            unit.position.facing = unit.position.facing.turned(sixths);
        }
    }

    /// At its side's first free hex. A craft goes into a hangar, and a carrier takes craft in.
    pub fn add(&mut self, side: Side, class: &Arc<Class>) -> Result<ShipId, &'static str> {
        if self.fleet(side).count() >= limits::SHIPS_A_SIDE {
            return Err("That side has as many ships as a battle can hold.");
        }
        let unit = Unit {
            name: roster::unused_name(&self.setup, class),
            side,
            class: Arc::clone(class),
            points: points(class, &self.setup.rules),
            position: roster::free_position(&self.setup, side, class)?,
            aboard: None,
            harm: None,
            unready_rounds: 0,
        };
        let id = roster::insert(&mut self.setup, unit);
        for other in self.fleet(side).collect::<Vec<_>>() {
            if (other == id || class.hangar > 0) && self.setup.unit(other).aboard.is_none() {
                roster::stow(&mut self.setup, other);
            }
        }
        Ok(id)
    }

    /// It is an error that a craft of its found no other place, and was left out.
    pub fn remove(&mut self, id: ShipId) -> Result<(), &'static str> {
        roster::remove(&mut self.setup, &[id])
    }

    pub fn clear(&mut self, side: Side) {
        let fleet: Vec<_> = self.fleet(side).collect();
        _ = roster::remove(&mut self.setup, &fleet);
    }

    /// Spends what is left of a side's budget on warships that can hurt one another, at random.
    pub fn fill(&mut self, side: Side, budget: Points, library: &Library, seed: u64) {
        self.fill_from(side, budget, library.classes().iter().map(|entry| &entry.class), seed);
    }

    pub(crate) fn fill_from<'a>(
        &mut self,
        side: Side,
        budget: Points,
        classes: impl Iterator<Item = &'a Arc<Class>>,
        seed: u64,
    ) {
        let mut dice = Xoshiro256PlusPlus::seed_from_u64(seed);
        let is_warship = |class: &Class| {
            let is_special = class.hangar > 0 || is_craft(class) || class.kind.is_vehicle();
            class.is_armed() && !is_special && (self.map().is_orbit() || class.kind == Kind::Ship)
        };
        let mut choices: Vec<_> =
            classes.filter(|class| self.admits(class) && is_warship(class)).collect();
        loop {
            choices.retain(|class| self.spent(side) + points(class, &self.setup.rules) <= budget);
            if choices.choose(&mut dice).is_none_or(|class| self.add(side, class).is_err()) {
                return;
            }
        }
    }

    /// Makes a side's fleet the same as its enemy's, and opposite it wherever the map allows.
    pub fn mirror(&mut self, side: Side) -> Result<(), &'static str> {
        self.clear(side);
        let (originals, mut copies, mut unplaced) = (self.setup.units.clone(), vec![], vec![]);
        for original in &originals {
            let facing = match original.class.is_under_sail() {
                // A reflection, so that a wind from the north or south serves both alike.
                true => Facing::N.turned(-(original.position.facing as i32)),
                false => original.position.facing.turned(3),
            };
            let name = roster::unused_name(&self.setup, &original.class);
            let position = Position { hex: roster::NOWHERE, facing, ..original.position };
            let copy = Unit { name, side, position, aboard: None, ..original.clone() };
            copies.push(roster::insert(&mut self.setup, copy));
        }
        for (original, &copy) in originals.iter().zip(&copies) {
            match original.aboard {
                Some(it) => self.setup.units[copy.index()].aboard = Some(copies[it.index()]),
                None => {
                    unplaced.extend(self.place(copy, -original.position.hex).err().map(|_| copy))
                }
            }
        }
        roster::deploy(&mut self.setup, &unplaced)
    }

    /// By ship, the id of its class, if the library has that.
    pub fn class_ids(&self, library: &Library) -> Vec<Option<String>> {
        let id_of = |class: &Arc<Class>| {
            // Two files may hold equal classes, so it takes the very same one if it can.
            let twins = library.classes().iter().filter(|entry| entry.class == *class);
            Some(twins.max_by_key(|entry| Arc::ptr_eq(&entry.class, class))?.id.clone())
        };
        self.setup.units.iter().map(|unit| id_of(&unit.class)).collect()
    }

    /// Gives each ship the stats that its class, of those from `class_ids`, has now.
    pub fn follow_classes(&mut self, class_ids: &[Option<String>], library: &Library) {
        let (setup, mut displaced) = (&mut self.setup, Vec::new());
        for (id, class_id) in setup.ids().zip(class_ids) {
            let Some(entry) = class_id.as_ref().and_then(|it| library.class(it)) else { continue };
            let (unit, class) = (&mut setup.units[id.index()], &entry.class);
            if unit.class != *class {
                displaced.extend((class.kind != unit.class.kind).then_some(id));
                unit.harm = unit.harm.as_ref().and_then(|harm| harm_for(class, &setup.rules, harm));
                unit.points = points(class, &setup.rules);
            }
            unit.class = Arc::clone(class);
        }
        for id in setup.ids() {
            displaced
                .extend(roster::stowed_in(setup, id).skip(setup.unit(id).class.hangar as usize));
        }
        displaced.sort();
        displaced.dedup();
        _ = roster::rehouse(setup, &displaced);
    }
}
