//! `ironwake drill`

use std::{collections::BTreeMap, io::Write, path::PathBuf, process::ExitCode};

use ironwake_content::{DrillStep, FileKind, Miss};
use ironwake_sim::{Detail, DrillRuns, Spread};

use super::{
    input::{self, DEFAULT_SEED, MAX_RUNS},
    output::{CliError, CliResult, Output, print, print_json, progress_bar, tell},
};

const EXAMPLE: &str = r#"One run prints every roll, and many print a summary. A small drill:

  [ship]
  base = "vigilant"

  [[round]]
  hits = [{ damage = 45 }, { damage = "3d10+2" }]
  rolls = { failure_type = [3] }
  expect = { status = "active" }"#;

/// Run hits against one ship, with your own dice or seeded ones
#[derive(clap::Args)]
#[command(allow_negative_numbers = true)]
#[command(after_help = EXAMPLE)]
pub(super) struct Drill {
    /// The drill, in TOML
    file: PathBuf,
    /// How many times to run it
    #[arg(long, value_name = "N", default_value_t = 1)]
    #[arg(value_parser = clap::value_parser!(u64).range(1..=MAX_RUNS))]
    runs: u64,
    /// For the dice that the drill does not give
    #[arg(long, value_name = "N", default_value_t = DEFAULT_SEED)]
    seed: u64,
    #[command(flatten)]
    rules: input::RulesFlag,
    /// Print a line of JSON for each run, with the state at the end of each round
    #[arg(long)]
    json: bool,
}

/// For each key of an `expect` that failed: its first miss, and in how many runs it missed.
type Misses = BTreeMap<(DrillStep, Vec<&'static str>), (Miss, u64)>;

impl Drill {
    pub(super) fn run(self, out: &mut Output) -> CliResult {
        let Self { file, runs, seed, rules, json } = self;
        let library = rules.library()?;
        let (drill, source) = input::read(&file, FileKind::Drill, |it| library.read_drill(it))?;
        let file = source.parse().ok_or_else(CliError::bad_input)?;
        let detail = match (json, runs) {
            (true, _) => Detail::States,
            (false, 1) => Detail::Story,
            (false, _) => Detail::Ending,
        };
        let (mut spread, mut misses) = (Spread::default(), Misses::new());
        let bar = (detail == Detail::Ending).then(|| progress_bar(runs, "runs"));
        for run in DrillRuns::new(&drill, seed, runs, detail) {
            let run = run.map_err(|bad| bad.locate(&file))?;
            for (step, miss) in run.misses(&drill) {
                misses.entry((step, miss.keys.clone())).or_insert((miss, 0)).1 += 1;
            }
            match detail {
                Detail::States => print_json(out, &run)?,
                Detail::Story => print(out, &run.report(&drill, seed))?,
                Detail::Ending => spread.add(&run),
            }
            bar.iter().for_each(|bar| bar.inc(1));
        }
        if let Some(bar) = bar {
            bar.finish_and_clear();
            print(out, &spread.text(&drill, seed))?;
        }
        out.flush()?;
        for ((step, keys), (Miss { expected, found, .. }, count)) in &misses {
            let how = match runs {
                1 => format!("but it is {found}"),
                _ => format!("which failed in {count} of {runs} runs"),
            };
            let cause = format!("expected `{}` to be {expected}, {how}", keys.join("."));
            tell(&step.problem_with_expect(&file, keys, &cause).to_string());
        }
        if misses.is_empty() { Ok(()) } else { Err(CliError::Told(ExitCode::FAILURE)) }
    }
}
