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

/// A save whose name starts so is a battle's own file, and changes as that is played on.
pub(crate) const AUTOSAVE: &str = "autosave";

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
        let mut games: Vec<_> = self.stored_in(false).chain(self.stored_in(true)).collect();
        games.sort_by_key(|game| Reverse(game.modified));
        games
    }

    /// The saves that can be played on, by their summaries, the newest first.
    pub fn unfinished(&self) -> impl Iterator<Item = StoredGame> + use<> {
        self.stored_in(false)
            .filter(|game| game.summary.as_ref().is_ok_and(|it| it.verdict.is_none()))
    }

    /// The newest first. Each file is read only once it is asked for.
    fn stored_in(&self, is_replay: bool) -> impl Iterator<Item = StoredGame> + use<> {
        let home = self.0.clone();
        let folder = if is_replay { home.replays() } else { home.saves() };
        home.list_newest_first(&folder, GAME_EXTENSION).into_iter().map(move |(path, modified)| {
            let summary = BATTLE_FORMAT.summary(&home, &path);
            StoredGame { name: name_of(&path), modified, is_replay, summary, path }
        })
    }

    /// Moves a file to `deleted/`, and gives its path there, for `restore`.
    pub fn delete(&self, game: &StoredGame) -> Result<PathBuf, Problem> {
        self.0.discard(&game.path)
    }

    /// Puts a deleted file back, under another name if its own has been taken since.
    pub fn restore(&self, game: &mut StoredGame, deleted: &Path) -> Result<(), Problem> {
        if let Some(folder) = game.path.parent().filter(|_| self.0.exists(&game.path)) {
            game.path = self.0.unused_path(folder, &game.name, GAME_EXTENSION);
            game.name = name_of(&game.path);
        }
        self.0.rename(deleted, &game.path)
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

fn name_of(path: &Path) -> String {
    path.file_stem().unwrap_or_default().to_string_lossy().into_owned()
}

fn save_as_new(home: &Home, folder: &Path, name: &str, game: &Game) -> Result<PathBuf, Problem> {
    let name = file_stem_for(name).replacen(AUTOSAVE, "saved", 1);
    let path = home.unused_path(folder, &name, GAME_EXTENSION);
    game.save(home, &path).map(|()| path)
}
