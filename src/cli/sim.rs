//! `ironwake sim`

use std::path::{Path, PathBuf};

use ironwake_content::{Home, Problem};
use ironwake_host::{BATTLE_FORMAT, GameSummary};
use ironwake_rules::{Player, Side};
use ironwake_sim::{BatchPlan, record_first_run, simulate};

use super::{
    input::{self, DEFAULT_SEED, MAX_RUNS, Sides},
    output::{CliError, CliResult, Output, claim, print, print_json, progress_bar, tell_problems},
};

/// Play whole battles, AI against AI, and print who won
#[derive(clap::Args)]
#[command(allow_negative_numbers = true)]
#[command(after_help = "Example: ironwake sim line-of-battle --runs 1000 --sides captain,ensign")]
pub(super) struct Sim {
    /// A scenario's id or path
    scenario: PathBuf,
    /// How many battles to play
    #[arg(long, value_name = "N", default_value_t = 100)]
    #[arg(value_parser = clap::value_parser!(u64).range(1..=MAX_RUNS))]
    runs: u64,
    /// The same seed gives the same results
    #[arg(long, value_name = "N", default_value_t = DEFAULT_SEED)]
    seed: u64,
    /// Who plays Blue and Orange: random, ensign, captain or admiral
    #[arg(long, value_name = "A,B", default_value = "ensign,ensign")]
    sides: Sides,
    /// This side gives no special order but evading
    #[arg(long, value_name = "SIDE", ignore_case = true)]
    plain: Option<PlainSide>,
    #[command(flatten)]
    rules: input::RulesFlag,
    /// It changes only the speed [default: one for each core]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(0..=1024))]
    threads: Option<u16>,
    /// Print one JSON object
    #[arg(long)]
    json: bool,
    /// Save the first battle, for `ironwake replay`
    #[arg(long, value_name = "FILE")]
    record: Option<PathBuf>,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum PlainSide {
    Blue,
    Orange,
}

impl Sim {
    pub(super) fn run(self, out: &mut Output) -> CliResult {
        let Self { runs, seed, sides: Sides(players), .. } = self;
        if players.contains(&Player::Human) {
            let cause = "`sim` is AI against AI; for a human side, use `ironwake play`";
            return Err(CliError::BadArgument(cause.into()));
        }
        let setup = input::scenario(&self.rules.library()?, &self.scenario)?;
        let plain = self.plain.map(|side| Side::BOTH[side as usize]);
        let plan =
            BatchPlan { runs, seed, players, plain, threads: self.threads.unwrap_or(0).into() };
        let mut outcome = Ok(());
        // First, so that a path that cannot be written costs no long wait.
        if let Some(path) = &self.record {
            let home = input::home();
            claim(home, path, |_| objection(home, path))?;
            let game = record_first_run(&setup, &plan)
                .map_err(|too_long| Problem::new(path, format!("not recorded, as {too_long}")));
            if let Err(problem) = game.and_then(|game| game.save(home, path)) {
                tell_problems(&[problem]);
                outcome = Err(CliError::bad_input());
            }
        }

        let bar = progress_bar(runs, "battles");
        let summary = simulate(&setup, &plan, &|battles| bar.inc(battles));
        bar.finish_and_clear();
        if self.json { print_json(out, &summary) } else { print(out, &summary.text()) }?;
        outcome
    }
}

/// A record replaces only what `sim` could have made: a finished battle between AIs.
fn objection(home: &Home, path: &Path) -> Option<String> {
    match BATTLE_FORMAT.summary::<GameSummary>(home, path) {
        Err(problem) => Some(problem.cause),
        Ok(old) if old.verdict.is_none() => Some("it is a battle in progress".into()),
        Ok(old) => old.players.contains(&Player::Human).then(|| "a person played it".into()),
    }
}
