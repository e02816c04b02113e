//! A fair fight between any two small fleets.

use std::sync::Arc;

use ironwake_content::{document::same_name, points};
use ironwake_rules::{
    Body, Chart, Class, Facing, Flight, Hex, Kind, Map, Position, Round, RuleSet, Setting, Setup,
    Side, SideSetup, Terrain, Unit,
};

/// Ships abreast in one rank.
const RANK: usize = 7;
const MOST_SHIPS: usize = 4 * RANK;

/// Open sea with the wind on both beams, or opposite sides of one orbit. `None` if a fleet is empty
/// or above 28 ships, or if spaceships would meet anything else.
pub fn duel_setup(
    blue: &[Arc<Class>],
    orange: &[Arc<Class>],
    rules: &Arc<RuleSet>,
) -> Option<Arc<Setup>> {
    let in_orbit = blue.first()?.kind == Kind::Spaceship;
    let belongs = |class: &Arc<Class>| (class.kind == Kind::Spaceship) == in_orbit;
    if ![blue, orange]
        .iter()
        .all(|fleet| (1..=MOST_SHIPS).contains(&fleet.len()) && fleet.iter().all(belongs))
    {
        return None;
    }
    let planet = Body { name: "Planet".into(), center: Hex::ZERO, radius: 1, gravity: 8 };
    let setting = if in_orbit {
        Setting::Orbit { bodies: vec![planet] }
    } else {
        Setting::Sea { wind: Facing::N }
    };
    let mut chart = Chart { width: 31, height: 25, setting, terrain: Vec::new() };
    let open = Map::new(chart.clone()).ok()?;
    let mut units = Vec::new();
    for (side, fleet) in Side::BOTH.into_iter().zip([blue, orange]) {
        for (place, class) in fleet.iter().enumerate() {
            let position = if in_orbit {
                in_orbit_at(&open, side, place)?
            } else {
                at_sea(class, side, place)
            };
            if class.kind.is_ashore() {
                chart.terrain.push((position.hex, Terrain::Land));
            }
            units.push(Unit {
                name: if blue.len() + orange.len() == 2
                    && !same_name(&blue[0].name, &orange[0].name)
                {
                    class.name.clone()
                } else {
                    format!("{} {}", class.name, units.len() + 1)
                },
                side,
                class: Arc::clone(class),
                points: points(class, rules),
                position: Position { layer: class.kind.layer(), ..position },
                aboard: None,
                harm: None,
                unready_rounds: 0,
            });
        }
    }
    let command = |side: Side| SideSetup {
        name: side.to_string(),
        objective: "Silence the enemy.".into(),
        ..SideSetup::default()
    };
    Some(Arc::new(Setup {
        name: "Duel".into(),
        briefing: "Two fleets meet on equal terms.".into(),
        map: Map::new(chart).ok()?,
        rules: Arc::clone(rules),
        round_limit: Round(30),
        weather: Default::default(),
        sides: Side::BOTH.into_iter().map(|side| (side, command(side))).collect(),
        units,
    }))
}

/// Orange mirrors Blue across the wind. What stands ashore gets an islet within range of the other's.
fn at_sea(class: &Class, side: Side, place: usize) -> Position {
    let (rank, file) = ((place / RANK) as i32, (place % RANK) as i32);
    let row = (file + 1) / 2 * if file % 2 == 0 { 2 } else { -2 };
    let column = rank + if class.kind.is_ashore() { 2 } else { 6 };
    let (hex, facing) = match side {
        Side::Blue => (Hex::new(-column, row + column - column / 2), Facing::SE),
        Side::Orange => (Hex::new(column, row - column / 2), Facing::SW),
    };
    Position { hex, facing, ..Position::default() }
}

/// Blue is strung along a quarter of a stable orbit, and Orange along the opposite quarter.
fn in_orbit_at(map: &Map, side: Side, place: usize) -> Option<Position> {
    let first = Flight::of(map, Hex::new(5, 0), Hex::new(-1, 3), Hex::ZERO);
    let Flight { to, velocity, .. } = first.and_onward(map).nth(place % 3)?;
    let (sign, facing) = if side == Side::Blue { (1, Facing::NW) } else { (-1, Facing::SE) };
    Some(Position { hex: to * sign, velocity: velocity * sign, facing, ..Position::default() })
}
