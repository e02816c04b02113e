//! `ironwake sheet`

use std::path::PathBuf;

use ironwake_content::Home;
use ironwake_report::sheet::record_sheet;
use ironwake_rules::HouseRules;

use super::{
    input,
    output::{Outcome, Output, print},
};

/// Print a class's record sheet for the tabletop, as SVG
#[derive(clap::Args)]
#[command(after_help = "Example: ironwake sheet vigilant --output vigilant.svg")]
pub(super) struct Sheet {
    /// A class's id or path
    class: PathBuf,
    /// Write it to a file
    #[arg(long, short, value_name = "FILE")]
    output: Option<PathBuf>,
}

impl Sheet {
    pub(super) fn run(self, out: &mut Output) -> Outcome {
        let class = input::class(&input::library(), &self.class)?;
        let sheet = record_sheet(&class, HouseRules::default());
        match self.output {
            Some(path) => Ok(Home::locate().write(&path, sheet)?),
            None => print(out, &sheet),
        }
    }
}
