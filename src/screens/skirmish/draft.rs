//! A skirmish on the drawing board: every edit of it, and their undoing.

use std::sync::Arc;

use ironwake_content::{
    Flaw, Library, MapRecipe, Place, Skirmish, SkirmishDraft, setup_flaws, setup_warnings,
};
use ironwake_rules::{Class, Hex, Points, Round, RuleSet, Setup, ShipId, Side, Unit};

use crate::ui::history::{History, Step};

const FIRST_BUDGET: Points = Points(800);

#[derive(Clone, Debug, PartialEq)]
pub(super) enum Edit {
    Select(Option<ShipId>),
    /// Which side the catalog adds ships to.
    AddTo(Side),
    Add(Arc<Class>),
    Remove(ShipId),
    Place(ShipId, Hex),
    /// By sixths of a circle, to starboard.
    Turn(ShipId, i32),
    NameShip(ShipId, String),
    NameSide(Side, String),
    Name(String),
    Fill(Side, u64),
    Mirror(Side),
    Clear(Side),
    Budget(Points),
    Rules(Arc<RuleSet>),
    RoundLimit(Round),
    /// Another random map, or the same with another size or more islands.
    Generate(MapRecipe),
    /// That of the scenario with this id.
    TakeMap(String),
    /// The rest of the scenario whose map it has.
    TakeScenario,
    HoldTheMiddle,
    Step(Step),
}

pub(super) struct Draft {
    history: History<SkirmishDraft>,
    review: Review,
    pub(super) selected: Option<ShipId>,
    pub(super) adding_to: Side,
}

/// What follows from a plan, worked out once for each edit.
struct Review {
    setup: Arc<Setup>,
    flaw: Option<String>,
    warning: Option<String>,
}

impl Review {
    fn of(skirmish: &Skirmish) -> Self {
        let setup = Arc::new(skirmish.setup());
        let first = |flaws: Vec<Flaw>| flaws.into_iter().next();
        let flaw = first(setup_flaws(&setup)).map(|flaw| match flaw.place {
            Place::Side(side) => format!("{} needs a ship.", setup.sides[side].name),
            _ => flaw.cause.replace('`', "") + ".",
        });
        let warning = first(setup_warnings(&setup)).map(|flaw| flaw.cause.replace('`', "") + ".");
        Self { setup, flaw, warning }
    }
}

impl Draft {
    pub(super) fn new(plan: SkirmishDraft) -> Self {
        let (review, history) = (Review::of(&plan.skirmish), History::new(plan, Vec::new()));
        Self { history, review, selected: None, adding_to: Side::Blue }
    }

    /// A map and two equal fleets, ready to fight.
    pub(super) fn random(in_orbit: bool, library: &Library, seed: u64) -> Self {
        let recipe = MapRecipe { in_orbit, width: 25, features: 2, seed };
        let mut skirmish = Skirmish::new(recipe.map());
        skirmish.fill(Side::Blue, FIRST_BUDGET, library, seed);
        _ = skirmish.mirror(Side::Orange);
        Self::new(SkirmishDraft { skirmish, budget: FIRST_BUDGET, recipe, map_from: None })
    }

    /// All that is kept, and that Undo restores.
    pub(super) fn plan(&self) -> &SkirmishDraft {
        &self.history.now
    }

    pub(super) fn skirmish(&self) -> &Skirmish {
        &self.plan().skirmish
    }

    pub(super) fn budget(&self) -> Points {
        self.plan().budget
    }

    pub(super) fn recipe(&self) -> MapRecipe {
        self.plan().recipe
    }

    /// The id of the scenario whose map it has in place of the recipe's.
    pub(super) fn map_from(&self) -> Option<&str> {
        self.plan().map_from.as_deref()
    }

    pub(super) fn setup(&self) -> &Arc<Setup> {
        &self.review.setup
    }

    /// Why it cannot be fought.
    pub(super) fn flaw(&self) -> Option<&str> {
        self.review.flaw.as_deref()
    }

