//! Which part to jury rig, and what that is worth.

use ironwake_rules::{Condition, Ship, SpecialOrder, Track, View};
use strum::VariantArray;

use crate::damage_control::is_swamped_within;
use crate::goals::destination;

/// A rig that holds is good for about this many rounds.
const ROUNDS_OF_USE: i32 = 2;
/// It keeps the hands at the pumps if the ship would be swamped this soon without them.
const ALARM_ROUNDS: u32 = 3;

/// A rig that gives back a ship's way or its guns comes first, so that its move can use them.
pub(crate) fn before_moving(view: &View, ship: &Ship) -> Option<SpecialOrder> {
    let (class, now) = (view.class(ship.id), &ship.condition);
    let is_running = now.speed < class.speed && destination(view, ship).is_some();
    let is_crippled = now.speed == 0 || (class.is_armed() && !now.can_fire) || is_running;
    is_crippled.then(|| best(view, ship)).flatten().map(|(_, order)| order)
}

/// With what it should gain in the rounds to come, where a round of all the ship's fire is 100.
pub(crate) fn best(view: &View, ship: &Ship) -> Option<(i32, SpecialOrder)> {
    if ship.harm.model.marks() == 0
        || ship.activity.special.is_some()
        || is_swamped_within(view, ship, ALARM_ROUNDS)
    {
        return None;
    }
    let now = fitness(view, ship, &ship.condition);
    let orders = Track::VARIANTS.iter().filter(|&&part| !ship.harm.crew.rigs.has(part));
    let gains = orders.map(|&part| {
        (fitness(view, ship, &view.rigged(ship, part)) - now, SpecialOrder::JuryRig(part))
    });
    let (gain, order) = gains.max_by_key(|&(gain, _)| gain).filter(|&(gain, _)| gain > 0)?;
    let percent = ship.harm.model.rig_odds(&view.info(ship)).percent().cast_signed();
    view.check_special(ship, order).is_ok().then_some((gain * ROUNDS_OF_USE * percent / 100, order))
}

/// What a ship in this condition is good for in a round.
fn fitness(view: &View, ship: &Ship, condition: &Condition) -> i32 {
    let class = view.class(ship.id);
    let share =
        |now: u32, whole: u32| (100 * u64::from(now) / u64::from(whole.max(1))).min(200) as i32;
    let aim = share(class.mbl.saturating_add_signed(-condition.offense_hindrance.0), class.mbl);
    let punch =
        share(condition.strength.unwrap_or(4), 4) * share(condition.shots.unwrap_or(3), 3) / 100;
    let fire = if condition.can_fire { aim * punch / 100 } else { 0 };
    let pace = if view.map().is_orbit() {
        25 * condition.thrust().min(4).cast_signed()
    } else {
        share(condition.speed, class.speed)
    };
    let way = if destination(view, ship).is_some() { 2 * pace } else { pace / 4 }
        + if condition.speed > 0 { 25 } else { 0 };
    fire + way + condition.mnv_odds().needs.cast_signed()
        - 5 * condition.turn_cost.min(10).cast_signed()
}
