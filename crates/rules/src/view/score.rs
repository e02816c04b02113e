//! Points, and progress toward a goal. A view and the referee differ only in which ships they see.

use crate::{
    basics::{Points, ShipId, Side},
    defs::{Goal, Setup},
    state::{Standing, Turn},
    terms::{Kind, Status, Weapon},
};

pub(crate) fn score<'a>(
    setup: &'a Setup,
    turn: &Turn,
    side: Side,
    ship: impl Fn(ShipId) -> Standing<'a>,
) -> Points {
    let enemies = setup.ids().map(&ship).filter(|enemy| enemy.side != side);
    let losses = enemies
        .map(|enemy| Points(setup.unit(enemy.id).points.0 * halves_lost(setup, enemy, &ship) / 2));
    let goals = setup.sides[side].goals.iter().map(|goal| match goal {
        Goal::Reach { points, .. }
        | Goal::Destroy { points, .. }
        | Goal::Capture { points, .. }
        | Goal::Hold { points, .. } => {
            Points(points.0 * goal_progress(setup, turn, side, goal, &ship).0)
        }
        Goal::HoldOut => Points(0),
    });
    losses.chain(goals).sum()
}

/// A ship that is withdrawn or cannot fire counts as half lost, and a prize as half again.
fn halves_lost<'a>(
    setup: &'a Setup,
    ship: Standing<'a>,
    all: &impl Fn(ShipId) -> Standing<'a>,
) -> u32 {
    match ship.fate.status {
        Status::Taken => 3,
        // Nobody bails a swamped ship, so it sinks as the battle ends if not before.
        status if status.is_lost() || status == Status::Swamped => 2,
        Status::Arrived | Status::Stowed => 0,
        _ if ship.fate.is_getting_ready() => 0,
        Status::Active if !setup.unit(ship.id).class.is_armed() => 0,
        Status::Active if weapons_left(setup, ship, all).next().is_some() => 0,
        _ => 1,
    }
}

pub(crate) fn goal_progress<'a>(
    setup: &Setup,
    turn: &Turn,
    side: Side,
    goal: &Goal,
    ship: &impl Fn(ShipId) -> Standing<'a>,
) -> (u32, Option<u32>) {
    let count = |ships: &[ShipId], counts: fn(Status) -> bool| {
        ships.iter().filter(|&&id| counts(ship(id).fate.status)).count() as u32
    };
    match goal {
        Goal::Reach { ships, needed, .. } => {
            (count(ships, |it| it == Status::Arrived), Some(*needed))
        }
        Goal::Destroy { ships, .. } => (count(ships, Status::is_lost), Some(ships.len() as u32)),
        Goal::Capture { ships, .. } => {
            (count(ships, |it| it == Status::Taken), Some(ships.len() as u32))
        }
        Goal::Hold { rounds, .. } => (turn.held[side], *rounds),
        Goal::HoldOut => (turn.round.0, Some(setup.round_limit.0)),
    }
}

/// The weapons that a ship will be able to fire, now or once it is launched, rearmed or ready.
pub(crate) fn weapons_left<'a, F: Fn(ShipId) -> Standing<'a>>(
    setup: &'a Setup,
    ship: Standing<'a>,
    all: &F,
) -> impl Iterator<Item = &'a Weapon> + use<'a, F> {
    let (class, condition) = (&setup.unit(ship.id).class, ship.condition);
    let launches =
        |carrier: Standing| carrier.condition.can_launch || carrier.fate.is_getting_ready();
    let stranded = ship.activity.aboard.is_some_and(|carrier| !launches(all(carrier)));
    let has_guns =
        (condition.can_fire || condition.out_of_ammo || ship.fate.is_getting_ready()) && !stranded;
    let flies = class.kind == Kind::Aircraft && !condition.immobilized;
    let rearms = flies && setup.ids().map(all).any(|it| it.side == ship.side && launches(it));
    let mounts = class.weapons.iter().zip(&ship.activity.mounts).enumerate();
    mounts
        .filter(move |&(index, (weapon, mount))| {
            has_guns && (rearms || !mount.is_spent()) && condition.can_use(index, weapon)
        })
        .map(|(_, (weapon, _))| weapon)
}
