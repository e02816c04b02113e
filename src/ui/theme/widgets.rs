//! Small controls in the game's style.

use std::ops::RangeInclusive;

use bevy_egui::egui::{
    Align, Align2, Button, Color32, Context, Key, KeyboardShortcut, Label, Layout, ModifierNames,
    Modifiers, Painter, Pos2, Rect, Response, RichText, Sense, Shape, Slider, Stroke, StrokeKind,
    Ui, UiBuilder, WidgetInfo, WidgetText, WidgetType, emath::Numeric, vec2,
};
use ironwake_rules::{Player, Side};

use super::{
    palette::{self, *},
    sans, semibold,
};

const BUTTON_HEIGHT: f32 = 30.0;
const STAT_HEIGHT: f32 = 18.0;
const TOGGLE_HEIGHT: f32 = 26.0;

/// One of a drop-down list. egui itself closes the list only for a pointer, and not for a key.
pub(crate) fn option(ui: &mut Ui, is_chosen: bool, name: impl Into<WidgetText>) -> Response {
    let response = ui.selectable_label(is_chosen, name.into());
    if response.clicked() {
        ui.close();
    }
    response
}

/// Every option of a drop-down list.
pub(crate) fn options<T: PartialEq>(
    ui: &mut Ui,
    value: &mut T,
    options: impl IntoIterator<Item = (T, impl Into<WidgetText>)>,
) {
    for (each, name) in options {
        if option(ui, *value == each, name).clicked() {
            *value = each;
        }
    }
}

/// A heading, with room above it.
pub(crate) fn section(ui: &mut Ui, name: &str) {
    ui.add_space(8.0);
    heading(ui, name);
}

/// A section's name, in small capitals.
pub(crate) fn heading(ui: &mut Ui, text: &str) -> Response {
    ui.label(
        RichText::new(text.to_uppercase())
            .font(semibold(10.5))
            .extra_letter_spacing(0.6)
            .color(MUTED),
    )
}

pub(crate) fn button(text: impl Into<WidgetText>) -> Button<'static> {
    Button::new(text.into()).min_size(vec2(0.0, BUTTON_HEIGHT))
}

/// The one brass button of a screen.
pub(crate) fn primary(text: impl Into<String>) -> Button<'static> {
    button(RichText::new(text).font(semibold(13.5)).color(BACKGROUND)).fill(BRASS)
}

/// A button that shows whether it is on.
pub(crate) fn toggle(text: impl Into<String>, on: bool) -> Button<'static> {
    let button = Button::new(RichText::new(text).color(if on { BRASS } else { TEXT }))
        .min_size(vec2(0.0, TOGGLE_HEIGHT));
    if on {
        button.stroke(Stroke::new(1.0, BRASS)).fill(RAISED.lerp_to_gamma(BRASS, 0.16))
    } else {
        button
    }
}

/// One toggle for each option. Returns whether the value changed.
pub(crate) fn choice<T: PartialEq, S: Into<String>>(
    ui: &mut Ui,
    value: &mut T,
    options: impl IntoIterator<Item = (T, S)>,
) -> bool {
    let mut changed = false;
    let room = vec2(ui.available_width(), TOGGLE_HEIGHT);
    let from_the_right = ui.layout().prefer_right_to_left();
    let layout = if from_the_right { Layout::right_to_left } else { Layout::left_to_right };
    ui.allocate_ui_with_layout(room, layout(Align::Center), |ui| {
        ui.spacing_mut().item_spacing.x = 4.0;
        ui.spacing_mut().button_padding.x = 9.0;
        for (option, label) in options {
            if ui.add(toggle(label, *value == option)).clicked() && *value != option {
                (*value, changed) = (option, true);
            }
        }
    });
    changed
}

/// A label on the left, cut short if need be, and a value on the right.
pub(crate) fn row(
    ui: &mut Ui,
    label: impl Into<WidgetText>,
    value: impl Into<WidgetText>,
) -> Response {
    let size = vec2(ui.available_width(), ui.spacing().interact_size.y);
    let inner = ui.allocate_ui_with_layout(size, Layout::right_to_left(Align::Center), |ui| {
        ui.label(value);
        ui.with_layout(Layout::left_to_right(Align::Center), |ui| {
            ui.add(Label::new(label).truncate())
        });
    });
    ui.interact(inner.response.rect, inner.response.id.with("row"), Sense::hover())
}

/// A painted `row`, whose middle is left for boxes or a bar.
pub(crate) fn stat_line(ui: &mut Ui, name: &str, value: &str, color: Color32) -> Response {
    let size = vec2(ui.available_width(), STAT_HEIGHT);
    let (rect, response) = ui.allocate_exact_size(size, Sense::hover());
    response
        .widget_info(|| WidgetInfo::labeled(WidgetType::Label, true, format!("{name}: {value}")));
    ui.painter().text(rect.left_center(), Align2::LEFT_CENTER, name, sans(12.5), TEXT);
    ui.painter().text(rect.right_center(), Align2::RIGHT_CENTER, value, sans(12.0), color);
    response
}

