//! Picking a ship or a zone on the map, and moving it by a click or a drag.

use bevy::math::Vec2;
use bevy_egui::egui::{CursorIcon, Stroke};
use ironwake_content::MapDisc;
use ironwake_rules::{Hex, Setup, ShipId, Zone};

use super::{
    Pointer,
    ships::{paint_reach, paint_unit},
};
use crate::{
    battle::world::Pen,
    screens::skirmish::{
        controls::{Controls, Page},
        draft::Draft,
        edit::Edit,
    },
    ui::{
        grid,
        theme::{Veil, palette},
    },
};

#[derive(Clone, Copy, PartialEq)]
enum Thing {
    Ship(ShipId),
    Mark(MapDisc, Zone),
}

/// A zone is held by its center, and a planet anywhere. What is already picked comes first.
fn thing_at(draft: &Draft, hex: Hex) -> Option<Thing> {
    let setup = draft.setup();
    let is_there =
        |&id: &ShipId| setup.unit(id).aboard.is_none() && setup.unit(id).position.hex == hex;
    let holds = |&(mark, zone): &(MapDisc, Zone)| {
        zone.center == hex || (matches!(mark, MapDisc::Body(_)) && zone.contains(hex))
    };
    let marks: Vec<_> = MapDisc::all(setup).into_iter().filter(holds).collect();
    let thing = |&(mark, zone): &(MapDisc, Zone)| Thing::Mark(mark, zone);
    let picked = marks.iter().find(|it| draft.picked == Some(it.0)).map(thing);
    picked.or(setup.ids().find(is_there).map(Thing::Ship)).or(marks.first().map(thing))
}

/// The enemy's goal that is the same as this one. The two are shown as one, and move as one.
fn twin(setup: &Setup, mark: MapDisc) -> Option<MapDisc> {
    let MapDisc::Goal(side, index) = mark else { return None };
    let theirs = setup.sides[side.enemy()].goals.iter();
    let is_same = |(_, goal): &(usize, _)| *goal == &setup.sides[side].goals[index];
    theirs.enumerate().find(is_same).map(|(index, _)| MapDisc::Goal(side.enemy(), index))
}

fn above(hex: Hex) -> Vec2 {
    grid::center(hex) + 0.55 * Vec2::Y
}

/// Returns whether the pointer is on something, and so not free to move the map.
pub(super) fn act(
    pen: &Pen,
    pointer: &Pointer,
    draft: &Draft,
    controls: &mut Controls,
    edits: &mut Vec<Edit>,
) -> bool {
    let (setup, response) = (draft.setup(), pointer.response);
    let pointed = pointer.hex.and_then(|hex| thing_at(draft, hex));
    let held = pointer.origin.and_then(|hex| thing_at(draft, hex));
    let carried = held.filter(|_| pointer.origin != pointer.hex);
    let is_put_down = pointer.is_released() && response.contains_pointer();
    let selected = draft.selected.filter(|&id| setup.unit(id).aboard.is_none());
    if pointed.is_some() && carried.is_none() {
        response.ctx.set_cursor_icon(CursorIcon::Grab);
    }
    if let Some(id) = selected.filter(|_| carried.is_none()) {
        let unit = setup.unit(id);
        paint_reach(pen, &setup.map, unit, unit.position);
        pen.outline(unit.position.hex, Stroke::new(2.0, palette::BRASS));
    }
    match (carried, pointed, pointer.hex) {
        (Some(Thing::Ship(id)), _, Some(hex)) => {
            edits.extend((draft.selected != Some(id)).then_some(Edit::Select(Some(id))));
            if offer(pen, draft, id, hex, true) && is_put_down {
                edits.push(Edit::Place(id, hex));
            }
        }
        (Some(Thing::Mark(mark, zone)), _, Some(hex)) => {
            let zone = Zone { center: zone.center + hex - pointer.origin.unwrap_or(hex), ..zone };
            paint_ghost(pen, setup, zone);
            let moved = twin(setup, mark).into_iter().chain([mark]).filter(|_| is_put_down);
            edits.extend(moved.map(|mark| Edit::Zone(mark, zone)));
        }
        (None, Some(Thing::Ship(id)), _) => {
            pen.tag(above(setup.unit(id).position.hex), &setup.unit(id).name, palette::TEXT);
            if response.secondary_clicked() {
                edits.extend([Edit::Select(Some(id)), Edit::Turn(id, 1)]);
            } else if response.clicked() {
                edits.push(Edit::Select(Some(id).filter(|_| draft.selected != Some(id))));
            }
        }
        _ if response.secondary_clicked() => edits.push(Edit::Select(None)),
        (None, _, Some(hex)) if let Some(id) = selected => {
            let can_go = offer(pen, draft, id, hex, false);
            edits.extend((can_go && response.clicked()).then_some(Edit::Place(id, hex)));
        }
        (None, Some(Thing::Mark(mark, _)), _) if response.clicked() => {
            let is_a_goal = matches!(mark, MapDisc::Goal(..) | MapDisc::Deploy(_));
            controls.page = if is_a_goal { Page::Goals } else { Page::Map };
            edits.push(Edit::Pick(Some(mark)));
        }
        _ if response.clicked() => edits.push(Edit::Select(None)),
        _ => {}
    }
    held.is_some()
}

/// Shows how a ship would start in a hex, or why it cannot. Returns whether it can.
fn offer(pen: &Pen, draft: &Draft, id: ShipId, hex: Hex, with_reach: bool) -> bool {
    let (setup, position) = (draft.setup(), draft.skirmish().position_for(id, hex));
    match position {
        Ok(position) if with_reach => {
            paint_reach(pen, &setup.map, setup.unit(id), position);
            paint_unit(pen, setup.unit(id), position, 0.8);
        }
        Ok(position) => paint_unit(pen, setup.unit(id), position, 0.55),
        Err(refusal) => pen.tag(above(hex), refusal, palette::BAD),
    }
    position.is_ok()
}

pub(super) fn paint_ghost(pen: &Pen, setup: &Setup, zone: Zone) {
    let (fill, edge) = (palette::TEXT.veiled(0.14), Stroke::new(1.5, palette::TEXT));
    pen.region(setup.map.hexes(), |hex| setup.map.contains(hex) && zone.contains(hex), fill, edge);
}
