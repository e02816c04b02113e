//! `ironwake sheet`

use std::path::{Path, PathBuf};

use ironwake_content::{FileKind, Library, document::Source};
use ironwake_report::{
    print::{Paper, blank_sheet, force, is_printout, is_svg_sheet},
    sheet::record_sheet_on,
};

use super::{
    input,
    output::{CliError, CliResult, Output, claim, print, tell},
};

/// No printout comes near it.
const PDF_MEBIBYTES: u64 = 256;

/// Print a scenario's map, sheets and counters, or a class's record sheet, for the tabletop
#[derive(clap::Args)]
#[command(after_help = "Examples:
  ironwake sheet the-narrows --output narrows.pdf --paper letter
  ironwake sheet vigilant --output vigilant.svg")]
pub(super) struct Sheet {
    /// A scenario's or a class's id or path
    #[arg(value_name = "SCENARIO-OR-CLASS")]
    subject: PathBuf,
    /// Write it to a file, which replaces nothing but another sheet. FILE.pdf is a PDF, and any
    /// other is SVG
    #[arg(long, short, value_name = "FILE")]
    output: Option<PathBuf>,
    /// The size of a page
    #[arg(long, value_name = "a4|letter", default_value = "a4", value_parser = paper)]
    paper: Paper,
    #[command(flatten)]
    rules: input::RulesFlag,
}

fn paper(name: &str) -> Result<Paper, &'static str> {
    name.parse().map_err(|_| "the paper is `a4` or `letter`")
}

impl Sheet {
    pub(super) fn run(self, out: &mut Output) -> CliResult {
        let library = self.rules.library()?;
        let rules = library.rules();
        let extension = self.output.as_deref().and_then(Path::extension);
        let is_pdf = extension.is_some_and(|it| it.eq_ignore_ascii_case("pdf"));
        let is_scenario = is_scenario(&library, &self.subject, is_pdf)?;
        let Some(path) = self.output.as_deref().filter(|_| is_pdf) else {
            if is_scenario {
                let cause = "a scenario is printed as a PDF: add `--output FILE.pdf`";
                return Err(CliError::BadArgument(cause.into()));
            }
            let sheet =
                record_sheet_on(self.paper, &*input::class(&library, &self.subject)?, rules);
            return match &self.output {
                Some(path) => write(path, sheet.as_bytes()),
                None => print(out, &sheet),
            };
        };
        let printout = match is_scenario {
            true => force(&input::scenario(&library, &self.subject)?, self.paper),
            false => blank_sheet(&*input::class(&library, &self.subject)?, rules, self.paper),
        };
        write(path, &printout.bytes)?;
        printout.warning().iter().for_each(|warning| tell(&format!("warning: {warning}")));
        Ok(())
    }
}

/// Where a name could be either, a PDF is of a scenario and an SVG of a class.
fn is_scenario(library: &Library, name: &Path, is_pdf: bool) -> Result<bool, CliError> {
    let (home, id) = (input::home(), name.to_string_lossy());
    match (library.scenario(&id).is_some(), library.class(&id).is_some()) {
        (true, true) => Ok(is_pdf),
        // A pipe can be read only once, so only a file is looked into.
        (false, false) if input::is_path(name) => {
            let source = home.is_file(name).then(|| Source::open(home, name).ok()).flatten();
            Ok(source.as_ref().and_then(FileKind::of).map_or(is_pdf, |it| it == FileKind::Scenario))
        }
        (false, false) => {
            let classes = library.classes().iter().map(|it| &*it.id);
            let ids = classes.chain(library.scenarios().iter().map(|it| &*it.id));
            Err(input::unknown("class or scenario", &id, ids))
        }
        (is_scenario, _) => Ok(is_scenario),
    }
}

fn write(path: &Path, bytes: &[u8]) -> CliResult {
    let home = input::home();
    let is_sheet = |head: &str| {
        is_svg_sheet(head) || home.read_bytes(path, PDF_MEBIBYTES).is_ok_and(|it| is_printout(&it))
    };
    claim(home, path, |head| (!is_sheet(head)).then(|| "it is not a record sheet".into()))?;
    Ok(home.write(path, bytes)?)
}
