//! As the `fit` study prints it. A term that has no say at sea, or in orbit, keeps its first value.

use super::weights::{CostTerm as Term, CostWeights};

pub fn fitted_weights(in_orbit: bool) -> CostWeights<'static> {
    CostWeights::from_fn(if in_orbit { orbit } else { sea })
}

#[rustfmt::skip]
fn sea(term: Term) -> &'static [f64] {
    match term {
        Term::Defenses => &[0.899, 1.901, 0.865],
        Term::Agility => &[0.000, 0.206, 0.156],
        Term::DamageControl => &[0.000, 1.356],
        Term::NoEngines => &[0.199, 1.213],
        Term::Tried => &[0.300],
        Term::FrameLasts => &[0.730, 1.123, 1.405, -0.440, 1.613, 0.138],
        Term::Bailing => &[-0.457, 0.588, 0.009, 0.940, 2.441],
        Term::Leaks => &[0.235],
        Term::Hardness => &[0.000, 0.000],
        Term::Reliability => &[0.000, 0.000],
        Term::Shields => &[0.000, 0.000, 0.000, 0.000, 0.000],
        Term::Overkill => &[0.310, 0.752],
        Term::Life => &[8.912],
        Term::Pace => &[0.020, 0.020, 0.078, 0.299, 2.039],
        Term::Unhandiness => &[0.600, 0.372],
        Term::RangeAtRest => &[0.110, 0.020, 0.048, 0.022, 0.102, 0.071, 0.194, 0.024, 0.020],
        Term::RangeUnderWay => &[0.000, 0.241, 0.050, 0.000, 0.663, 0.001, 0.464, 0.000, 0.000],
        Term::FarFire => &[0.135, 2.308, 0.838],
        Term::Hindrance => &[2.439],
        Term::LongRange => &[0.503],
        Term::Hit => &[0.000, 0.000],
        Term::Targets => &[0.271, 0.056, 0.036],
        Term::Reload => &[0.681],
        Term::Arc => &[0.421, 0.000, 0.148],
        Term::Against => &[0.170, -0.087, 0.115],
        Term::Torpedo => &[-0.715, 0.697],
        Term::FrameFires => &[-0.253, 0.155, 0.871, 0.623, -0.397, 0.717],
        Term::Ram => &[0.008, 1.997],
        Term::Boarding => &[-6.793, 4.616, 1.255, 0.833, 0.027, 0.863],
        Term::Closing => &[0.631],
        Term::Decoy => &[0.020],
        Term::Harm => &[0.708, 0.522, 0.560, 0.690, 0.561],
        Term::Lasting => &[1.800, 0.322, 0.454, 0.771],
        Term::Frame => &[-0.411, -0.704, -1.086, 0.001, -0.045, -0.162],
        Term::Hull => &[0.003],
        Term::Scale => &[104.359],
    }
}

#[rustfmt::skip]
fn orbit(term: Term) -> &'static [f64] {
    match term {
        Term::Defenses => &[1.086, 1.335, 0.578],
        Term::Agility => &[0.000, 0.000, 0.088],
        Term::DamageControl => &[0.280, 0.000],
        Term::NoEngines => &[0.100, 0.000],
        Term::Tried => &[0.300],
        Term::FrameLasts => &[0.000, 0.000, 0.000, 0.000, 0.000, 0.000],
        Term::Bailing => &[0.000, 0.000, 0.000, 0.000, 0.000],
        Term::Leaks => &[0.000],
        Term::Hardness => &[0.036, 0.141],
        Term::Reliability => &[-0.881, 0.807],
        Term::Shields => &[0.000, 0.032, 0.222, 2.973, 0.000],
        Term::Overkill => &[0.780, 0.400],
        Term::Life => &[10.429],
        Term::Pace => &[0.090, 0.021, 0.194, 0.855, 0.020],
        Term::Unhandiness => &[0.000, 0.000],
        Term::RangeAtRest => &[0.035, 0.020, 0.035, 0.023, 0.046, 0.131, 0.020, 0.020, 0.020],
        Term::RangeUnderWay => &[0.095, 0.000, 0.036, 0.002, 0.009, 0.063, 0.240, 0.216, 0.000],
        Term::FarFire => &[0.970, 0.000, 0.000],
        Term::Hindrance => &[0.519],
        Term::LongRange => &[0.461],
        Term::Hit => &[0.340, 0.083],
        Term::Targets => &[0.000, 0.000, 0.000],
        Term::Reload => &[0.403],
        Term::Arc => &[0.365, 0.404, 0.000],
        Term::Against => &[-0.153, -0.245, 0.232],
        Term::Torpedo => &[-0.631, 0.000],
        Term::FrameFires => &[0.000, 0.000, 0.000, 0.000, 0.000, 0.000],
        Term::Ram => &[0.000, 0.000],
        Term::Boarding => &[0.000, 0.000, 0.000, 0.000, 0.000, 0.000],
        Term::Closing => &[0.400],
        Term::Decoy => &[0.021],
        Term::Harm => &[0.824, 0.400, 0.552, 0.899, 0.400],
        Term::Lasting => &[0.486, 1.437, 0.838, 0.482],
        Term::Frame => &[0.000, 0.000, 0.000, 0.000, 0.000, 0.000],
        Term::Hull => &[0.000],
        Term::Scale => &[54.461],
    }
}
