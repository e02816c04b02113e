//! Lines with their confidence bands, in the game's style.

use std::ops::RangeInclusive;

use bevy_egui::egui::{Sense, Shape, Stroke, TextWrapMode, Ui, vec2};
use egui_plot::{
    AxisHints, FilledArea, GridMark, Line, LineStyle, Plot, PlotBounds, PlotUi, Points, VLine,
};
use ironwake_sim::{Interval, analysis::Mean};

use crate::{
    screens::shipyard::{comparison::Series, widgets},
    ui::theme::{self, Veil, palette::*},
};

#[derive(Clone, Copy)]
pub(in crate::screens::shipyard) struct Sample {
    pub(super) x: f64,
    pub(super) y: f64,
    low: f64,
    high: f64,
}

impl Sample {
    pub(in crate::screens::shipyard) fn share(
        x: f64,
        Interval { share, low, high }: Interval,
    ) -> Self {
        Self { x, y: share, low, high }
    }

    pub(super) fn mean(x: f64, mean: Mean) -> Self {
        Self {
            x,
            y: mean.value(),
            low: mean.value() - mean.margin(),
            high: mean.value() + mean.margin(),
        }
    }

    pub(super) fn exact(x: f64, y: f64) -> Self {
        Self { x, y, low: y, high: y }
    }
}

pub(in crate::screens::shipyard) struct Curve {
    pub(in crate::screens::shipyard) series: Series,
    pub(in crate::screens::shipyard) samples: Vec<Sample>,
}

pub(in crate::screens::shipyard) struct Axes {
    pub(in crate::screens::shipyard) x_label: String,
    pub(in crate::screens::shipyard) x: RangeInclusive<f64>,
    /// `None` for shares, which run to 100%.
    pub(in crate::screens::shipyard) top: Option<f64>,
    pub(in crate::screens::shipyard) dots: bool,
}

/// A plot that fills the `Ui`, and that neither pans nor zooms.
pub(super) fn fixed<'a>(ui: &Ui, name: &str) -> Plot<'a> {
    Plot::new(name)
        .min_size(vec2(0.0, 0.0))
        .height(ui.available_height().max(1.0))
        .allow_zoom(false)
        .allow_drag(false)
        .allow_scroll(false)
        .allow_boxed_zoom(false)
        .allow_axis_zoom_drag(false)
        .show_background(false)
        .show_crosshair(false)
        .show_x(false)
        .show_y(false)
}

/// The multiples of a round step, about `count` of them in the range.
fn marks(range: &RangeInclusive<f64>, count: f64, least: f64) -> Vec<GridMark> {
    let rough = ((range.end() - range.start()) / count).max(least);
    let decade = 10_f64.powf(rough.log10().floor());
    let step_size = [1.0, 2.0, 5.0]
        .map(|it| it * decade)
        .into_iter()
        .find(|&it| it >= rough)
        .unwrap_or(10.0 * decade);
    let steps =
        (range.start() / step_size).ceil() as i64..=(range.end() / step_size).floor() as i64;
    steps.map(|step| GridMark { value: step as f64 * step_size, step_size }).collect()
}

impl Axes {
    /// Fitted to the curves, from 0.
    pub(super) fn around(curves: &[Curve], x_label: String, of_shares: bool) -> Self {
        let most = |of: fn(&Sample) -> f64| {
            curves.iter().flat_map(|it| &it.samples).map(of).fold(1.0, f64::max)
        };
        Self {
            x_label,
            x: 0.0..=most(|it| it.x),
            top: (!of_shares).then(|| 1.05 * most(|it| it.y)),
            dots: false,
        }
    }

