//! Panels that float over the map, and text that is cut to fit them.

use std::sync::Arc;

use bevy_egui::egui::{
    Align, Color32, FontId, Galley, Id, Layout, Rect, Response, Sense, Stroke, StrokeKind, Ui,
    UiBuilder, WidgetInfo, WidgetType,
    text::{LayoutJob, TextWrapping},
};

use super::{layout::frame, palette::*};

/// The least height of anything that is pressed in a battle, for a fingertip.
pub(crate) const FINGER: f32 = 40.0;
const RADIUS: f32 = 8.0;
/// Light is blended linearly, so with any less a beach would drown the fine print.
const OPACITY: f32 = 0.95;

pub(crate) fn plate_fill() -> Color32 {
    PANEL.veiled(OPACITY)
}

/// A panel to paint on, which keeps clicks from the map.
pub(crate) fn plate(ui: &Ui, name: &str, rect: Rect) {
    ui.interact(rect, Id::new(("plate", name)), Sense::CLICK | Sense::DRAG);
    ui.painter().rect(rect, RADIUS, plate_fill(), Stroke::new(1.0, LINE), StrokeKind::Inside);
}

/// A [`plate`] that is one big button. `name` is for screen readers.
pub(crate) fn plate_button(ui: &Ui, name: &str, rect: Rect, is_on: bool) -> Response {
    let response = ui.interact(rect, Id::new(("plate", name)), Sense::click_and_drag());
    response.widget_info(|| WidgetInfo::selected(WidgetType::Button, true, is_on, name));
    ui.painter().rect(rect, RADIUS, plate_fill(), edge(&response, is_on), StrokeKind::Inside);
    response
}

/// The outline of a painted button.
pub(crate) fn edge(response: &Response, is_on: bool) -> Stroke {
    match is_on {
        _ if response.has_focus() => Stroke::new(2.0, TEXT),
        true => Stroke::new(1.0, BRASS),
        false if response.hovered() => Stroke::new(1.0, MUTED),
        false => Stroke::new(1.0, LINE),
    }
}

/// A [`plate`] that hangs from the top of `room`, and is as tall as its contents.
pub(crate) fn hanging<R>(
    ui: &mut Ui,
    name: &str,
    room: Rect,
    contents: impl FnOnce(&mut Ui) -> R,
) -> R {
    let builder =
        UiBuilder::new().id_salt(name).max_rect(room).layout(Layout::top_down(Align::Min));
    let panel = |ui: &mut Ui| {
        frame().fill(plate_fill()).inner_margin(10).show(ui, |ui| {
            ui.set_width(ui.available_width());
            contents(ui)
        })
    };
    ui.scope_builder(builder.sense(Sense::CLICK | Sense::DRAG), panel).inner.inner
}

/// One line, ending in an ellipsis if it is wider than `width`.
pub(crate) fn line(
    ui: &Ui,
    text: impl Into<String>,
    font: FontId,
    color: Color32,
    width: f32,
) -> Arc<Galley> {
    let mut job = LayoutJob::simple_singleline(text.into(), font, color);
    job.wrap = TextWrapping::truncate_at_width(width);
    ui.painter().layout_job(job)
}
