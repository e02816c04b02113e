//! Writing a setup as a scenario file that stands alone.

use std::sync::Arc;

use ironwake_rules::{
    Class, Goal, Hex, Layer, Map, Setting, Setup, ShipId, Side, Unit, Weather, Zone,
};
use toml_edit::{Array, InlineTable, Table, value};

use super::{DEFAULT_ORDER, Scenario, VERSION, discs::write_discs};
use crate::{
    class::{ClassEntry, class_table},
    document::{column, same_name},
    rule_set::rules_table,
    start::start_keys,
    storage::file_stem_for,
};

/// With its place in the menu, if it has one.
pub(crate) fn scenario_table(scenario: &Scenario, built_in: &[ClassEntry]) -> Table {
    let mut table = setup_table(&scenario.setup, built_in);
    table.extend((scenario.order != DEFAULT_ORDER).then(|| ("order", i64::from(scenario.order))));
    table.extend(scenario.tutorial.then_some(("tutorial", true)));
    table
}

/// It names the built-in classes and carries every other. Of a ship's harm it keeps only
/// its leaks and failures.
pub(crate) fn setup_table(setup: &Setup, built_in: &[ClassEntry]) -> Table {
    let mut classes = Classes { built_in, carried: Vec::new() };
    let class_ids: Vec<_> = setup.units.iter().map(|unit| classes.id_of(&unit.class)).collect();
    let mut document = battle_table(setup, &class_ids);
    let mut carried: Table =
        (classes.carried.iter()).map(|(id, it)| (id, class_table(it))).collect();
    carried.set_implicit(true);
    document["classes"] = carried.into();
    document
}

/// All but the classes, which go by `class_ids`, one to a ship.
pub(crate) fn battle_table(setup: &Setup, class_ids: &[String]) -> Table {
    let mut document = Table::new();
    document["version"] = value(i64::from(VERSION));
    document["name"] = value(&setup.name);
    document["briefing"] = value(&setup.briefing);
    document["round_limit"] = value(i64::from(setup.round_limit.0));
    document["rules"] = rules_table(&setup.rules);
    document["map"] = map_table(&setup.map).into();
    if setup.weather != Weather::default() {
        let mut weather = Table::from_iter([("veer", i64::from(setup.weather.veer))]);
        weather["squalls"] = column(setup.weather.squalls.iter().map(zone_table));
        document["weather"] = weather.into();
    }
    for side in Side::BOTH {
        let (command, mut table) = (&setup.sides[side], Table::new());
        let fleet = setup.units.iter().zip(class_ids).filter(|(unit, _)| unit.side == side);
        table["name"] = value(&command.name);
        table["objective"] = value(&command.objective);
        table.extend(command.deploy.as_ref().map(|zone| ("deploy", zone_table(zone))));
        table["ships"] = column(fleet.map(|(unit, class)| ship_table(setup, unit, class)));
        table["goals"] = column(command.goals.iter().map(|goal| goal_table(setup, goal)));
        document[&side.to_string().to_lowercase()] = table.into();
    }
    document
}

struct Classes<'a> {
    built_in: &'a [ClassEntry],
    carried: Vec<(String, Arc<Class>)>,
}

impl Classes<'_> {
    fn all(&self) -> impl Iterator<Item = (&String, &Arc<Class>)> {
        let built_in = self.built_in.iter().map(|entry| (&entry.id, &entry.class));
        built_in.chain(self.carried.iter().map(|(id, class)| (id, class)))
    }

    fn id_of(&mut self, class: &Arc<Class>) -> String {
        if let Some((id, _)) = self.all().find(|(_, known)| *known == class) {
            return id.clone();
        }
        let id = unused_class_id(class, |id| self.all().any(|(taken, _)| same_name(taken, id)));
        self.carried.push((id.clone(), Arc::clone(class)));
        id
    }
}

pub(crate) fn unused_class_id(class: &Class, is_taken: impl Fn(&str) -> bool) -> String {
    let stem = file_stem_for(&class.name);
    let mut ids = [stem.clone()].into_iter().chain((2..u32::MAX).map(|it| format!("{stem}-{it}")));
    ids.find(|id| !is_taken(id)).unwrap_or_default()
}

fn pair(hex: Hex) -> Array {
    [hex.x, hex.y].map(i64::from).into_iter().collect()
}

fn zone_table(zone: &Zone) -> InlineTable {
    let mut table = InlineTable::from_iter([("at", pair(zone.center))]);
    table.insert("radius", i64::from(zone.radius).into());
    table.extend((zone.inner > 0).then(|| ("inner", i64::from(zone.inner))));
    table
}

fn map_table(map: &Map) -> Table {
    let (chart, mut table) = (map.chart(), Table::new());
    table["kind"] = value(if map.is_orbit() { "orbit" } else { "sea" });
    table["width"] = value(i64::from(chart.width));
    table["height"] = value(i64::from(chart.height));
    match &chart.setting {
        Setting::Sea { wind } => table["wind"] = value(wind.to_string()),
        Setting::Orbit { bodies } => {
            table["bodies"] = column(bodies.iter().map(|body| {
                let mut table = InlineTable::from_iter([("name", &body.name)]);
                table.insert("at", pair(body.center).into());
                table
                    .extend([("radius", i64::from(body.radius)), ("gravity", body.gravity.into())]);
                table
            }));
        }
    }
    write_discs(&mut table, map);
    table
}

fn ship_table(setup: &Setup, unit: &Unit, class: &String) -> InlineTable {
    let mut table = InlineTable::from_iter([("name", &unit.name), ("class", class)]);
    table.extend(unit.harm.as_ref().and_then(|it| start_keys(it).remove_entry("failures")));
    table.extend((unit.leaks() > 0).then(|| ("leaks", i64::from(unit.leaks()))));
    table.extend((unit.unready_rounds > 0).then(|| ("unready", i64::from(unit.unready_rounds))));
    let position = unit.position;
    if let Some(carrier) = unit.aboard {
        table.insert("aboard", setup.unit(carrier).name.as_str().into());
        return table;
    }
    table.insert("at", pair(position.hex).into());
    table.insert("facing", position.facing.to_string().into());
    table.extend((position.velocity != Hex::ZERO).then(|| ("velocity", pair(position.velocity))));
    table.extend((position.layer == Layer::Submerged).then_some(("submerged", true)));
    table
}

fn goal_table(setup: &Setup, goal: &Goal) -> InlineTable {
    let (kind, ships, zone, points, count): (_, Option<&Vec<ShipId>>, Option<&Zone>, _, _) =
        match goal {
            Goal::Reach { ships, zone, needed, points } => {
                ("reach", Some(ships), Some(zone), Some(points), Some(("needed", *needed)))
            }
            Goal::Destroy { ships, points } => ("destroy", Some(ships), None, Some(points), None),
            Goal::Capture { ships, points } => ("capture", Some(ships), None, Some(points), None),
            Goal::Hold { zone, points, rounds } => {
                ("hold", None, Some(zone), Some(points), rounds.map(|rounds| ("rounds", rounds)))
            }
            Goal::HoldOut => ("hold_out", None, None, None, None),
        };
    let mut table = InlineTable::from_iter([("kind", kind)]);
    let names = |ships: &Vec<ShipId>| ships.iter().map(|&id| &setup.unit(id).name).collect();
    table.extend(ships.map(names).map(|names: Array| ("ships", names)));
    table.extend(zone.into_iter().flat_map(zone_table));
    let numbers = count.into_iter().chain(points.map(|points| ("points", points.0)));
    table.extend(numbers.map(|(key, number)| (key, i64::from(number))));
    table
}
