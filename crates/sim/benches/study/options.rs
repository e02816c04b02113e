//! What a study is told on the command line.

use std::{env, error::Error, path::PathBuf};

use ironwake_content::{Home, Library, ScenarioEntry};
use ironwake_rules::Player;

pub(crate) struct Options {
    pub(crate) library: Library,
    pub(crate) runs: Option<u64>,
    /// The AI and the scenarios were tuned on seeds below 100, and the default is not among them.
    pub(crate) seed: u64,
    pub(crate) level: Option<Player>,
    pub(crate) against: Option<String>,
    /// Where the price studies keep their battles.
    pub(crate) ledger: PathBuf,
    pub(crate) pairs_of: Option<String>,
    pub(crate) designs: Vec<String>,
    named: Vec<String>,
}

impl Options {
    pub(crate) fn parse(mut args: impl Iterator<Item = String>) -> Result<Self, Box<dyn Error>> {
        let library = env::var_os("IRONWAKE_HOME")
            .map_or_else(Library::builtin, |_| Library::load(&Home::locate()));
        library.problems().iter().for_each(|problem| eprintln!("{problem}"));
        let (seed, named) = (7_000_001, Vec::new());
        let ledger = concat!(env!("CARGO_TARGET_TMPDIR"), "/ledger.tsv").into();
        let mut options = Self {
            library,
            ledger,
            pairs_of: None,
            designs: Vec::new(),
            runs: None,
            seed,
            level: None,
            against: None,
            named,
        };
        while let Some(arg) = args.next() {
            let mut value = || args.next().ok_or_else(|| format!("`{arg}` needs a value"));
            match arg.as_str() {
                "--runs" => options.runs = Some(value()?.parse()?),
                "--seed" => options.seed = value()?.parse()?,
                "--level" => options.level = Some(value()?.parse()?),
                "--against" => options.against = Some(value()?),
                "--ledger" => options.ledger = value()?.into(),
                "--pairs-of" => options.pairs_of = Some(value()?),
                "--design" => options.designs.push(value()?),
                id => {
                    let entry = options.library.scenario(id);
                    let entry = entry.ok_or_else(|| format!("there is no scenario `{id}`"))?;
                    options.named.push(entry.id.clone());
                }
            }
        }
        Ok(options)
    }

    /// The scenarios that were named, or else the study's usual ones.
    pub(crate) fn scenarios(
        &self,
        is_usual: impl Fn(&ScenarioEntry) -> bool,
    ) -> Vec<&ScenarioEntry> {
        let is_chosen = |entry: &&ScenarioEntry| {
            if self.named.is_empty() { is_usual(entry) } else { self.named.contains(&entry.id) }
        };
        self.library.scenarios().iter().filter(is_chosen).collect()
    }
}
