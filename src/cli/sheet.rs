//! `ironwake sheet`

use std::path::PathBuf;

use ironwake_report::sheet::{is_record_sheet, record_sheet};
use ironwake_rules::HouseRules;

use super::{
    input,
    output::{Outcome, Output, claim, print},
};

/// Print a class's record sheet for the tabletop, as SVG
#[derive(clap::Args)]
#[command(after_help = "Example: ironwake sheet vigilant --output vigilant.svg")]
pub(super) struct Sheet {
    /// A class's id or path
    class: PathBuf,
    /// Write it to a file, which replaces nothing but another sheet
    #[arg(long, short, value_name = "FILE")]
    output: Option<PathBuf>,
}

impl Sheet {
    pub(super) fn run(self, out: &mut Output) -> Outcome {
        let class = input::class(&input::library(), &self.class)?;
        let sheet = record_sheet(&class, HouseRules::default());
        let Some(path) = self.output else { return print(out, &sheet) };
        let home = input::home();
        let objection =
            |head: &str| (!is_record_sheet(head)).then(|| "it is not a record sheet".into());
        claim(home, &path, objection)?;
        Ok(home.write(&path, sheet)?)
    }
}
