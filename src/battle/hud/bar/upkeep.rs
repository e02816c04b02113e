//! The tiles that keep a ship afloat and whole, in any phase.

use ironwake_report::narration::{count, to_hit, water_words};
use ironwake_rules::{Hindrance, Order, Ship, View};

use super::tile::{Press, Tile};
use crate::battle::hud::opened::Submenu;

/// Opens the [`pumps`], if there is water to fight.
pub(super) fn water(view: &View, ship: &Ship) -> Option<Tile> {
    let water = view.water_forecast(ship).filter(|_| ship.outlook.can_bail)?;
    let state = match water.swamped_in {
        Some(rounds) => format!("swamps in {rounds}"),
        None => count(ship.harm.leaks?.open, "leak", "leaks"),
    };
    let tile = Tile::new("Pumps…", Press::Open(Submenu::Pumps));
    let bailing = format!("{} bail", ship.harm.crew.bailers);
    Some(tile.terms(bailing, state).rule(format!("{}.", water_words(view, ship, &water))))
}

pub(super) fn pumps(view: &View, ship: &Ship) -> Vec<Tile> {
    let Some(water) = view.water_forecast(ship) else { return Vec::new() };
    let (crew, team) = (&ship.harm.crew, view.info(ship).team());
    let bail = |name: &str, bailers: u32| {
        let bailers = bailers.min(crew.all_fit());
        let mut after = ship.clone();
        after.harm.crew.bailers = bailers;
        // They are missed at the guns in the round after they bail.
        after.harm.crew.off_the_guns = bailers + team * u32::from(crew.patching);
        after.assess(view.class(ship.id), &view.setup().rules);
        let price = match after.condition.short_handed {
            Hindrance(0) => "guns still manned".into(),
            hindrance => format!("then {}", to_hit(hindrance)),
        };
        let gain = match view.water_forecast(&after).and_then(|water| water.swamped_in) {
            Some(rounds) => format!("{bailers}: swamps in {rounds}"),
            None => format!("{bailers}: stays afloat"),
        };
        Tile::new(name, Press::give(Order::Bail { ship: ship.id, bailers })).terms(gain, price)
    };
    let patch = Order::Patch { ship: ship.id, on: !crew.patching };
    let patch = Tile::new("Patch", Press::give(patch))
        .terms(
            format!("{}%: stops a leak", view.rules().leaks.patch_odds().percent()),
            format!("{team} hands"),
        )
        .on_if(crew.patching);
    let tiles = [
        bail("Hold it", water.bailers_to_hold).on_if(crew.bailers == water.bailers_to_hold),
        bail("More bail", crew.bailers + team),
        bail("Fewer bail", crew.bailers.saturating_sub(team)),
    ];
    tiles.into_iter().chain((ship.outlook.can_patch || crew.patching).then_some(patch)).collect()
}

/// Enough bailers to hold the water, and a patch if there are hands to spare.
pub(in crate::battle::hud) fn fight_the_water(view: &View, ship: &Ship) -> Vec<Order> {
    let Some(water) = view.water_forecast(ship) else { return Vec::new() };
    let (fit, team) = (ship.harm.crew.all_fit(), view.info(ship).team());
    let bailers = water.bailers_to_hold.max(team).min(fit);
    vec![
        Order::Bail { ship: ship.id, bailers },
        Order::Patch { ship: ship.id, on: bailers + team <= fit },
    ]
}

pub(super) fn stabilize(view: &View, ship: &Ship) -> Option<Tile> {
    let (attempt, is_on) =
        (ship.harm.model.stabilizing(&view.info(ship))?, ship.harm.crew.stabilizing);
    let order = Order::Stabilize { ship: ship.id, on: !is_on };
    let odds = format!("{}% a round", attempt.odds.percent());
    Some(
        Tile::new(attempt.label, Press::give(order))
            .terms(odds, "")
            .rule(attempt.rule)
            .on_if(is_on),
    )
}
