//! What the design does, beside its base. Each chart is headed by its finding in plain words.

mod endurance;
mod findings;
mod flooding;
mod gunnery;
mod plot;
mod stops;

pub(super) use findings::median_hits;
pub(super) use plot::{Axes, Curve, Sample};
pub(super) use stops::stop_name;

use bevy_egui::egui::Ui;
use ironwake_sim::analysis::{Endurance, EnduranceTest};

use super::{
    comparison::{Comparison, SEED, Series},
    draft::Draft,
    range::Shot,
};
use crate::ui::theme;

const TRIALS: u64 = 10_000;

#[derive(Default)]
pub(super) struct Charts {
    pub(super) shown: ChartKind,
    endurance: Comparison<EnduranceTest, Endurance>,
    gunnery: gunnery::HitChances,
    flooding: flooding::Flooding,
}

#[derive(Clone, Copy, Default, PartialEq)]
pub(super) enum ChartKind {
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
            (ChartKind::Survival, "Still fighting"),
            (ChartKind::Speed, "Speed"),
            (ChartKind::Firepower, "Firepower"),
            (ChartKind::HitChance, "Hit chance"),
            (ChartKind::Flooding, "Flooding"),
        ];
        theme::tabs(ui, &mut self.shown, tabs, |_| false);
        match self.shown {
            ChartKind::Survival => endurance::survival(ui, &self.endurance(draft, shot), shot),
            ChartKind::Speed => {
                endurance::decline(ui, &self.endurance(draft, shot), shot, "speed", |it| it.speed)
            }
            ChartKind::Firepower => {
                endurance::decline(ui, &self.endurance(draft, shot), shot, "damage a round", |it| {
                    it.firepower
                })
            }
            ChartKind::HitChance => self.gunnery.show(ui, draft, weapon),
            ChartKind::Flooding => self.flooding.show(ui, draft),
        }
    }

    pub(super) fn show_stops(&mut self, ui: &mut Ui, draft: &Draft, shot: &Shot) {
        stops::show(ui, &self.endurance(draft, shot));
    }

    pub(super) fn endurance(&mut self, draft: &Draft, shot: &Shot) -> Vec<(Series, &Endurance)> {
        let tests = draft.compared().map(|it| EnduranceTest {
            class: it.class,
            rules: it.rules,
            hit: shot.hit,
            most_hits: findings::MOST_HITS,
        });
        self.endurance.ask(draft.baseline(), tests, |test| test.measure(SEED, TRIALS))
    }
}
