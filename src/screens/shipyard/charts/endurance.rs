//! How many hits it takes, and what is left of it on the way.

use bevy_egui::egui::Ui;
use ironwake_report::narration::count;
use ironwake_sim::analysis::{Endurance, Mean, Survivors};

use super::{
    findings::{MOST_HITS, compared, median_hits, sample_note},
    plot::{Axes, Curve, Sample, legend},
};
use crate::screens::shipyard::{comparison::Series, range::Shot, widgets};

/// A curve ends once this share of the ships is left, since a mean of so few says little.
const STRAGGLERS: f64 = 0.005;

fn last_hit(endurance: &Endurance) -> usize {
    (0..endurance.stages.len())
        .take_while(|&hits| endurance.fighting(hits).share > STRAGGLERS)
        .last()
        .unwrap_or(0)
}

fn plot(
    ui: &mut Ui,
    answers: &[(Series, &Endurance)],
    shot: &Shot,
    of_shares: bool,
    samples: impl Fn(&Endurance) -> Vec<Sample>,
) {
    let curves: Vec<_> =
        answers.iter().map(|&(series, it)| Curve { series, samples: samples(it) }).collect();
    let ui = &mut legend(
        ui,
        answers.iter().map(|it| it.0),
        &format!("{} · 95% bands", sample_note(answers)),
    );
    Axes::around(&curves, format!("Hits from {}, one a round", shot.label()), of_shares).plot(
        ui,
        &curves,
        |_| {},
    );
}

pub(super) fn survival(ui: &mut Ui, answers: &[(Series, &Endurance)], shot: &Shot) {
    let Some((hits, beside)) = compared(answers, |it| median_hits(it)) else { return };
    widgets::sentence(
        ui,
        format!("It typically takes {} to stop{beside}.", count(hits, "hit", "hits")),
    );
    plot(ui, answers, shot, true, |it| {
        (0..=MOST_HITS.min(last_hit(it) + 1))
            .map(|hits| Sample::share(hits as f64, it.fighting(hits)))
            .collect()
    });
}

/// The mean of some figure among the ships that are still fighting.
pub(super) fn decline(
    ui: &mut Ui,
    answers: &[(Series, &Endurance)],
    shot: &Shot,
    what: &str,
    figure: fn(&Survivors) -> Mean,
) {
    // Halfway to where the frailer of the two is usually stopped.
    let midway =
        answers.iter().map(|(_, it)| it.median_hits().unwrap_or(MOST_HITS) / 2).min().unwrap_or(0);
    let mean = |it: &&Endurance| {
        format!("{:.1}", it.stages.get(midway).map_or(0.0, |stage| figure(stage).value()))
    };
    let Some((mean, beside)) = compared(answers, mean) else { return };
    widgets::sentence(
        ui,
        format!("After {} its {what} averages {mean}{beside}.", count(midway, "hit", "hits")),
    );
    plot(ui, answers, shot, false, |it| {
        let stages = it.stages.iter().take(last_hit(it) + 1).enumerate();
        stages.map(|(hits, stage)| Sample::mean(hits as f64, figure(stage))).collect()
    });
}
