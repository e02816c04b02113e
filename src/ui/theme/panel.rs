//! The parts of a card that is a form: tabs, labeled rows and a footer.

use bevy_egui::egui::{
    Align, Button, Color32, Label, Layout, Response, RichText, Sense, Stroke, Ui, UiBuilder,
    WidgetInfo, WidgetType, vec2,
};

use super::{palette::*, semibold};

/// Underlined tabs across a card, with a dot on those that are `marked`. Returns whether one was picked.
pub(crate) fn tabs<T: Copy + PartialEq>(
    ui: &mut Ui,
    shown: &mut T,
    tabs: impl IntoIterator<Item = (T, &'static str)>,
    marked: impl Fn(T) -> bool,
) -> bool {
    let (before, width) = (*shown, ui.available_width());
    let layout = |(tab, name): (T, &str)| {
        (tab, ui.painter().layout_no_wrap(name.into(), semibold(13.0), Color32::PLACEHOLDER))
    };
    let tabs: Vec<_> = tabs.into_iter().map(layout).collect();
    let padding = ((width - tabs.iter().map(|(_, text)| text.size().x).sum::<f32>())
        / tabs.len() as f32)
        .min(26.0);
    let row = ui.horizontal(|ui| {
        ui.spacing_mut().item_spacing.x = 0.0;
        for (tab, text) in tabs {
            let (rect, response) =
                ui.allocate_exact_size(vec2(text.size().x + padding, 25.0), Sense::click());
            response.widget_info(|| {
                WidgetInfo::selected(WidgetType::Button, true, tab == before, text.text())
            });
            *shown = if response.clicked() { tab } else { *shown };
            let at = rect.center_top() + vec2(-text.size().x / 2.0, 1.0);
            if marked(tab) {
                ui.painter().circle_filled(at + vec2(text.size().x + 4.0, 3.0), 2.5, BRASS);
            }
            if tab == before {
                ui.painter().hline(rect.x_range(), rect.bottom() - 1.0, Stroke::new(2.0, BRASS));
            }
            ui.painter().galley(
                at,
                text,
                if tab == before || response.hovered() || response.has_focus() {
                    TEXT
                } else {
                    MUTED
                },
            );
        }
    });
    let rect = row.response.rect;
    ui.painter().hline(rect.left()..=rect.left() + width, rect.bottom(), Stroke::new(1.0, LINE));
    ui.add_space(3.0);
    *shown != before
}

/// Lays out a row along the bottom of what is left of `ui`, and returns the room above it.
pub(crate) fn footer(ui: &mut Ui, height: f32, contents: impl FnOnce(&mut Ui)) -> Ui {
    let room = ui.available_rect_before_wrap();
    let (above, row) = room.split_top_bottom_at_y(room.bottom() - height);
    contents(
        &mut ui
            .new_child(UiBuilder::new().max_rect(row).layout(Layout::left_to_right(Align::Center))),
    );
    ui.new_child(UiBuilder::new().max_rect(above.with_max_y(above.top().max(above.bottom() - 6.0))))
}

/// `right` is laid out from the right edge, and `label` gets what is left.
pub(crate) fn labeled<R>(
    ui: &mut Ui,
    label: RichText,
    height: f32,
    right: impl FnOnce(&mut Ui) -> R,
) -> (Response, R) {
    let row = ui.allocate_ui_with_layout(
        vec2(ui.available_width(), height),
        Layout::right_to_left(Align::Center),
        |ui| {
            ui.spacing_mut().item_spacing.x = 4.0;
            let result = right(ui);
            (
                ui.with_layout(Layout::left_to_right(Align::Center), |ui| {
                    ui.add(Label::new(label).truncate())
                })
                .inner,
                result,
            )
        },
    );
    row.inner
}

/// A button that is only its sign. `name` is its tooltip, and what a screen reader says.
pub(crate) fn icon_button(ui: &mut Ui, sign: &str, name: &str) -> Response {
    let response = ui.scope(|ui| {
        ui.spacing_mut().button_padding = vec2(3.0, 0.0);
        ui.add(Button::new(RichText::new(sign).color(MUTED)).frame_when_inactive(false))
    });
    response.inner.widget_info(|| WidgetInfo::labeled(WidgetType::Button, true, name));
    response.inner.on_hover_text(name)
}

pub(crate) fn capitalized(words: &impl ToString) -> String {
    ironwake_rules::wording::capitalized(&words.to_string())
}
