//! A scenario's `[map]`.

use ironwake_rules::{Body, Chart, Facing, Hex, Map, MapError, Setting, Weather, Zone};

use super::discs::TERRAINS;
use crate::{
    document::{Table, Value},
    limits,
};

pub fn read_map(value: Value) -> Option<Map> {
    value.read_table(|table| {
        let kind = table.optional("kind", |kind| kind.choice(&["sea", "orbit"]));
        let in_orbit = kind == Some("orbit");
        let extent = |key, usual| {
            table.optional(key, |it| it.number(Map::MIN_EXTENT..=Map::MAX_EXTENT)).unwrap_or(usual)
        };
        let (width, height) = (extent("width", 31), extent("height", 21));
        let setting = read_setting(table, in_orbit);
        let chart = Chart { width, height, setting, terrain: Vec::new() };
        let discs = TERRAINS.map(|(terrain, key, orbital)| {
            let discs = table.list(key, limits::TERRAIN_ENTRIES);
            refuse_out_of_place(table, key, orbital, in_orbit);
            let discs = discs.into_iter().filter_map(|it| Some((it, read_disc(it)?)));
            (terrain, discs.collect::<Vec<_>>())
        });
        let build = |chart| Map::new(chart).map_or_else(|it| value.refuse(it.to_string()), Some);
        let open = build(chart.clone())?;
        let mut painted = vec![None; open.capacity()];
        for (terrain, discs) in discs {
            for (value, (center, radius)) in discs {
                if !open.contains(center) {
                    value.fault(MapError::OffMap(center).to_string());
                }
                let covered = center.range(radius).filter_map(|hex| open.index(hex));
                covered.for_each(|index| painted[index] = Some(terrain));
            }
        }
        let terrain = open.hexes().filter_map(|hex| Some((hex, painted[open.index(hex)?]?)));
        build(Chart { terrain: terrain.collect(), ..chart })
    })
}

fn refuse_out_of_place(table: &Table, key: &str, orbital: bool, in_orbit: bool) {
    if let Some(value) = table.get(key).filter(|_| orbital != in_orbit) {
        let kind = if orbital { "orbit" } else { "sea" };
        value.fault(format!("`{key}` is only for a map with kind = \"{kind}\""));
    }
}

fn read_setting(table: &Table, in_orbit: bool) -> Setting {
    refuse_out_of_place(table, "wind", false, in_orbit);
    refuse_out_of_place(table, "bodies", true, in_orbit);
    if in_orbit {
        let bodies = table.list("bodies", limits::BODIES);
        Setting::Orbit { bodies: bodies.into_iter().filter_map(read_body).collect() }
    } else {
        Setting::Sea {
            wind: table.optional("wind", |it| it.choice(&Facing::ALL)).unwrap_or_default(),
        }
    }
}

fn read_body(value: Value) -> Option<Body> {
    value.read_table(|table| {
        let mut body = Body { name: "Planet".into(), center: Hex::ZERO, radius: 1, gravity: 8 };
        table.update("name", &mut body.name, Value::name);
        table.update("at", &mut body.center, Value::hex);
        table.update("radius", &mut body.radius, |it| it.number(0..=Map::MAX_BODY_RADIUS));
        table.update("gravity", &mut body.gravity, |it| it.number(0..=limits::RADIUS));
        Some(body)
    })
}

fn read_disc(value: Value) -> Option<(Hex, u32)> {
    match *value.list(usize::MAX)? {
        [q, r] => Some((Value::coordinates(q, r)?, 0)),
        [q, r, radius] => Value::coordinates(q, r).zip(radius.number(0..=limits::TERRAIN_RADIUS)),
        _ => value.must_be("a list of hexes, each [q, r] or [q, r, radius]"),
    }
}

pub(super) fn read_zone(table: &Table) -> Option<Zone> {
    let distance = |key| table.optional(key, |it| it.number(0..=limits::RADIUS));
    let (inner, radius) = (distance("inner").unwrap_or(0), distance("radius").unwrap_or(2));
    Some(Zone { center: table.require("at")?.hex()?, inner, radius })
}

/// A scenario's `[weather]`.
pub(super) fn read_weather(value: Value) -> Option<Weather> {
    value.read_table(|table| {
        let veer = table.optional("veer", |it| it.number(0..=100)).unwrap_or(0);
        let squalls = table.list("squalls", limits::SQUALLS).into_iter();
        Some(Weather { veer, squalls: squalls.filter_map(|it| it.read_table(read_zone)).collect() })
    })
}
