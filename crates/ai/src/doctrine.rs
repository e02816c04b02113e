//! The aims of the captain and the admiral that pay off too many rounds later for a search to find them.

use ironwake_rules::{Facing, Goal, Hex, Layer, Ship, View, Zone, geometry};

use crate::{
    firepower::{Firepower, can_hurt},
    goals::destination,
    intent::{Plan, Task},
    repertoire::Repertoire,
    station::{Arrival, Station, expected_position},
};

/// The ensign's plan, unless the ship should go home.
pub(crate) fn captains_plan<'a>(view: &'a View, ship: &Ship, repertoire: Repertoire) -> Plan<'a> {
    let plan = Plan::of(view, ship, repertoire);
    if is_a_cripple(view, ship, plan.intent) {
        let center = nearest_exit(view, ship.position.hex);
        let exit = Station::fixed(Zone { center, inner: 0, radius: 0 });
        let station = Station { arrival: Arrival::OffTheMap, ..exit };
        return Plan { intent: Task::Withdraw, station, ..plan };
    }
    plan
}

/// The captain's plan, unless the ship should screen another.
pub(crate) fn admirals_plan<'a>(view: &'a View, ship: &Ship, repertoire: Repertoire) -> Plan<'a> {
    let plan = captains_plan(view, ship, repertoire);
    screen(view, ship, &plan).unwrap_or(plan)
}

/// It has lost its guns, and may not stand another hit. A side that is holding out needs every hull.
fn is_a_cripple(view: &View, ship: &Ship, intent: Task) -> bool {
    matches!(intent, Task::Ram | Task::KeepAway)
        && view.class(ship.id).is_armed()
        && !ship.condition.can_fire
        && ship.outlook.on_the_brink
        && view.hangar(ship.id).next().is_none()
        && !view.setup().sides[ship.side].goals.contains(&Goal::HoldOut)
}

fn nearest_exit(view: &View, from: Hex) -> Hex {
    let beyond = |hex: &Hex| !view.map().contains(*hex);
    (1..).find_map(|radius| from.ring(radius).find(beyond)).unwrap_or(from)
}

/// Takes on the enemy that is nearest to a ship that has to get through, from that ship's side.
fn screen<'a>(view: &'a View, ship: &Ship, plan: &Plan) -> Option<Plan<'a>> {
    if plan.intent != Task::Fight || ship.position.layer == Layer::Submerged {
        return None;
    }
    let weapons = 0..view.class(ship.id).weapons.len();
    let threats = view.fleet(ship.side.enemy()).filter(|enemy| {
        let can_be_hurt = |weapon| can_hurt(view, ship, weapon, enemy, enemy.position.layer);
        enemy.condition.can_fire && !enemy.outlook.doomed && weapons.clone().any(can_be_hurt)
    });
    let wards = view.fleet(ship.side).filter(|ward| destination(view, ward).is_some());
    let (ward, threat) = (wards.flat_map(|ward| threats.clone().map(move |it| (ward, it))))
        .min_by_key(|(ward, threat)| ward.position.range_to(&threat.position))?;
    let firepower = Firepower::of(view, ship, plan.layer, threat, 0);
    let range = firepower.favorite_range().unwrap_or(2).saturating_sub(1).max(1);
    let mut station = Station::off(view, threat, 0, 1);
    let inward = expected_position(view, ward).hex - station.zone.center;
    let way = Facing::ALL.into_iter().max_by_key(|way| geometry::dot(way.ahead(), inward))?;
    station.zone.center += way.ahead() * range.min(inward.ulength()).cast_signed();
    let (intent, layer) = (Task::Screen(ward.id), plan.layer);
    Some(Plan { intent, target: Some(threat), station, layer, firepower })
}
