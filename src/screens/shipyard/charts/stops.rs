//! What it is that finally stops a ship.

use std::{cmp::Reverse, collections::BTreeSet};

use bevy_egui::egui::{Align2, RichText, Stroke, Ui};
use egui_plot::{Bar, BarChart, Line, PlotBounds, PlotPoint, Text};
use ironwake_report::narration::cause_name;
use ironwake_sim::analysis::{Endurance, Stop};

use super::{
    findings::{MOST_HITS, compared, sample_note},
    plot,
};
use crate::{
    screens::shipyard::{
        comparison::Series,
        widgets::{self, percent},
    },
    ui::theme::{self, palette::*},
};

/// In points: a cause's name, and the least and most for its name and its bars together.
const NAME_HEIGHT: f64 = 17.0;
const ROW_HEIGHT: (f64, f64) = (39.0, 52.0);

pub(in crate::screens::shipyard) fn stop_name(stop: Stop) -> &'static str {
    match stop {
        Stop::Cause(cause) => cause_name(cause),
        Stop::Silenced => "Guns silenced",
    }
}

pub(super) fn show(ui: &mut Ui, answers: &[(Series, &Endurance)]) {
    theme::heading(ui, "What stops it");
    let Some((_, own)) = answers.last() else { return };
    let stops: BTreeSet<_> = answers.iter().flat_map(|(_, it)| it.stops.keys().copied()).collect();
    let mut stops = Vec::from_iter(stops);
    stops.sort_by_key(|stop| Reverse(own.stops.get(stop)));
    let chief = stops.first().filter(|stop| own.stops.contains_key(stop));
    let finding = chief.and_then(|&stop| {
        Some((stop, compared(answers, |it| percent(it.stopped_by(stop).share))?))
    });
    widgets::sentence(
        ui,
        match finding {
            Some((stop, (share, beside))) => format!("{} in {share}{beside}.", stop_name(stop)),
            None => format!("Nothing, in {MOST_HITS} such hits."),
        },
    );

    let ui = &mut plot::legend(
        ui,
        answers.iter().map(|it| it.0),
        &format!("{} · 95%", sample_note(answers)),
    );
    let height = f64::from(ui.available_height());
    stops.truncate((height / ROW_HEIGHT.0) as usize);
    let row = (height / stops.len().max(1) as f64).min(ROW_HEIGHT.1);
    let bar = (row - NAME_HEIGHT - 3.0) / 2.0;
    let shares = |stop| answers.iter().map(move |&(series, it)| (series, it.stopped_by(stop)));
    let widest =
        stops.iter().flat_map(|&stop| shares(stop)).map(|(_, it)| it.high).fold(0.1, f64::max);

    // The plot's y is in points from its top, so that text and bars keep their spacing.
    plot::fixed(ui, "stops").show_axes(false).show_grid(false).show(ui, |plot| {
        plot.set_plot_bounds(PlotBounds::from_min_max(
            [0.0, -height.max(1.0)],
            [1.16 * widest, 0.0],
        ));
        for (index, &stop) in stops.iter().enumerate() {
            let top = -row * index as f64;
            plot.text(
                Text::new("", PlotPoint::new(0.0, top), RichText::new(stop_name(stop)).size(12.5))
                    .color(TEXT)
                    .anchor(Align2::LEFT_TOP),
            );
            for (place, (series, it)) in shares(stop).enumerate() {
                let y = top - NAME_HEIGHT - bar * (place as f64 + 0.5);
                let filled = Bar::new(y, it.share)
                    .width(bar - 2.0)
                    .fill(series.color())
                    .stroke(Stroke::NONE);
                plot.bar_chart(BarChart::new("", vec![filled]).horizontal().allow_hover(false));
                plot.line(Line::new("", vec![[it.low, y], [it.high, y]]).color(TEXT).width(1.5));
                let figure = RichText::new(format!("  {}", percent(it.share))).size(10.5);
                plot.text(
                    Text::new("", PlotPoint::new(it.high, y), figure)
                        .color(series.color())
                        .anchor(Align2::LEFT_CENTER),
                );
            }
        }
    });
}
