//! Many battles of every scenario. A refused order or a stuck turn is a panic.

use ironwake_rules::Player;
use ironwake_sim::{BatchPlan, simulate};

use crate::{Options, print_heading};

pub(crate) fn report(options: &Options) {
    print_heading(&["Scenario", "Both sides", "Battles ended"]);
    let levels = options.level.map_or(vec![Player::Random, Player::Ensign], |level| vec![level]);
    for scenario in options.scenarios(|_| true) {
        for &level in &levels {
            let runs = options.runs.unwrap_or(1_000);
            let plan = BatchPlan {
                runs,
                seed: options.seed,
                players: [level; 2],
                plain: None,
                threads: 0,
            };
            let summary = simulate(&scenario.setup, &plan, &|_| ());
            let ended = summary.wins[0] + summary.wins[1] + summary.draws;
            assert_eq!(ended, runs, "{}", scenario.id);
            println!("| `{}` | {level} | {ended} |", scenario.id);
        }
    }
}
