//! Says in a line why some orders are good.

use ironwake_rules::{Finish, Order, Phase, Position, Ship, ShipId, SpecialOrder, Timing, View};

use crate::{
    evaluation::is_objective,
    intent::{Plan, Task},
    station::expected_position,
};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Hint {
    /// With no `Commit`. Empty if the standing orders are already the best.
    pub orders: Vec<Order>,
    pub reason: String,
}

/// Explains the first of the orders, given how the adviser plans.
pub(crate) fn reason<'a>(
    view: &'a View,
    orders: &[Order],
    plan: impl Fn(&Ship) -> Plan<'a>,
) -> String {
    let is_a_ceasefire = |order: &&Order| matches!(order, Order::Aim { target: None, .. });
    let is_special = |order: &&Order| matches!(order, Order::Special { .. });
    let order = (orders.iter().find(is_special))
        .or(orders.iter().find(|order| !is_a_ceasefire(order)))
        .or(orders.first());
    let Some((order, id)) = order.and_then(|order| Some((order, order.ship()?))) else {
        return match view.turn().phase {
            Phase::Fire | Phase::DamageControl => {
                "Your standing orders are the best: confirm them."
            }
            _ => "There is nothing to decide now.",
        }
        .into();
    };
    let (ship, name) = (view.ship(id), |id| view.name(id));
    let what = match *order {
        Order::Move { ref course, .. } | Order::Plot { course: Some(ref course), .. } => {
            let end =
                view.trace(ship, course).pop().map_or(ship.position, |pose| ship.position.at(pose));
            match course.finish {
                Finish::Ram(target) => {
                    format!("ram {}, which has more to lose by it", name(target))
                }
                Finish::Recover(carrier) => format!("land on {} to rearm", name(carrier)),
                Finish::Dive => "dive, to close unseen and out of reach of guns".into(),
                Finish::Surface => "surface, to run at full speed and take in air".into(),
                Finish::Stay if !view.map().contains(end.hex) => {
                    "withdraw, as that counts as only half a loss".into()
                }
                Finish::Stay => maneuver(view, ship, &plan(ship), &end),
            }
        }
        Order::Burn { burn, .. } if burn.jump => {
            "jump while the drive works, as that counts as only half a loss".into()
        }
        Order::Burn { burn, .. } => {
            let flight = view.flight(ship, burn.thrust);
            let end = Position { hex: flight.to, facing: burn.facing, ..ship.position };
            maneuver(view, ship, &plan(ship), &end)
        }
        Order::Aim { target: Some(target), .. } => {
            format!("fire on {}, {}", name(target), appeal(view, target))
        }
        Order::Aim { target: None, .. } => "hold fire, as the shot would be wasted".into(),
        Order::Call { .. } => "name the failure that stops its target soonest".into(),
        Order::Launch { .. } => "launch, as a craft in the hangar fires nothing".into(),
        Order::Special { order: Some(order), .. } => special(view, ship, order),
        Order::Bail { bailers: 0, .. } | Order::Patch { on: false, .. } => {
            "send its hands back to the guns, as the water can wait".into()
        }
        Order::Bail { bailers, .. } => format!("set {bailers} hands to bail, before it is swamped"),
        Order::Patch { .. } => "patch a leak, which frees a bailing team for good".into(),
        Order::Stabilize { .. } => "stabilize, to keep its systems for longer".into(),
        Order::Plot { course: None, .. }
        | Order::Special { order: None, .. }
        | Order::Deploy { .. }
        | Order::Commit
        | Order::Concede => "stay where it is".into(),
    };
    match order.special().filter(|it| it.timing() == Timing::WithMove) {
        Some(order) => format!("{} should {}, and {what}.", name(id), special(view, ship, order)),
        None => format!("{} should {what}.", name(id)),
    }
}

fn maneuver(view: &View, ship: &Ship, plan: &Plan, end: &Position) -> String {
    let what = match plan.intent {
        Task::Run if gains_ground(ship, end, plan) => {
            "run for the zone that it has to reach".into()
        }
        Task::Run => "give up ground for now, to keep a safe way to its zone".into(),
        Task::Hold => "contest the zone that the battle turns on".into(),
        Task::Rearm(carrier) => format!("return to {} to rearm", view.name(carrier)),
        Task::Board(prize) if view.map().is_orbit() => {
            format!("match velocity with {} to board it", view.name(prize))
        }
        Task::Board(prize) => format!("get alongside {} to board it", view.name(prize)),
        Task::Fetch(cripple) => format!("get alongside {} to take it in tow", view.name(cripple)),
        Task::Tow(_) => "make for the zone".into(),
        Task::KeepAway | Task::Jump => "keep out of the enemy's reach".into(),
        Task::Withdraw => "make for the edge, as withdrawing counts as only half a loss".into(),
        Task::Screen(ward) => {
            format!("screen {}, and {}", view.name(ward), engagement(view, ship, end, plan))
        }
        Task::Ram => "close to ram, having no gun left that can tell".into(),
        Task::Fight | Task::Patrol => engagement(view, ship, end, plan),
    };
    let is_in_the_way = |hex| view.map_state().torpedoes().any(|run| run.next_leg().contains(&hex));
    let dodges =
        view.draws_water(ship) && is_in_the_way(ship.position.hex) && !is_in_the_way(end.hex);
    if dodges { format!("get out of the torpedoes' way and {what}") } else { what }
}

