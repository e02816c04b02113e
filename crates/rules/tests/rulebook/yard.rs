//! Plain classes, maps and orders. Damage is fixed, so that a hit's effect is known.

use std::sync::Arc;

pub(crate) use ironwake_rules::{
    Facing::*,
    Side::*,
    models::{
        deterioration::DeteriorationTable,
        failures::FailuresTable,
        locations::{LocationsTable, parts::Stat},
        vehicle::VehicleTable,
        wounds::WoundsTable,
    },
    *,
};

pub(crate) const A: ShipId = ShipId(0);
pub(crate) const B: ShipId = ShipId(1);
pub(crate) const C: ShipId = ShipId(2);
pub(crate) const D: ShipId = ShipId(3);

/// One shot, all round, out to 3 hexes and 6 at long range.
pub(crate) fn gun(damage: u32) -> Weapon {
    Weapon::new("Gun", DiceExpr::fixed(damage).unwrap())
}

pub(crate) fn torpedo(damage: u32) -> Weapon {
    Weapon { torpedo: true, reaches: vec![Layer::Surface, Layer::Submerged], ..gun(damage) }
}

/// Speed 4, MNV 6, MBL 8, PDL 5, and a gun that deals 10.
fn armed(kind: Kind, table: DamageTable) -> Class {
    Class { speed: 4, weapons: vec![gun(10)], ..Class::new("Test", kind, table) }
}

pub(crate) fn hull(kind: Kind) -> Class {
    armed(kind, DamageTable::Failures(FailuresTable { factor: 20, dcn: 8 }))
}

pub(crate) fn cruiser() -> Class {
    hull(Kind::Ship)
}

pub(crate) fn cruiser_with(weapon: Weapon) -> Class {
    Class { weapons: vec![weapon], ..cruiser() }
}

pub(crate) fn submarine() -> Class {
    Class { weapons: vec![torpedo(10), gun(10)], ..hull(Kind::Submarine) }
}

/// Huge, with 20 and 40 crew and bailing teams of 8.
pub(crate) fn brig() -> Class {
    Class {
        powered: false,
        ..armed(Kind::Ship, DamageTable::Wounds(WoundsTable { hp: 20, dr: 10 }))
    }
}

pub(crate) fn vehicle(kind: Kind) -> Class {
    let table = VehicleTable { factor: 10, dcn: 7, occupants: 0, occupant_hp: 10, energy: 10 };
    armed(kind, DamageTable::Vehicle(table))
}

pub(crate) fn corvette() -> Class {
    let table = DeteriorationTable { capacity: 3, shields: 5, engineer: 2 };
    armed(Kind::Spaceship, DamageTable::Deterioration(table))
}

pub(crate) const FREIGHTER: LocationsTable = LocationsTable {
    armor: 4,
    reliability: 3,
    offense: 4,
    batteries: 1,
    sensors: 0,
    comms: 0,
    security: 3,
    hands: 0,
};

pub(crate) fn freighter(table: LocationsTable) -> Class {
    armed(Kind::Spaceship, DamageTable::Locations(table))
}

pub(crate) fn unit(side: Side, class: Class, at: [i32; 2], facing: Facing) -> Unit {
    Unit {
        name: class.name.clone(),
        side,
        points: Points(100),
        position: Position {
            hex: at.into(),
            facing,
            layer: class.kind.layer(),
            velocity: Hex::ZERO,
        },
        class: Arc::new(class),
        aboard: None,
        harm: None,
        unready_rounds: 0,
    }
}

/// An enemy well out of the way, so that the battle goes on.
pub(crate) fn bystander(class: Class) -> Unit {
    unit(Orange, class, [12, -6], N)
}

pub(crate) fn submerged(mut unit: Unit) -> Unit {
    unit.position.layer = Layer::Submerged;
    unit
}

pub(crate) fn moving(mut unit: Unit, velocity: [i32; 2]) -> Unit {
    unit.position.velocity = velocity.into();
    unit
}

pub(crate) fn harmed(mut unit: Unit, change: impl FnOnce(&mut Harm)) -> Unit {
    change(unit.harm.insert(Harm::fresh(&unit.class)));
    unit
}

