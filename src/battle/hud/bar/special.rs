//! The special orders' tiles. The rules say which are allowed, and `narration` gives the numbers.

use std::cmp::Reverse;

use ironwake_report::narration::{OrderWords, order_words};
use ironwake_rules::{Order, Refusal, Ship, SpecialOrder, Timing, Track, View};
use strum::VariantArray;

use super::tile::{Press, Tile};
use crate::battle::hud::{opened::Submenu, selection::Selection};

/// Boarding is on the bar, with what it still takes, once an enemy is this near.
const BOARDING_IN_SIGHT: u32 = 2;

pub(super) fn tile(view: &View, ship: &Ship, selection: &Selection, order: SpecialOrder) -> Tile {
    let OrderWords { name, gain, price, rule, .. } =
        order_words(view, ship, order, mark(view, ship));
    let is_on = [selection.special, view.special(ship)].contains(&Some(order));
    let press = match order.timing() {
        Timing::WithMove => Press::Maneuver(Some(order).filter(|_| !is_on)),
        _ => Press::give(Order::Special { ship: ship.id, order: Some(order).filter(|_| !is_on) }),
    };
    // One that is still secret can be taken back, even if it could not be given again.
    let is_secret = view.orders(ship.id).special == Some(order);
    let check = if is_secret { Ok(()) } else { view.check_special(ship, order) };
    let tile = Tile::new(name, press).terms(gain, price).rule(rule).on_if(is_on);
    match (check, order.other().map(|other| view.ship(other))) {
        // The rules give one refusal for several causes. These say what the player can do about it.
        (Err(Refusal::NothingToTow), Some(other))
            if view.map().is_orbit() && other.awaits_move() =>
        {
            Tile { press: Err("That ship must coast first".into()), ..tile }
        }
        (Err(Refusal::NothingToTow | Refusal::NotAlongside), Some(other))
            if ship.position.range_to(&other.position) > 1 =>
        {
            Tile { press: Err("It must get alongside first".into()), ..tile }
        }
        _ => tile.unless(check),
    }
}

/// The enemy that an order to aim for a part is read against: its target, if it has one.
fn mark<'a>(view: &'a View, ship: &Ship) -> Option<&'a Ship> {
    let possible = view.fleet(ship.side.enemy()).flat_map(|enemy| {
        let weapons = 0..view.class(ship.id).weapons.len();
        weapons.filter_map(|weapon| view.attack(ship, weapon, enemy).ok())
    });
    let attack = view.attacks(ship.id).chain(possible).find(|attack| attack.can_be_aimed)?;
    Some(view.ship(attack.target))
}

/// Every order of a kind that names a part or a ship, allowed or not. For other submenus, none.
fn candidates(view: &View, ship: &Ship, submenu: Submenu) -> Vec<SpecialOrder> {
    let others = view.ships().iter().filter(|other| other.id != ship.id);
    let parts = Track::VARIANTS.iter().copied();
    match submenu {
        Submenu::JuryRig => parts.map(SpecialOrder::JuryRig).collect(),
        Submenu::AimFor => parts.map(SpecialOrder::AimFor).collect(),
        Submenu::Tow => {
            let is_cripple = |other: &&Ship| {
                let is_stopped = !other.fate.gone && other.condition.speed == 0;
                let is_adrift =
                    if view.map().is_orbit() { is_stopped } else { view.is_adrift(other) };
                other.side == ship.side && is_adrift
            };
            let tow = |other: &Ship| SpecialOrder::Tow(other.id);
            let is_worth_it =
                |other: &&Ship| other.is_in_play() || view.check_special(ship, tow(other)).is_ok();
            others.filter(is_cripple).filter(is_worth_it).map(tow).collect()
        }
        Submenu::Board => {
            let is_near = |other: &&Ship| {
                ship.position.range_to(&other.position) <= BOARDING_IN_SIGHT
                    && view.boarding(ship, other) != Err(Refusal::NotBoardable)
            };
            others.filter(is_near).map(|other| SpecialOrder::Board(other.id)).collect()
        }
        _ => Vec::new(),
    }
}

fn offered(view: &View, ship: &Ship, submenu: Submenu) -> Vec<SpecialOrder> {
    let mut orders = candidates(view, ship, submenu);
    let in_hand = view.orders(ship.id).special;
    orders.retain(|&order| in_hand == Some(order) || view.check_special(ship, order).is_ok());
    orders
}

/// The row that a [`group`] opens. Each tile is called by the part or the ship that it names.
pub(super) fn choices(
    view: &View,
    ship: &Ship,
    selection: &Selection,
    submenu: Submenu,
) -> Vec<Tile> {
    let choice = |order| {
        let tile = tile(view, ship, selection, order);
        let object = order_words(view, ship, order, mark(view, ship)).object;
        Tile { name: object.unwrap_or(tile.name), ..tile }
    };
    offered(view, ship, submenu).into_iter().map(choice).collect()
}

/// One tile for all the orders of a kind. It shows the terms of the one in hand, or of the first.
pub(super) fn group(
    view: &View,
    ship: &Ship,
    selection: &Selection,
    submenu: Submenu,
) -> Option<Tile> {
    let choices = choices(view, ship, selection, submenu);
    let first = || {
        let mut orders = offered(view, ship, submenu);
        // The rig that gives back the most comes first.
        orders.sort_by_key(|order| {
            let SpecialOrder::JuryRig(part) = *order else { return None };
            let then = view.rigged(ship, part);
            Some((!then.can_fire, Reverse(then.speed), then.offense_hindrance))
        });
        let order = orders.into_iter().chain(candidates(view, ship, submenu)).next()?;
        Some(tile(view, ship, selection, order))
    };
    let name = match submenu {
        Submenu::JuryRig => "Jury rig…",
        Submenu::AimFor => "Aim for…",
        // With only one ship to name, there is nothing to choose.
        _ if choices.len() <= 1 => return first(),
        Submenu::Tow => "Tow…",
        _ => "Board…",
    };
    let chosen = choices.into_iter().find(|it| it.is_on);
    let shown = chosen.map(|it| Tile { gain: it.name.clone(), ..it }).or_else(first)?;
    Some(Tile { name: name.into(), press: shown.press.map(|_| Press::Open(submenu)), ..shown })
}
