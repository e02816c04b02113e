//! A scenario on the drawing board: making each edit, and undoing it.

use std::sync::Arc;

use ironwake_content::{
    Library, MapDisc, MapRecipe, Scenario, ScenarioFile, Skirmish, SkirmishDraft,
};
use ironwake_rules::{Map, Points, Setup, ShipId, Side, Unit};

use super::{
    edit::Edit,
    review::{Remark, Review},
};
use crate::ui::history::{History, HistoryStep};

pub(super) struct Draft {
    history: History<SkirmishDraft>,
    review: Review,
    /// What its file holds.
    saved: Option<Scenario>,
    /// The map before a run of changes to its size, so that a coast that one cuts off comes back.
    uncut: Option<Map>,
    pub(super) selected: Option<ShipId>,
    pub(super) picked: Option<MapDisc>,
    pub(super) adding_to: Side,
}

impl Draft {
    pub(super) fn new(plan: SkirmishDraft, library: &Library) -> Self {
        let saved = plan.file.as_ref().and_then(|file| file.read(library).ok());
        let (review, history) = (Review::of(&plan.skirmish), History::new(plan, Vec::new()));
        let (uncut, selected, picked) = (None, None, None);
        Self { history, review, saved, uncut, selected, picked, adding_to: Side::Blue }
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

    pub(super) fn setup(&self) -> &Arc<Setup> {
        &self.review.setup
    }

    pub(super) fn remarks(&self) -> &[Remark] {
        &self.review.remarks
    }

    /// Why it cannot be fought.
    pub(super) fn flaw(&self) -> Option<&str> {
        self.review.first(false)
    }

    /// Why it would be a poor battle.
    pub(super) fn warning(&self) -> Option<&str> {
        self.review.first(true)
    }

    /// Whether Save has a file of the user's to update.
    pub(super) fn has_own_file(&self) -> bool {
        self.plan().file.as_ref().is_some_and(|file| file.path.is_some())
    }

    /// Whether its file says all that it does.
    pub(super) fn is_as_saved(&self) -> bool {
        let Skirmish { tutorial, order, .. } = *self.skirmish();
        (self.saved.as_ref())
            .is_some_and(|it| (&it.setup, it.tutorial, it.order) == (self.setup(), tutorial, order))
    }

    /// Undo goes back past a save, but not to the file from before it.
    pub(super) fn note_saved(&mut self, file: &ScenarioFile) {
        self.history.rewrite(|plan| plan.file = Some(file.clone()));
        self.saved = Some(self.skirmish().scenario());
    }

    pub(super) fn can_take(&self, step: HistoryStep) -> bool {
        self.history.can_take(step)
    }

    pub(super) fn end_step(&mut self) {
        self.history.end_step();
    }

    pub(super) fn selection(&self) -> Option<(ShipId, &Unit)> {
        self.selected.map(|id| (id, self.setup().unit(id)))
    }

    /// Takes up what has changed in the user folder. With no edits to lose, that is its file too.
    pub(super) fn follow(&mut self, before: &Library, after: &Library) {
        let was_as_saved = self.is_as_saved();
        let ships = self.setup().units.len();
        self.history.rewrite(|SkirmishDraft { skirmish, .. }| {
            skirmish.follow_classes(&skirmish.class_ids(before), after);
        });
        let path = self.plan().file.as_ref().and_then(|file| file.path.as_ref());
        let stored = after.scenarios().iter().find(|it| path.is_some() && it.path.as_ref() == path);
        if let Some(file) = stored.filter(|_| was_as_saved).map(ScenarioFile::from) {
            self.history.rewrite(|plan| plan.file = Some(file.clone()));
        }
        self.saved = self.plan().file.as_ref().and_then(|file| file.read(after).ok());
        let is_news = |it: &Scenario| was_as_saved && *it != self.skirmish().scenario();
        if let Some(scenario) = self.saved.clone().filter(is_news)
            && scenario.setup.map.is_orbit() == self.recipe().in_orbit
        {
            self.history.now.skirmish = Skirmish::from_scenario(scenario);
        }
        self.review = Review::of(self.skirmish());
        self.forget_what_is_gone(ships);
    }

    /// Makes an edit, or as much of it as can be, and says what could not.
    pub(super) fn apply(&mut self, edit: Edit, library: &Library) -> Result<(), &'static str> {
        let (before, ships) = (self.skirmish().clone(), self.setup().units.len());
        let (is_step, is_added) = (matches!(edit, Edit::Step(_)), matches!(edit, Edit::Add(_)));
        if edit.shifts_the_roster() {
            (self.selected, self.picked) = (None, None);
        }
        if !matches!(edit, Edit::Resize(..)) {
            self.uncut = None;
        }
        let outcome = self.make(edit, library);
        if *self.skirmish() != before {
            if !is_step {
                self.history.now.skirmish.reword(&before);
            }
            self.review = Review::of(self.skirmish());
        }
        self.forget_what_is_gone(ships + usize::from(is_added && outcome.is_ok()));
        self.adding_to = self.selection().map_or(self.adding_to, |(_, unit)| unit.side);
        outcome
    }