    /// Why it would be a poor battle.
    pub(super) fn warning(&self) -> Option<&str> {
        self.review.warning.as_deref()
    }

    pub(super) fn can_take(&self, step: Step) -> bool {
        self.history.can_take(step)
    }

    pub(super) fn end_step(&mut self) {
        self.history.end_step();
    }

    pub(super) fn selection(&self) -> Option<(ShipId, &Unit)> {
        self.selected.map(|id| (id, self.setup().unit(id)))
    }

    pub(super) fn follow_classes(&mut self, before: &Library, after: &Library) {
        self.history.rewrite(|SkirmishDraft { skirmish, .. }| {
            skirmish.follow_classes(&skirmish.class_ids(before), after);
        });
        (self.selected, self.review) = (None, Review::of(self.skirmish()));
    }

    /// Makes an edit, or as much of it as can be, and says what could not.
    pub(super) fn apply(&mut self, edit: Edit, library: &Library) -> Result<(), &'static str> {
        let before = self.skirmish().clone();
        let outcome = self.make(edit, library);
        if *self.skirmish() != before {
            self.review = Review::of(self.skirmish());
        }
        self.selected = self.selected.filter(|id| id.index() < self.setup().units.len());
        self.adding_to = self.selection().map_or(self.adding_to, |(_, unit)| unit.side);
        outcome
    }

    fn make(&mut self, edit: Edit, library: &Library) -> Result<(), &'static str> {
        let SkirmishDraft { skirmish, budget, recipe, map_from } = &mut self.history.now;
        let scenario = |id: &str| library.scenario(id).ok_or("That scenario is gone.");
        // Ships are numbered by their place in the roster, so most edits of it end a selection.
        if !matches!(
            edit,
            Edit::Place(..)
                | Edit::Turn(..)
                | Edit::NameShip(..)
                | Edit::Budget(_)
                | Edit::Rules(_)
                | Edit::RoundLimit(_)
        ) {
            self.selected = None;
        }
        match edit {
            Edit::Select(ship) => self.selected = ship,
            Edit::AddTo(side) => self.adding_to = side,
            Edit::Add(class) => self.selected = Some(skirmish.add(self.adding_to, &class)?),
            Edit::Remove(id) => skirmish.remove(id)?,
            Edit::Place(id, hex) => skirmish.place(id, hex)?,
            Edit::Turn(id, sixths) => skirmish.turn(id, sixths),
            Edit::NameShip(id, name) => skirmish.rename(id, name)?,
            Edit::NameSide(side, name) => skirmish.set_side_name(side, name),
            Edit::Name(name) => skirmish.set_name(name),
            Edit::Fill(side, seed) => skirmish.fill(side, *budget, library, seed),
            Edit::Mirror(side) => skirmish.mirror(side)?,
            Edit::Clear(side) => {
                skirmish.clear(side);
                self.adding_to = side;
            }
            Edit::Budget(points) => *budget = points,
            Edit::Rules(rules) => skirmish.set_rules(&rules),
            Edit::RoundLimit(limit) => skirmish.set_round_limit(limit),
            Edit::Generate(wanted) if (wanted, &None) == (*recipe, map_from) => {}
            Edit::Generate(wanted) => {
                (*recipe, *map_from) = (wanted, None);
                skirmish.set_map(wanted.map())?;
            }
            Edit::TakeMap(id) => {
                let map = scenario(&id)?.setup.map.clone();
                *map_from = Some(id);
                skirmish.set_map(map)?;
            }
            Edit::TakeScenario => {
                let id = map_from.as_deref().unwrap_or_default();
                *skirmish = Skirmish::from_setup(&scenario(id)?.setup);
                *budget = skirmish.spent(Side::Blue).max(skirmish.spent(Side::Orange));
            }
            Edit::HoldTheMiddle => skirmish.hold_the_middle(),
            Edit::Step(step) => self.history.take(step),
        }
        Ok(())
    }
}
