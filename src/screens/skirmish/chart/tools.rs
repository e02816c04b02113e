//! The brush and the compass. Each returns that it has the pointer.

use bevy_egui::egui::{CursorIcon, Stroke};
use ironwake_rules::{Hex, Terrain, Zone};

use super::{Pointer, moving::paint_ghost, terrain_color};
use crate::{
    battle::world::Pen,
    screens::skirmish::{
        controls::{Controls, Tool},
        draft::Draft,
        edit::Edit,
    },
    ui::theme::{Veil, palette},
};

pub(super) fn brush(
    pen: &Pen,
    pointer: &Pointer,
    draft: &Draft,
    terrain: Terrain,
    controls: &Controls,
    edits: &mut Vec<Edit>,
) -> bool {
    let (ctx, id) = (&pointer.response.ctx, pointer.response.id.with("brush"));
    let last = ctx.data_mut(|data| data.remove_temp::<Option<Hex>>(id)).flatten();
    let Some(hex) = pointer.hex else { return true };
    let (map, radius) = (&draft.setup().map, controls.brush_radius);
    let covers = |it: Hex| map.contains(it) && it.unsigned_distance_to(hex) <= radius;
    let (fill, edge) = (terrain_color(map, terrain).veiled(0.45), Stroke::new(1.5, palette::TEXT));
    pen.region(hex.range(radius), covers, fill, edge);
    ctx.set_cursor_icon(CursorIcon::Crosshair);
    if let Some(origin) = pointer.origin {
        if last != Some(hex) {
            // The pointer may have crossed many hexes since the last frame.
            let stroke = last.unwrap_or(origin).line_to(hex).flat_map(|it| it.range(radius));
            edits.push(Edit::Paint(stroke.collect(), terrain));
        }
        let last = Some(hex).filter(|_| !pointer.is_released());
        ctx.data_mut(|data| data.insert_temp(id, last));
    }
    true
}

/// A click moves the zone that is picked, and a drag gives it a radius too.
pub(super) fn compass(
    pen: &Pen,
    pointer: &Pointer,
    draft: &Draft,
    controls: &mut Controls,
    edits: &mut Vec<Edit>,
) -> bool {
    let setup = draft.setup();
    let (Some(mark), Some(hex)) = (draft.picked, pointer.hex) else { return true };
    let Some(old) = mark.zone(setup) else { return true };
    let center = pointer.origin.unwrap_or(hex);
    let radius = if center == hex { old.radius } else { center.unsigned_distance_to(hex) };
    let zone = Zone { center, radius: radius.min(mark.most_radius()), ..old };
    paint_ghost(pen, setup, zone);
    pointer.response.ctx.set_cursor_icon(CursorIcon::Crosshair);
    if pointer.is_released() {
        edits.push(Edit::Zone(mark, zone));
        controls.tool = Tool::Move;
    }
    true
}
