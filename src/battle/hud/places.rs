//! Where each panel may go. None depends on what another holds, so no button moves.

use bevy_egui::egui::{Align2, Rect, Vec2, vec2};

use crate::ui::theme::GAP;

/// Between panels that belong together.
pub(super) const JOINT: f32 = 6.0;
const FOOT_HEIGHT: f32 = 104.0;
const CARD: Vec2 = vec2(384.0, FOOT_HEIGHT);
const BUTTONS: Vec2 = vec2(162.0, FOOT_HEIGHT);
const WIDEST_BAR: f32 = 780.0;
const COLUMN_WIDTH: f32 = 204.0;
/// For the fleet list and the summary together. It keeps the panels to a quarter of 1280×720.
const COLUMN_HEIGHT: f32 = 330.0;
const DRAWER_WIDTH: f32 = 330.0;

pub(super) struct Places {
    /// The fleet list hangs from its top, and the round's summary stands on its foot.
    pub(super) column: Rect,
    pub(super) card: Rect,
    pub(super) bar: Rect,
    pub(super) buttons: Rect,
    pub(super) drawer: Rect,
    /// The map that no lasting panel covers.
    pub(super) clear: Rect,
}

impl Places {
    /// `room` is the window below the top panels.
    pub(super) fn within(room: Rect, has_drawer: bool) -> Self {
        let card = Align2::LEFT_BOTTOM.align_size_within_rect(CARD, room);
        let buttons = Align2::RIGHT_BOTTOM.align_size_within_rect(BUTTONS, room);
        let bar = buttons.with_max_x(buttons.left() - JOINT);
        let bar = bar.with_min_x((card.right() + JOINT).max(bar.right() - WIDEST_BAR));
        let middle = room.with_max_y(card.top() - JOINT);
        let column = middle.with_max_x(middle.left() + COLUMN_WIDTH);
        let drawer = middle.with_min_x(middle.right() - DRAWER_WIDTH);
        let right = if has_drawer { drawer.left() - GAP } else { middle.right() };
        let clear = middle.with_min_x(column.right() + GAP).with_max_x(right);
        Self { column, card, bar, buttons, drawer, clear }
    }

    /// The summary gives way to a long fleet list, and to the area of a second row of orders.
    pub(super) fn for_summary(&self, fleet_height: f32, overflow: f32) -> Rect {
        let height = COLUMN_HEIGHT - fleet_height - overflow / COLUMN_WIDTH;
        self.column.with_min_y(self.column.bottom() - height.max(0.0))
    }
}
