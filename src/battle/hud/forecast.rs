//! What a salvo may do to its target, sampled through the battle's own systems.

use ironwake_rules::{Attack, Ship, Status, TrialRound, Trials, View};

pub(super) const SAMPLES: u64 = 1000;

/// Each in percent.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(super) struct Forecast {
    /// It is left nearer to being stopped.
    pub(super) harmed: u64,
    /// It is out of the fight by the end of the round.
    pub(super) stopped: u64,
}

/// Keeps its world, and its last answer for as long as the pointer rests.
#[derive(Default)]
pub(super) struct Forecaster {
    trials: Trials,
    last: Option<(Ship, Vec<Attack>, Forecast)>,
}

impl Forecaster {
    pub(super) fn forecast(&mut self, view: &View, target: &Ship, attacks: &[Attack]) -> Forecast {
        if let Some((.., forecast)) =
            self.last.as_ref().filter(|(ship, salvo, _)| ship == target && salvo == attacks)
        {
            return *forecast;
        }
        let (class, rules) = (&view.setup().unit(target.id).class, view.setup().rules);
        self.trials.start_from(target, view.turn().round, class, rules, 0, 0..SAMPLES);
        self.trials.finish_round(TrialRound {
            attacks,
            stabilize: target.harm.crew.stabilizing,
            ..TrialRound::default()
        });
        let (mut harmed, mut stopped) = (0, 0);
        for ship in self.trials.ships() {
            harmed += u64::from(
                ship.outlook.wear > target.outlook.wear && ship.harm.model != target.harm.model,
            );
            stopped +=
                u64::from(ship.status() != Status::Active && ship.status() != target.status());
        }
        let percent = |count: u64| (100 * count + SAMPLES / 2) / SAMPLES;
        let forecast = Forecast { harmed: percent(harmed), stopped: percent(stopped) };
        self.last = Some((target.clone(), attacks.to_vec(), forecast));
        forecast
    }
}
