//! Finds a ship's best moves, given a way to judge where they end. The perils of the sea and of
//! orbit, and what a ship can do on arriving, are weighed here for every level alike.

mod choice;
mod orbit;
mod sea;
mod search;
mod torpedoes;

pub(crate) use choice::Choice;
pub(crate) use orbit::{burns, facings};
pub(crate) use sea::with_reach;
pub(crate) use search::{Judge, MoveSearch};

use ironwake_rules::SpecialOrder;
use smallvec::SmallVec;

/// Up to `count` moves, the best first. There is always one, unless it cannot take the special order.
pub(crate) fn best_moves(
    search: &MoveSearch,
    special: Option<SpecialOrder>,
    count: usize,
    judge: &impl Judge,
) -> SmallVec<[Choice; 1]> {
    if search.view.check_maneuver(search.ship, special).is_err() {
        SmallVec::new()
    } else if search.view.map().is_orbit() {
        orbit::best_burns(search, special, count, judge)
    } else {
        sea::best_courses(search, special, count, judge)
    }
}
