//! The builder's usual goal, and keeping a scenario's own goals true through edits.

use ironwake_rules::{Goal, Hex, Points, Setup, ShipId, Terrain, Weather, Zone};

use crate::limits;

pub(super) const BRIEFING: &str =
    "Silence the enemy. Holding the middle scores each round, so waiting loses.";
pub(super) const OBJECTIVE: &str = "Silence the enemy, or hold the middle";
/// Holding the middle for this many rounds is worth as much as a fleet.
const ROUNDS_A_FLEET: u32 = 20;

/// It is the same for both sides, and its points follow what the fleets cost.
pub(super) fn hold_the_middle(setup: &Setup) -> Goal {
    let zone = match setup.map.bodies().first() {
        Some(body) => Zone { center: body.center, inner: body.radius + 1, radius: body.radius + 4 },
        None => Zone { center: Hex::ZERO, inner: 0, radius: 3 },
    };
    let cost: Points = setup.units.iter().map(|unit| unit.points).sum();
    let points = Points((cost.0 / (2 * ROUNDS_A_FLEET)).clamp(1, limits::GOAL_POINTS));
    Goal::Hold { zone, points, rounds: None }
}

pub(super) fn zone_of(goal: &mut Goal) -> Option<&mut Zone> {
    match goal {
        Goal::Reach { zone, .. } | Goal::Hold { zone, .. } => Some(zone),
        Goal::Destroy { .. } | Goal::Capture { .. } | Goal::HoldOut => None,
    }
}

/// Goals follow their ships to new numbers, and one whose ships are all gone goes too.
pub(super) fn renumber(setup: &mut Setup, new_id: impl Fn(ShipId) -> Option<ShipId>) {
    let any_is_left = |ships: &mut Vec<ShipId>| {
        *ships = ships.iter().copied().filter_map(&new_id).collect();
        !ships.is_empty()
    };
    for command in setup.sides.values_mut().filter(|command| !command.goals.is_empty()) {
        command.goals.retain_mut(|goal| match goal {
            Goal::Reach { ships, needed, .. } => {
                let is_kept = any_is_left(ships);
                *needed = (*needed).min(ships.len() as u32);
                is_kept
            }
            Goal::Destroy { ships, .. } | Goal::Capture { ships, .. } => any_is_left(ships),
            Goal::Hold { .. } | Goal::HoldOut => true,
        });
        if command.goals.is_empty() {
            command.objective.clear();
        }
    }
}

/// On a new map, a zone that is off the edge or is to be reached on land moves to open water.
pub(super) fn fit_to_map(setup: &mut Setup) {
    let map = &setup.map;
    if map.is_orbit() {
        setup.weather = Weather::default();
    }
    for goal in setup.sides.values_mut().flat_map(|command| &mut command.goals) {
        let must_be_open = matches!(goal, Goal::Reach { .. });
        let Some(zone) = zone_of(goal) else { continue };
        let from = zone.center;
        if !map.contains(from) || (must_be_open && map.terrain(from) == Terrain::Land) {
            let open = map.hexes().filter(|&hex| map.terrain(hex) == Terrain::Open);
            zone.center = open.min_by_key(|hex| hex.unsigned_distance_to(from)).unwrap_or(from);
        }
    }
}

/// On a new map, a side's zone of deployment goes with its first ship.
pub(super) fn follow_the_fleets(setup: &mut Setup) {
    for (side, command) in &mut setup.sides {
        let first = setup.units.iter().find(|unit| unit.side == side);
        if let Some(zone) = &mut command.deploy {
            zone.center = first.map_or(Hex::ZERO, |unit| unit.position.hex);
        }
    }
}
