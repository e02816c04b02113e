//! The map between the panels: all that is painted on it, and what the pointer does there.

mod marks;
mod moving;
mod ships;
mod tools;

pub(super) use marks::{remark_color, terrain_color};

use bevy_egui::egui::{Event, Id, PointerButton, Pos2, Response, Sense, Ui};
use ironwake_rules::{Hex, Layer, Map};

use super::{
    controls::{Controls, Tool},
    draft::Draft,
    edit::Edit,
};
use crate::{
    battle::world::{MapCamera, Pen},
    ui::grid,
};

/// The pointer, in hexes.
struct Pointer<'a> {
    response: &'a Response,
    hex: Option<Hex>,
    /// Where the primary button went down, from then until the frame in which it comes up.
    origin: Option<Hex>,
}

/// `scene` is the map that the world under it shows, which trails a stroke of the brush.
pub(super) fn show(
    ui: &mut Ui,
    draft: &Draft,
    scene: Option<&Map>,
    controls: &mut Controls,
    camera: &mut MapCamera,
    edits: &mut Vec<Edit>,
) {
    let response = ui.interact(ui.max_rect(), Id::new("map"), Sense::CLICK | Sense::DRAG);
    let pointer = Pointer::new(&response, |at| grid::hex_at(camera.unproject(at)));
    let (setup, pen) = (draft.setup(), Pen::new(ui.painter(), camera));
    scene.inspect(|scene| marks::paint_wet_terrain(&pen, &setup.map, scene));
    marks::paint_zones(&pen, draft);
    for unit in setup.units.iter().filter(|unit| unit.aboard.is_none()) {
        let opacity = if unit.position.layer == Layer::Submerged { 0.6 } else { 1.0 };
        ships::paint_unit(&pen, unit, unit.position, opacity);
    }
    marks::paint_remarks(&pen, draft);
    let is_in_use = match controls.tool {
        Tool::Move => moving::act(&pen, &pointer, draft, controls, edits),
        Tool::Brush(terrain) => tools::brush(&pen, &pointer, draft, terrain, controls, edits),
        Tool::DrawZone => tools::compass(&pen, &pointer, draft, controls, edits),
    };
    pen.finish();

    if response.dragged() && !(is_in_use && response.dragged_by(PointerButton::Primary)) {
        camera.drag(response.drag_delta());
    }
    if response.double_clicked() && !is_in_use {
        camera.reset();
    }
    camera.follow_wheel(&response);
}

impl<'a> Pointer<'a> {
    fn new(response: &'a Response, hex_under: impl Fn(Pos2) -> Hex) -> Self {
        let ctx = &response.ctx;
        // A quick stroke can begin and end within one frame, so this reads the events.
        let pressed = ctx.input(|input| {
            input.events.iter().rev().find_map(|event| match *event {
                Event::PointerButton { pos, button, pressed: true, .. } => {
                    Some((button == PointerButton::Primary).then(|| hex_under(pos)))
                }
                _ => None,
            })
        });
        // A second finger makes it a pinch, which neither paints nor carries.
        if let Some(origin) = ctx.multi_touch().map(|_| None).or(pressed) {
            ctx.data_mut(|data| data.insert_temp(response.id, origin));
        }
        let is_held =
            response.is_pointer_button_down_on() || response.clicked() || response.drag_stopped();
        let origin = ctx.data(|data| data.get_temp::<Option<Hex>>(response.id)).flatten();
        let hex = response.hover_pos().or(response.interact_pointer_pos()).map(hex_under);
        Self { response, hex, origin: origin.filter(|_| is_held) }
    }

    /// The primary button has just come up.
    fn is_released(&self) -> bool {
        self.origin.is_some() && (self.response.clicked() || self.response.drag_stopped())
    }
}
