//! Bailing and patching. Both take hands off the guns, so they wait until the water matters.

use ironwake_rules::{Order, Ship, View};

/// The crew turns to when, left alone, the ship would be swamped within this many rounds.
const ALARM_ROUNDS: u32 = 4;

pub(crate) fn give_orders(view: &View, ship: &Ship, orders: &mut Vec<Order>) {
    let (id, crew) = (ship.id, &ship.harm.crew);
    if ship.outlook.can_stabilize && !crew.stabilizing {
        orders.push(Order::Stabilize { ship: id, on: true });
    }
    let Some(leaks) = ship.harm.leaks.filter(|_| ship.outlook.can_bail) else { return };
    let all_hands = is_swamped_within(view, ship, ALARM_ROUNDS) || !ship.condition.can_fire;
    let patching = ship.outlook.can_patch && all_hands;
    let bailers =
        if all_hands { leaks.bailers_to_hold(&view.info(ship)).min(crew.all_fit()) } else { 0 };
    if patching != crew.patching {
        orders.push(Order::Patch { ship: id, on: patching });
    }
    if bailers != crew.bailers {
        orders.push(Order::Bail { ship: id, bailers });
    }
}

/// Whether so many rounds of its leaks would swamp the ship, if nobody bailed or patched.
pub(crate) fn is_swamped_within(view: &View, ship: &Ship, rounds: u32) -> bool {
    let Some(leaks) = ship.harm.leaks else { return false };
    let inflow = leaks.open.saturating_mul(view.setup().rules.round_minutes).saturating_mul(rounds);
    leaks.water.0.saturating_add(inflow) >= view.info(ship).water_limit().0
}