    /// `ships` is how many there were when one was selected.
    fn forget_what_is_gone(&mut self, ships: usize) {
        let setup = &self.review.setup;
        self.selected = self.selected.filter(|id| setup.units.len() == ships && id.index() < ships);
        self.picked = self.picked.filter(|&mark| match mark {
            MapDisc::Goal(side, index) => index < setup.sides[side].goals.len(),
            _ => mark.zone(setup).is_some(),
        });
    }

    fn make(&mut self, edit: Edit, library: &Library) -> Result<(), &'static str> {
        let SkirmishDraft { skirmish, budget, recipe, map_from, .. } = &mut self.history.now;
        let mut pick = |mark| (self.selected, self.picked) = (None, mark);
        match edit {
            Edit::Select(ship) => (self.selected, self.picked) = (ship, None),
            Edit::Pick(mark) => pick(mark),
            Edit::AddTo(side) => (self.selected, self.adding_to) = (None, side),
            Edit::Step(step) => self.history.take(step),

            Edit::Add(class) => {
                (self.selected, self.picked) = (Some(skirmish.add(self.adding_to, &class)?), None);
            }
            Edit::Remove(id) => skirmish.remove(id)?,
            Edit::Place(id, hex) => skirmish.place(id, hex)?,
            Edit::Turn(id, sixths) => skirmish.turn(id, sixths),
            Edit::NameShip(id, name) => skirmish.rename(id, name)?,
            Edit::Start(id, start) => skirmish.set_start(id, start)?,
            Edit::Class(ids, class) => {
                ids.into_iter().for_each(|id| skirmish.set_class(id, &class))
            }
            Edit::Fill(side, seed) => skirmish.fill(side, *budget, library, seed),
            Edit::Mirror(side) => skirmish.mirror(side)?,
            Edit::Clear(side) => {
                skirmish.clear(side);
                self.adding_to = side;
            }

            Edit::Generate(wanted) => {
                let chart = skirmish.map().chart();
                (*recipe, *map_from) = (wanted, None);
                skirmish.set_map(wanted.map_of_size(chart.width, chart.height))?;
            }
            Edit::TakeMap(id) => {
                let map = library.scenario(&id).ok_or("That scenario is gone.")?.setup.map.clone();
                *map_from = Some(id);
                skirmish.set_map(map)?;
            }
            Edit::Paint(hexes, terrain) => skirmish.paint(&hexes, terrain)?,
            Edit::Resize(width, height) => {
                let whole = self.uncut.get_or_insert_with(|| skirmish.map().clone());
                skirmish.resize(whole, width, height)?;
            }
            Edit::Wind(wind) => skirmish.set_wind(wind)?,
            Edit::Veer(percent) => skirmish.set_veer(percent),
            Edit::AddFeature => pick(Some(skirmish.add_feature()?)),
            Edit::Body(index, body) => skirmish.set_body(index, body)?,
            Edit::Zone(mark, zone) => {
                skirmish.set_zone(mark, zone)?;
                pick(Some(mark));
            }
            Edit::Erase(mark) => {
                pick(None);
                skirmish.erase(mark)?;
            }

            Edit::AddGoal(side, kind) => {
                pick(Some(MapDisc::Goal(side, skirmish.add_goal(side, kind)?)))
            }
            Edit::Goal(side, index, goal) => skirmish.set_goal(side, index, goal)?,
            Edit::HoldTheMiddle => skirmish.hold_the_middle(),
            Edit::Objective(side, objective) => skirmish.set_objective(side, objective),
            Edit::NameSide(side, name) => skirmish.set_side_name(side, name),

            Edit::Name(name) => skirmish.set_name(name),
            Edit::Briefing(briefing) => skirmish.set_briefing(briefing),
            Edit::Budget(points) => *budget = points,
            Edit::Rules(rules) => skirmish.set_rules(&rules),
            Edit::RoundLimit(limit) => skirmish.set_round_limit(limit),
            Edit::Order(order) => skirmish.order = order,
            Edit::Lesson(is_lesson) => skirmish.tutorial = is_lesson,
        }
        Ok(())
    }
}
