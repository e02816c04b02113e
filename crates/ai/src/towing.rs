//! Which ship goes back for one that has to get through and cannot move.

use ironwake_rules::{Goal, Ship, Status, View, Zone};

use crate::goals::destination;

/// The cripple that a ship should tow, and where to, if its side's goal hangs on that.
pub(crate) fn charge<'a>(view: &'a View, ship: &Ship) -> Option<(&'a Ship, Zone)> {
    view.setup().sides[ship.side].goals.iter().find_map(|goal| {
        let Goal::Reach { ships, zone, needed, .. } = goal else { return None };
        let runners = ships.iter().map(|&id| view.ship(id));
        let will_arrive = |it: &&Ship| {
            it.status() == Status::Arrived || (it.is_in_play() && it.condition.speed > 0)
        };
        let wanted = (*needed as usize).checked_sub(runners.clone().filter(will_arrive).count())?;
        let mut cripples = runners.filter(|it| view.is_adrift(it)).take(wanted);
        cripples
            .find(|it| tug_for(view, it).is_some_and(|tug| tug.id == ship.id))
            .map(|it| (it, *zone))
    })
}

/// The nearest that can tow it. One that has no guns to lose goes first.
fn tug_for<'a>(view: &'a View, cripple: &Ship) -> Option<&'a Ship> {
    let is_free = |it: &&Ship| view.could_tow(it) && destination(view, it).is_none();
    view.fleet(cripple.side).filter(is_free).min_by_key(|it| {
        it.position.range_to(&cripple.position) + if it.condition.can_fire { 4 } else { 0 }
    })
}
