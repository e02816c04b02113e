//! What to do next, in a sentence.

use ironwake_ai::Hint;
use ironwake_host::is_under_fire;
use ironwake_report::narration::{OrderWords, order_words, water_words};
use ironwake_rules::{Order, Phase, Refusal, Ship, SpecialOrder, View, Viewer, wording::listed};

use super::helm;
use crate::battle::hud::{
    choices::Manner,
    guns::{self, Broadside},
    scene::Scene,
    selection::Selection,
};

/// A headline, and a line of help.
pub(super) fn words(scene: &Scene, selection: &Selection) -> (String, String) {
    let (headline, help) = task(scene, selection);
    // Two players who share the screen have to be told whose turn it is.
    match scene.commander.filter(|_| scene.view.viewer() == Viewer::Table) {
        Some(side) => (format!("{}: {headline}", scene.view.setup().sides[side].name), help),
        None => (headline, help),
    }
}

fn task(scene: &Scene, selection: &Selection) -> (String, String) {
    let (view, turn) = (scene.view, scene.view.turn());
    let Some(ship) = selection.ordering(scene) else {
        let headline = match (turn.to_act, turn.phase) {
            _ if turn.verdict.is_some() => "The battle is over".into(),
            (Some(side), Phase::Move) => format!("{} moves", view.setup().sides[side].name),
            (Some(side), Phase::Deploy) => format!("{} deploys", view.setup().sides[side].name),
            (_, Phase::Fire) => "Every shot is rolled before any lands".into(),
            _ => "The damage tells".into(),
        };
        return (headline, String::new());
    };
    let name = view.name(ship.id);
    let (headline, help) = match turn.phase {
        Phase::DamageControl => {
            let water = view.water_forecast(ship).map(|it| water_words(view, ship, &it));
            return (format!("Keep {name} afloat"), water.unwrap_or_default());
        }
        _ if selection.picked.is_some() => {
            (format!("Which way will {name} face?"), "Click on that side of the hex.")
        }
        Phase::Deploy if view.check_deployment(ship, ship.position.hex).is_err() => {
            (format!("{name} stays where it is"), "Pick a ship in the zone, or begin.")
        }
        Phase::Deploy => {
            (format!("Place {name}"), "Click a hex in your zone, or begin as you stand.")
        }
        Phase::Move => return moving(view, ship, selection),
        _ if selection.plotting => (
            format!("Plot {name}'s next move"),
            "It follows this secret course as the next round opens.",
        ),
        _ => return firing(view, ship),
    };
    (headline, help.into())
}

fn moving(view: &View, ship: &Ship, selection: &Selection) -> (String, String) {
    let name = view.name(ship.id);
    let obstacle = helm::obstacle(view, ship);
    let (headline, help) = match obstacle {
        _ if ship.activity.grappled > 0 => {
            (format!("{name} is grappled"), "It lies still this round.")
        }
        _ if ship.condition.speed == 0 && (obstacle.is_some() || !ship.awaits_move()) => {
            return (format!("{name} cannot move"), ways_out(view, ship));
        }
        Some(Refusal::IntoTheWind) => {
            return (format!("{name} is head to wind"), ways_out(view, ship));
        }
        Some(refusal) => {
            return (format!("{name} is blocked"), format!("{refusal}. {}", ways_out(view, ship)));
        }
        _ if !ship.awaits_move() => {
            (format!("{name} has no move to make"), "Pick a ship that needs orders.")
        }
        _ if view.map().is_orbit() && ship.condition.speed == 0 => {
            (format!("{name} cannot burn"), "It can jump, or coast and then take a tow.")
        }
        _ if view.map().is_orbit() => {
            (format!("Burn with {name}"), "Click a lit hex: ○ is a stable orbit, and × a crash.")
        }
        _ if selection.manner == Manner::Ram => {
            (format!("Ram with {name}"), "A hex is lit if it could end there facing an enemy.")
        }
        _ => (format!("Move {name}"), "Click a lit hex, then choose a facing."),
    };
    (headline, help.into())
}

/// What a ship that cannot leave its hex can still do.
fn ways_out(view: &View, ship: &Ship) -> String {
    let is_a_rig = |order: &SpecialOrder| matches!(order, SpecialOrder::JuryRig(_));
    let could_be_towed = view.fleet(ship.side).any(|tug| match view.map().is_orbit() {
        true => ship.condition.speed == 0 && tug.condition.speed > 0,
        false => view.is_adrift(ship) && view.could_tow(tug),
    });
    let ways = [
        (!helm::warps(view, ship, None).is_empty(), "warp round"),
        (view.special_orders(ship).iter().any(is_a_rig), "try a jury rig"),
        (could_be_towed, "take a tow from a friend alongside"),
    ];
    let ways: Vec<_> = ways.into_iter().filter(|(can, _)| *can).map(|(_, way)| way).collect();
    if ways.is_empty() { "It can only stay.".into() } else { format!("It can {}.", listed(&ways)) }
}

fn firing(view: &View, ship: &Ship) -> (String, String) {
    let name = view.name(ship.id);
    match Broadside::of(view, [ship]) {
        broadside @ Broadside { aimed, bearing } if broadside.is_partial() => (
            format!("{name}: {aimed} of {bearing} guns aimed"),
            "Click an enemy to aim the rest, or fire without them.".into(),
        ),
        Broadside { aimed: 1.., .. } => (format!("{name} is aimed"), guns::salvo_words(view, ship)),
        Broadside { bearing: 1.., .. } => {
            (format!("Aim {name}"), "Click an outlined enemy.".into())
        }
        _ if is_under_fire(view, ship) && view.check_special(ship, SpecialOrder::Brace).is_ok() => {
            (
                format!("{name} has no target"),
                "It is under the enemy's guns, and could brace.".into(),
            )
        }
        _ => (format!("{name} has no target"), "Click an enemy to be told why.".into()),
    }
}

/// The adviser's reason, and the terms of any special order that it comes with.
pub(super) fn advice(view: &View, hint: &Hint) -> String {
    let special = |order: &Order| match *order {
        Order::Move { ship, ref course } | Order::Plot { ship, course: Some(ref course) } => {
            Some((ship, course.special?))
        }
        Order::Burn { ship, burn } => Some((ship, burn.special?)),
        Order::Special { ship, order } => Some((ship, order?)),
        _ => None,
    };
    let terms = hint.orders.iter().find_map(special).map(|(ship, order)| {
        let OrderWords { name, gain, price, .. } = order_words(view, view.ship(ship), order, None);
        format!(" {name} ({gain}; {price}).")
    });
    format!("{}{}", hint.reason, terms.unwrap_or_default())
}
