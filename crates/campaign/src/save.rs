//! A voyage as a file, with any battle that is in progress.

use std::{
    path::{Path, PathBuf},
    time::SystemTime,
};

use ironwake_content::{Home, Problem, save_envelope::Format};
use ironwake_host::Game;
use ironwake_rules::Player;
use serde::{Deserialize, Serialize};

use crate::voyage::{Stage, Voyage};

const CAMPAIGN_FORMAT: Format = Format { name: "Ironwake campaign", version: 2 };

#[derive(Clone)]
pub struct SavedVoyage {
    pub voyage: Voyage,
    pub battle: Option<Game>,
}

/// What a menu shows of a file.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct VoyageSummary {
    pub campaign: String,
    pub stage: Stage,
    /// Counted from 1.
    pub battle: usize,
    pub battles: usize,
    /// A file of version 1 does not say.
    #[serde(default)]
    pub enemy: Option<Player>,
    /// The title of any that are in force.
    #[serde(default)]
    pub house_rules: Option<String>,
}

#[derive(Clone, Debug)]
pub struct StoredVoyage {
    pub path: PathBuf,
    pub modified: SystemTime,
    /// From the head of the file only, so loading it can still fail.
    pub summary: Result<VoyageSummary, Problem>,
}

#[derive(Serialize, Deserialize)]
struct VoyageBody<V> {
    voyage: V,
    /// A whole saved battle, which has a version of its own.
    battle: Option<String>,
}

impl SavedVoyage {
    pub const EXTENSION: &str = "voyage";

    /// Every voyage in the user folder, the newest first.
    pub fn all_in(home: &Home) -> Vec<StoredVoyage> {
        let stored = |(path, modified): (PathBuf, _)| StoredVoyage {
            summary: CAMPAIGN_FORMAT.summary(home, &path),
            path,
            modified,
        };
        home.list_newest_first(&home.saves(), Self::EXTENSION).into_iter().map(stored).collect()
    }

    /// A path that no other voyage has, so that starting afresh loses nothing.
    pub fn new_path(&self, home: &Home) -> PathBuf {
        home.unused_path(&home.saves(), &self.voyage.campaign().name, Self::EXTENSION)
    }

    /// Whether a file is meant as a voyage, whole or not.
    pub fn is_at(home: &Home, path: &Path) -> bool {
        path.extension().is_some_and(|it| it == Self::EXTENSION)
            || CAMPAIGN_FORMAT.describes(home, path)
    }

    /// Takes the battle's result, if it has one, and forgets a battle that was never begun.
    pub fn settle(&mut self) {
        let voyage = &mut self.voyage;
        self.battle.take_if(|game| {
            voyage.conclude(game.battle()).is_ok() || game.record().orders.is_empty()
        });
    }

    pub fn to_bytes(&self) -> Vec<u8> {
        let Self { voyage, battle } = self;
        let rules = &voyage.campaign().rules;
        let summary = VoyageSummary {
            campaign: voyage.campaign().name.clone(),
            stage: voyage.stage(),
            battle: voyage.chapter_index() + 1,
            battles: voyage.campaign().chapters.len(),
            enemy: Some(voyage.enemy()),
            house_rules: (!rules.is_standard()).then(|| rules.title().to_owned()),
        };
        let battle = battle.as_ref().map(|it| String::from_utf8_lossy(&it.to_bytes()).into_owned());
        CAMPAIGN_FORMAT.seal(&summary, &VoyageBody { voyage, battle })
    }

    /// Keeps the save that it replaces, and sets aside one that cannot be read.
    pub fn save(&self, home: &Home, path: &Path) -> Result<(), Problem> {
        CAMPAIGN_FORMAT.save_keeping(home, path, &Self::previous(path), &self.to_bytes())
    }

    /// Where the save before the one at `path` is kept.
    fn previous(path: &Path) -> PathBuf {
        path.with_extension(format!("{}-previous", Self::EXTENSION))
    }

    /// The newest of a save and the one before it that loads, and why any newer one did not.
    pub fn recover(home: &Home, path: &Path) -> (Option<Self>, Vec<Problem>) {
        let mut problems = Vec::new();
        let previous = Some(Self::previous(path)).filter(|previous| home.exists(previous));
        let mut paths = [path].into_iter().chain(previous.as_deref());
        let saved =
            paths.find_map(|path| Self::load(home, path).map_err(|it| problems.push(it)).ok());
        (saved, problems)
    }

    pub fn load(home: &Home, path: &Path) -> Result<Self, Problem> {
        let refuse = |cause| Problem::new(path, cause);
        let body = CAMPAIGN_FORMAT.load(home, path)?;
        let VoyageBody::<Voyage> { mut voyage, battle } = body.parse().map_err(refuse)?;
        voyage.share_rules();
        if body.version == 1 {
            voyage.migrate_from_version_1();
        }
        voyage.flaw().map_or(Ok(()), Err).map_err(refuse)?;
        let battle =
            battle.map(|text| Game::from_bytes(text.as_bytes())).transpose().map_err(refuse)?;
        if battle
            .as_ref()
            .is_some_and(|it| voyage.next_setup().as_ref() != Some(&it.record().setup))
        {
            return Err(refuse("it is damaged: its battle is not its campaign's next".into()));
        }
        Ok(Self { voyage, battle })
    }
}
