//! The fleets on the map, and placing them there by a click or a drag.

use bevy::math::Vec2;
use bevy_egui::egui::{
    Align, Color32, CursorIcon, Id, Key, Label, Layout, Modifiers, PointerButton, Pos2, Rect,
    Response, Sense, Stroke, Ui, vec2,
};
use ironwake_rules::{Flight, Goal, Hex, Layer, Map, Position, Setup, ShipId, Side, Unit};

use super::{
    draft::{Draft, Edit},
    name_field::name_field,
};
use crate::{
    battle::world::{MapCamera, Pen},
    ui::{
        field::shortcut,
        grid,
        theme::{self, GAP, Veil, palette},
    },
};

const STRIP_HEIGHT: f32 = 52.0;
/// Rounds of a coasting track that are drawn.
const TRACK_ROUNDS: usize = 12;

pub(super) fn show(ui: &mut Ui, draft: &Draft, camera: &mut MapCamera, edits: &mut Vec<Edit>) {
    let response = ui.interact(ui.max_rect(), Id::new("map"), Sense::CLICK | Sense::DRAG);
    let (setup, pen) = (draft.setup(), Pen::new(ui.painter(), camera));
    let hex_under = |at| grid::hex_at(camera.unproject(at));
    let hovered = response.hover_pos().or(response.interact_pointer_pos()).map(hex_under);
    let ship_at = |hex: Hex| {
        setup
            .ids()
            .find(|&id| setup.unit(id).aboard.is_none() && setup.unit(id).position.hex == hex)
    };
    let pointed = hovered.and_then(ship_at);
    let carried = carried(&response, |at| ship_at(hex_under(at)));
    let moving = carried
        .or(draft.selected)
        .filter(|&id| setup.units.get(id.index()).is_some_and(|unit| unit.aboard.is_none()));
    let target = moving.zip(hovered).filter(|_| pointed.is_none() || carried.is_some());
    let landing = target.map(|(id, hex)| (id, hex, draft.skirmish().position_for(id, hex)));

    paint_zones(&pen, setup);
    if let Some(unit) = moving.map(|id| setup.unit(id)) {
        let dragged_to =
            landing.and_then(|(.., position)| position.ok()).filter(|_| carried.is_some());
        paint_reach(&pen, &setup.map, unit, dragged_to.unwrap_or(unit.position));
        pen.outline(unit.position.hex, Stroke::new(2.0, palette::BRASS));
    }
    for unit in setup.units.iter().filter(|unit| unit.aboard.is_none()) {
        paint_unit(
            &pen,
            unit,
            unit.position,
            if unit.position.layer == Layer::Submerged { 0.6 } else { 1.0 },
        );
    }
    let above = |hex| grid::center(hex) + 0.55 * Vec2::Y;
    match (landing, pointed) {
        (Some((id, _, Ok(position))), _) => paint_unit(&pen, setup.unit(id), position, 0.55),
        (Some((_, hex, Err(refusal))), _) => pen.tag(above(hex), refusal, palette::BAD),
        (None, Some(id)) => {
            pen.tag(above(setup.unit(id).position.hex), &setup.unit(id).name, palette::TEXT);
            ui.ctx().set_cursor_icon(CursorIcon::Grab);
        }
        (None, None) => {}
    }
    pen.finish();

    let is_put_down = response.clicked()
        || (carried.is_some() && response.drag_stopped() && response.contains_pointer());
    match (landing, pointed) {
        _ if carried.is_some() && response.drag_started() => edits.push(Edit::Select(carried)),
        (Some((id, hex, Ok(_))), _) if is_put_down => edits.push(Edit::Place(id, hex)),
        (None, Some(id)) if response.secondary_clicked() => {
            edits.extend([Edit::Select(Some(id)), Edit::Turn(id, 1)])
        }
        _ if response.secondary_clicked() => edits.push(Edit::Select(None)),
        (None, _) if response.clicked() => {
            edits.push(Edit::Select(pointed.filter(|_| pointed != draft.selected)))
        }
        _ => {}
    }
    if response.dragged() && carried.is_none() {
        camera.drag(response.drag_delta());
    }
    if response.double_clicked() && pointed.is_none() {
        camera.reset();
    }
    camera.follow_wheel(&response);
}

/// The ship on which the drag in progress began.
fn carried(response: &Response, ship_at: impl Fn(Pos2) -> Option<ShipId>) -> Option<ShipId> {
    let ctx = &response.ctx;
    if response.drag_started() {
        let origin = ctx.input(|input| input.pointer.press_origin());
        let ship =
            origin.filter(|_| response.drag_started_by(PointerButton::Primary)).and_then(ship_at);
        ctx.data_mut(|data| data.insert_temp(response.id, ship));
    }
    ctx.data(|data| data.get_temp::<Option<ShipId>>(response.id))?
        .filter(|_| response.dragged() || response.drag_stopped())
}

fn paint_zones(pen: &Pen, setup: &Setup) {
    for (side, command) in &setup.sides {
        for goal in &command.goals {
            let is_shared = setup.sides[side.enemy()].goals.contains(goal);
            let (zone, words) = match goal {
                _ if is_shared && side == Side::Orange => continue,
                Goal::Hold { zone, points, .. } if is_shared => {
                    (zone, format!("Hold this for {points} a round"))
                }
                Goal::Hold { zone, .. } => (zone, format!("{} must hold this", command.name)),
                Goal::Reach { zone, .. } => (zone, format!("{} must get here", command.name)),
                Goal::Destroy { .. } | Goal::Capture { .. } | Goal::HoldOut => continue,
            };
            let color = if is_shared { palette::BRASS } else { palette::side(side) };
            pen.zone(&setup.map, *zone, color);
            // Orange's is below, since both may want one zone on different terms.
            let out = zone.radius as f32 + 0.5;
            let rise = if side == Side::Blue { out } else { -out - 0.6 };
            pen.tag(grid::center(zone.center) + rise * Vec2::Y, words, color);
        }
    }
}

