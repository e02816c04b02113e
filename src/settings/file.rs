//! The settings file.

use std::{fs, io, path::Path};

use bevy::prelude::*;
use ironwake_content::{set_aside, write_atomically};
use serde::{Deserialize, Serialize};

use super::Settings;
use crate::{platform::UserFolder, ui::notices::Notices};

const VERSION: u32 = 1;
const LARGEST_FILE: u64 = 64 * 1024;

#[derive(Serialize, Deserialize)]
struct Stored {
    version: u32,
    #[serde(flatten)]
    settings: Settings,
}

fn read(path: &Path) -> Result<Option<Settings>, String> {
    let file = match fs::File::open(path) {
        Err(error) if error.kind() == io::ErrorKind::NotFound => return Ok(None),
        file => file.map_err(|error| error.to_string())?,
    };
    let text = io::read_to_string(io::Read::take(file, LARGEST_FILE))
        .map_err(|error| error.to_string())?;
    match toml::from_str::<Stored>(&text) {
        Ok(Stored { version: VERSION, settings }) => Ok(Some(settings)),
        Ok(Stored { version, .. }) => {
            Err(format!("it is version {version}, and this game reads {VERSION}"))
        }
        Err(error) => Err(error.message().to_owned()),
    }
}

/// Moves a file that cannot be read out of harm's way, and says so.
fn read_or_set_aside(path: &Path) -> Result<Option<Settings>, String> {
    read(path).map_err(|cause| {
        let outcome = match set_aside(path) {
            Ok(aside) => format!("It is kept as {}", aside.display()),
            Err(error) => format!("It could not be set aside: {error}"),
        };
        format!(
            "The settings could not be read ({cause}), so the standard ones are in use. {outcome}"
        )
    })
}

pub(super) fn load(
    home: Res<UserFolder>,
    mut settings: ResMut<Settings>,
    mut notices: ResMut<Notices>,
) {
    match read_or_set_aside(&home.settings()) {
        Ok(stored) => *settings = stored.unwrap_or_default(),
        Err(notice) => notices.warn(notice),
    }
}

/// Writes each change, once the mouse has let go of whatever is making it.
pub(super) fn save(
    settings: Res<Settings>,
    home: Res<UserFolder>,
    mouse: Res<ButtonInput<MouseButton>>,
    mut notices: ResMut<Notices>,
    mut written: Local<Option<Settings>>,
) -> Result {
    let written = written.get_or_insert_with(|| settings.clone());
    if *written != *settings && !mouse.pressed(MouseButton::Left) {
        written.clone_from(&settings);
        let text = toml::to_string(&Stored { version: VERSION, settings: settings.clone() })?;
        if let Err(error) = write_atomically(&home.settings(), text.as_bytes()) {
            notices.warn(format!("The settings could not be saved: {error}"));
        }
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use bevy_egui::egui::Key;

    use super::*;
    use crate::settings::{Action, Pace, Quality};

    const VERSION_1: &str = include_str!("../../tests/fixtures/settings-v1.toml");

    fn stored(text: &str) -> (tempfile::TempDir, std::path::PathBuf) {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("settings.toml");
        fs::write(&path, text).unwrap();
        (folder, path)
    }

    #[test]
    fn version_1_opens_whole_however_it_was_saved() {
        let mut expected = Settings { pace: Pace::Fast, quality: Quality::Low, ..default() };
        expected.keys.bind(Action::Undo, Key::U);
        for text in [VERSION_1.to_owned(), format!("\u{feff}{}", VERSION_1.replace('\n', "\r\n"))] {
            assert_eq!(read(&stored(&text).1), Ok(Some(expected.clone())));
        }
    }

    #[test]
    fn broken_and_newer_files_are_kept_aside() {
        for text in ["version = 1\npace = ", "version = 2\n"] {
            let (folder, path) = stored(text);
            let notice = read_or_set_aside(&path).unwrap_err();
            let aside = fs::read_dir(folder.path()).unwrap().next().unwrap().unwrap().path();
            assert!(notice.contains(aside.to_str().unwrap()), "{notice}");
            assert_eq!(fs::read_to_string(aside).unwrap(), text);
            assert_eq!(read(&path), Ok(None));
        }
    }
}