/// A slider as wide as the `Ui`, with no number beside it.
pub(crate) fn slider<N: Numeric>(ui: &mut Ui, value: &mut N, range: RangeInclusive<N>) -> Response {
    ui.scope(|ui| {
        ui.spacing_mut().slider_width = ui.available_width();
        ui.visuals_mut().selection.bg_fill = BRASS;
        // egui fills the handle as it does the rail, so a thick outline is what lights it.
        let widgets = &mut ui.visuals_mut().widgets;
        for state in [&mut widgets.inactive, &mut widgets.hovered, &mut widgets.active] {
            state.fg_stroke = Stroke::new(2.5, TEXT);
        }
        ui.spacing_mut().interact_size.y = 14.0;
        ui.add(Slider::new(value, range).show_value(false))
    })
    .inner
}

/// A bar filled to `fraction`.
pub(crate) fn meter(painter: &Painter, rect: Rect, fraction: f32, color: Color32) {
    painter.rect_filled(rect, 3, RAISED);
    if fraction > 0.0 {
        let width = (rect.width() * fraction.min(1.0)).max(rect.height());
        painter.rect_filled(Rect::from_min_size(rect.min, vec2(width, rect.height())), 3, color);
    }
}

/// A clickable box of a fixed height, as wide as the `Ui`. `name` is for screen readers and tests.
pub(crate) fn tile(
    ui: &mut Ui,
    name: &str,
    height: f32,
    selected: bool,
    contents: impl FnOnce(&mut Ui),
) -> Response {
    let (response, inside) = blank_tile(ui, name, height, selected);
    if let Some(inside) = inside {
        let builder = UiBuilder::new().id_salt(response.id).max_rect(inside);
        let mut ui = ui.new_child(builder.layout(Layout::top_down(Align::Min)));
        ui.spacing_mut().item_spacing.y = 1.0;
        ui.spacing_mut().interact_size.y = 16.0;
        ui.style_mut().wrap_mode = Some(bevy_egui::egui::TextWrapMode::Truncate);
        contents(&mut ui);
    }
    response
}

/// A `tile` for the caller to paint on. Returns the room inside it too, if it is in sight.
pub(crate) fn blank_tile(
    ui: &mut Ui,
    name: &str,
    height: f32,
    selected: bool,
) -> (Response, Option<Rect>) {
    let (rect, response) =
        ui.allocate_exact_size(vec2(ui.available_width(), height), Sense::click());
    response.widget_info(|| WidgetInfo::selected(WidgetType::Button, true, selected, name));
    if response.gained_focus() {
        response.scroll_to_me(None);
    }
    let inside = ui.is_rect_visible(rect).then(|| {
        let lit = response.hovered() || response.has_focus();
        let edge = if selected { Stroke::new(1.0, BRASS) } else { Stroke::NONE };
        ui.painter().rect(rect, 6, if lit { HOVERED } else { RAISED }, edge, StrokeKind::Inside);
        rect.shrink2(vec2(9.0, 5.0))
    });
    (response, inside)
}

/// Blue is a circle and Orange a diamond, so that no side is told by color alone.
pub(crate) fn paint_side_mark(painter: &Painter, center: Pos2, radius: f32, side: Side) {
    painter.add(side_mark_shape(center, radius, side));
}

pub(crate) fn side_mark_shape(center: Pos2, radius: f32, side: Side) -> Shape {
    let color = palette::side(side);
    match side {
        Side::Blue => Shape::circle_filled(center, radius, color),
        Side::Orange => {
            let corners = [vec2(0.0, -1.0), vec2(1.0, 0.0), vec2(0.0, 1.0), vec2(-1.0, 0.0)];
            let points = corners.map(|corner| center + corner * radius * 1.3).to_vec();
            Shape::convex_polygon(points, color, Stroke::NONE)
        }
    }
}

pub(crate) fn side_mark(ui: &mut Ui, side: Side) {
    let (rect, _) = ui.allocate_exact_size(vec2(10.0, 14.0), Sense::hover());
    paint_side_mark(ui.painter(), rect.center(), 4.0, side);
}

/// Human, or a level of the AI.
pub(crate) fn player_choice(ui: &mut Ui, player: &mut Player) {
    let options = [
        (Player::Human, "Human"),
        (Player::Ensign, "Ensign"),
        (Player::Captain, "Captain"),
        (Player::Admiral, "Admiral"),
    ];
    choice(ui, player, options);
}

/// "Ctrl+S", or on macOS "Cmd+S".
pub(crate) fn shortcut_name(ctx: &Context, key: Key) -> String {
    KeyboardShortcut::new(Modifiers::COMMAND, key).format(&ModifierNames::NAMES, ctx.os().is_mac())
}

#[cfg(test)]
mod tests {
    use bevy_egui::egui::os::OperatingSystem;

    use super::*;

    #[test]
    fn a_shortcut_is_named_for_the_platform() {
        for (os, name) in [(OperatingSystem::Mac, "Cmd+S"), (OperatingSystem::Windows, "Ctrl+S")] {
            let ctx = Context::default();
            ctx.set_os(os);
            assert_eq!(shortcut_name(&ctx, Key::S), name);
        }
    }
}
