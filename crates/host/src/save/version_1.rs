//! Converts a version 1 battle, which held whole snapshots and an event of its own for each thing
//! that a damage model could report. Nothing else knows of that version.

use std::sync::Arc;

use ironwake_rules::{
    Audience, Damage, Department, Dice, DiceExpr, HarmEvent, Hit, Location, Order, Player,
    STEERAGE_WAY, Setup, ShipEvent, ShipId, ShipInfo, ShipSystem, Side, Throw,
    models::{
        deterioration::news as deterioration,
        failures,
        locations::{hands::Injury, news as locations, parts::Stat},
        tracks::Failure,
        vehicle,
        wounds::news as wounds,
    },
};
use serde::Deserialize;
use serde_json::{Map, Value, json};

use super::schema::{Deployment, SavedBattle, SavedEvent, SavedMoment};

#[derive(Deserialize)]
pub(super) struct Battle {
    record: Record,
    present: Snapshot,
}

#[derive(Deserialize)]
struct Record {
    rules_version: u32,
    setup: Arc<Setup>,
    seed: u64,
    players: [Player; 2],
    deployment: Snapshot,
    entries: Vec<Entry>,
    orders: Vec<Given>,
    rounds: Vec<Checkpoint>,
}

#[derive(Deserialize)]
struct Snapshot {
    ships: Vec<Ship>,
    last_seen: Vec<Option<Ship>>,
    hits: Vec<(ShipId, Hit)>,
    dice: Dice,
}

#[derive(Deserialize)]
struct Ship {
    id: ShipId,
    position: Map<String, Value>,
    fate: Map<String, Value>,
    activity: Map<String, Value>,
    harm: Map<String, Value>,
}

#[derive(Deserialize)]
struct Given {
    side: Side,
    order: Value,
    entries_before: usize,
}

#[derive(Deserialize)]
struct Checkpoint {
    snapshot: Snapshot,
    entries_before: usize,
    orders_before: usize,
}

#[derive(Deserialize)]
struct Entry {
    audience: Audience,
    event: Event,
}

#[derive(Deserialize)]
#[serde(rename_all = "snake_case")]
enum Event {
    Turn(Value),
    Changed(Box<Ship>),
    Ordered(ShipId, Value),
    Happened(ShipId, Value),
}

#[derive(Deserialize)]
#[serde(rename_all = "snake_case")]
enum ModelEvent {
    Failure(Failure),
    CrewHit { department: Department, sides: u32, face: u32, hit: u32 },
    OccupantRoll { seat: usize, face: u32, damage: Damage, down: bool },
    Immobilized,
    Glided { energy: u32 },
    Absorbed { dr: u32, hp: i64 },
    VitalWound { face: u32, modified: i32 },
    ShieldsHeld { shields: u32 },
    BattleDamage { total: u32 },
    Crippled,
    BeganDeteriorating,
    SystemLost { faces: Vec<u32>, system: ShipSystem },
    Stabilize { faces: [u32; 2], bonus: i32, dc: i32, passed: bool },
    WoundRoll { needs: u32, face: u32, again: Option<u32> },
    LocationHit { face: u32, location: Location, critical: bool },
    LocationDamaged { location: Location, detail: Option<u32>, hits: u32 },
    StatLost { stat: Stat, was: u32, now: u32 },
    HandInjured { hand: u32, face: u32, injury: Injury },
}

impl Battle {
    pub(super) fn converted(self) -> Option<SavedBattle> {
        let Record { rules_version, setup, seed, players, deployment, entries, orders, rounds } =
            self.record;
        let moment = |at: Snapshot, events, orders| SavedMoment {
            events,
            orders,
            dice: at.dice,
            hits: at.hits,
        };
        let order = |it: Given| {
            Some((
                it.entries_before,
                it.side,
                Order::deserialize(with_special_orders(it.order)).ok()?,
            ))
        };
        let event = |it: Entry| Some(it.event.converted(&setup)?.for_audience(it.audience));
        Some(SavedBattle {
            delegation: Default::default(),
            rules_version,
            seed,
            players,
            deployment: Deployment {
                ships: deployment.ships.into_iter().map(Ship::keys).collect(),
                last_seen: deployment.last_seen.into_iter().map(|it| it.map(Ship::keys)).collect(),
                dice: deployment.dice,
            },
            present: moment(self.present, entries.len(), orders.len()),
            events: entries.into_iter().map(event).collect::<Option<_>>()?,
            orders: orders.into_iter().map(order).collect::<Option<_>>()?,
            rounds: rounds
                .into_iter()
                .map(|it| moment(it.snapshot, it.entries_before, it.orders_before))
                .collect(),
            setup,
        })
    }
}

