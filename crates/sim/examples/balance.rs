//! How even and how long each built-in scenario is, and what its ships are lost to.
//!
//! `cargo run --release -p ironwake-sim --example balance -- [RUNS] [LEVEL] [SCENARIO...]`
//!
//! With `IRONWAKE_HOME` set it plays that folder's scenarios too, so tuning needs no rebuild.

use std::{env, error::Error};

use ironwake_content::{Home, Library};
use ironwake_rules::{Player, Side};
use ironwake_sim::{Plan, simulate};

fn main() -> Result<(), Box<dyn Error>> {
    let mut args = env::args().skip(1);
    let runs = args.next().map_or(Ok(1000), |runs| runs.parse())?;
    let level = args.next().map_or(Ok(Player::Captain), |level| level.parse())?;
    let only: Vec<String> = args.collect();
    let library = env::var_os("IRONWAKE_HOME")
        .map_or_else(Library::builtin, |_| Library::load(&Home::locate()));
    library.problems().iter().for_each(|problem| eprintln!("{problem}"));
    println!("| Scenario | Blue's share | Draws | Round limit | Median rounds | Ships lost to |");
    println!("|---|---|---|---|---|---|");
    for scenario in library.scenarios() {
        if if only.is_empty() { scenario.tutorial } else { !only.contains(&scenario.id) } {
            continue;
        }
        let plan = Plan { runs, seed: 1, players: [level; 2], threads: 1 };
        let summary = simulate(&scenario.setup, &plan, &|_| ());
        let lost: u64 = summary.losses.iter().map(|loss| loss.ships).sum();
        let common = summary.losses.iter().filter(|loss| 10 * loss.ships >= lost);
        let causes: Vec<_> =
            common.map(|loss| format!("{:?} {}%", loss.cause, 100 * loss.ships / lost)).collect();
        let percent = |count| 100.0 * count as f64 / runs as f64;
        println!(
            "| `{}` | {} | {:.1}% | {:.1}% | {} | {} |",
            scenario.id,
            summary.share_won(Side::Blue),
            percent(summary.draws),
            percent(summary.round_limit_reached),
            summary.median_rounds,
            causes.join(", "),
        );
    }
    Ok(())
}
