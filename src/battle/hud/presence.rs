//! In a remote battle: whose turn it is, and whether the other player is there.

use bevy_egui::egui::{Align2, Rect, Sense, Ui, vec2};

use crate::{
    battle::session::Presence,
    ui::theme::{self, palette},
};

const HEIGHT: f32 = 42.0;
const MARGIN: f32 = 11.0;
const WIDTHS: [f32; 2] = [160.0, 420.0];

/// In the top right corner of `room`.
pub(super) fn show(ui: &Ui, room: Rect, presence: &Presence) {
    let [narrowest, widest] = WIDTHS;
    let color = if presence.is_your_turn { palette::BRASS } else { palette::TEXT };
    let headline = theme::line(ui, &presence.headline, theme::semibold(13.0), color, widest);
    let detail = theme::line(ui, &presence.detail, theme::sans(12.0), palette::MUTED, widest);
    let width = headline.size().x.max(detail.size().x).max(narrowest) + 2.0 * MARGIN;
    let place = Align2::RIGHT_TOP.align_size_within_rect(vec2(width, HEIGHT), room);
    theme::plate(ui, "presence", place);
    if detail.elided {
        ui.interact(place, ui.id().with("whole"), Sense::hover()).on_hover_text(&presence.detail);
    }
    for (line, down) in [(headline, 13.0), (detail, 29.0)] {
        ui.painter().galley(place.min + vec2(MARGIN, down - line.size().y / 2.0), line, color);
    }
}