/// The order, and what it is for.
fn special(view: &View, ship: &Ship, order: SpecialOrder) -> String {
    use SpecialOrder::*;
    match order {
        Evade => "evade, as it stands to take more than it gives".into(),
        FlankSpeed if view.class(ship.id).is_under_sail() => {
            "set full sail, for a place that is out of reach without it".into()
        }
        FlankSpeed => "go to flank speed, for a place that is worth the strain".into(),
        MakeSmoke => "make smoke, which will spoil more of their fire than of ours".into(),
        Tow(cripple) => format!("tow {}, which has to get through", view.name(cripple)),
        JuryRig(part) => {
            let (now, then) = (&ship.condition, view.rigged(ship, part));
            let gain = match () {
                () if now.speed == 0 && then.speed > 0 => "get under way again",
                () if !now.can_fire && then.can_fire => "get its guns back",
                () if then.speed > now.speed => "get some speed back",
                () => "fight better in the rounds to come",
            };
            let (name, odds) = (
                ship.harm.model.part_name(part, &view.info(ship)),
                ship.harm.model.rig_odds(&view.info(ship)),
            );
            format!("jury rig {name}, for a {}% chance to {gain}", odds.percent())
        }
        AimFor(part) => {
            let mut points =
                view.fleet(ship.side.enemy()).filter_map(|it| view.aim_point(it, part));
            let name = points.next().map_or("that part", |it| it.name);
            format!("aim for {name}, as fewer hits there will stop its target sooner")
        }
        Brace => "brace, as it stands to take more fire than it gives".into(),
        Board(target) => {
            let [wins, loses] =
                view.boarding(ship, view.ship(target)).map_or([0; 2], |it| it.chances());
            format!("board {}, with {wins}% to take it and {loses}% to be taken", view.name(target))
        }
    }
}

fn gains_ground(ship: &Ship, end: &Position, plan: &Plan) -> bool {
    let to_go = |at: &Position| at.hex.unsigned_distance_to(plan.station.zone.center);
    to_go(end) < to_go(&ship.position)
}

fn engagement(view: &View, ship: &Ship, end: &Position, plan: &Plan) -> String {
    let bearing = |ship: &Ship, from: &Position, target: &Ship| {
        let weapons = 0..view.class(ship.id).weapons.len();
        let bears = |&weapon: &usize| {
            view.check_ready(ship, weapon).is_ok()
                && view.check_bears(ship, from, weapon, target).is_ok()
        };
        weapons.filter(bears).collect::<Vec<_>>()
    };
    let expected =
        |enemy: &Ship| Ship { position: expected_position(view, enemy), ..enemy.clone() };
    let enemies = view.fleet(ship.side.enemy()).filter(|enemy| !enemy.outlook.doomed).map(expected);
    let shots = enemies
        .map(|enemy| (bearing(ship, end, &enemy), enemy))
        .filter(|(guns, _)| !guns.is_empty());
    let Some((guns, enemy)) =
        shots.max_by_key(|(guns, enemy)| (guns.len(), u32::MAX - end.range_to(&enemy.position)))
    else {
        return match plan.target {
            Some(target) if view.is_unseen(target) => {
                format!("search where {} was last seen", view.name(target.id))
            }
            _ if plan.intent == Task::Patrol => "make for the zone, which scores each round".into(),
            Some(target) => format!("work toward a firing position on {}", view.name(target.id)),
            None => "keep out of the enemy's reach".into(),
        };
    };
    let rakes = guns.iter().any(|&weapon| view.attack_from(ship, end, weapon, &enemy).hit.raking);
    let replies = bearing(&enemy, &enemy.position, &Ship { position: *end, ..ship.clone() }).len();
    let (name, guns) = (view.name(enemy.id), guns.len());
    let weapons = if guns == 1 { "1 weapon".into() } else { format!("{guns} weapons") };
    match (enemy.awaits_move(), rakes) {
        // The map's preview is of the enemy where it is, and would seem to disagree.
        (true, _) if bearing(ship, end, view.ship(enemy.id)).len() < guns => {
            format!(
                "bring {weapons} to bear on where {name} is heading, and not on where it is now"
            )
        }
        (true, _) => format!("bring {weapons} to bear on where {name} is heading"),
        (false, true) => format!("rake {name} with {weapons}, against {replies} in reply"),
        (false, false) => format!("bring {weapons} to bear on {name}, against {replies} in reply"),
    }
}

fn appeal(view: &View, target: ShipId) -> &'static str {
    match view.ship(target).outlook {
        _ if is_objective(view, target) => "which is the objective",
        outlook if outlook.on_the_brink => "which one more hit could finish",
        outlook if outlook.wear > 0 => "which is already hurt",
        _ => "where its shots will tell most",
    }
}
