//! What a salvo may do to its target, sampled through the battle's own systems.

use super::trials::{TrialRound, Trials};
use crate::{
    basics::Round,
    round::Scope,
    state::Ship,
    terms::{Hit, Status},
    view::{Attack, View},
};

/// Each in percent, by the end of the round, with any hits that the target's moves have earned it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Forecast {
    /// It takes a lasting harm: see `ModelSpec::mark`.
    pub harmed: u64,
    /// It is put out of action, or strikes.
    pub stopped: u64,
}

/// Keeps its world, and its last answer for as long as the question stays the same.
pub struct Forecaster {
    trials: Trials,
    last: Option<(ForecastKey, Forecast)>,
}

type ForecastKey = (Round, Ship, Vec<Hit>, Vec<Attack>);

impl Default for Forecaster {
    fn default() -> Self {
        Self { trials: Trials::new(Scope::Forecast), last: None }
    }
}

impl Forecaster {
    pub const SAMPLES: u64 = 1000;

    pub fn forecast(&mut self, view: &View, target: &Ship, attacks: &[Attack]) -> Forecast {
        let hits = view.incoming(target.id).collect();
        let question = (view.turn().round, target.clone(), hits, attacks.to_vec());
        if let Some((_, forecast)) = self.last.as_ref().filter(|(last, _)| *last == question) {
            return *forecast;
        }
        let (class, rules) = (&view.setup().unit(target.id).class, &view.setup().rules);
        let (hits, stabilize) = (&question.2, target.harm.crew.stabilizing);
        // Torpedoes that run strike nothing this round.
        let attacks: Vec<_> = attacks.iter().copied().filter(|attack| !attack.runs).collect();
        let attacks = &attacks;
        self.trials.start_from(target, question.0, class, rules, 0, 0..Self::SAMPLES);
        self.trials.finish_round(TrialRound { hits, attacks, stabilize, ..TrialRound::default() });
        let (mut harmed, mut stopped) = (0, 0);
        for ship in self.trials.ships() {
            harmed += u64::from(ship.harm.model.marks() > target.harm.model.marks());
            stopped +=
                u64::from(ship.status() != Status::Active && ship.status() != target.status());
        }
        let percent = |count: u64| (100 * count + Self::SAMPLES / 2) / Self::SAMPLES;
        let forecast = Forecast { harmed: percent(harmed), stopped: percent(stopped) };
        self.last = Some((question, forecast));
        forecast
    }
}
