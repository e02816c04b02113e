//! The numbers in the price that are fitted to battles, and not taken from the rules.

use enum_map::{Enum, EnumMap};

/// A term has one weight, or one for each stretch of a curve.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Enum)]
pub enum CostTerm {
    // How long it lasts. These add to the logarithm of its staying power.
    Defenses,
    /// The share of that which is lost on a ship that only leaks stop, since it sinks slowly anyway.
    Soaking,
    /// Mental defense keeps the colors flying: on most ships, and on one that only leaks stop.
    Morale,
    Agility,
    /// Each of these two is for most ships, then for a gravnet, which falls when its engines fail.
    DamageControl,
    NoEngines,
    /// For a system from a file: a constant, then its armor, and the power of its staying power.
    /// Its trials have heavier guns than most battles do, and count a ship as stopped late.
    Tried,
    /// By `Frame`.
    FrameLasts,
    /// For a model that is stopped only by leaks: a constant, then a curve over its bailing teams.
    Bailing,
    /// For a small hull that leaks early.
    Leaks,
    /// For a model that weighs strength, for one on which more hits in a round are wasted, and
    /// the power of the first one's staying power.
    Hardness,
    /// Damage control again, below and above even odds, for a model that weighs strength.
    Reliability,
    Shields,
    /// The staying power that even glass has, since a salvo cannot be shared out. A ship
    /// that is stopped only by leaks has more, since they take time.
    Overkill,
    /// The rounds that a cruiser lasts under fire.
    Life,

    // How well it picks its range.
    Pace,
    /// What slow turns, and sails, take off its pace.
    Unhandiness,

    // Its guns.
    /// What each band of range is worth to a ship that cannot move, and how much more to a fast one.
    RangeAtRest,
    RangeUnderWay,
    /// On the outer bands: for a torpedo, a gun ashore and a gun aloft.
    FarFire,
    /// The Hindrance that it usually has.
    Hindrance,
    /// What is left of a hit at long range, where no part can be aimed for.
    LongRange,
    /// In orbit: a hit's damage, the same past three shells' worth, and any hit at all, beside what gets through.
    Hit,
    /// The power of its shots, and at sea of their damage.
    Salvo,
    /// Reaching the air, the depths, and vehicles.
    Targets,
    Reload,
    /// A narrow arc, the same on a slow ship, and an arc that does not bear forward.
    Arc,
    /// Aiming at Fortitude, Reflex and Mental.
    Against,
    /// A hit of energy, which fewer crews are shielded against.
    Energy,
    /// A torpedo, and one from a submarine.
    Torpedo,
    /// By `Frame`.
    FrameFires,

    // What else it does.
    /// Its worth, and the power of its dice.
    Ram,
    /// A constant, then a curve over its crew.
    Boarding,
    /// The power of its mobility, for both.
    Closing,
    /// What it is worth for drawing fire.
    Decoy,

    // From all that to points.
    Harm,
    Lasting,
    /// By `Frame`.
    Frame,
    /// The share of its model's own premium that tells.
    Premium,
    /// What any hull costs.
    Hull,
    Scale,
}

pub type CostWeights<'a> = EnumMap<CostTerm, &'a [f64]>;

/// A curve that rises by each weight between two knots, and is flat outside them.
pub(super) fn rise(weights: &[f64], knots: &[f64], x: f64) -> f64 {
    debug_assert_eq!(weights.len() + 1, knots.len());
    let part = |[from, to]: &[f64; 2]| ((x - from) / (to - from)).clamp(0.0, 1.0);
    knots.array_windows().zip(weights).map(|(stretch, weight)| weight * part(stretch)).sum()
}

/// A line through the origin whose slope changes at each knot.
pub(super) fn bend(slopes: &[f64], knots: &[f64], x: f64) -> f64 {
    debug_assert_eq!(slopes.len(), knots.len() + 1);
    let turns = knots.iter().zip(slopes.array_windows());
    let turn = |(knot, [before, after]): (&f64, &[f64; 2])| {
        (after - before) * ((x - knot).max(0.0) - (-knot).max(0.0))
    };
    slopes[0] * x + turns.map(turn).sum::<f64>()
}
