//! As the `fit` study prints it. A term that has no say at sea, or in orbit, keeps its first value.

use super::weights::{CostTerm as Term, CostWeights};

pub fn fitted_weights(in_orbit: bool) -> CostWeights<'static> {
    CostWeights::from_fn(if in_orbit { orbit } else { sea })
}

#[rustfmt::skip]
fn sea(term: Term) -> &'static [f64] {
    match term {
        Term::Defenses => &[1.410, 1.549, 1.048],
        Term::Agility => &[0.000, 0.148, 0.183],
        Term::DamageControl => &[0.000, 1.464],
        Term::NoEngines => &[0.229, 0.902],
        Term::Tried => &[0.506],
        Term::FrameLasts => &[0.116, 0.281, 0.941, -0.505, 0.792, -0.171],
        Term::Bailing => &[-0.603, 0.632, 0.000, 1.191, 2.917],
        Term::Leaks => &[0.185],
        Term::Hardness => &[0.000, 0.000],
        Term::Reliability => &[0.000, 0.000],
        Term::Shields => &[0.000, 0.000, 0.000, 0.000, 0.000],
        Term::Overkill => &[0.362, 0.783],
        Term::Life => &[10.103],
        Term::Pace => &[0.020, 0.020, 0.050, 0.147, 5.436],
        Term::Unhandiness => &[0.591, 0.153],
        Term::RangeAtRest => &[0.262, 0.020, 0.081, 0.023, 0.381, 0.020, 0.051, 0.488, 0.020],
        Term::RangeUnderWay => &[0.140, 0.110, 0.490, 0.000, 0.626, 0.000, 5.986, 0.000, 0.000],
        Term::FarFire => &[0.344, 2.112, 0.585],
        Term::Hindrance => &[2.754],
        Term::LongRange => &[0.356],
        Term::Hit => &[0.000, 0.000],
        Term::Targets => &[0.236, 0.109, 0.079],
        Term::Reload => &[0.622],
        Term::Arc => &[0.000, 0.303, 0.288],
        Term::Against => &[0.111, -0.030, 0.061],
        Term::Torpedo => &[-0.641, 0.355],
        Term::FrameFires => &[0.008, -0.088, 0.257, 0.381, 2.537, -0.097],
        Term::Ram => &[2.455, 8.011],
        Term::Boarding => &[-4.721, 3.993, 1.316, 0.758, 0.055, 0.678],
        Term::Closing => &[1.054],
        Term::Decoy => &[0.020],
        Term::Harm => &[0.439, 0.400, 0.550, 0.673, 0.625],
        Term::Lasting => &[2.851, 0.361, 0.586, 0.716],
        Term::Frame => &[-0.248, -0.039, -0.390, 0.250, -1.171, 0.492],
        Term::Hull => &[0.003],
        Term::Scale => &[66.352],
    }
}

#[rustfmt::skip]
fn orbit(term: Term) -> &'static [f64] {
    match term {
        Term::Defenses => &[0.637, 2.742, 0.875],
        Term::Agility => &[0.000, 0.000, 0.125],
        Term::DamageControl => &[0.000, 0.000],
        Term::NoEngines => &[0.000, 0.000],
        Term::Tried => &[0.189],
        Term::FrameLasts => &[0.000, 0.000, 0.000, 0.000, 0.000, 0.000],
        Term::Bailing => &[0.000, 0.000, 0.000, 0.000, 0.000],
        Term::Leaks => &[0.000],
        Term::Hardness => &[-0.148, 0.156],
        Term::Reliability => &[0.306, 1.260],
        Term::Shields => &[0.000, 0.000, 1.028, 1.884, 0.198],
        Term::Overkill => &[0.800, 0.400],
        Term::Life => &[12.000],
        Term::Pace => &[0.020, 0.063, 0.060, 0.057, 1.756],
        Term::Unhandiness => &[0.000, 0.000],
        Term::RangeAtRest => &[0.062, 0.020, 0.020, 0.020, 0.020, 0.256, 0.122, 0.020, 0.020],
        Term::RangeUnderWay => &[0.182, 0.000, 0.000, 0.096, 0.354, 0.000, 0.042, 0.000, 0.000],
        Term::FarFire => &[0.538, 0.000, 0.000],
        Term::Hindrance => &[1.365],
        Term::LongRange => &[0.431],
        Term::Hit => &[0.554, 0.273],
        Term::Targets => &[0.000, 0.000, 0.000],
        Term::Reload => &[0.636],
        Term::Arc => &[0.591, 0.000, 0.000],
        Term::Against => &[0.088, -0.464, 0.109],
        Term::Torpedo => &[-0.470, 0.000],
        Term::FrameFires => &[0.000, 0.000, 0.000, 0.000, 0.000, 0.000],
        Term::Ram => &[0.000, 0.000],
        Term::Boarding => &[0.000, 0.000, 0.000, 0.000, 0.000, 0.000],
        Term::Closing => &[0.400],
        Term::Decoy => &[0.020],
        Term::Harm => &[0.491, 0.427, 0.465, 0.734, 0.702],
        Term::Lasting => &[0.486, 0.000, 0.966, 0.603],
        Term::Frame => &[0.000, 0.000, 0.000, 0.000, 0.000, 0.000],
        Term::Hull => &[0.000],
        Term::Scale => &[84.783],
    }
}
