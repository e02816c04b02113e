//! When a battle is past saving, so that nobody has to play out a foregone conclusion.

use ironwake_rules::{Goal, Layer, Ship, ShipId, Side, Status, View};

use crate::firepower::can_hurt;

/// A force this many times the worth of another is more than it can hope to beat.
const HOPELESS_ODDS: u64 = 3;
/// How long a side that has had a loss goes on trying to mark an enemy that it has not.
const PATIENCE: u32 = 6;
/// Less wear than this is a scratch.
const MARKED: u32 = 20;

/// It is behind with no goal in reach, and is either outmatched or getting nowhere.
pub(crate) fn is_hopeless(view: &View, side: Side) -> bool {
    // It gives up as a round opens, before the enemy has troubled to move or aim.
    let has_moved = |ship: &Ship| {
        ship.activity.moved
            && ship.condition.speed > 0
            && ship.position.layer != Layer::Submerged
            && ship.status() == Status::Active
    };
    if view.fleet(side).any(has_moved) {
        return false;
    }
    let ships = |side| view.ships().iter().filter(move |ship| ship.side == side);
    let strength =
        |side| ships(side).filter(|it| can_fight(it)).map(|it| worth(view, it)).sum::<u64>();
    let ours = strength(side);
    let at_first: u64 = ships(side).map(|ship| full_worth(view, ship)).sum();
    let is_long_lost =
        |it: &Ship| it.status().is_lost() && it.fate.since.after(PATIENCE) < view.turn().round;
    let (is_halved, has_tried) = (2 * ours <= at_first, ships(side).any(is_long_lost));
    if !is_halved && !has_tried {
        return false;
    }
    let theirs = strength(side.enemy());
    let is_outmatched = || {
        is_halved
            && HOPELESS_ODDS * ours <= theirs
            && view.fleet(side).filter(|ship| can_fight(ship)).all(|ship| can_be_hurt(view, ship))
    };
    let gets_nowhere = || {
        ours < theirs
            && has_tried
            && ships(side.enemy()).all(|it| it.outlook.wear < MARKED && !it.status().is_out())
    };
    (is_outmatched() || gets_nowhere())
        && view.score(side) < view.score(side.enemy())
        && !has_a_goal_in_reach(view, side, ours)
}

/// Now, or once it is ready or rearmed.
fn can_fight(ship: &Ship) -> bool {
    let could_rearm = ship.condition.out_of_ammo && ship.position.layer == Layer::Air;
    !ship.status().is_out()
        && (ship.condition.can_fire || could_rearm || ship.fate.is_getting_ready())
}

fn full_worth(view: &View, ship: &Ship) -> u64 {
    200 * u64::from(view.setup().unit(ship.id).points.0)
}

/// A ship that is all but stopped is worth half.
fn worth(view: &View, ship: &Ship) -> u64 {
    full_worth(view, ship) / 200 * u64::from(200 - ship.outlook.wear.min(100))
}

/// Points say nothing of a ship that the enemy has no weapon for.
fn can_be_hurt(view: &View, ship: &Ship) -> bool {
    let layer = view.class(ship.id).kind.layer();
    view.fleet(ship.side.enemy()).any(|enemy| {
        (0..view.class(enemy.id).weapons.len())
            .any(|weapon| can_hurt(view, enemy, weapon, ship, layer))
    })
}

/// Whether it could still meet a goal of its own, or spoil one that the enemy cannot do without.
fn has_a_goal_in_reach(view: &View, side: Side, strength: u64) -> bool {
    let ships = |ids: &[ShipId]| ids.iter().map(|&id| view.ship(id)).collect::<Vec<_>>();
    let arrived =
        |ships: &[&Ship]| ships.iter().filter(|it| it.status() == Status::Arrived).count();
    let could_stop = |ships: &[&Ship], to_spare: usize| {
        let afloat = ships.iter().filter(|ship| !ship.status().is_out());
        let mut worths: Vec<_> = afloat.map(|ship| worth(view, ship)).collect();
        worths.sort_unstable();
        worths.iter().rev().skip(to_spare).sum::<u64>() < HOPELESS_ODDS * strength
    };
    let can_meet = |goal: &Goal| match goal {
        Goal::HoldOut => true,
        Goal::Reach { ships: ids, needed, .. } => {
            let is_under_way = |it: &&&Ship| {
                !it.status().is_out()
                    && (it.condition.speed > 0
                        || view.map().is_orbit()
                        || it.fate.is_getting_ready()
                        || (view.is_adrift(it) && view.fleet(side).any(|tug| view.could_tow(tug))))
            };
            let runners = ships(ids);
            arrived(&runners) + runners.iter().filter(is_under_way).count() >= *needed as usize
        }
        Goal::Destroy { ships: ids, .. } => could_stop(&ships(ids), 0),
        Goal::Capture { .. } => view.fleet(side).any(|ship| ship.condition.speed > 0),
        // A zone can be held for a last round or two by slipping past a stronger enemy.
        Goal::Hold { rounds, .. } => rounds.is_some_and(|it| it <= view.turn().held[side] + 2),
    };
    let can_spoil = |goal: &Goal| {
        let Goal::Reach { ships: ids, needed, .. } = goal else { return false };
        let runners = ships(ids);
        could_stop(&runners, (*needed as usize).saturating_sub(arrived(&runners) + 1))
    };
    let goals = |side| view.setup().sides[side].goals.iter();
    goals(side).any(can_meet) || goals(side.enemy()).any(can_spoil)
}
