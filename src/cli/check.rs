//! `ironwake check`

use std::{io::Write, path::PathBuf};

use ironwake_content::{Library, one_line};

use super::{
    input,
    output::{CliError, CliResult, Output, print, tell_problems},
};
use crate::examine::examine;

/// Validate classes, scenarios, drills, fights, campaigns, rule sets, damage systems and saves, and report every problem
#[derive(clap::Args)]
#[command(after_help = "It tells what each file is from its keys. Warnings alone give status 0.")]
pub(super) struct Check {
    #[arg(required = true, value_name = "FILE")]
    files: Vec<PathBuf>,
}

impl Check {
    pub(super) fn run(self, out: &mut Output) -> CliResult {
        let home = input::home();
        let library = Library::load(home);
        let mut verdict = Ok(());
        for path in &self.files {
            let (kind, problems) = examine(home, &library, path);
            tell_problems(&problems);
            if problems.iter().all(|problem| problem.is_warning) {
                let told = print(out, &one_line(&format!("{}: a valid {kind}", path.display())));
                verdict = verdict.and(told).and_then(|()| Ok(out.flush()?));
            } else {
                verdict = Err(CliError::bad_input());
            }
        }
        verdict
    }
}
