//! The captain weighs what a ship could hit against what could hit it, wherever it could go.

use std::cmp::Reverse;

use ironwake_rules::{Kind, Order, Position, Round, Ship, Side, SpecialOrder, View};
use smallvec::SmallVec;

use crate::{
    budget::{Budget, Work},
    commander::{Commander, Remit},
    doctrine::captains_plan,
    ensign,
    evaluation::{WHOLE_SHIP, harm_of_hit},
    fire::FirePlan,
    helm::{Choice, Judge, MoveSearch, best_moves},
    intent::{Plan, Task},
    repertoire::Repertoire,
    smoke::Crossfire,
    threat_map::ThreatMap,
};

/// A convoy that is waiting for its escorts keeps this many hexes from the enemy.
const SAFE_RANGE: u32 = 9;
/// How many of its best moves it tries with smoke.
const SMOKE_COURSES: usize = 8;
/// What it is worth to keep a ship's special order for the Fire phase.
const LATER_ORDER: i32 = 140;

pub(crate) struct Captain<'a>(pub(crate) Remit<'a>);

impl Commander for Captain<'_> {
    fn repertoire(&self) -> Repertoire {
        self.0.repertoire
    }

    fn steer(&self, view: &View, ship: &Ship) -> Order {
        let own = Budget::of_a_move(view, ship.side);
        let Remit { repertoire, budget } = self.0;
        let plan = captains_plan(view, ship, repertoire);
        let best = choices(view, ship, &plan, repertoire, 1, budget.unwrap_or(&own)).pop();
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

/// Its best few moves, with a special order or without, the best first.
pub(crate) fn choices(
    view: &View,
    ship: &Ship,
    plan: &Plan,
    repertoire: Repertoire,
    count: usize,
    budget: &Budget,
) -> SmallVec<[Choice; 1]> {
    let mut threats = ThreatMap::new(view, ship, plan, repertoire, budget);
    let waits = waits_for_escorts(view, ship, plan);
    let pull = if waits { 80 } else { 2 * plan.pull() };
    let search = MoveSearch::new(view, ship, plan, pull, budget);
    // At sea a ship can hide in its own smoke.
    let still = (!view.map().is_orbit()).then(|| Choice {
        order: ensign::stand_still(view, ship),
        score: threats.of(ship.position.pose()) - search.cost_of_staying(),
    });
    let wariness = if waits { 4 * pull } else { 0 };
    let search = |threats: &ThreatMap, special, count| {
        best_moves(&search, special, count, &Exchange { view, ship, threats, wariness })
    };
    if let Some(order) = plan.special() {
        return search(&threats, Some(order), count);
    }
    let may = |order| repertoire.has(order) && view.check_maneuver(ship, Some(order)).is_ok();
    let in_action = threats.is_under_threat();
    let crossfire = (in_action && may(SpecialOrder::MakeSmoke))
        .then(|| Crossfire::around(view, ship, budget))
        .flatten();
    let mut choices =
        search(&threats, None, if crossfire.is_some() { count.max(SMOKE_COURSES) } else { count });
    let mut specials = Vec::new();
    if let Some(crossfire) = crossfire {
        let tried = choices.iter().take(SMOKE_COURSES).cloned().chain(still);
        specials.extend(crossfire.best_screen(tried, &threats));
    }
    if may(SpecialOrder::FlankSpeed) && (in_action || is_in_a_hurry(view, ship, plan)) {
        if view.class(ship.id).is_under_sail() {
            threats.suppose(SpecialOrder::FlankSpeed, ship, plan);
        }
        let price = price_of_strain(view, ship, plan, pull, &threats);
        let faster = search(&threats, Some(SpecialOrder::FlankSpeed), count.div_ceil(4));
        specials.extend(faster.into_iter().map(|it| Choice { score: it.score - price, ..it }));
    }
    if in_action && may(SpecialOrder::Evade) {
        threats.suppose(SpecialOrder::Evade, ship, plan);
        specials.extend(search(&threats, Some(SpecialOrder::Evade), count));
    }
    let forgone = if in_action && repertoire == Repertoire::Full { LATER_ORDER } else { 0 };
    choices.extend(specials.into_iter().map(|it| Choice { score: it.score - forgone, ..it }));
    choices.sort_by_key(|choice| Reverse(choice.score));
    choices.truncate(count);
    choices
}

/// With no enemy in reach, speed is worth its price only to a ship that would be late without it.
fn is_in_a_hurry(view: &View, ship: &Ship, plan: &Plan) -> bool {
    plan.intent == Task::Run && arrival(view, ship, plan).after(1) >= view.setup().round_limit
}

/// What it risks at flank speed. A ship that has somewhere to get to has most to lose by it.
fn price_of_strain(view: &View, ship: &Ship, plan: &Plan, pull: i32, threats: &ThreatMap) -> i32 {
    let class = view.class(ship.id);
    if class.is_under_sail() {
        return 1;
    }
    let odds = view.rules().orders.strain_odds();
    let harm = harm_of_hit(view, &ship.harm.model.strain(), ship)
        * (odds.sides - odds.needs).cast_signed()
        / odds.sides.cast_signed();
    // Engines that are already hurt are nearer to stopping altogether.
    let harm = if ship.condition.speed < class.speed { 3 * harm } else { harm };
    let to_go = plan.station.zone.center.unsigned_distance_to(ship.position.hex).min(40);
    let delay = if plan.intent == Task::Run { 2 * 3 * pull * to_go.cast_signed() } else { 0 };
    threats.score_of_harm(harm)
        + (i64::from(delay) * i64::from(harm) / i64::from(WHOLE_SHIP)) as i32
}

/// At the pace that it has now.
fn arrival(view: &View, ship: &Ship, plan: &Plan) -> Round {
    let to_go = plan.station.zone.center.unsigned_distance_to(ship.position.hex);
    let pace = if view.map().is_orbit() { 3 } else { ship.condition.speed.max(1) };
    view.turn().round.after(to_go.div_ceil(pace))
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
    if plan.intent != Task::Run || view.class(ship.id).is_armed() {
        return false;
    }
    let arrival = arrival(view, ship, plan).after(ROUNDS_TO_SPARE);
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
