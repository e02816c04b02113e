//! What the design does, beside its base. Each chart is headed by its finding in plain words.

mod endurance;
mod flooding;
mod gunnery;
mod plot;
mod stops;

pub(super) use plot::{Axes, Curve, Sample};

use bevy_egui::egui::Ui;
use ironwake_sim::analysis::{Endurance, EnduranceTest};

use super::{
    Draft, SEED,
    comparison::{Comparison, Series},
    range::Shot,
    widgets,
};

const TRIALS: u64 = 10_000;
const MOST_HITS: usize = 100;

#[derive(Default)]
pub(super) struct Charts {
    pub(super) shown: Chart,
    endurance: Comparison<EnduranceTest, Endurance>,
    gunnery: gunnery::HitChances,
    flooding: flooding::Flooding,
}

#[derive(Clone, Copy, Default, PartialEq)]
pub(super) enum Chart {
    #[default]
    Survival,
    Speed,
    Firepower,
    HitChance,
    Flooding,
}

impl Charts {
    pub(super) fn show(&mut self, ui: &mut Ui, draft: &Draft, shot: &Shot, weapon: &mut usize) {
        let tabs = [
            (Chart::Survival, "Still fighting"),
            (Chart::Speed, "Speed"),
            (Chart::Firepower, "Firepower"),
            (Chart::HitChance, "Hit chance"),
            (Chart::Flooding, "Flooding"),
        ];
        widgets::tabs(ui, &mut self.shown, tabs, |_| false);
        match self.shown {
            Chart::Survival => endurance::survival(ui, &self.endurance(draft, shot), shot),
            Chart::Speed => {
                endurance::decline(ui, &self.endurance(draft, shot), shot, "speed", |it| it.speed)
            }
            Chart::Firepower => {
                endurance::decline(ui, &self.endurance(draft, shot), shot, "damage a round", |it| {
                    it.firepower
                })
            }
            Chart::HitChance => self.gunnery.show(ui, draft, weapon),
            Chart::Flooding => self.flooding.show(ui, draft),
        }
    }

    pub(super) fn show_stops(&mut self, ui: &mut Ui, draft: &Draft, shot: &Shot) {
        stops::show(ui, &self.endurance(draft, shot));
    }

    fn endurance(&mut self, draft: &Draft, shot: &Shot) -> Vec<(Series, &Endurance)> {
        let ordeals = [draft.base(), draft.design()].map(|it| EnduranceTest {
            class: it.class.clone(),
            rules: it.rules,
            hit: shot.hit,
            most_hits: MOST_HITS,
        });
        self.endurance.ask(ordeals, |ordeal| ordeal.measure(SEED, TRIALS))
    }
}

/// The design's figure, and the clause that sets the base's beside it if there are both.
fn compared<A>(answers: &[(Series, A)], figure: impl Fn(&A) -> String) -> Option<(String, String)> {
    let own = figure(&answers.last()?.1);
    let beside = match answers {
        [(_, base), _] if figure(base) == own => ", the same as its base".into(),
        [(_, base), _] => format!(", against {} for its base", figure(base)),
        _ => String::new(),
    };
    Some((own, beside))
}

/// The size of the smaller sample.
fn sample_note(answers: &[(Series, &Endurance)]) -> String {
    let trials = answers.iter().map(|(_, endurance)| endurance.trials).min().unwrap_or(0);
    format!("{} trials", widgets::thousands(trials))
}
