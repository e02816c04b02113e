//! As the `fit` study prints it. A term that has no say at sea, or in orbit, keeps its first value.

use super::weights::{CostTerm as Term, CostWeights};

pub fn fitted_weights(in_orbit: bool) -> CostWeights<'static> {
    CostWeights::from_fn(if in_orbit { orbit } else { sea })
}

#[rustfmt::skip]
fn sea(term: Term) -> &'static [f64] {
    match term {
        Term::Defenses => &[1.136, 1.838, 1.112],
        Term::Agility => &[0.000, 0.175, 0.187],
        Term::DamageControl => &[0.000, 0.953],
        Term::NoEngines => &[0.240, 0.798],
        Term::Tried => &[0.556],
        Term::FrameLasts => &[0.098, 0.441, 1.520, 0.239, 1.110, -0.039],
        Term::Bailing => &[-0.614, 0.673, 0.001, 1.207, 2.944],
        Term::Leaks => &[0.205],
        Term::Hardness => &[0.000, 0.000],
        Term::Reliability => &[0.000, 0.000],
        Term::Shields => &[0.048, 0.000, 0.000, 0.000, 0.000],
        Term::Overkill => &[0.324, 0.753],
        Term::Life => &[12.000],
        Term::Pace => &[0.020, 0.020, 0.050, 0.153, 5.964],
        Term::Unhandiness => &[0.600, 0.219],
        Term::RangeAtRest => &[0.160, 0.020, 0.093, 0.020, 0.228, 0.020, 0.125, 0.127, 0.020],
        Term::RangeUnderWay => &[0.279, 0.124, 0.050, 0.019, 0.596, 0.000, 4.066, 0.000, 0.000],
        Term::FarFire => &[0.253, 2.306, 0.686],
        Term::Hindrance => &[2.530],
        Term::LongRange => &[0.414],
        Term::Hit => &[0.000, 0.000, 0.000],
        Term::Targets => &[0.223, 0.104, 0.094],
        Term::Reload => &[0.616],
        Term::Arc => &[0.000, 0.256, 0.297],
        Term::Against => &[0.114, -0.010, 0.028],
        Term::Energy => &[0.059],
        Term::Torpedo => &[-0.669, 0.410],
        Term::FrameFires => &[-0.169, -0.028, 0.110, 0.394, 1.586, -0.245],
        Term::Ram => &[1.358, 9.000],
        Term::Boarding => &[-5.689, 4.821, 1.248, 0.790, 0.001, 0.598],
        Term::Closing => &[1.040],
        Term::Decoy => &[0.020],
        Term::Harm => &[0.437, 0.411, 0.593, 0.684, 0.613],
        Term::Lasting => &[2.062, 0.211, 0.576, 0.699],
        Term::Frame => &[-0.096, -0.132, -0.680, -0.182, -0.816, 0.452],
        Term::Hull => &[0.000],
        Term::Scale => &[76.026],
    }
}

#[rustfmt::skip]
fn orbit(term: Term) -> &'static [f64] {
    match term {
        Term::Defenses => &[1.107, 1.706, 1.534],
        Term::Agility => &[0.000, 0.000, 0.020],
        Term::DamageControl => &[0.531, 0.000],
        Term::NoEngines => &[0.000, 0.000],
        Term::Tried => &[0.196],
        Term::FrameLasts => &[0.000, 0.000, 0.000, 0.000, 0.000, 0.000],
        Term::Bailing => &[0.000, 0.000, 0.000, 0.000, 0.000],
        Term::Leaks => &[0.000],
        Term::Hardness => &[-0.414, 0.045],
        Term::Reliability => &[-0.851, 1.791],
        Term::Shields => &[0.000, 0.000, 1.952, 4.767, 0.460],
        Term::Overkill => &[0.340, 0.400],
        Term::Life => &[12.000],
        Term::Pace => &[0.020, 0.054, 0.098, 0.034, 1.877],
        Term::Unhandiness => &[0.000, 0.000],
        Term::RangeAtRest => &[0.070, 0.020, 0.020, 0.020, 0.020, 0.360, 0.106, 0.020, 0.020],
        Term::RangeUnderWay => &[0.153, 0.000, 0.000, 0.313, 0.003, 0.000, 0.000, 0.000, 0.000],
        Term::FarFire => &[1.000, 0.000, 0.000],
        Term::Hindrance => &[1.118],
        Term::LongRange => &[0.404],
        Term::Hit => &[0.678, 0.000, 0.332],
        Term::Targets => &[0.000, 0.000, 0.000],
        Term::Reload => &[0.694],
        Term::Arc => &[0.002, 0.253, 0.187],
        Term::Against => &[0.075, -0.666, 0.061],
        Term::Energy => &[0.002],
        Term::Torpedo => &[-0.619, 0.000],
        Term::FrameFires => &[0.000, 0.000, 0.000, 0.000, 0.000, 0.000],
        Term::Ram => &[0.000, 0.000],
        Term::Boarding => &[0.000, 0.000, 0.000, 0.000, 0.000, 0.000],
        Term::Closing => &[0.400],
        Term::Decoy => &[0.020],
        Term::Harm => &[0.494, 0.417, 0.458, 0.757, 0.607],
        Term::Lasting => &[0.673, 0.200, 1.086, 0.200],
        Term::Frame => &[0.000, 0.000, 0.000, 0.000, 0.000, 0.000],
        Term::Hull => &[0.000],
        Term::Scale => &[87.240],
    }
}
