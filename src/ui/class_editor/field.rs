//! One stat's control. Each shows in brass when it differs from the base, and can go back alone.

use std::ops::RangeInclusive;

use bevy_egui::egui::{
    Color32, ComboBox, Response, RichText, Slider, SliderClamping, Stroke, Ui, remap, vec2,
};
use ironwake_content::ClassStat;
use ironwake_rules::Class;

use crate::ui::{
    field::{Field, NumberField},
    theme::{self, icon_button, palette::*},
};

const CONTROL_WIDTH: f32 = 148.0;

/// A label on the left and a control on the right, with the way back between them.
pub(crate) fn row<T: Clone + PartialEq>(
    ui: &mut Ui,
    (label, rule): (&str, &str),
    value: &mut T,
    base: Option<&T>,
    control: impl FnOnce(&mut Ui, &mut T) -> Response,
) {
    let changed = base != Some(value);
    let text = RichText::new(label).color(if changed { BRASS } else { TEXT });
    let (name, control) = theme::labeled(ui, text, 20.0, |ui| {
        let response = control(ui, value);
        if let Some(base) = base.filter(|_| changed)
            && icon_button(ui, "↺", &format!("Reset {label}")).clicked()
        {
            value.clone_from(base);
        }
        response
    });
    control.labelled_by(name.id);
    name.on_hover_text(rule);
}

pub(crate) fn flag(ui: &mut Ui, about: (&str, &str), value: &mut bool, base: Option<bool>) {
    row(ui, about, value, base.as_ref(), |ui, value| ui.checkbox(value, ""));
}

pub(super) fn text(
    ui: &mut Ui,
    about: (&str, &str),
    value: &mut String,
    base: Option<&String>,
    may_be_blank: bool,
) {
    row(ui, about, value, base, |ui, value| {
        let field = if may_be_blank { Field::label(value) } else { Field::name(value) };
        ui.add_sized([CONTROL_WIDTH, 22.0], field.width(CONTROL_WIDTH))
    });
}

pub(super) fn pick<T: Copy + PartialEq>(
    ui: &mut Ui,
    about: (&str, &str),
    value: &mut T,
    base: Option<T>,
    options: &[T],
    name: impl Fn(&T) -> String,
) {
    row(ui, about, value, base.as_ref(), |ui, value| {
        ui.spacing_mut().button_padding = vec2(8.0, 3.0);
        let combo = ComboBox::from_id_salt(about.0).width(CONTROL_WIDTH).selected_text(name(value));
        combo
            .show_ui(ui, |ui| {
                theme::options(ui, value, options.iter().map(|option| (*option, name(option))))
            })
            .response
    });
}

/// A number to type anywhere within its limits, over a slider for its usual range.
pub(crate) struct Number<'a> {
    pub(crate) label: &'a str,
    pub(crate) rule: &'a str,
    pub(crate) limits: &'a RangeInclusive<i64>,
    pub(crate) usual: &'a RangeInclusive<i64>,
}

pub(super) fn class_stat(ui: &mut Ui, stat: &ClassStat, class: &mut Class, base: Option<i64>) {
    let number =
        Number { label: stat.label, rule: stat.rule, limits: &stat.limits, usual: &stat.usual };
    if let Some(value) = stat
        .get(class)
        .and_then(|value| ui.push_id(&stat.key, |ui| number.show(ui, value, base)).inner)
    {
        stat.set(class, value);
    }
}

impl Number<'_> {
    /// Returns a new value.
    pub(crate) fn show(&self, ui: &mut Ui, before: i64, base: Option<i64>) -> Option<i64> {
        let (mut value, changed) = (before, base != Some(before));
        ui.scope(|ui| {
            ui.spacing_mut().item_spacing.y = 0.0;
            row(ui, (self.label, self.rule), &mut value, base.as_ref(), |ui, value| {
                let response =
                    ui.scope(|ui| self.figure(ui, value, if changed { BRASS } else { TEXT })).inner;
                if let Some(base) = base.filter(|_| changed) {
                    ui.label(theme::small(format!("{base} →")));
                }
                response
            });
            self.slider(ui, &mut value, base.filter(|_| changed), changed);
        });
        (value != before).then_some(value)
    }

    fn figure(&self, ui: &mut Ui, value: &mut i64, color: Color32) -> Response {
        let style = ui.style_mut();
        (style.spacing.button_padding, style.spacing.interact_size.x) = (vec2(4.0, 1.0), 30.0);
        (style.override_font_id, style.visuals.override_text_color) =
            (Some(theme::semibold(13.5)), Some(color));
        style.visuals.widgets.inactive.bg_stroke.color = Color32::TRANSPARENT;
        let figure = NumberField::new(value, self.limits.clone(), 0.1);
        ui.add(figure).on_hover_text(format!(
            "Click to type any number from {} to {}",
            self.limits.start(),
            self.limits.end()
        ))
    }

    /// A blue tick marks where the base is.
    fn slider(&self, ui: &mut Ui, value: &mut i64, base: Option<i64>, changed: bool) {
        ui.spacing_mut().slider_width = ui.available_width();
        ui.spacing_mut().interact_size.y = 15.0;
        let (visuals, handle) = (ui.visuals_mut(), if changed { BRASS } else { TEXT });
        visuals.selection.bg_fill = if changed { BRASS } else { LINE.lerp_to_gamma(MUTED, 0.45) };
        let widgets = &mut visuals.widgets;
        for state in [&mut widgets.inactive, &mut widgets.hovered, &mut widgets.active] {
            state.fg_stroke = Stroke::NONE;
        }
        let slider = Slider::new(value, self.usual.clone())
            .show_value(false)
            .clamping(SliderClamping::Never)
            .smart_aim(false);
        let response = ui.add(slider);
        let (rail, usual) = (
            response.rect.x_range().shrink(response.rect.height() / 2.5),
            *self.usual.start() as f32..=*self.usual.end() as f32,
        );
        let at = |value: i64| rail.clamp(remap(value as f32, usual.clone(), rail));
        if let Some(base) = base {
            ui.painter().vline(
                at(base),
                response.rect.y_range().shrink(2.0),
                Stroke::new(2.0, BLUE),
            );
        }
        let radius = if response.hovered() || response.has_focus() { 7.5 } else { 6.5 };
        ui.painter().circle_filled([at(*value), response.rect.center().y].into(), radius, handle);
        *value = (*value).clamp(*self.limits.start(), *self.limits.end());
        if !response.dragged() {
            response.on_hover_text(self.rule);
        }
    }
}
