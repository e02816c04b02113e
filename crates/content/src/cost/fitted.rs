//! As the `fit` study prints it. A term that has no say at sea, or in orbit, keeps its first value.

use super::weights::{CostTerm as Term, CostWeights};

pub fn fitted_weights(in_orbit: bool) -> CostWeights<'static> {
    CostWeights::from_fn(if in_orbit { orbit } else { sea })
}

#[rustfmt::skip]
fn sea(term: Term) -> &'static [f64] {
    match term {
        Term::Defenses => &[1.128, 1.844, 1.108],
        Term::Agility => &[0.000, 0.174, 0.188],
        Term::DamageControl => &[0.000, 0.964],
        Term::NoEngines => &[0.236, 0.800],
        Term::Tried => &[0.520, 0.122, 0.853],
        Term::FrameLasts => &[0.090, 0.441, 1.544, 0.229, 1.098, -0.042],
        Term::Bailing => &[-0.618, 0.675, 0.003, 1.203, 2.934],
        Term::Leaks => &[0.210],
        Term::Hardness => &[0.000, 0.000],
        Term::Reliability => &[0.000, 0.000],
        Term::Shields => &[0.048, 0.000, 0.000, 0.000, 0.000],
        Term::Overkill => &[0.327, 0.751],
        Term::Life => &[12.000],
        Term::Pace => &[0.020, 0.020, 0.052, 0.154, 6.012],
        Term::Unhandiness => &[0.600, 0.198],
        Term::RangeAtRest => &[0.167, 0.020, 0.098, 0.020, 0.234, 0.020, 0.159, 0.095, 0.020],
        Term::RangeUnderWay => &[0.281, 0.143, 0.047, 0.030, 0.606, 0.000, 4.003, 0.000, 0.000],
        Term::FarFire => &[0.265, 2.310, 0.699],
        Term::Hindrance => &[2.520],
        Term::LongRange => &[0.419],
        Term::Hit => &[0.000, 0.000, 0.000],
        Term::Targets => &[0.223, 0.100, 0.094],
        Term::Reload => &[0.622],
        Term::Arc => &[0.000, 0.272, 0.286],
        Term::Against => &[0.115, -0.004, 0.027],
        Term::Energy => &[0.052],
        Term::Torpedo => &[-0.673, 0.416],
        Term::FrameFires => &[-0.137, -0.009, 0.054, 0.391, 1.632, -0.224],
        Term::Ram => &[1.356, 9.000],
        Term::Boarding => &[-5.704, 4.834, 1.251, 0.796, 0.000, 0.604],
        Term::Closing => &[1.030],
        Term::Decoy => &[0.020],
        Term::Harm => &[0.429, 0.412, 0.582, 0.683, 0.619],
        Term::Lasting => &[2.191, 0.215, 0.580, 0.701],
        Term::Frame => &[-0.112, -0.141, -0.668, -0.178, -0.844, 0.441],
        Term::Hull => &[0.000],
        Term::Scale => &[74.142],
    }
}

#[rustfmt::skip]
fn orbit(term: Term) -> &'static [f64] {
    match term {
        Term::Defenses => &[0.867, 1.503, 1.101],
        Term::Agility => &[0.000, 0.000, 0.035],
        Term::DamageControl => &[0.621, 0.000],
        Term::NoEngines => &[0.000, 0.000],
        Term::Tried => &[0.334, 0.053, 0.501],
        Term::FrameLasts => &[0.000, 0.000, 0.000, 0.000, 0.000, 0.000],
        Term::Bailing => &[0.000, 0.000, 0.000, 0.000, 0.000],
        Term::Leaks => &[0.000],
        Term::Hardness => &[-0.157, -0.033],
        Term::Reliability => &[-0.990, 1.032],
        Term::Shields => &[0.144, 0.000, 1.082, 4.623, 0.421],
        Term::Overkill => &[0.122, 0.400],
        Term::Life => &[12.000],
        Term::Pace => &[0.020, 0.044, 0.070, 0.025, 1.614],
        Term::Unhandiness => &[0.000, 0.000],
        Term::RangeAtRest => &[0.091, 0.020, 0.020, 0.020, 0.020, 0.397, 0.135, 0.020, 0.020],
        Term::RangeUnderWay => &[0.160, 0.000, 0.000, 0.386, 0.086, 0.033, 0.000, 0.000, 0.000],
        Term::FarFire => &[0.972, 0.000, 0.000],
        Term::Hindrance => &[1.137],
        Term::LongRange => &[0.453],
        Term::Hit => &[0.517, 0.000, 0.274],
        Term::Targets => &[0.000, 0.000, 0.000],
        Term::Reload => &[0.641],
        Term::Arc => &[0.368, 0.072, 0.017],
        Term::Against => &[0.065, -0.484, 0.065],
        Term::Energy => &[0.005],
        Term::Torpedo => &[-0.638, 0.000],
        Term::FrameFires => &[0.000, 0.000, 0.000, 0.000, 0.000, 0.000],
        Term::Ram => &[0.000, 0.000],
        Term::Boarding => &[0.000, 0.000, 0.000, 0.000, 0.000, 0.000],
        Term::Closing => &[0.400],
        Term::Decoy => &[0.020],
        Term::Harm => &[0.481, 0.434, 0.465, 0.772, 0.580],
        Term::Lasting => &[0.921, 0.200, 1.280, 0.200],
        Term::Frame => &[0.000, 0.000, 0.000, 0.000, 0.000, 0.000],
        Term::Hull => &[0.000],
        Term::Scale => &[90.721],
    }
}
