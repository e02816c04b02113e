//! The command line. Results go to standard output, and progress and errors to standard error.

mod campaign;
mod catalog;
mod check;
mod drill;
mod input;
mod output;
mod play;
mod replay;
mod serve;
mod sheet;
mod sim;
mod sweep;

use std::{io::Write, process::ExitCode};

use clap::{Parser, Subcommand};
use output::{CliError, CliResult, Output};

use crate::app::Launch;

const AFTER_HELP: &str = "\
With no command, it opens the title screen. Only that, `play` and a plain `replay` need a display.

Exit status: 0, or 1 for a failed `expect` or `--verify`, or 2 for bad input.
IRONWAKE_HOME names the user folder, which holds settings, saves and house rules.";

/// A turn-based tactical naval game where ships have no health bar
#[derive(Parser)]
#[command(name = "ironwake", bin_name = "ironwake", version, after_help = AFTER_HELP)]
struct Cli {
    #[command(subcommand)]
    command: Option<Command>,
}

#[derive(Subcommand)]
enum Command {
    Play(play::Play),
    List(catalog::List),
    Show(catalog::Show),
    Check(check::Check),
    Drill(drill::Drill),
    Sim(sim::Sim),
    Replay(replay::Replay),
    Sweep(sweep::Sweep),
    Sheet(sheet::Sheet),
    Campaign(campaign::PlayCampaign),
    Serve(serve::Serve),
}

pub(crate) fn run() -> ExitCode {
    let result = match Cli::try_parse() {
        Ok(Cli { command: None }) => open(Launch::Title),
        Ok(Cli { command: Some(command) }) => command.run(&mut output::stdout()),
        Err(error) if error.use_stderr() => Err(CliError::Usage(error)),
        Err(help) => help.print().map_err(CliError::from),
    };
    result.map_or_else(CliError::report, |()| ExitCode::SUCCESS)
}

impl Command {
    fn run(self, out: &mut Output) -> CliResult {
        let outcome = match self {
            Self::Play(command) => command.run(),
            Self::List(command) => command.run(out),
            Self::Show(command) => command.run(out),
            Self::Check(command) => command.run(out),
            Self::Drill(command) => command.run(out),
            Self::Sim(command) => command.run(out),
            Self::Replay(command) => command.run(out),
            Self::Sweep(command) => command.run(out),
            Self::Sheet(command) => command.run(out),
            Self::Campaign(command) => command.run(out),
            Self::Serve(command) => command.run(out),
        };
        let flushed = out.flush();
        outcome.and(flushed.map_err(CliError::from))
    }
}

fn open(launch: Launch) -> CliResult {
    match crate::app::run(launch) {
        ExitCode::SUCCESS => Ok(()),
        status => Err(CliError::Told(status)),
    }
}
