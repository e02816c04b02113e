//! How long a leaking ship stays afloat. No dice are involved.

use std::sync::Arc;

use ironwake_rules::{Class, Leaks, Round, RuleSet, Status, TrialRound, Trials};

/// For one leak, then two, and so on: the round in which it swamps, or `None` if it never does.
pub fn rounds_afloat(
    class: &Arc<Class>,
    rules: &Arc<RuleSet>,
    bailers: u32,
    most_leaks: u32,
) -> Vec<Option<u32>> {
    let mut trials = Trials::default();
    let mut swamps_in = |leaks| {
        trials.start(class, rules, 0, 0..1);
        let mut ship = trials.ships().next()?;
        *ship.harm.leaks.as_mut()? = Leaks::of(leaks);
        trials.start_from(&ship, Round(0), class, rules, 0, 0..1);
        trials.round(TrialRound { bail: Some(bailers), ..TrialRound::default() });
        let ship = trials.ships().next()?;
        if ship.status() == Status::Active {
            ship.outlook.swamped_in.map(|rounds| rounds + 1)
        } else {
            Some(1)
        }
    };
    (1..=most_leaks).map(&mut swamps_in).collect()
}
