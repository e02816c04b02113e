//! Adding, removing and deploying a setup's units. A `ShipId` is a place in the roster, so goals
//! and hangars are renumbered along with it.

use ironwake_rules::{Class, Hex, Kind, Position, Setup, ShipId, Side, Size, Terrain, Unit};

use super::{
    goals,
    placement::{position_at, starting_hexes},
};
use crate::{document::same_name, limits};

/// Where a unit waits while it has no place, so that it is in no other's way.
pub(super) const NOWHERE: Hex = Hex::new(limits::COORDINATE, limits::COORDINATE);
pub(super) const LEFT_OUT: &str = "Some units have no place on this map, and were left out.";

pub(super) fn is_craft(class: &Class) -> bool {
    class.kind == Kind::Aircraft || (class.kind, class.size) == (Kind::Spaceship, Size::Medium)
}

pub(super) fn suits_map(setup: &Setup, class: &Class) -> bool {
    (class.kind == Kind::Spaceship) == setup.map.is_orbit()
}

pub(super) fn is_vacant(setup: &Setup, hex: Hex) -> bool {
    setup.units.iter().all(|unit| unit.aboard.is_some() || unit.position.hex != hex)
}

/// The class's name, with a number if a ship has that.
pub(super) fn unused_name(setup: &Setup, class: &Class) -> String {
    let stem: String = class.name.chars().take(limits::NAME_LENGTH - 4).collect();
    let numbered = (2..=2 * limits::SHIPS_A_SIDE).map(|number| format!("{stem} {number}"));
    let is_free = |name: &String| setup.units.iter().all(|unit| !same_name(&unit.name, name));
    [stem.clone()].into_iter().chain(numbered).find(is_free).unwrap_or_default()
}

pub(super) fn free_position(
    setup: &Setup,
    side: Side,
    class: &Class,
) -> Result<Position, &'static str> {
    if !suits_map(setup, class) {
        return Err("Spaceships fight in orbit, and everything else at sea.");
    }
    let is_clear = |&hex: &Hex| {
        !matches!(setup.map.terrain(hex), Terrain::Shoal | Terrain::Debris) && is_vacant(setup, hex)
    };
    let mut free = starting_hexes(&setup.map, side).into_iter().filter(is_clear);
    free.find_map(|hex| position_at(&setup.map, class, side, hex).ok()).ok_or(
        match class.kind.is_ashore() {
            true => "That side's half of the map has no free land for it.",
            false => "That side's half of the map has no room for it.",
        },
    )
}

/// Blue's ships come first, as they do in a file, so that a saved skirmish is the same battle.
pub(super) fn insert(setup: &mut Setup, unit: Unit) -> ShipId {
    let index = setup.units.partition_point(|other| other.side as u8 <= unit.side as u8);
    renumber(setup, |id| Some(ShipId(id.0 + u16::from(id.index() >= index))));
    setup.units.insert(index, unit);
    ShipId(index as u16)
}

/// Craft that were aboard them are housed elsewhere. It is an error that one was left out.
pub(super) fn remove(setup: &mut Setup, gone: &[ShipId]) -> Result<(), &'static str> {
    let kept: Vec<_> = setup.ids().filter(|id| !gone.contains(id)).collect();
    let new_id = |id: ShipId| kept.binary_search(&id).ok().map(|index| ShipId(index as u16));
    let is_stranded = |id: &ShipId| setup.unit(*id).aboard.is_some_and(|it| gone.contains(&it));
    let stranded: Vec<_> = kept.iter().copied().filter(is_stranded).filter_map(new_id).collect();
    setup.units = kept.iter().map(|&id| setup.unit(id).clone()).collect();
    renumber(setup, new_id);
    rehouse(setup, &stranded)
}

fn renumber(setup: &mut Setup, new_id: impl Fn(ShipId) -> Option<ShipId>) {
    setup.units.iter_mut().for_each(|unit| unit.aboard = unit.aboard.and_then(&new_id));
    goals::renumber(setup, new_id);
}

/// Puts each in a hangar if it is a craft and there is room, and else on the map.
pub(super) fn rehouse(setup: &mut Setup, ids: &[ShipId]) -> Result<(), &'static str> {
    ids.iter().for_each(|id| setup.units[id.index()].aboard = None);
    let outside: Vec<_> = ids.iter().copied().filter(|&id| !stow(setup, id)).collect();
    deploy(setup, &outside)
}

/// Gives each a free hex, and leaves out any that finds none.
pub(super) fn deploy(setup: &mut Setup, ids: &[ShipId]) -> Result<(), &'static str> {
    ids.iter().for_each(|id| setup.units[id.index()].position.hex = NOWHERE);
    let mut homeless = Vec::new();
    for &id in ids {
        match free_position(setup, setup.unit(id).side, &setup.unit(id).class) {
            Ok(position) => setup.units[id.index()].position = position,
            Err(_) => homeless.push(id),
        }
    }
    if homeless.is_empty() { Ok(()) } else { remove(setup, &homeless).and(Err(LEFT_OUT)) }
}

/// Returns whether it is a craft that found room in one of its side's hangars.
pub(super) fn stow(setup: &mut Setup, id: ShipId) -> bool {
    let craft = setup.unit(id);
    let has_room = |&carrier: &ShipId| {
        let Unit { side, class, aboard, .. } = setup.unit(carrier);
        let is_carrier = *side == craft.side && aboard.is_none() && !is_craft(class);
        is_carrier && stowed_in(setup, carrier).count() < class.hangar as usize
    };
    let fits = is_craft(&craft.class)
        && suits_map(setup, &craft.class)
        && stowed_in(setup, id).next().is_none();
    let carrier = setup.ids().take_while(|_| fits).find(has_room);
    setup.units[id.index()].aboard = carrier;
    carrier.is_some()
}

pub(super) fn stowed_in(setup: &Setup, carrier: ShipId) -> impl Iterator<Item = ShipId> {
    setup.ids().filter(move |&id| setup.unit(id).aboard == Some(carrier))
}
