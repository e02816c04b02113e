//! Finds a ship's best moves, given a way to judge where they end. The perils of the sea and of
//! orbit, and what a ship can do on arriving, are weighed here for every level alike.

mod choice;
mod orbit;
mod sea;

pub(crate) use choice::Choice;
pub(crate) use orbit::{burns, facings};
pub(crate) use sea::with_reach;

use ironwake_rules::{Position, Ship, View};
use smallvec::SmallVec;

use crate::intent::Plan;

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
