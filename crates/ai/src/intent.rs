//! What a ship is for this round: whom to fight, and where to be.

use ironwake_rules::{Goal, Kind, Layer, Ship, ShipId, SpecialOrder, Status, View, Zone};

use crate::{
    evaluation::{is_objective, is_to_be_captured, priority},
    firepower::{Firepower, can_hurt},
    goals::destination,
    repertoire::Repertoire,
    station::{Arrival, Station, held_on},
    towing,
};

/// A carrier or a helpless ship keeps this many hexes from the enemy.
const STAND_OFF: u32 = 9;
/// A submarine dives when an enemy is this near.
const DIVING_RANGE: u32 = 11;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Task {
    Fight,
    /// It has no gun left for its target, but it has a bow.
    Ram,
    /// For the zone that it has to reach.
    Run,
    /// A zone that wins the battle for whoever holds it.
    Hold,
    /// A zone that only scores, so it is where to fight and no more.
    Patrol,
    /// Between its target and a ship that has to get through.
    Screen(ShipId),
    Rearm(ShipId),
    Board(ShipId),
    /// A ship that has to get through and cannot move: first to its side, and then with it in tow.
    Fetch(ShipId),
    Tow(ShipId),
    KeepAway,
    Jump,
    /// Off the map, which is only half a loss.
    Withdraw,
}

pub(crate) struct Plan<'a> {
    pub(crate) intent: Task,
    pub(crate) target: Option<&'a Ship>,
    pub(crate) station: Station,
    /// Where it means to end its move. Only a submarine has a choice.
    pub(crate) layer: Layer,
    /// Against its target.
    pub(crate) firepower: Firepower,
}

impl<'a> Plan<'a> {
    pub(crate) fn of(view: &'a View, ship: &Ship, repertoire: Repertoire) -> Self {
        let target = target(view, ship);
        let layer = layer(view, ship, target);
        // A submerged boat plots a round ahead.
        let rounds_on = u32::from(ship.position.layer == Layer::Submerged);
        let firepower = target
            .map(|target| Firepower::of(view, ship, layer, target, rounds_on))
            .unwrap_or_default();
        let errand = (repertoire == Repertoire::Full)
            .then(|| errand(view, ship, target, &firepower))
            .flatten();
        let (intent, station) =
            errand.unwrap_or_else(|| orders_in_brief(view, ship, target, &firepower));
        let layer = if intent == Task::Hold { view.class(ship.id).kind.layer() } else { layer };
        Self { intent, target, station, layer, firepower }
    }

    /// The special order that its move has to have.
    pub(crate) fn special(&self) -> Option<SpecialOrder> {
        if let Task::Tow(cripple) = self.intent { Some(SpecialOrder::Tow(cripple)) } else { None }
    }

    /// What a third of a hex off station costs, where all its guns bearing are worth 1,000.
    pub(crate) fn pull(&self) -> i32 {
        match self.intent {
            Task::Fight | Task::Patrol => 25,
            Task::Screen(_) => 40,
            Task::Ram | Task::KeepAway | Task::Jump => 60,
            Task::Board(_) | Task::Fetch(_) | Task::Hold => 200,
            Task::Run | Task::Tow(_) | Task::Rearm(_) | Task::Withdraw => 300,
        }
    }
}

/// A tow or a boarding, which only a special order can see through.
fn errand(
    view: &View,
    ship: &Ship,
    target: Option<&Ship>,
    firepower: &Firepower,
) -> Option<(Task, Station)> {
    if destination(view, ship).is_some() {
        return None;
    }
    let alongside = |other: &Ship| Station {
        arrival: Arrival::InZone,
        ..Station::off(view, other, u32::from(!view.map().is_orbit()), 1)
    };
    if let Some((cripple, zone)) = towing::charge(view, ship) {
        let can_tow = view.check_maneuver(ship, Some(SpecialOrder::Tow(cripple.id))).is_ok();
        // The tow ends a hex astern, so the tug has to go a hex farther in.
        let zone = Zone { inner: 0, radius: zone.radius.saturating_sub(1), ..zone };
        return Some(match can_tow {
            true => (Task::Tow(cripple.id), Station::fixed(zone)),
            false => (Task::Fetch(cripple.id), alongside(cripple)),
        });
    }
    let is_engaged = || is_engaged(ship, target, firepower);
    let prize = ship_to_cut_out(view, ship)
        .or_else(|| prize(view, ship).filter(|_| !is_engaged() && !is_beaten(view, ship)))?;
    Some((Task::Board(prize.id), alongside(prize)))
}

