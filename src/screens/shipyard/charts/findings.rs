//! The wording that the charts share.

use ironwake_sim::analysis::Endurance;

use crate::screens::shipyard::{comparison::Series, widgets};

/// A ship that takes more is not followed further.
pub(super) const MOST_HITS: usize = 100;

/// The design's figure, and the clause that sets the base's beside it if there are both.
pub(super) fn compared<A>(
    answers: &[(Series, A)],
    figure: impl Fn(&A) -> String,
) -> Option<(String, String)> {
    let own = figure(&answers.last()?.1);
    let beside = match answers {
        [(series, base), _] if figure(base) == own => format!(", as {}", series.in_a_sentence()),
        [(series, base), _] => format!(", against {} {}", figure(base), series.in_a_sentence()),
        _ => String::new(),
    };
    Some((own, beside))
}

pub(in crate::screens::shipyard) fn median_hits(endurance: &Endurance) -> String {
    endurance.median_hits().map_or(format!("over {MOST_HITS}"), |hits| hits.to_string())
}

/// The size of the smaller sample.
pub(super) fn sample_note(answers: &[(Series, &Endurance)]) -> String {
    let trials = answers.iter().map(|(_, endurance)| endurance.trials).min().unwrap_or(0);
    format!("{} trials", widgets::thousands(trials))
}
