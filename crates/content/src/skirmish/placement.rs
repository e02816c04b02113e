//! Where a ship can start, and on what course.

use ironwake_rules::{
    Class, Facing, Flight, FlightEnd, Hex, Kind, Layer, Map, Position, Side, Terrain,
};

/// An orbit that lasts this many rounds counts as stable.
const STABLE_ROUNDS: usize = 24;

/// How a ship would start in `hex`, or why it cannot. A submarine dives if there is the depth.
pub(super) fn position_at(
    map: &Map,
    class: &Class,
    side: Side,
    hex: Hex,
) -> Result<Position, &'static str> {
    let layer = match (class.kind, map.terrain(hex)) {
        _ if !map.contains(hex) => return Err("That is off the map."),
        (Kind::Spaceship, Terrain::Land) => return Err("That is inside a planet or a moon."),
        (kind, Terrain::Land) if kind.floats() => return Err("It cannot start on land."),
        (kind, Terrain::Open | Terrain::Shoal) if kind.is_ashore() => {
            return Err("It must start on land.");
        }
        (Kind::Submarine, Terrain::Open) => Layer::Submerged,
        (kind, _) => kind.layer(),
    };
    let toward_the_enemy = match (side, map.first_wind()) {
        (Side::Blue, Some(Facing::S | Facing::SE)) => Facing::NE,
        (Side::Blue, _) => Facing::SE,
        (Side::Orange, Some(Facing::N | Facing::NW)) => Facing::SW,
        (Side::Orange, _) => Facing::NW,
    };
    let velocity = if map.is_orbit() { orbit_through(map, hex) } else { Some(Hex::ZERO) };
    let velocity = velocity.ok_or("No stable orbit passes through that hex.")?;
    Ok(Position { hex, facing: toward_the_enemy, layer, velocity })
}

/// The velocity of the roundest stable orbit, clockwise if there is a choice.
fn orbit_through(map: &Map, hex: Hex) -> Option<Hex> {
    let center = map.bodies().first().map_or(Hex::ZERO, |body| body.center);
    let out = hex - center;
    let wobble = |velocity: Hex| {
        let track: Vec<_> =
            Flight::of(map, hex, velocity, Hex::ZERO).and_onward(map).take(STABLE_ROUNDS).collect();
        let stable = track.iter().all(|flight| flight.end == FlightEnd::Aloft);
        let strays = track
            .iter()
            .map(|flight| (flight.to - center).ulength().abs_diff(out.ulength()) + flight.debris);
        stable.then(|| {
            (out.x * velocity.y < out.y * velocity.x, strays.sum::<u32>(), velocity.ulength())
        })
    };
    let candidates = Hex::ZERO.range(3).filter_map(|velocity| Some((wobble(velocity)?, velocity)));
    candidates.min_by_key(|&(rank, _)| rank).map(|(_, velocity)| velocity)
}

/// The hexes of a side's half, nearest its anchorage first. Those with sea room come before the
/// ones between them.
pub(super) fn starting_hexes(map: &Map, side: Side) -> Vec<Hex> {
    let column = if map.is_orbit() { 6 } else { (map.chart().width / 3).min(9).cast_signed() };
    let anchorage = Hex::new(-column, column / 2);
    let mut western: Vec<_> = map.hexes().filter(|hex| hex.x < 0).collect();
    western.sort_by_key(|&hex| {
        let offset = hex - anchorage;
        let crowded = !map.is_orbit() && (offset.x % 2 != 0 || offset.y % 2 != 0);
        (crowded, offset.ulength() + 2 * offset.x.max(0).cast_unsigned(), offset.x.abs())
    });
    western.into_iter().map(|hex| if side == Side::Blue { hex } else { -hex }).collect()
}