fn is_engaged(ship: &Ship, target: Option<&Ship>, firepower: &Firepower) -> bool {
    target.is_some_and(|it| {
        it.condition.can_fire && it.position.range_to(&ship.position) <= firepower.range
    })
}

/// The nearest that its side has to capture, if its crew would be more likely to win than to lose.
fn ship_to_cut_out<'a>(view: &'a View, ship: &Ship) -> Option<&'a Ship> {
    let goals = view.setup().sides[ship.side].goals.iter();
    let ships = goals.filter(|goal| matches!(goal, Goal::Capture { .. })).flat_map(Goal::ships);
    let is_worth_a_try = |it: &&Ship| {
        view.boarding_alongside(ship, it)
            .map(|it| it.chances())
            .is_ok_and(|[wins, loses]| wins >= loses)
    };
    nearest(ship, ships.map(|&id| view.ship(id)).filter(is_worth_a_try))
}

fn orders_in_brief(
    view: &View,
    ship: &Ship,
    target: Option<&Ship>,
    firepower: &Firepower,
) -> (Task, Station) {
    let class = view.class(ship.id);
    let here = Station::fixed(Zone { center: ship.position.hex, inner: 0, radius: STAND_OFF });
    let keep_away = || {
        let threat =
            nearest(ship, view.fleet(ship.side.enemy()).filter(|it| it.condition.can_fire));
        let station = threat.map_or(here, |it| Station::off(view, it, STAND_OFF, STAND_OFF + 3));
        Station { arrival: Arrival::Anywhere, ..station }
    };
    if let Some(zone) = destination(view, ship) {
        return (Task::Run, Station::fixed(zone));
    }
    if is_beaten(view, ship) {
        return (Task::Jump, here);
    }
    if let Some(carrier) = carrier_to_rearm_on(view, ship, target) {
        return (Task::Rearm(carrier.id), Station::off(view, carrier, 0, 0));
    }

    let zone =
        contested_zone(view, ship).filter(|_| ship.condition.can_fire && !class.kind.is_ashore());
    // An enemy that cannot move will never come to the zone.
    let must_be_sought = |it: &Ship| is_objective(view, it.id) || it.condition.speed == 0;
    if let Some((intent, zone)) = zone
        && (intent == Task::Hold || !target.is_some_and(must_be_sought))
    {
        // A zone that only scores is not worth breaking off a fight to find the way to.
        let is_in_sight =
            |it: &Ship| view.map().is_clear_between(ship.position.hex, it.position.hex);
        let stays = intent == Task::Patrol
            && is_engaged(ship, target, firepower)
            && target.is_some_and(is_in_sight);
        let arrival = if stays { Arrival::Anywhere } else { Arrival::InZone };
        return (intent, Station { arrival, ..Station::fixed(zone) });
    }
    let flies_a_wing = class.hangar > 0
        && ship.condition.can_launch
        && view.ships().iter().any(|craft| {
            let is_carried = view.setup().unit(craft.id).aboard == Some(ship.id);
            is_carried
                && (craft.condition.can_fire || craft.condition.out_of_ammo)
                && !craft.status().is_out()
        });
    match target {
        Some(target) if !flies_a_wing => {
            let range = firepower.favorite_range().unwrap_or(3);
            // Lookouts see a boat only from close by.
            let range = if view.is_unseen(target) { class.lookout.min(range) } else { range };
            let mut station = Station::off(view, target, range.saturating_sub(1), range);
            if ship.position.layer == Layer::Submerged {
                // Its plot is run next round, and it is too slow to win a stern chase.
                station.zone.center = held_on(view, target).hex;
            }
            (Task::Fight, station)
        }
        _ if class.kind.floats()
            && class.is_armed()
            && class.hangar == 0
            && !is_objective(view, ship.id) =>
        {
            let afloat =
                |it: &&Ship| view.class(it.id).kind.floats() && it.position.layer == Layer::Surface;
            let target = nearest(
                ship,
                view.fleet(ship.side.enemy()).filter(afloat).filter(|it| it.condition.can_fire),
            );
            target.map_or_else(
                || (Task::KeepAway, keep_away()),
                |it| (Task::Ram, Station::off(view, it, 2, 3)),
            )
        }
        _ => (Task::KeepAway, keep_away()),
    }
}

