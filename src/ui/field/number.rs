//! A whole number to drag, or to click and type.

use std::{fmt::Display, ops::RangeInclusive, str::FromStr};

use bevy_egui::egui::{DragValue, Response, Ui, Widget, WidgetInfo, emath::Numeric};

use super::text::{Field, explain_refusal};

pub(crate) struct NumberField<'a, N> {
    value: &'a mut N,
    limits: RangeInclusive<N>,
    /// For each point that it is dragged.
    speed: f64,
    suffix: &'a str,
}

impl<'a, N> NumberField<'a, N> {
    pub(crate) fn new(value: &'a mut N, limits: RangeInclusive<N>, speed: f64) -> Self {
        Self { value, limits, speed, suffix: "" }
    }

    pub(crate) fn suffix(self, suffix: &'a str) -> Self {
        Self { suffix, ..self }
    }
}

impl<N: Numeric + FromStr + Display> Widget for NumberField<'_, N> {
    fn ui(self, ui: &mut Ui) -> Response {
        let (Self { value, limits, speed, suffix }, id) = (self, ui.next_auto_id());
        // A `DragValue`'s own typing rounds, clamps and drops text without a word, so it is
        // never shown with the focus.
        let has_focus = ui.memory_mut(|memory| {
            memory.interested_in_focus(id, ui.layer_id());
            memory.has_focus(id)
        });
        if !has_focus {
            let response = ui.add(DragValue::new(value).range(limits).speed(speed).suffix(suffix));
            explain_refusal(&response);
            return response;
        }
        let read = |text: &str| {
            let number = text.trim().replace('−', "-").parse().ok();
            number.filter(|it| limits.contains(it)).ok_or_else(|| {
                format!("type a whole number from {} to {}", limits.start(), limits.end())
            })
        };
        let (written, spacing) = (value.to_string(), ui.spacing());
        let width = spacing.interact_size.x - 2.0 * spacing.button_padding.x;
        let field = Field::new(value, written, read).figure().margin(spacing.button_padding);
        let response = ui.add(field.width(width));
        response.widget_info(|| WidgetInfo::drag_value(true, value.to_f64()));
        response
    }
}
