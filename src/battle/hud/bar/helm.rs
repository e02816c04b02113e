//! The tiles for a ship whose move is being chosen.

use ironwake_rules::{Course, Order, Refusal, Ship, SpecialOrder, Step, View};

use super::{
    special,
    tile::{Press, Tile},
};
use crate::battle::hud::{choices::Manner, opened::Submenu, selection::Selection};

pub(super) fn tiles(view: &View, ship: &Ship, selection: &Selection) -> Vec<Tile> {
    use SpecialOrder::{Evade, FlankSpeed, MakeSmoke};
    // A submerged boat's course is plotted ahead, and can carry only an order to evade.
    let maneuvers: &[_] =
        if selection.plotting { &[Evade] } else { &[Evade, FlankSpeed, MakeSmoke] };
    let mut tiles: Vec<_> =
        maneuvers.iter().map(|&order| special::tile(view, ship, selection, order)).collect();
    if !selection.plotting {
        let groups = [Submenu::JuryRig, Submenu::Tow].into_iter();
        tiles.extend(groups.filter_map(|submenu| special::group(view, ship, selection, submenu)));
    }
    if !selection.plotting && !ship.awaits_move() {
        return tiles;
    }
    for manner in Manner::open_to(view, ship) {
        let (is_on, [name, gain, price, rule]) =
            (selection.manner == manner, manner.words(view, ship));
        let press = Press::Manner(if is_on { Manner::Plain } else { manner });
        tiles.push(Tile::new(name, press).terms(gain, price).rule(rule).on_if(is_on));
    }
    if obstacle(view, ship).is_some() {
        tiles.extend(warps(view, ship, selection.special));
    }
    tiles
}

fn one_step(ship: &Ship, step: Step, special: Option<SpecialOrder>) -> Order {
    let course = Course { steps: [step].into_iter().collect(), special, ..Course::default() };
    Order::Move { ship: ship.id, course }
}

/// What keeps a ship that has its move to make from leaving its hex, at sea.
pub(super) fn obstacle(view: &View, ship: &Ship) -> Option<Refusal> {
    let refusal = view.check(ship.side, &one_step(ship, Step::Ahead, None)).err();
    refusal.filter(|_| ship.awaits_move() && !view.map().is_orbit())
}

pub(super) fn warps(view: &View, ship: &Ship, special: Option<SpecialOrder>) -> Vec<Tile> {
    let ways = [("Warp left", Step::Port, -1), ("Warp right", Step::Starboard, 1)];
    let warp = |(name, step, turn)| {
        let order = one_step(ship, step, special);
        view.check(ship.side, &order).ok()?;
        let gain = format!("faces {}", ship.position.facing.turned(turn));
        let rule = "It is hauled round by one facing, and stays in its hex.";
        Some(Tile::new(name, Press::give(order)).terms(gain, "its whole move").rule(rule))
    };
    ways.into_iter().filter_map(warp).collect()
}