fn nearest<'a>(ship: &Ship, others: impl Iterator<Item = &'a Ship>) -> Option<&'a Ship> {
    others.min_by_key(|other| other.position.range_to(&ship.position))
}

/// The enemy that matters most for how near it is, among those that it could hurt.
fn target<'a>(view: &'a View, ship: &Ship) -> Option<&'a Ship> {
    let weapons = 0..view.class(ship.id).weapons.len();
    let enemies = view.fleet(ship.side.enemy()).filter(|enemy| !is_to_be_captured(view, enemy));
    let rated = enemies.filter_map(|enemy| {
        let hurts_on =
            |layer| weapons.clone().any(|weapon| can_hurt(view, ship, weapon, enemy, layer));
        let readiness = if hurts_on(enemy.position.layer) {
            if view.is_unseen(enemy) { 2 } else { 4 }
        } else {
            hurts_on(view.class(enemy.id).kind.layer()).then_some(1)?
        };
        let is_a_gnat = view.class(enemy.id).kind == Kind::Aircraft
            && view.class(ship.id).kind != Kind::Aircraft;
        let range =
            enemy.position.range_to(&ship.position).cast_signed() + if is_a_gnat { 12 } else { 0 };
        Some((enemy, readiness * 100 * (1 + priority(view, enemy)) / (4 + range)))
    });
    rated.max_by_key(|&(_, rating)| rating).map(|(enemy, _)| enemy)
}

fn layer(view: &View, ship: &Ship, target: Option<&Ship>) -> Layer {
    let (class, now) = (view.class(ship.id), ship.position.layer);
    if class.kind != Kind::Submarine {
        return now;
    }
    let mut mounts = class.weapons.iter().zip(&ship.activity.mounts);
    let has_torpedoes = mounts.any(|(weapon, mount)| weapon.torpedo && !mount.is_spent());
    let in_danger = view.fleet(ship.side.enemy()).any(|enemy| {
        enemy.condition.can_fire && enemy.position.range_to(&ship.position) <= DIVING_RANGE
    });
    let has_air = now == Layer::Submerged || ship.activity.air >= 2;
    if in_danger && has_air && (has_torpedoes || target.is_none()) {
        Layer::Submerged
    } else {
        Layer::Surface
    }
}

fn contested_zone(view: &View, ship: &Ship) -> Option<(Task, Zone)> {
    let goals = view.setup().sides.values().flat_map(|command| &command.goals);
    let zones = goals.filter_map(|goal| match *goal {
        Goal::Hold { zone, rounds: Some(_), .. } => Some((Task::Hold, zone)),
        Goal::Hold { zone, .. } => Some((Task::Patrol, zone)),
        _ => None,
    });
    zones.min_by_key(|&(intent, zone)| {
        (intent != Task::Hold, zone.center.unsigned_distance_to(ship.position.hex))
    })
}

/// A ship that jumps is only half lost, which is better once it has little left to fight with.
fn is_beaten(view: &View, ship: &Ship) -> bool {
    let others_fight_on =
        || view.fleet(ship.side).any(|other| other.id != ship.id && other.condition.can_fire);
    ship.outlook.can_jump
        && ship.outlook.fading
        && (!ship.condition.can_fire || (ship.outlook.wear >= 75 && others_fight_on()))
}

fn carrier_to_rearm_on<'a>(view: &'a View, ship: &Ship, target: Option<&Ship>) -> Option<&'a Ship> {
    let class = view.class(ship.id);
    let mounts = class.weapons.iter().zip(&ship.activity.mounts);
    let heaviest = mounts.max_by_key(|(weapon, _)| weapon.damage.twice_mean() * weapon.shots);
    let is_empty = heaviest.is_some_and(|(_, mount)| mount.is_spent())
        || (target.is_none() && ship.activity.mounts.iter().any(|mount| mount.is_spent()));
    let decks = view.fleet(ship.side).filter(|carrier| carrier.condition.can_launch);
    (class.kind == Kind::Aircraft && is_empty && !ship.condition.immobilized)
        .then(|| nearest(ship, decks))?
}

/// A hulk near enough to be worth going alongside.
fn prize<'a>(view: &'a View, ship: &Ship) -> Option<&'a Ship> {
    if !view.map().is_orbit() {
        return None;
    }
    let hulks = view
        .ships()
        .iter()
        .filter(|it| it.side != ship.side && it.status() == Status::DeadInWater && !it.fate.gone);
    nearest(ship, hulks).filter(|hulk| hulk.position.range_to(&ship.position) <= 5)
}
