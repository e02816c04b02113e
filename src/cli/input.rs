//! Turning arguments into classes, scenarios and players.

use std::{
    path::{Path, PathBuf},
    str::FromStr,
    sync::{Arc, LazyLock},
};

use ironwake_content::{
    FileKind, Home, Library, Problem,
    document::{Checked, Source, suggestion},
};
use ironwake_rules::{Class, Player, Setup};
use strum::VariantArray;

use super::output::{CliError, tell, tell_problems};

/// Results repeat unless another seed is asked for.
pub(super) const DEFAULT_SEED: u64 = 1;
pub(super) const MAX_RUNS: u64 = 1_000_000_000_000;

/// Blue's player, then Orange's.
#[derive(Clone, Copy)]
pub(super) struct Sides(pub(super) [Player; 2]);

impl FromStr for Sides {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let player = |name: &str| name.trim().parse().ok();
        let sides = text.split_once(',').and_then(|(a, b)| Some(Self([player(a)?, player(b)?])));
        sides.ok_or_else(|| {
            let names: Vec<_> = Player::VARIANTS.iter().map(Player::to_string).collect();
            format!("name two of {}, with a comma between", names.join(", "))
        })
    }
}

/// The user folder, through which the paths in arguments are reached too.
pub(super) fn home() -> &'static Home {
    static HOME: LazyLock<Home> = LazyLock::new(Home::locate);
    &HOME
}

/// The built-in content and the user's, with a warning for each problem in the user's.
pub(super) fn library() -> Library {
    let library = Library::load(home());
    library.problems().iter().for_each(|problem| tell(&format!("warning: skipped {problem}")));
    library
}

#[derive(clap::Args)]
pub(super) struct RulesFlag {
    /// A rule set's id or path. A file's own [rules] go on top [default: standard]
    #[arg(long, value_name = "ID-OR-FILE")]
    rules: Option<PathBuf>,
}

impl RulesFlag {
    pub(super) fn is_given(&self) -> bool {
        self.rules.is_some()
    }

    /// As `library`, reading files under these rules.
    pub(super) fn library(&self) -> Result<Library, CliError> {
        let library = library();
        let Some(name) = &self.rules else { return Ok(library) };
        let id = name.to_string_lossy();
        let rules = match library.rule_set(&id) {
            Some(entry) => Arc::clone(&entry.rules),
            None if is_path(name) => {
                read(name, FileKind::RuleSet, |it| library.read_rule_set(it))?.0
            }
            None => {
                return Err(unknown("rule set", &id, library.rule_sets().iter().map(|it| &*it.id)));
            }
        };
        Ok(library.under(&rules))
    }
}

/// Reads a file that has to be of one kind, and tells its warnings.
pub(super) fn read<T>(
    path: &Path,
    kind: FileKind,
    read: impl FnOnce(&Source) -> Checked<T>,
) -> Result<(T, Source), CliError> {
    let wrong_kind = |found| Problem::new(path, format!("this is a {found}, not a {kind}"));
    let home = home();
    if FileKind::is_saved(home, path) {
        return Err(wrong_kind(FileKind::Save).into());
    }
    let source = Source::open(home, path)?;
    if let Some(found) = FileKind::of(&source).filter(|&found| found != kind) {
        return Err(wrong_kind(found).into());
    }
    let Checked { content, problems } = read(&source);
    tell_problems(&problems);
    Ok((content.ok_or_else(CliError::bad_input)?, source))
}

/// By its id, or else by its path.
pub(super) fn scenario(library: &Library, name: &Path) -> Result<Arc<Setup>, CliError> {
    let id = name.to_string_lossy();
    if let Some(entry) = library.scenario(&id) {
        return library.setup_of(entry).map_err(|problems| {
            tell_problems(&problems);
            CliError::bad_input()
        });
    }
    if !is_path(name) {
        return Err(unknown("scenario", &id, library.scenarios().iter().map(|it| &*it.id)));
    }
    let (scenario, _) = read(name, FileKind::Scenario, |source| library.read_scenario(source))?;
    Ok(Arc::new(scenario.setup))
}

/// By its id, or else by its path.
pub(super) fn class(library: &Library, name: &Path) -> Result<Arc<Class>, CliError> {
    let id = name.to_string_lossy();
    match library.class(&id) {
        Some(entry) => Ok(Arc::clone(&entry.class)),
        None if is_path(name) => Ok(read(name, FileKind::Class, |it| library.read_class(it))?.0),
        None => Err(unknown("class", &id, library.classes().iter().map(|it| &*it.id))),
    }
}

/// Whether something that is no id was meant as a path.
pub(super) fn is_path(name: &Path) -> bool {
    home().exists(name) || name.extension().is_some() || name.components().count() > 1
}

pub(super) fn unknown<'a>(what: &str, id: &str, known: impl Iterator<Item = &'a str>) -> CliError {
    let hint = suggestion(id, known);
    CliError::BadArgument(format!("there is no {what} `{id}`{hint} (`ironwake list` has them all)"))
}
