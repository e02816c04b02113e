//! Checks a file of any kind.

use std::path::Path;

use ironwake_campaign::{Campaign, SavedVoyage};
use ironwake_content::{
    Drill, FileKind, Home, Library, Problem, document::Source, read_system_file,
};
use ironwake_host::Game;
use ironwake_sim::{Detail, DrillRuns};

/// A drill's `rolls` are wrong if they are bad input with every one of this many seeds.
const SEEDS_TRIED: u64 = 64;

/// What it is, and all that is wrong with it, warnings included.
pub(crate) fn examine(home: &Home, library: &Library, path: &Path) -> (FileKind, Vec<Problem>) {
    if SavedVoyage::is_at(home, path) {
        return (FileKind::Save, SavedVoyage::load(home, path).err().into_iter().collect());
    }
    if FileKind::is_saved(home, path) {
        return (FileKind::Save, Game::load(home, path).err().into_iter().collect());
    }
    let source = match Source::open(home, path) {
        Ok(source) => source,
        Err(problem) => return (FileKind::Class, vec![problem]),
    };
    let kind = FileKind::of(&source).unwrap_or(FileKind::Class);
    let problems = match kind {
        FileKind::Scenario => library.read_scenario(&source).problems,
        FileKind::RuleSet => library.read_rule_set(&source).problems,
        FileKind::System => read_system_file(&source).problems,
        FileKind::Fight => library.read_fight(&source).problems,
        FileKind::Campaign => Campaign::read(library, &source).problems,
        FileKind::Drill => {
            let checked = library.read_drill(&source);
            let bad_roll = checked.content.and_then(|drill| bad_roll(&drill, &source));
            checked.problems.into_iter().chain(bad_roll).collect()
        }
        _ => library.read_class(&source).problems,
    };
    (kind, problems)
}

fn bad_roll(drill: &Drill, source: &Source) -> Option<Problem> {
    let fault = |seed| DrillRuns::new(drill, seed, 1, Detail::Ending).next()?.err();
    let faults: Option<Vec<_>> = (1..=SEEDS_TRIED).map(fault).collect();
    Some(faults?.first()?.locate(&source.parse()?))
}