/// At sea, what its weapons cover. In orbit, where it will coast.
fn paint_reach(
    pen: &Pen,
    map: &Map,
    unit: &Unit,
    Position { hex: from, facing, velocity, .. }: Position,
) {
    let color = palette::side(unit.side);
    if map.is_orbit() {
        let track = Flight::of(map, from, velocity, Hex::ZERO)
            .and_onward(map)
            .take(TRACK_ROUNDS)
            .map(|flight| flight.to);
        pen.curve([from].into_iter().chain(track).map(grid::center), Stroke::new(1.5, color));
    } else {
        let covers = |hex: Hex| {
            let mut weapons = unit.class.weapons.iter();
            map.contains(hex)
                && weapons.any(|it| {
                    from.unsigned_distance_to(hex) <= it.range() && it.arc.bears(facing, hex - from)
                })
        };
        pen.region(map.hexes(), covers, color.veiled(0.06), Stroke::new(1.0, color.veiled(0.5)));
    }
}

fn paint_unit(pen: &Pen, unit: &Unit, position: Position, opacity: f32) {
    let (at, zoom) = (grid::center(position.hex), pen.camera.zoom());
    let color = palette::side(unit.side).veiled(opacity);
    if let Some(heading) = grid::center(position.velocity).try_normalize() {
        pen.line([at + 0.5 * heading, at + 1.2 * heading], Stroke::new(1.2, color));
        pen.arrowhead(at + 1.2 * heading, heading, 0.16, color);
    }
    let (center, angle) = (pen.camera.project(at), -grid::heading(position.facing));
    // A little larger than life when the whole map is in view.
    let is_broad = position.layer == Layer::Space;
    let scale = zoom.max((1.3 * zoom).min(42.0)) * if is_broad { 0.7 } else { 1.0 };
    theme::paint_ship(
        pen.painter,
        &unit.class,
        unit.side,
        center + vec2(0.05, 0.07) * scale,
        scale,
        angle,
        Color32::from_black_alpha((80.0 * opacity) as u8),
    );
    theme::paint_ship(
        pen.painter,
        &unit.class,
        unit.side,
        center,
        scale,
        angle,
        Color32::WHITE.veiled(opacity),
    );
    theme::paint_side_mark(pen.painter, center + vec2(0.0, 0.56 * scale), 2.8, unit.side);
}

/// The selected ship's controls, at the foot of `room`. Returns the room that is left for the map.
pub(super) fn strip(ui: &mut Ui, room: Rect, draft: &Draft, edits: &mut Vec<Edit>) -> Rect {
    let room = room.with_max_y(room.bottom() - GAP);
    let (clear, strip) = room.split_top_bottom_at_y(room.bottom() - STRIP_HEIGHT);
    theme::card(ui, "selected", strip, |ui| {
        ui.horizontal_centered(|ui| match draft.selection() {
            Some((id, unit)) => controls(ui, draft, id, unit, edits),
            None if !draft.skirmish().holds_the_middle() => goals(ui, draft.setup(), edits),
            None => _ = ui.label(theme::small("Click a ship and then a hex to move it, or drag it. A right click turns it, and the wheel zooms.")),
        });
    });
    clear.with_max_y(clear.bottom() - GAP)
}

/// Those that came with a scenario.
fn goals(ui: &mut Ui, setup: &Setup, edits: &mut Vec<Edit>) {
    ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
        let replace = ui.add(theme::toggle("Hold the middle instead", false));
        let replace = replace.on_hover_text("In place of the scenario's goals and briefing.");
        edits.extend(replace.clicked().then_some(Edit::HoldTheMiddle));
        ui.with_layout(Layout::top_down(Align::Min), |ui| {
            ui.spacing_mut().item_spacing.y = 0.0;
            for command in setup.sides.values() {
                let objective = match (&*command.objective, command.goals.len()) {
                    ("", 0) => "Silence the enemy",
                    ("", _) => "As the scenario says",
                    (objective, _) => objective,
                };
                let line = theme::small(format!("{}: {objective}", command.name));
                ui.add(Label::new(line).truncate());
            }
        });
    });
}

fn controls(ui: &mut Ui, draft: &Draft, id: ShipId, unit: &Unit, edits: &mut Vec<Edit>) {
    theme::side_mark(ui, unit.side);
    edits.extend(
        name_field(ui, &unit.name, "The ship's name", 150.0).map(|name| Edit::NameShip(id, name)),
    );
    ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
        let buttons = [
            ("Remove", Key::Delete, Edit::Remove(id)),
            ("Turn right", Key::E, Edit::Turn(id, 1)),
            ("Turn left", Key::Q, Edit::Turn(id, -1)),
        ];
        let mut chosen = None;
        for (name, key, edit) in buttons.into_iter().take(if unit.aboard.is_some() { 1 } else { 3 })
        {
            let clicked = ui.add(theme::toggle(name, false)).on_hover_text(key.name()).clicked();
            let pressed = shortcut(ui, Modifiers::NONE, key);
            chosen = chosen.or((clicked || pressed).then_some(edit));
        }
        edits.extend(chosen);
        let remark = match unit.aboard {
            Some(carrier) => format!("Starts aboard {}.", draft.setup().unit(carrier).name),
            None if unit.position.layer == Layer::Submerged => "Starts submerged.".into(),
            None => "Click a hex to move it.".into(),
        };
        ui.with_layout(Layout::left_to_right(Align::Center), |ui| {
            ui.add(Label::new(theme::small(remark)).truncate())
        });
    });
}
