//! The captain weighs what a ship could hit against what could hit it, wherever it could go.

use std::cmp::Reverse;

use ironwake_rules::{Kind, Order, Position, Ship, Side, SpecialOrder, View};
use smallvec::SmallVec;

use crate::{
    budget::{Budget, Work},
    commander::Commander,
    doctrine::captains_plan,
    ensign,
    fire::FirePlan,
    helm::{Choice, Judge, MoveSearch, best_moves},
    intent::{Intent, Plan},
    threat_map::ThreatMap,
};

/// A convoy that is waiting for its escorts keeps this many hexes from the enemy.
const SAFE_RANGE: u32 = 9;

/// One that the admiral imagines shares the admiral's budget. A real one has its own for each move.
pub(crate) struct Captain<'a>(pub(crate) Option<&'a Budget>);

impl Commander for Captain<'_> {
    fn steer(&self, view: &View, ship: &Ship) -> Order {
        let own = Budget::of_a_move(view, ship.side);
        let best = choices(view, ship, &captains_plan(view, ship), 1, self.0.unwrap_or(&own)).pop();
        best.map_or_else(|| ensign::stand_still(view, ship), |choice| choice.order)
    }

    /// Ships far from the enemy learn least by waiting, so they go first. Then come the slow at sea
    /// and the fast in orbit, which is what wins most simulated battles.
    fn next_to_move<'a>(&self, view: &'a View, side: Side) -> Option<&'a Ship> {
        let patience = if view.map().is_orbit() { -2 } else { 2 };
        view.fleet(side).filter(|ship| ship.awaits_move()).min_by_key(|ship| {
            let ranges = view.fleet(side.enemy()).map(|it| it.position.range_to(&ship.position));
            patience * ship.condition.speed.cast_signed() - ranges.min().unwrap_or(0).cast_signed()
        })
    }

    fn fire_plan<'a>(&self, view: &'a View, side: Side) -> FirePlan<'a> {
        FirePlan::studied(view, side)
    }
}

/// Its best few moves, evading or not, the best first.
pub(crate) fn choices(
    view: &View,
    ship: &Ship,
    plan: &Plan,
    count: usize,
    budget: &Budget,
) -> SmallVec<[Choice; 1]> {
    let mut threats = ThreatMap::new(view, ship, plan, budget);
    let waits = waits_for_escorts(view, ship, plan);
    let pull = if waits { 80 } else { 2 * plan.pull() };
    let search = MoveSearch::new(view, ship, plan, pull, budget);
    let wariness = if waits { 4 * pull } else { 0 };
    let search = |threats: &ThreatMap, special| {
        best_moves(&search, special, count, &Exchange { view, ship, threats, wariness })
    };
    let mut choices = search(&threats, None);
    if threats.is_under_threat() && view.check_maneuver(ship, Some(SpecialOrder::Evade)).is_ok() {
        threats.suppose_evading(ship, plan);
        choices.extend(search(&threats, Some(SpecialOrder::Evade)));
        choices.sort_by_key(|choice| Reverse(choice.score));
        choices.truncate(count);
    }
    choices
}

/// What a ship could hit from a place, less what could hit it there.
struct Exchange<'a> {
    view: &'a View,
    ship: &'a Ship,
    threats: &'a ThreatMap<'a>,
    /// What it costs to be a hex too near the enemy.
    wariness: i32,
}

impl Judge for Exchange<'_> {
    fn score(&self, at: &Position) -> i32 {
        let exposure = if self.wariness > 0 { exposure(self.view, self.ship, at) } else { 0 };
        self.threats.of(at.pose()) - self.wariness * exposure
    }

    fn work(&self) -> Work {
        self.threats.work_a_hex()
    }
}

/// A ship with no guns lets its escorts go first, for as long as it has time in hand.
fn waits_for_escorts(view: &View, ship: &Ship, plan: &Plan) -> bool {
    /// For detours, and for damage yet to come.
    const ROUNDS_TO_SPARE: u32 = 4;
    if plan.intent != Intent::Run || view.class(ship.id).is_armed() {
        return false;
    }
    let to_go = plan.station.zone.center.unsigned_distance_to(ship.position.hex);
    let pace = if view.map().is_orbit() { 3 } else { ship.condition.speed.max(1) };
    let arrival = view.turn().round.after(to_go.div_ceil(pace) + ROUNDS_TO_SPARE);
    // Submarines are outrun, and waiting only lets them close.
    let bars_the_way =
        |it: &Ship| it.condition.can_fire && view.class(it.id).kind != Kind::Submarine;
    arrival < view.setup().round_limit
        && view.fleet(ship.side).any(|it| it.condition.can_fire)
        && view.fleet(ship.side.enemy()).any(bars_the_way)
}

/// The hexes by which a place is too near to the nearest enemy that can fire.
fn exposure(view: &View, ship: &Ship, at: &Position) -> i32 {
    let threats = view.fleet(ship.side.enemy()).filter(|enemy| enemy.condition.can_fire);
    let nearest = threats.map(|enemy| enemy.position.range_to(at)).min();
    nearest.map_or(0, |range| SAFE_RANGE.saturating_sub(range).cast_signed())
}
