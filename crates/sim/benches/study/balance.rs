//! How even and how long each scenario is, and what its ships are lost to.

use ironwake_report::narration::cause_name;
use ironwake_rules::{Cause, Player, Side};
use ironwake_sim::{BatchPlan, Loss, simulate};

use crate::{Options, print_heading};

pub(crate) fn report(options: &Options) {
    let columns =
        ["Blue's share", "Draws", "Round limit", "Median rounds", "Flooding", "Other losses"];
    print_heading(&[&["Scenario"], &columns[..]].concat());
    for scenario in options.scenarios(|entry| !entry.tutorial) {
        let runs = options.runs.unwrap_or(1_000);
        let players = [options.level.unwrap_or(Player::Captain); 2];
        let plan = BatchPlan { runs, seed: options.seed, players, plain: None, threads: 0 };
        let summary = simulate(&scenario.setup, &plan, &|_| ());
        let lost: u64 = summary.losses.iter().map(|loss| loss.ships).sum();
        let (flooded, others): (Vec<&Loss>, _) =
            summary.losses.iter().partition(|loss| loss.cause == Cause::Flooding);
        let percent = |part: u64, whole: u64| 100.0 * part as f64 / whole.max(1) as f64;
        let others: Vec<_> = (others.iter().filter(|loss| 10 * loss.ships >= lost))
            .map(|it| format!("{} {:.0}%", cause_name(it.cause), percent(it.ships, lost)))
            .collect();
        println!(
            "| `{}` | {} | {:.1}% | {:.1}% | {} | {:.0}% | {} |",
            scenario.id,
            summary.share_won(Side::Blue),
            percent(summary.draws, runs),
            percent(summary.round_limit_reached, runs),
            summary.median_rounds,
            percent(flooded.first().map_or(0, |loss| loss.ships), lost),
            others.join(", ").to_lowercase(),
        );
    }
}
