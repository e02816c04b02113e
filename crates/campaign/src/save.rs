//! A voyage on disk, with any battle that is in progress.

use std::path::{Path, PathBuf};

use ironwake_content::{Game, Home, Problem, file_stem_for, sealed::Format};
use serde::{Deserialize, Serialize};

use crate::{Stage, Voyage};

pub const CAMPAIGN_FORMAT: Format = Format { name: "Ironwake campaign", version: 1 };

const EXTENSION: &str = "voyage";

/// Each campaign has one voyage under way.
pub fn save_path(home: &Home, campaign_id: &str) -> PathBuf {
    home.saves().join(file_stem_for(campaign_id)).with_extension(EXTENSION)
}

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
}

#[derive(Serialize, Deserialize)]
struct Body<V> {
    voyage: V,
    /// A whole saved battle, which has a version of its own.
    battle: Option<String>,
}

impl SavedVoyage {
    /// Every voyage in the user folder, whether or not its campaign's file is still there.
    pub fn all_in(home: &Home) -> Vec<PathBuf> {
        ironwake_content::files_in(&home.saves(), EXTENSION)
    }

    pub fn to_bytes(&self) -> Vec<u8> {
        let Self { voyage, battle } = self;
        let summary = VoyageSummary {
            campaign: voyage.campaign().name.clone(),
            stage: voyage.stage(),
            battle: voyage.chapter_index() + 1,
            battles: voyage.campaign().chapters.len(),
        };
        let battle = battle.as_ref().map(|it| String::from_utf8_lossy(&it.to_bytes()).into_owned());
        CAMPAIGN_FORMAT.seal(&summary, &Body { voyage, battle })
    }

    /// Keeps the save that it replaces, and sets aside one that cannot be read.
    pub fn save(&self, path: &Path) -> Result<(), Problem> {
        CAMPAIGN_FORMAT.save_keeping(path, &Self::previous(path), &self.to_bytes())
    }

    /// Where the save before the one at `path` is kept.
    pub fn previous(path: &Path) -> PathBuf {
        path.with_extension(format!("{EXTENSION}-previous"))
    }

    pub fn load(path: &Path) -> Result<Self, Problem> {
        let Body::<Voyage> { voyage, battle } = CAMPAIGN_FORMAT.load(path)?;
        let refuse = |cause| Problem::new(path, cause);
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
