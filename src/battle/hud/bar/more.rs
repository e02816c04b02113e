//! The tiles that save clicks, behind the More button.

use ironwake_host::consorts;
use ironwake_report::narration::count;
use ironwake_rules::{Phase, Ship};

use super::tile::{Press, Tile};
use crate::battle::hud::{intent::Intent, scene::Scene};

pub(super) fn tiles(scene: &Scene, ship: Option<&Ship>) -> Vec<Tile> {
    let overview = Tile::new("Whole map", Press::Ask(Intent::Overview))
        .terms("or the fleets", "")
        .rule("Shows the whole map, or goes back to following the fleets.");
    let for_ship = ship.into_iter().flat_map(|ship| {
        [Some(delegate(scene, ship)), delegate_the_rest(scene, ship), lead(scene, ship)]
    });
    [overview].into_iter().chain(for_ship.flatten()).chain(take_back(scene)).collect()
}

fn delegate(scene: &Scene, ship: &Ship) -> Tile {
    let is_on = scene.delegation.is_delegated(ship.id);
    Tile::new("Delegate", Press::Ask(Intent::Delegate(vec![ship.id], !is_on)))
        .terms("the AI has this ship", "")
        .rule("The AI gives this ship its orders until you take it back.")
        .on_if(is_on)
}

fn delegate_the_rest(scene: &Scene, ship: &Ship) -> Option<Tile> {
    let others = scene.view.fleet(ship.side).map(|it| it.id).filter(|&id| id != ship.id);
    let rest: Vec<_> = others.filter(|&id| !scene.delegation.is_delegated(id)).collect();
    let gain = (!rest.is_empty()).then(|| count(rest.len(), "ship", "ships"))?;
    let tile = Tile::new("Delegate the rest", Press::Ask(Intent::Delegate(rest, true)));
    Some(tile.terms(gain, "").rule("The AI gives every other ship its orders."))
}

fn lead(scene: &Scene, ship: &Ship) -> Option<Tile> {
    let (view, is_on) = (scene.view, scene.delegation.is_leading(ship.id));
    let could_lead = scene.is_in(Phase::Move) && !view.map().is_orbit();
    (could_lead && (is_on || !consorts(view, ship).is_empty())).then(|| {
        Tile::new("Lead squadron", Press::Ask(Intent::Lead(ship.id)))
            .terms("others follow it", "")
            .rule("Ships nearby fall in astern, and follow this one until you switch it off.")
            .on_if(is_on)
    })
}

/// With every ship delegated, the player would never be asked for orders again.
pub(super) fn take_back(scene: &Scene) -> Option<Tile> {
    let ships = scene.delegation.delegated();
    (!ships.is_empty() && scene.view.turn().verdict.is_none()).then(|| {
        Tile::new("Take back all", Press::Ask(Intent::Delegate(ships.to_vec(), false)))
            .terms(count(ships.len(), "ship", "ships"), "from the AI")
    })
}