    pub(in crate::screens::shipyard) fn plot(
        &self,
        ui: &mut Ui,
        curves: &[Curve],
        more: impl FnOnce(&mut PlotUi),
    ) {
        let x_marks = marks(&self.x, f64::from(ui.available_width() / 52.0), 1.0);
        let y_marks = match self.top {
            Some(top) => marks(&(0.0..=top), f64::from(ui.available_height() / 36.0).max(2.0), 1.0),
            None => (0..=4)
                .map(|step| GridMark { value: f64::from(step) / 4.0, step_size: 0.25 })
                .collect(),
        };
        let style = |axis: AxisHints<'static>| {
            axis.tick_label_font(theme::sans(11.0)).tick_label_color(MUTED).label_spacing(0.0..=1.0)
        };
        let of_shares = self.top.is_none();
        let y_axis =
            style(AxisHints::new_y()).min_thickness(38.0).formatter(
                move |mark, _| match of_shares {
                    true => widgets::percent(mark.value),
                    false => mark.value.to_string(),
                },
            );
        let x_axis = style(AxisHints::new_x())
            .label(theme::small(&self.x_label))
            .formatter(|mark, _| mark.value.to_string());
        let plot = fixed(ui, &self.x_label).custom_x_axes(vec![x_axis]).custom_y_axes(vec![y_axis]);
        let plot = plot.x_grid_spacer(|_| x_marks.clone()).y_grid_spacer(|_| y_marks.clone());
        let shown =
            plot.show_grid([false, true]).grid_color(LINE).grid_fade(0.0).show(ui, |plot| {
                let (top, margin) =
                    (self.top.unwrap_or(1.0), (0.025 * (self.x.end() - self.x.start())).max(0.02));
                plot.set_plot_bounds(PlotBounds::from_min_max(
                    [self.x.start() - margin, -0.04 * top],
                    [self.x.end() + margin, 1.05 * top],
                ));
                curves.iter().for_each(|curve| curve.draw(plot, self.dots));
                more(plot);
                let pointer = plot.pointer_coordinate().filter(|_| plot.response().hovered())?;
                let xs = curves.iter().flat_map(|curve| &curve.samples).map(|sample| sample.x);
                let nearest =
                    xs.min_by(|a, b| (a - pointer.x).abs().total_cmp(&(b - pointer.x).abs()))?;
                plot.vline(VLine::new("", nearest).color(MUTED.veiled(0.5)));
                Some(nearest)
            });
        if let Some(x) = shown.inner {
            shown.response.on_hover_ui_at_pointer(|ui| self.read_off(ui, curves, x));
        }
    }

    fn read_off(&self, ui: &mut Ui, curves: &[Curve], x: f64) {
        ui.style_mut().wrap_mode = Some(TextWrapMode::Extend);
        ui.label(theme::bold(format!("{}: {x}", self.x_label)));
        let figure = |y: f64| {
            if self.top.is_none() {
                format!("{:.1}%", 100.0 * y)
            } else {
                format!("{}", (100.0 * y).round() / 100.0)
            }
        };
        for Curve { series, samples } in curves {
            let Some(&Sample { y, low, high, .. }) = samples.iter().find(|sample| sample.x == x)
            else {
                continue;
            };
            let interval = if low < high {
                format!(" ({} to {})", figure(low), figure(high))
            } else {
                String::new()
            };
            ui.colored_label(series.color(), format!("{}: {}{interval}", series.name(), figure(y)));
        }
    }
}

impl Curve {
    fn draw(&self, plot: &mut PlotUi, dots: bool) {
        let (color, all) = (self.series.color(), |of: fn(&Sample) -> f64| {
            self.samples.iter().map(of).collect::<Vec<_>>()
        });
        let band = FilledArea::new("", &all(|it| it.x), &all(|it| it.low), &all(|it| it.high));
        plot.add(band.fill_color(color.veiled(0.25)));
        let points: Vec<_> = self.samples.iter().map(|sample| [sample.x, sample.y]).collect();
        let style = if self.series != Series::Design {
            LineStyle::Dashed { length: 6.0 }
        } else {
            LineStyle::Solid
        };
        plot.line(Line::new("", points.clone()).color(color).width(2.0).style(style));
        if dots {
            plot.points(Points::new("", points).color(color).radius(2.8));
        }
    }
}

/// The key to the lines and a note on how they were got, under the chart whose room it returns.
pub(super) fn legend(ui: &mut Ui, series: impl Iterator<Item = Series>, note: &str) -> Ui {
    theme::footer(ui, 14.0, |ui| {
        for series in series {
            let (rect, _) = ui.allocate_exact_size(vec2(18.0, 12.0), Sense::hover());
            let dash = if series != Series::Design { 7.0 } else { 18.0 };
            ui.painter().extend(Shape::dashed_line(
                &[rect.left_center(), rect.right_center()],
                Stroke::new(2.0, series.color()),
                dash,
                4.0,
            ));
            ui.add_space(-3.0);
            ui.label(theme::small(series.name()).color(series.color()));
        }
        theme::labeled(ui, "".into(), 14.0, |ui| ui.label(theme::small(note)));
    })
}
