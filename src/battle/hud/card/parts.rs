//! The rows that the card's panels are made of.

use bevy_egui::egui::{Align2, Color32, Rect, Response, Stroke, StrokeKind, Ui, vec2};

use crate::ui::theme::{self, palette};

const NAME_WIDTH: f32 = 80.0;
const MIDDLE_WIDTH: f32 = 124.0;
const BOX_SIZE: f32 = 14.0;
/// From the left of a gauge's row to where it is half full.
pub(super) const GAUGE_MIDDLE: f32 = NAME_WIDTH + MIDDLE_WIDTH / 2.0;

pub(super) fn section(ui: &mut Ui, name: &str) {
    ui.add_space(7.0);
    theme::heading(ui, name);
}

/// A name on the left and a value on the right. Returns the room between them too.
pub(super) fn line(ui: &mut Ui, name: &str, value: &str, color: Color32) -> (Rect, Response) {
    let response = theme::stat_line(ui, name, value, color);
    (
        Rect::from_min_size(
            response.rect.min + vec2(NAME_WIDTH, 0.0),
            vec2(MIDDLE_WIDTH, response.rect.height()),
        ),
        response,
    )
}

pub(super) fn gauge(ui: &mut Ui, name: &str, left: u32, of: u32, color: Color32) -> Response {
    let (middle, response) = line(ui, name, &format!("{left} / {of}"), palette::MUTED);
    theme::meter(
        ui.painter(),
        middle.shrink2(vec2(0.0, 5.5)),
        left as f32 / of.max(1) as f32,
        color,
    );
    response
}

/// The square of the box at `index` in a row of them.
pub(super) fn box_at(middle: Rect, index: u32) -> Rect {
    let center = middle.left_center() + vec2(BOX_SIZE / 2.0 + (BOX_SIZE + 3.5) * index as f32, 0.0);
    Rect::from_center_size(center, vec2(BOX_SIZE, BOX_SIZE))
}

/// A box that is filled in, or still to be. `sign` warns of what filling it does.
pub(super) fn paint_box(ui: &Ui, rect: Rect, filled: bool, sign: &str) {
    let (fill, edge, ink) = if filled {
        (palette::BAD, palette::BAD, palette::BACKGROUND)
    } else {
        (Color32::TRANSPARENT, palette::MUTED.gamma_multiply(0.5), palette::BRASS)
    };
    ui.painter().rect(rect, 3, fill, Stroke::new(1.0, edge), StrokeKind::Inside);
    ui.painter().text(rect.center(), Align2::CENTER_CENTER, sign, theme::semibold(10.5), ink);
}
