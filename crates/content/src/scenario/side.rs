//! A scenario's `[blue]` and `[orange]`: their ships, and the goals that name them.

use enum_map::EnumMap;
use ironwake_rules::{Facing, Goal, Hex, Layer, Points, Position, ShipId, Side, SideSetup, Unit};

use super::map::read_zone;
use crate::{
    class::ClassScope,
    cost::points,
    document::{Table, Value, same_name, suggestion},
    limits,
    start::read_start,
};

/// Both sides, and where each ship and goal was written.
pub(super) struct Roster<'a> {
    pub(super) units: Vec<Unit>,
    pub(super) commands: EnumMap<Side, SideSetup>,
    pub(super) ships: Vec<Value<'a>>,
    pub(super) goals: EnumMap<Side, Vec<Value<'a>>>,
}

/// Every ship's name, by `ShipId`.
struct ShipNames(Vec<String>);

impl<'a> Roster<'a> {
    pub(super) fn read(
        sides: &EnumMap<Side, Option<Value<'a>>>,
        scope: &ClassScope,
    ) -> Option<Self> {
        let mut ships = Vec::new();
        let mut goals = EnumMap::<Side, Vec<Value>>::default();
        let mut commands = EnumMap::from_fn(|side: Side| {
            sides[side]?.read_table(|table| {
                let fleet = table.list("ships", limits::SHIPS_A_SIDE);
                ships.extend(fleet.into_iter().map(|ship| (side, ship)));
                goals[side] = table.list("goals", limits::GOALS_A_SIDE);
                Some(SideSetup {
                    name: (table.optional("name", Value::name))
                        .filter(|name| !name.trim().is_empty())
                        .unwrap_or_else(|| side.to_string()),
                    objective: table.optional("objective", Value::prose).unwrap_or_default(),
                    goals: Vec::new(),
                    deploy: table.optional("deploy", |zone| zone.read_table(read_zone)),
                })
            })
        });
        let name = |ship: Value| ship.peek("name").and_then(Value::as_str).map(str::to_owned);
        let names =
            ShipNames(ships.iter().map(|&(_, ship)| name(ship).unwrap_or_default()).collect());
        let units: Vec<_> = (ships.iter())
            .map(|&(side, ship)| ship.read_table(|table| read_unit(table, side, &names, scope)))
            .collect();
        for (side, command) in &mut commands {
            let read = |goal: &Value| goal.read_table(|table| read_goal(table, &names));
            let read: Vec<_> = goals[side].iter().map(read).collect();
            let goals = read.into_iter().collect::<Option<_>>();
            *command = command.take().zip(goals).map(|(it, goals)| SideSetup { goals, ..it });
        }
        let mut units: Vec<Unit> = units.into_iter().collect::<Option<_>>()?;
        for index in 0..units.len() {
            if let Some(carrier) = units[index].aboard {
                let layer = units[index].class.kind.layer();
                units[index].position = Position { layer, ..units[carrier.index()].position };
            }
        }
        let [blue, orange] = commands.into_array();
        let ships = ships.into_iter().map(|(_, ship)| ship).collect();
        Some(Self { units, commands: EnumMap::from_array([blue?, orange?]), ships, goals })
    }
}

impl ShipNames {
    fn find(&self, value: Value) -> Option<ShipId> {
        let name = value.name()?;
        ShipId::all(self.0.len()).find(|id| same_name(&self.0[id.index()], &name)).or_else(|| {
            let hint = suggestion(&name, self.0.iter().map(String::as_str));
            value.refuse(format!("no ship is named `{name}`{hint}"))
        })
    }
}

fn read_unit(table: &Table, side: Side, names: &ShipNames, scope: &ClassScope) -> Option<Unit> {
    let name = table.require("name").and_then(Value::name);
    let class = table.require("class").and_then(|class| scope.named(class));
    let aboard = table.get("aboard").map(|carrier| names.find(carrier));
    let hex = match aboard {
        Some(_) => table.optional("at", Value::hex).or(Some(Hex::ZERO)),
        None => table.require("at").and_then(Value::hex),
    };
    let facing = table.optional("facing", |it| it.choice(&Facing::ALL)).unwrap_or_default();
    let velocity = table.optional("velocity", Value::hex).unwrap_or_default();
    let harm = read_start(table, scope.rules(), class.as_deref());
    let submerged = table.optional("submerged", Value::flag).unwrap_or(false);
    let unready_rounds = table.optional("unready", |it| it.number(0..=limits::ROUNDS)).unwrap_or(0);
    let class = class?;
    let layer = if submerged { Layer::Submerged } else { class.kind.layer() };
    Some(Unit {
        name: name?,
        side,
        points: points(&class, scope.rules()),
        class,
        position: Position { hex: hex?, facing, layer, velocity },
        aboard: match aboard {
            Some(carrier) => Some(carrier?),
            None => None,
        },
        harm,
        unready_rounds,
    })
}

fn read_goal(table: &Table, names: &ShipNames) -> Option<Goal> {
    let kind = table
        .require("kind")
        .and_then(|it| it.choice(&["reach", "destroy", "capture", "hold", "hold_out"]));
    let points =
        || Points(table.optional("points", |it| it.number(0..=limits::GOAL_POINTS)).unwrap_or(0));
    let ships = || {
        let ships = table.require("ships")?.list(limits::SHIPS_A_SIDE)?.into_iter();
        ships
            .map(|ship| names.find(ship))
            .collect::<Vec<_>>()
            .into_iter()
            .collect::<Option<Vec<_>>>()
    };
    match kind {
        Some("reach") => {
            let (ships, zone, points) = (ships(), read_zone(table), points());
            let needed = table.optional("needed", |it| it.number(1..=limits::SHIPS_A_SIDE as u32));
            let needed = needed.unwrap_or(ships.as_ref()?.len() as u32);
            Some(Goal::Reach { ships: ships?, zone: zone?, needed, points })
        }
        Some("destroy") => Some(Goal::Destroy { points: points(), ships: ships()? }),
        Some("capture") => Some(Goal::Capture { points: points(), ships: ships()? }),
        Some("hold") => Some(Goal::Hold {
            points: points(),
            rounds: table.optional("rounds", |rounds| rounds.number(1..=limits::ROUNDS)),
            zone: read_zone(table)?,
        }),
        Some(_) => Some(Goal::HoldOut),
        None => {
            table.excuse_the_rest();
            None
        }
    }
}
