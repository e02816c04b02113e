//! How long it stays afloat, by its leaks and its bailers.

use bevy_egui::egui::{Ui, vec2};
use ironwake_report::narration::count;
use ironwake_sim::analysis::rounds_afloat;

use super::{
    findings::compared,
    plot::{Axes, Curve, Sample, legend},
};
use crate::{
    screens::shipyard::{
        comparison::{Comparison, Series},
        draft::{Design, Draft},
        widgets,
    },
    ui::theme,
};

const MOST_LEAKS: u32 = 12;

/// By leaks, from one: the round in which it swamps, if it does.
type Afloat = Vec<Option<u32>>;

#[derive(Default)]
pub(super) struct Flooding {
    bailers: u32,
    afloat: Comparison<(Design, u32), Afloat>,
}

fn measure((design, bailers): (Design, u32)) -> [Afloat; 1] {
    [rounds_afloat(&design.class, &design.rules, bailers, MOST_LEAKS)]
}

impl Flooding {
    pub(super) fn show(&mut self, ui: &mut Ui, draft: &Draft) {
        let crew = draft.class().crew;
        if !draft.class().can_leak() {
            return widgets::sentence(
                ui,
                "It cannot leak. A ship or a submarine can be made to, under Damage.",
            );
        }
        self.bailers = self.bailers.min(crew.engine + crew.weapons);
        let mut answers = self.afloat.ask(
            draft.baseline(),
            draft.compared().map(|it| (it, self.bailers)),
            measure,
        );
        answers.retain(|&(series, _)| {
            series == Series::Design || draft.compared()[0].class.can_leak()
        });
        let Some((_, own)) = answers.last() else { return };
        let held = own.iter().take_while(|rounds| rounds.is_none()).count();
        let lasts = |afloat: &&Afloat| {
            afloat.get(held).copied().flatten().map_or("never".into(), |rounds| rounds.to_string())
        };
        widgets::sentence(
            ui,
            match compared(&answers, lasts).filter(|_| held < own.len()) {
                Some((rounds, beside)) => {
                    format!(
                        "With {} it swamps in {}{beside}.",
                        count(held + 1, "leak", "leaks"),
                        count(rounds, "round", "rounds")
                    )
                }
                None => format!("It stays afloat even with {MOST_LEAKS} leaks."),
            },
        );
        ui.horizontal(|ui| {
            let label = ui.label(theme::small("Bailers"));
            ui.allocate_ui(vec2(170.0, 18.0), |ui| {
                theme::slider(ui, &mut self.bailers, 0..=crew.engine + crew.weapons)
                    .labelled_by(label.id)
            });
            ui.label(theme::small(format!(
                "{}, who hold back {}",
                self.bailers,
                count(draft.rules().leaks.teams * self.bailers / crew.minimum, "leak", "leaks")
            )));
        });

        let curve = |&(series, afloat): &(_, &Afloat)| {
            let samples = afloat.iter().zip(1..).filter_map(|(rounds, leaks)| {
                Some(Sample::exact(f64::from(leaks), (*rounds)?.into()))
            });
            Curve { series, samples: samples.collect() }
        };
        let curves: Vec<_> = answers.iter().map(curve).collect();
        let ui = &mut legend(ui, answers.iter().map(|it| it.0), "Rounds until it swamps · exact");
        let axes = Axes::around(&curves, "Open leaks".into(), false);
        Axes { x: 1.0..=MOST_LEAKS.into(), dots: true, ..axes }.plot(ui, &curves, |_| {});
    }
}
