//! `ironwake replay`

use std::{path::PathBuf, process::ExitCode};

use ironwake_content::one_line;
use ironwake_host::Game;
use ironwake_report::markdown;

use super::{
    input,
    output::{CliError, CliResult, Output, print, tell},
};
use crate::app::Launch;

/// Watch a recorded battle, verify it, or print its report
#[derive(clap::Args)]
#[command(after_help = "`ironwake sim duel --record FILE` makes one, as does every battle played.")]
pub(super) struct Replay {
    /// A replay or a save
    file: PathBuf,
    /// Run its orders again with no window, and name the first round that differs
    #[arg(long)]
    verify: bool,
    /// Print it as Markdown, with no window
    #[arg(long)]
    report: bool,
}

impl Replay {
    pub(super) fn run(self, out: &mut Output) -> CliResult {
        let game = Game::load(input::home(), &self.file)?;
        let about_file = |news| one_line(&format!("{}: {news}", self.file.display()));
        if let Some(Err(mismatch)) = self.verify.then(|| game.verify()) {
            tell(&about_file(mismatch.to_string()));
            return Err(CliError::Told(ExitCode::FAILURE));
        }
        if self.report {
            print(out, &markdown(game.record()))
        } else if self.verify {
            let (rounds, orders) = (game.record().rounds.len(), game.record().orders.len());
            print(out, &about_file(format!("verified, {rounds} rounds and {orders} orders")))
        } else {
            super::open(Launch::Replay(Box::new(game)))
        }
    }
}
