//! Every figure in `docs/ai.md`, `docs/balance.md` and `docs/performance.md`.
//!
//! `cargo bench -p ironwake-sim --bench study -- STUDY [OPTIONS]`

mod balance;
mod buys;
mod options;
mod orders;
mod pricing;
mod soak;
mod speed;
mod strength;

use std::{env, process::ExitCode};

use options::Options;

const USAGE: &str = "\
usage: STUDY [--runs N] [--seed N] [--level LEVEL] [--against OPPONENT] [SCENARIO...]
             [--ledger FILE] [--pairs-of CLASS] [--design 'CLASS KEY=VALUE...']...

  speed     battles a second, their floor, and the admiral's slowest round
  strength  how often each level beats the one below it, and the admiral each cheap trick
  balance   how even and how long each scenario is, and what its ships are lost to
  orders    how often ships are stuck, alongside, flooded, and under each special order
  plain     how often a side with special orders beats one without
  melees    adds battles between random stock fleets to the ledger
  survey    adds battles of random odd designs to it
  bargains  looks for designs that beat stock fleets of their cost, and adds those battles too
  fit       fits the weights of the price to the ledger
  costs     each class's cost against its value in the ledger
  buys      each class against every other at equal points
  soak      random and ensign battles of every scenario, which must end without a panic

With IRONWAKE_HOME set, that folder's classes and scenarios replace the built-in ones.
RAYON_NUM_THREADS limits the threads, which changes no result.";

fn main() -> ExitCode {
    // `cargo test --benches` runs this too, without the flag.
    if !env::args().any(|arg| arg == "--bench") {
        return ExitCode::SUCCESS;
    }
    let mut args = env::args().skip(1).filter(|arg| arg != "--bench");
    let study: fn(&Options) = match args.next().as_deref() {
        None | Some("speed") => speed::report,
        Some("strength") => strength::report,
        Some("balance") => balance::report,
        Some("orders") => orders::report,
        Some("plain") => orders::against_plain,
        Some("melees") => pricing::survey::melees,
        Some("survey") => pricing::survey::odd_designs,
        Some("fit") => pricing::fit::report,
        Some("bargains") => pricing::bargains::report,
        Some("costs") => pricing::costs::report,
        Some("buys") => buys::report,
        Some("soak") => soak::report,
        Some(other) => return refuse(&format!("there is no study `{other}`")),
    };
    match Options::parse(args) {
        Ok(options) => study(&options),
        Err(error) => return refuse(&error.to_string()),
    }
    ExitCode::SUCCESS
}

fn refuse(why: &str) -> ExitCode {
    eprintln!("{why}\n\n{USAGE}");
    ExitCode::from(2)
}

/// Starts a Markdown table.
fn print_heading(columns: &[&str]) {
    println!("| {} |\n{}|", columns.join(" | "), "|---".repeat(columns.len()));
}
