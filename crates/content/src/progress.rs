//! The player's record: the best level of the AI that they have beaten in each scenario.

use std::{collections::BTreeMap, path::PathBuf};

use ironwake_rules::Player;
use toml_edit::DocumentMut;

use crate::{
    document::{Source, Table, Value},
    library::{Library, ScenarioEntry},
    problem::Problem,
    storage::Home,
};

const VERSION: u32 = 1;
/// Those that count, the weakest first.
const LEVELS: [Player; 3] = [Player::Ensign, Player::Captain, Player::Admiral];

/// It keeps the ids of scenarios that have gone, in case they come back.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Progress {
    beaten: BTreeMap<String, Player>,
}

/// What came of noting a win.
#[derive(Debug, Default)]
pub struct NotedWin {
    pub is_a_best: bool,
    /// Why the old record could not be read, and where it is kept now.
    pub set_aside: Option<(Problem, PathBuf)>,
}

impl Progress {
    /// It is empty if there is no file yet.
    pub fn read(home: &Home) -> Result<Self, Problem> {
        let path = home.progress();
        if !home.exists(&path) {
            return Ok(Self::default());
        }
        Source::open(home, &path)?.read(Self::from_table).or_first_error()
    }

    fn from_table(table: &Table) -> Option<Self> {
        table.check_version(VERSION)?;
        let entries = table.optional("beaten", Value::entries).unwrap_or_default();
        let levels = entries.into_iter().map(|it| Some((it.key().to_owned(), it.choice(&LEVELS)?)));
        Some(Self { beaten: levels.collect::<Option<_>>()? })
    }

    /// Adds to the file as it is now, so that two windows keep each other's wins.
    pub fn note_win(home: &Home, id: &str, level: Player) -> Result<NotedWin, Problem> {
        let path = home.progress();
        if !LEVELS.contains(&level) {
            return Ok(NotedWin::default());
        }
        let (mut progress, set_aside) = match Self::read(home) {
            Ok(progress) => (progress, None),
            Err(problem) => (Self::default(), Some((problem, home.set_aside(&path)?))),
        };
        let rank = |level| LEVELS.iter().position(|&it| Some(it) == level);
        let is_a_best = rank(Some(level)) > rank(progress.best(id));
        if is_a_best {
            progress.beaten.insert(id.to_owned(), level);
            home.write(&path, progress.to_text())?;
        }
        Ok(NotedWin { is_a_best, set_aside })
    }

    /// Adds the wins in the record of another user folder.
    pub fn merge(home: &Home, other: &Home) -> Result<(), Problem> {
        let wins = Self::read(other)?.beaten;
        wins.iter().try_for_each(|(id, &level)| Self::note_win(home, id, level).map(drop))
    }

    fn to_text(&self) -> String {
        let mut document = DocumentMut::new();
        let beaten = self.beaten.iter().map(|(id, level)| (id, level.to_string()));
        document["version"] = toml_edit::value(i64::from(VERSION));
        document["beaten"] = beaten.collect::<toml_edit::Table>().into();
        document.to_string()
    }

    pub fn best(&self, id: &str) -> Option<Player> {
        self.beaten.get(id).copied()
    }

    /// The first of the lessons, or of the battles, that has yet to be won.
    pub fn next<'a>(&self, library: &'a Library, tutorial: bool) -> Option<&'a ScenarioEntry> {
        library.scenarios().iter().find(|it| it.tutorial == tutorial && self.best(&it.id).is_none())
    }
}
