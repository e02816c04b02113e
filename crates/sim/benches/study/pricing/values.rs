//! What each stock class is worth in the ledger's melees, found without any formula.

use super::ledger::Ledger;

/// Sea and orbit never meet, so each has a class that sets its scale.
const STANDARDS: [&str; 2] = ["vigilant", "meridian"];
const STANDARD_VALUE: f64 = 150.0;

/// By place in the ledger: the values that make the results likeliest, of those that fought.
pub(super) fn values(ledger: &Ledger) -> Vec<(usize, f64)> {
    let melees: Vec<_> = ledger.bouts.iter().filter(|it| it.is_melee).collect();
    let mut values = vec![100.0_f64; ledger.designs.len()];
    for _ in 0..100 {
        // A damped Newton step. A weak pull keeps a class that never won from going to nothing.
        let mut slopes: Vec<_> = values.iter().map(|value| ((100.0 / value).ln(), 1.0)).collect();
        for bout in &melees {
            let chance = bout.chance(&values, 0.0);
            for (design, say) in bout.says(&values) {
                slopes[design].0 += (bout.result - chance) * say;
                slopes[design].1 += chance * (1.0 - chance) * say * say;
            }
        }
        let step = |(slope, curvature): (f64, f64)| (0.6 * slope / curvature).clamp(-0.2, 0.2);
        values.iter_mut().zip(slopes).for_each(|(value, slope)| *value *= step(slope).exp());
    }
    let mut fought: Vec<_> =
        melees.iter().flat_map(|it| it.fleets.iter().flatten()).map(|it| it.0).collect();
    fought.sort_by_key(|&it| &ledger.designs[it].name);
    fought.dedup();
    let scaled = |design: usize| {
        let standard = STANDARDS[usize::from(ledger.designs[design].is_in_orbit())];
        let unit = values[ledger.designs.iter().position(|it| it.name == standard)?];
        Some((design, STANDARD_VALUE * values[design] / unit))
    };
    fought.into_iter().filter_map(scaled).collect()
}
