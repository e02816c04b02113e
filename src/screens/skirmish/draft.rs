//! A skirmish on the drawing board: every edit of it, and their undoing.

use std::{
    mem::{Discriminant, discriminant},
    sync::Arc,
};

use ironwake_content::{Flaw, Library, MapRecipe, Place, Skirmish, setup_flaws, setup_warnings};
use ironwake_rules::{Class, Hex, HouseRules, Points, Round, Setup, ShipId, Side, Unit};

const FIRST_BUDGET: Points = Points(800);
const UNDO_STEPS: usize = 200;

#[derive(Clone, Debug, PartialEq)]
pub(super) enum Edit {
    Select(Option<ShipId>),
    /// Which side the catalog adds ships to.
    RecruitFor(Side),
    Enlist(Arc<Class>),
    Dismiss(ShipId),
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
    Rules(HouseRules, Round),
    /// Another random map, or the same with another size or more islands.
    Generate(MapRecipe),
    BorrowMap(Arc<Setup>),
    BorrowFleets,
    Undo,
}

/// All that undo restores.
#[derive(Clone, PartialEq)]
struct Plan {
    skirmish: Skirmish,
    budget: Points,
    recipe: MapRecipe,
    /// The scenario whose map it has in place of the recipe's.
    lender: Option<Arc<Setup>>,
}

pub(super) struct Draft {
    plan: Plan,
    earlier: Vec<Plan>,
    /// A slider's drag or a typed name is many edits of one kind, and one step for undo.
    streak: Option<Discriminant<Edit>>,
    review: Review,
    pub(super) selected: Option<ShipId>,
    pub(super) recruiting: Side,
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
    /// It starts with a map and two equal fleets, ready to fight.
    pub(super) fn new(in_orbit: bool, library: &Library, seed: u64) -> Self {
        let recipe = MapRecipe { in_orbit, width: 25, features: 2, seed };
        let mut skirmish = Skirmish::new(recipe.map());
        skirmish.fill(Side::Blue, FIRST_BUDGET, library, seed);
        _ = skirmish.mirror(Side::Orange);
        let review = Review::of(&skirmish);
        let plan = Plan { skirmish, budget: FIRST_BUDGET, recipe, lender: None };
        Self {
            plan,
            earlier: Vec::new(),
            streak: None,
            review,
            selected: None,
            recruiting: Side::Blue,
        }
    }

    pub(super) fn skirmish(&self) -> &Skirmish {
        &self.plan.skirmish
    }

    pub(super) fn budget(&self) -> Points {
        self.plan.budget
    }

    pub(super) fn recipe(&self) -> MapRecipe {
        self.plan.recipe
    }

    pub(super) fn lender(&self) -> Option<&Arc<Setup>> {
        self.plan.lender.as_ref()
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

    pub(super) fn can_undo(&self) -> bool {
        !self.earlier.is_empty()
    }

    pub(super) fn selection(&self) -> Option<(ShipId, &Unit)> {
        self.selected.map(|id| (id, self.setup().unit(id)))
    }

    pub(super) fn refit(&mut self, before: &Library, after: &Library) {
        for plan in self.earlier.iter_mut().chain([&mut self.plan]) {
            plan.skirmish.refit(before, after);
        }
        (self.selected, self.review) = (None, Review::of(self.skirmish()));
    }

    /// Makes an edit, or as much of it as can be, and says what could not.
    pub(super) fn apply(&mut self, edit: Edit, library: &Library) -> Result<(), &'static str> {
        let before = self.plan.clone();
        let is_gradual = match &edit {
            Edit::Generate(recipe) => recipe.seed == before.recipe.seed && before.lender.is_none(),
            Edit::NameShip(..)
            | Edit::NameSide(..)
            | Edit::Name(_)
            | Edit::Budget(_)
            | Edit::Rules(..) => true,
            _ => false,
        };
        let (streak, is_undo) = (is_gradual.then(|| discriminant(&edit)), edit == Edit::Undo);
        self.streak = self.streak.filter(|&kind| Some(kind) == streak);
        let outcome = self.make(edit, library);
        if self.plan != before {
            self.earlier.extend((!is_undo && self.streak.is_none()).then_some(before));
            self.streak = streak;
            self.earlier.drain(..self.earlier.len().saturating_sub(UNDO_STEPS));
            self.review = Review::of(self.skirmish());
        }
        self.selected = self.selected.filter(|id| id.index() < self.setup().units.len());
        self.recruiting = self.selection().map_or(self.recruiting, |(_, unit)| unit.side);
        outcome
    }

    fn make(&mut self, edit: Edit, library: &Library) -> Result<(), &'static str> {
        let Plan { skirmish, budget, recipe, lender } = &mut self.plan;
        // Ships are numbered by their place in the roster, so most edits of it end a selection.
        if !matches!(
            edit,
            Edit::Place(..)
                | Edit::Turn(..)
                | Edit::NameShip(..)
                | Edit::Budget(_)
                | Edit::Rules(..)
        ) {
            self.selected = None;
        }
        match edit {
            Edit::Select(ship) => self.selected = ship,
            Edit::RecruitFor(side) => self.recruiting = side,
            Edit::Enlist(class) => self.selected = Some(skirmish.enlist(self.recruiting, &class)?),
            Edit::Dismiss(id) => skirmish.dismiss(id),
            Edit::Place(id, hex) => skirmish.place(id, hex)?,
            Edit::Turn(id, sixths) => skirmish.turn(id, sixths),
            Edit::NameShip(id, name) => skirmish.rename(id, name),
            Edit::NameSide(side, name) => skirmish.side_names[side] = name,
            Edit::Name(name) => skirmish.name = name,
            Edit::Fill(side, seed) => skirmish.fill(side, *budget, library, seed),
            Edit::Mirror(side) => skirmish.mirror(side)?,
            Edit::Clear(side) => {
                skirmish.dismiss_all(side);
                self.recruiting = side;
            }
            Edit::Budget(points) => *budget = points,
            Edit::Rules(rules, round_limit) => {
                (skirmish.rules, skirmish.round_limit) = (rules, round_limit)
            }
            Edit::Generate(wanted) => {
                (*recipe, *lender) = (wanted, None);
                skirmish.set_map(wanted.map())?;
            }
            Edit::BorrowMap(setup) => skirmish.set_map(lender.insert(setup).map.clone())?,
            Edit::BorrowFleets => {
                lender.iter().for_each(|setup| *skirmish = Skirmish::from_setup(setup));
                *budget = skirmish.spent(Side::Blue).max(skirmish.spent(Side::Orange));
            }
            Edit::Undo => self.earlier.pop().into_iter().for_each(|plan| self.plan = plan),
        }
        Ok(())
    }
}
