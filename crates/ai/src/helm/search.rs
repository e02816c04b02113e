//! What the search for one ship's move goes by, and which places it can afford to judge.

use ironwake_rules::{Hex, Position, Ship, View};

use super::torpedoes::TorpedoDanger;
use crate::{
    budget::{Budget, Work},
    intent::Plan,
    route::Route,
};

/// How a level rates a place, apart from its distance to the station.
pub(crate) trait Judge {
    fn score(&self, at: &Position) -> i32;

    /// Of scoring one hex.
    fn work(&self) -> Work;

    /// A score that no facing in a hex can beat, if that is quicker to tell than the scores.
    fn ceiling(&self, _hex: Hex) -> Option<i32> {
        None
    }
}

pub(crate) struct MoveSearch<'a> {
    pub(super) view: &'a View,
    pub(super) ship: &'a Ship,
    pub(super) plan: &'a Plan<'a>,
    pub(super) route: Route<'a>,
    pub(super) budget: &'a Budget,
}

/// Which of a list of places are to be judged.
pub(super) struct Sieve {
    /// Empty if they all are.
    dropped: Vec<bool>,
}

impl<'a> MoveSearch<'a> {
    /// `pull` is what a third of a hex off station costs.
    pub(crate) fn new(
        view: &'a View,
        ship: &'a Ship,
        plan: &'a Plan,
        pull: i32,
        budget: &'a Budget,
    ) -> Self {
        Self { view, ship, plan, route: Route::new(view, ship, plan.station, pull, budget), budget }
    }

    /// What the ship loses by lying where it is.
    pub(crate) fn cost_of_staying(&self) -> i32 {
        let at = &self.ship.position;
        self.route.cost(at) + TorpedoDanger::about(self.view, self.ship, self.plan).cost(at.hex)
    }

    /// Pays for judging about so many hexes. If they are too many, it keeps the places nearest to
    /// the station, and an even sample of the rest.
    pub(super) fn sieve(
        &self,
        hexes: usize,
        work: Work,
        places: impl Iterator<Item = Position>,
    ) -> Sieve {
        // A place's neighbors, prizes and threats are each looked for among all the ships.
        let each = work + Work::of_roll_call(self.view) * 6;
        let most = self.budget.step().affords(each);
        self.budget.spend(each * hexes.min(most));
        if hexes <= most {
            return Sieve { dropped: Vec::new() };
        }
        let mut ranked: Vec<_> = places.map(|at| self.route.cost(&at)).zip(0..).collect();
        let half = most.div_ceil(2).min(ranked.len());
        let stride = ranked.len().div_ceil(half);
        let mut dropped: Vec<_> = (0..ranked.len()).map(|index| index % stride != 0).collect();
        ranked.select_nth_unstable(half - 1);
        ranked[..half].iter().for_each(|&(_, index): &(_, usize)| dropped[index] = false);
        Sieve { dropped }
    }
}

impl Sieve {
    #[inline]
    pub(super) fn keeps(&self, index: usize) -> bool {
        self.dropped.get(index) != Some(&true)
    }
}
