//! The builder's controls. Each gives a new value once the player has changed it.

use std::{fmt::Display, ops::RangeInclusive, str::FromStr};

use bevy_egui::egui::{Button, Margin, Ui, emath::Numeric, vec2};
use ironwake_content::limits;

use crate::ui::{
    field::{Field, NumberField},
    theme,
};

const ROW_HEIGHT: f32 = 22.0;

pub(super) fn name_field(ui: &mut Ui, name: &str, about: &str, width: f32) -> Option<String> {
    let mut typed = name.to_owned();
    let field = Field::name(&mut typed).hint(about).font(theme::semibold(13.5));
    let response = ui.add(field.margin(Margin::symmetric(7, 4)).width(width));
    ui.ctx().accesskit_node_builder(response.id, |node| node.set_label(about));
    (typed != name).then_some(typed)
}

pub(super) fn prose(ui: &mut Ui, text: &str, about: &str, rows: usize) -> Option<String> {
    let mut typed = text.to_owned();
    let field = Field::free_text(&mut typed, rows, limits::PROSE_LENGTH).hint(about);
    let response = ui.add(field.margin(Margin::symmetric(7, 4)).width(f32::INFINITY));
    ui.ctx().accesskit_node_builder(response.id, |node| node.set_label(about));
    (typed != text).then_some(typed)
}

/// To drag, or to click and type. `name` is for screen readers.
pub(super) fn figure<N: Numeric + FromStr + Display>(
    ui: &mut Ui,
    (name, about): (&str, &str),
    before: N,
    limits: RangeInclusive<N>,
) -> Option<N> {
    // A value from a file may be beyond the limits, and it stays until it is touched.
    let (least, most) = limits.into_inner();
    let limits =
        if before < least { before } else { least }..=if before > most { before } else { most };
    let mut value = before;
    let response = ui.scope(|ui| {
        let spacing = ui.spacing_mut();
        (spacing.button_padding, spacing.interact_size) = (vec2(5.0, 2.0), vec2(34.0, 20.0));
        ui.add(NumberField::new(&mut value, limits, 0.1))
    });
    let response = response.inner.on_hover_text(about);
    ui.ctx().accesskit_node_builder(response.id, |node| node.set_label(name));
    (value != before).then_some(value)
}

/// A `figure` in a row of its own, with its name on the left.
pub(super) fn number<N: Numeric + FromStr + Display>(
    ui: &mut Ui,
    (name, about): (&str, &str),
    before: N,
    limits: RangeInclusive<N>,
) -> Option<N> {
    let (label, value) =
        theme::labeled(ui, name.into(), ROW_HEIGHT, |ui| figure(ui, (name, about), before, limits));
    label.on_hover_text(about);
    value
}

pub(super) fn slider<N: Numeric>(
    ui: &mut Ui,
    (name, about): (&str, &str),
    shown: impl ToString,
    mut value: N,
    range: RangeInclusive<N>,
) -> Option<N> {
    theme::row(ui, name, theme::bold(shown.to_string())).on_hover_text(about);
    let slider = theme::slider(ui, &mut value, range);
    ui.add_space(2.0);
    // A value from a file may be beyond the slider's ends, and it stays until it is touched.
    (slider.changed() && (slider.interact_pointer_pos().is_some() || slider.has_focus()))
        .then_some(value)
}

pub(super) fn wide_button(ui: &mut Ui, name: &str, about: &str) -> bool {
    ui.add_sized([ui.available_width(), 26.0], Button::new(name)).on_hover_text(about).clicked()
}
