//! The saves and replays in the user folder.

use std::{
    cmp::Reverse,
    path::{Path, PathBuf},
    time::SystemTime,
};

use ironwake_content::{GAME_EXTENSION, Home, Problem, file_stem_for};

use crate::{
    game::Game,
    save::{BATTLE_FORMAT, GameSummary},
};

#[derive(Clone, Debug)]
pub struct StoredGame {
    pub path: PathBuf,
    /// Its file's name, without the extension.
    pub name: String,
    pub modified: SystemTime,
    /// It is among the replays, not the saves.
    pub is_replay: bool,
    /// From the head of the file only, so loading it can still fail.
    pub summary: Result<GameSummary, Problem>,
}

/// Those of one user folder.
pub struct SavedGames<'a>(pub &'a Home);

impl SavedGames<'_> {
    /// Every save and replay, the newest first.
    pub fn stored_games(&self) -> Vec<StoredGame> {
        let folders = [(self.0.saves(), false), (self.0.replays(), true)];
        let mut games: Vec<_> = (folders.iter())
            .flat_map(|(folder, is_replay)| {
                self.0.list_newest_first(folder, GAME_EXTENSION).into_iter().map(
                    |(path, modified)| StoredGame {
                        name: path.file_stem().unwrap_or_default().to_string_lossy().into_owned(),
                        modified,
                        is_replay: *is_replay,
                        summary: BATTLE_FORMAT.summary(self.0, &path),
                        path,
                    },
                )
            })
            .collect();
        games.sort_by_key(|game| Reverse(game.modified));
        games
    }

    /// The autosave, and the one before it.
    pub fn autosaves(&self) -> [PathBuf; 2] {
        ["autosave", "autosave-previous"]
            .map(|it| self.0.saves().join(it).with_extension(GAME_EXTENSION))
    }

    /// Takes `Game::to_bytes`, so that another thread can do the writing.
    pub fn autosave(&self, bytes: &[u8]) -> Result<(), Problem> {
        let [latest, previous] = self.autosaves();
        BATTLE_FORMAT.save_keeping(self.0, &latest, &previous, bytes)
    }

    /// The newest autosave that loads, and why any newer one did not.
    pub fn load_autosave(&self) -> (Option<Game>, Vec<Problem>) {
        let mut problems = Vec::new();
        let mut present = self.autosaves().into_iter().filter(|path| self.0.exists(path));
        let game =
            present.find_map(|path| Game::load(self.0, &path).map_err(|it| problems.push(it)).ok());
        (game, problems)
    }

    /// Saves under a name that no file has yet, and gives the path.
    pub fn save_game(&self, name: &str, game: &Game) -> Result<PathBuf, Problem> {
        save_as_new(self.0, &self.0.saves(), name, game)
    }

    /// As `save_game`, among the replays and under the scenario's name.
    pub fn save_replay(&self, game: &Game) -> Result<PathBuf, Problem> {
        save_as_new(self.0, &self.0.replays(), &game.record().setup.name, game)
    }
}

fn save_as_new(home: &Home, folder: &Path, name: &str, game: &Game) -> Result<PathBuf, Problem> {
    // The autosave's names are not free even before it has been written.
    let name = file_stem_for(name).replacen("autosave", "saved", 1);
    let path = home.unused_path(folder, &name, GAME_EXTENSION);
    game.save(home, &path).map(|()| path)
}
