//! The file that one unfinished battle keeps itself in.

use std::path::{Path, PathBuf};

use ironwake_content::{GAME_EXTENSION, Home, Problem, save_envelope::MAX_MEBIBYTES};
use xxhash_rust::xxh3::xxh3_64;

use crate::{
    game::Game,
    save::BATTLE_FORMAT,
    saved_games::{AUTOSAVE, SavedGames},
};

/// It replaces only what it has itself written, or was opened from. If anything else has come to
/// be in its place, such as the same battle played on in another window, it takes a new name.
pub struct Autosave {
    home: Home,
    /// With the hash of what it holds.
    file: Option<(PathBuf, u64)>,
}

impl Autosave {
    /// It makes its file when it is first written.
    pub fn new(home: &Home) -> Self {
        Self { home: home.clone(), file: None }
    }

    /// For a battle that was loaded from `path`. An autosave goes on in its own file. Any other
    /// file is a copy that someone chose to keep, and stays as it is.
    pub fn continuing(home: &Home, path: &Path) -> Self {
        let name = path.file_name().unwrap_or_default();
        let own = home.saves().join(name);
        let hash = hash_of(home, &own).filter(|&it| {
            name.to_string_lossy().starts_with(AUTOSAVE) && hash_of(home, path) == Some(it)
        });
        Self { home: home.clone(), file: hash.map(|hash| (own, hash)) }
    }

    /// A finished battle goes among the replays instead.
    pub fn write(&mut self, game: &Game) -> Result<(), Problem> {
        let home = &self.home;
        self.file.take_if(|(path, hash)| hash_of(home, path) != Some(*hash));
        if game.battle().turn().verdict.is_some() {
            SavedGames(home).save_replay(game)?;
            return self.file.take().map_or(Ok(()), |(path, _)| home.remove(&path));
        }
        let path = self.file.as_ref().map(|(path, _)| path.clone()).unwrap_or_else(|| {
            let name = format!("{AUTOSAVE} {}", game.record().setup.name);
            home.unused_path(&home.saves(), &name, GAME_EXTENSION)
        });
        let bytes = game.to_bytes();
        BATTLE_FORMAT.save(home, &path, &bytes)?;
        self.file = Some((path, xxh3_64(&bytes)));
        Ok(())
    }
}

fn hash_of(home: &Home, path: &Path) -> Option<u64> {
    let bytes = home.is_file(path).then(|| home.read_bytes(path, MAX_MEBIBYTES))?;
    bytes.ok().map(|bytes| xxh3_64(&bytes))
}
