//! The sea: made as it plays, so that it has no loop to notice.

use std::f32::consts::TAU;

use super::synth::{RATE, Wash};

/// Seconds between the waves of two swells, which seldom fall in step.
const PERIODS: [f32; 2] = [7.3, 11.9];

/// What one ear hears.
pub(super) struct Sea {
    /// From 0 to 1 for each swell. Each step is too small for an `f32` to count evenly.
    phases: [f64; 2],
    surge: Wash,
    foam: Wash,
}

impl Sea {
    /// A wave reaches the second ear a little after the first.
    pub(super) fn new(ear: u8) -> Self {
        let seed = 100 + 2 * u64::from(ear);
        Self {
            phases: [0.3 - 0.06 * f64::from(ear); 2],
            surge: Wash::new(seed),
            foam: Wash::new(seed + 1),
        }
    }

    pub(super) fn next(&mut self) -> f32 {
        for (phase, period) in self.phases.iter_mut().zip(PERIODS) {
            *phase = (*phase + f64::from(period * RATE).recip()).fract();
        }
        let height = |lag: f32| {
            let [near, far] =
                self.phases.map(|phase| 0.5 - 0.5 * (TAU * (phase as f32 - lag)).cos());
            (0.65 * near + 0.35 * far).powi(2)
        };
        // The foam hisses after the wave has passed.
        let (wave, after) = (height(0.0), height(0.12));
        let surge = self.surge.next(220.0 + 650.0 * wave).below * (0.35 + 0.65 * wave);
        let foam = self.foam.next(1800.0 + 1500.0 * after).around * (0.03 + 0.25 * after);
        0.14 * (surge + foam)
    }
}
