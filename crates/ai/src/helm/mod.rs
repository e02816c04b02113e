//! Finds a ship's best moves, given a way to judge where they end. The perils of the sea and of
//! orbit, and what a ship can do on arriving, are weighed here for every level alike.

mod orbit;
mod sea;

pub(crate) use orbit::{burns, facings};
pub(crate) use sea::with_reach;

use ironwake_rules::{Order, Position, Ship, View};
use smallvec::SmallVec;

use crate::intent::Plan;

/// A score that nothing else makes up for.
const RUIN: i32 = 1_000_000;

#[derive(Clone)]
pub(crate) struct Choice {
    pub(crate) order: Order,
    /// All of a ship's guns bearing at short range are worth about 1,000.
    pub(crate) score: i32,
}

/// Up to `count` moves, the best first. There is always one, unless it is told to evade and cannot.
pub(crate) fn best_moves(
    view: &View,
    ship: &Ship,
    plan: &Plan,
    evade: bool,
    count: usize,
    judge: impl Fn(&Position) -> i32,
) -> SmallVec<[Choice; 1]> {
    if evade && view.check_evasion(ship).is_err() {
        SmallVec::new()
    } else if view.map().is_orbit() {
        orbit::best_burns(view, ship, plan, evade, count, judge)
    } else {
        sea::best_courses(view, ship, plan, evade, count, judge)
    }
}

/// The best few of many, the earlier first on a tie.
struct Shortlist<T> {
    best: SmallVec<[(i32, T); 1]>,
    count: usize,
    /// The score to beat.
    bar: i32,
}

impl<T> Shortlist<T> {
    fn new(count: usize) -> Self {
        Self { best: SmallVec::new(), count, bar: i32::MIN }
    }

    fn offer(&mut self, score: i32, item: T) {
        if score <= self.bar {
            return;
        }
        self.best.truncate(self.count - 1);
        self.best.insert(self.best.partition_point(|&(other, _)| other >= score), (score, item));
        self.bar = self.best.get(self.count - 1).map_or(i32::MIN, |&(score, _)| score);
    }
}