impl Ship {
    fn keys(self) -> Value {
        let special =
            (self.activity.get("evasion").is_some_and(|it| it != "steady")).then_some("evade");
        let later =
            json!({ "run": STEERAGE_WAY, "special": special, "smoke_made": 0, "grappled": 0 });
        let later = later.as_object().cloned().unwrap_or_default();
        [self.position, self.fate, self.activity, self.harm, later].into_iter().flatten().collect()
    }
}

/// Evading was a flag of a course or a burn, and boarding an order of its own.
fn with_special_orders(value: Value) -> Value {
    let Value::Object(keys) = value else { return value };
    let boarding =
        |target: &Value| if target.is_null() { Value::Null } else { json!({ "board": target }) };
    let convert = |(key, value): (String, Value)| match key.as_str() {
        "evade" => ("special".into(), json!((value == true).then_some("evade"))),
        "board" if value.is_object() => (
            "special".into(),
            json!({ "ship": value["ship"], "order": boarding(&value["target"]) }),
        ),
        "board" => ("special".into(), boarding(&value)),
        _ => (key, with_special_orders(value)),
    };
    keys.into_iter().map(convert).collect()
}

impl Event {
    /// A whole value serves as its own differences.
    fn converted(self, setup: &Setup) -> Option<SavedEvent> {
        Some(match self {
            Self::Turn(turn) => SavedEvent::Turn(turn),
            Self::Changed(ship) => SavedEvent::Ship(ship.id, ship.keys()),
            Self::Ordered(id, orders) => SavedEvent::Orders(id, with_special_orders(orders)),
            Self::Happened(id, event) => {
                let unit = setup.units.get(id.index())?;
                let ship = ShipInfo { name: &unit.name, ..unit.class.info(&setup.rules) };
                let news = ModelEvent::deserialize(&event)
                    .map(|it| ShipEvent::Harmed(it.news(&ship).into()));
                SavedEvent::Did(id, news.or_else(|_| ShipEvent::deserialize(&event)).ok()?)
            }
        })
    }
}

/// Version 1 had only the faces.
fn thrown(sides: u32, faces: &[u32]) -> Throw {
    let dice = DiceExpr::new(faces.len() as u32, sides, 0).unwrap_or_default();
    let total = faces.iter().fold(0, |sum: i32, &face| sum.saturating_add_unsigned(face));
    Throw { dice, faces: faces.into(), total }
}

impl ModelEvent {
    fn news(self, ship: &ShipInfo) -> HarmEvent {
        use ModelEvent::*;
        match self {
            Failure(it) if ship.kind.is_vehicle() => vehicle::vehicle_failure_news(ship, it),
            Failure(it) => failures::failure_news(ship, it),
            CrewHit { department, sides, face, hit } => {
                failures::crew_news(department, &thrown(sides, &[face]), hit)
            }
            OccupantRoll { seat, face, damage, down } => {
                vehicle::news::occupant_news(ship, seat, face, damage, down)
            }
            Immobilized => vehicle::news::immobilized_news(ship),
            Glided { energy } => vehicle::news::glide_news(energy),
            Absorbed { dr, hp } => wounds::absorbed_news(dr, hp),
            VitalWound { face, modified } => {
                wounds::wound_news(ship, &thrown(10, &[face]), modified)
            }
            ShieldsHeld { shields } => deterioration::shields_news(shields),
            BattleDamage { total } => deterioration::battle_damage_news(total),
            Crippled => deterioration::crippled_news(ship),
            BeganDeteriorating => deterioration::deteriorating_news(ship),
            SystemLost { faces, system } => deterioration::system_news(&faces, system),
            Stabilize { faces, bonus, dc, passed } => {
                deterioration::stabilize_news(&thrown(10, &faces), bonus, dc, passed)
            }
            WoundRoll { needs, face, again } => locations::wound_roll_news(needs, face, again),
            LocationHit { face, location, critical } => {
                locations::location_news(ship, face, location, critical)
            }
            LocationDamaged { location, detail, hits } => {
                locations::hit_count_news(location, detail, hits)
            }
            StatLost { stat, was, now } => locations::stat_news(stat, was, now),
            HandInjured { hand, face, injury } => locations::injury_news(ship, hand, face, injury),
        }
    }
}
