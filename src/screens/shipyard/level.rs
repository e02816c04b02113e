//! Who commands both sides in the shipyard's duels.

use bevy_egui::egui::{Align, ComboBox, Layout, Ui, WidgetInfo, WidgetType, vec2};
use ironwake_rules::Player;
use ironwake_sim::analysis::LEVELS;

use crate::ui::theme::{self, capitalized};

/// Such as "captains".
pub(super) fn plural(level: Player) -> String {
    format!("{level}s")
}

pub(super) fn pick(ui: &mut Ui, level: &mut Player, width: f32) {
    let name = |level| capitalized(&plural(level));
    let combo = ComboBox::from_id_salt("level").width(width).selected_text(name(*level));
    let options = |ui: &mut Ui| theme::options(ui, level, LEVELS.map(|it| (it, name(it))));
    let top_down = Layout::top_down(Align::Min);
    let shown = ui
        .allocate_ui_with_layout(vec2(width, 26.0), top_down, |ui| combo.show_ui(ui, options))
        .inner;
    shown.response.widget_info(|| WidgetInfo::labeled(WidgetType::ComboBox, true, "Level"));
    shown
        .response
        .on_hover_text("Who commands both sides. A fair fight at one level may not be at another.");
}