/// The wind is from the north. The map runs 12 hexes each way from its center.
pub(crate) fn sea(terrain: &[([i32; 2], Terrain)], units: Vec<Unit>) -> Setup {
    setup(Setting::Sea { wind: N }, terrain, units)
}

pub(crate) fn void(terrain: &[([i32; 2], Terrain)], units: Vec<Unit>) -> Setup {
    setup(Setting::Orbit { bodies: Vec::new() }, terrain, units)
}

/// A planet of seven hexes at the center.
pub(crate) fn planet(units: Vec<Unit>) -> Setup {
    let body = Body { name: "Planet".into(), center: Hex::ZERO, radius: 1, gravity: 8 };
    setup(Setting::Orbit { bodies: vec![body] }, &[], units)
}

fn setup(setting: Setting, terrain: &[([i32; 2], Terrain)], units: Vec<Unit>) -> Setup {
    let terrain = terrain.iter().map(|&(at, kind)| (at.into(), kind)).collect();
    Setup {
        name: "Test".into(),
        briefing: String::new(),
        map: Map::new(Chart { width: 25, height: 25, setting, terrain }).unwrap(),
        rules: RuleSet::standard().clone(),
        round_limit: Round(30),
        weather: Default::default(),
        sides: Default::default(),
        units,
    }
}

/// `A` is a hex ahead, and `P` and `S` are turns to port and starboard.
pub(crate) fn course(steps: &str) -> Course {
    let step = |letter| match letter {
        'A' => Step::Ahead,
        'P' => Step::Port,
        _ => Step::Starboard,
    };
    Course { steps: steps.chars().map(step).collect(), ..Course::default() }
}

pub(crate) fn steer(ship: ShipId, steps: &str) -> Order {
    steer_and(ship, steps, Finish::Stay)
}

pub(crate) fn steer_and(ship: ShipId, steps: &str, finish: Finish) -> Order {
    Order::Move { ship, course: Course { finish, ..course(steps) } }
}

pub(crate) fn evade(ship: ShipId, steps: &str) -> Order {
    Order::Move { ship, course: Course { special: Some(SpecialOrder::Evade), ..course(steps) } }
}

pub(crate) fn burn(ship: ShipId, thrust: [i32; 2], facing: Facing) -> Order {
    Order::Burn { ship, burn: Burn { thrust: thrust.into(), ..Burn::coast(facing) } }
}

/// With its first weapon.
pub(crate) fn aim(ship: ShipId, target: ShipId) -> Order {
    Order::Aim { ship, weapon: 0, target: Some(target) }
}

pub(crate) fn cease_fire(ship: ShipId) -> Order {
    Order::Aim { ship, weapon: 0, target: None }
}

pub(crate) fn pose(at: [i32; 2], facing: Facing) -> Pose {
    Pose { hex: at.into(), facing }
}

pub(crate) fn tested(test: Test, sides: u32, needs: u32, face: u32) -> ShipEvent {
    ShipEvent::Tested { test, roll: Roll { odds: Odds { needs, sides }, face } }
}

pub(crate) fn became(status: Status, cause: impl Into<Option<Cause>>) -> ShipEvent {
    ShipEvent::Became { status, cause: cause.into() }
}

pub(crate) fn special(ship: ShipId, order: SpecialOrder) -> Order {
    Order::Special { ship, order: Some(order) }
}

pub(crate) fn steer_with(ship: ShipId, steps: &str, order: SpecialOrder) -> Order {
    Order::Move { ship, course: Course { special: Some(order), ..course(steps) } }
}

/// With these degrees of failure in force.
pub(crate) fn failed(unit: Unit, degrees: &[(Track, u32)]) -> Unit {
    let hit = |&(track, degrees): &(Track, u32)| Hit {
        damage: DiceExpr::fixed(20 * degrees).unwrap(),
        track: Some(track),
        internal: true,
        ..Hit::HARMLESS
    };
    let (hits, mut trials): (Vec<_>, _) = (degrees.iter().map(hit).collect(), Trials::default());
    trials.start(&unit.class, RuleSet::standard(), 1, 0..1);
    trials.round(TrialRound { hits: &hits, ..TrialRound::default() });
    Unit { harm: trials.ships().next().map(|ship| ship.harm), ..unit }
}
