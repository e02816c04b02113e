//! The settings file.

use bevy::prelude::*;
use ironwake_content::Home;
use serde::{Deserialize, Serialize};

use super::Settings;
use crate::{platform::UserFolder, ui::notices::Notices};

const VERSION: u32 = 1;
const MAX_MEBIBYTES: u64 = 1;

#[derive(Serialize, Deserialize)]
struct Stored {
    version: u32,
    #[serde(flatten)]
    settings: Settings,
}

fn read(home: &Home) -> Result<Option<Settings>, String> {
    if !home.exists(&home.settings()) {
        return Ok(None);
    }
    let text = home.read(&home.settings(), MAX_MEBIBYTES).map_err(|problem| problem.cause)?;
    match toml::from_str::<Stored>(&text) {
        Ok(Stored { version: VERSION, settings }) => Ok(Some(settings)),
        Ok(Stored { version, .. }) => {
            Err(format!("it is version {version}, and this game reads {VERSION}"))
        }
        Err(error) => Err(error.message().to_owned()),
    }
}

/// Moves a file that cannot be read out of harm's way, and says so.
fn read_or_set_aside(home: &Home) -> Result<Option<Settings>, String> {
    read(home).map_err(|cause| {
        let outcome = match home.set_aside(&home.settings()) {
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
    match read_or_set_aside(&home) {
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
        if let Err(error) = home.write(&home.settings(), text) {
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

    fn stored(text: &str) -> Home {
        let home = Home::in_memory();
        home.write(&home.settings(), text).unwrap();
        home
    }

    #[test]
    fn version_1_opens_whole_however_it_was_saved() {
        let mut expected = Settings { pace: Pace::Fast, quality: Quality::Low, ..default() };
        expected.keys.bind(Action::Undo, Key::U);
        for text in [VERSION_1.to_owned(), format!("\u{feff}{}", VERSION_1.replace('\n', "\r\n"))] {
            assert_eq!(read(&stored(&text)), Ok(Some(expected.clone())));
        }
    }

    #[test]
    fn broken_and_newer_files_are_kept_aside() {
        for text in ["version = 1\npace = ", "version = 2\n"] {
            let home = stored(text);
            let notice = read_or_set_aside(&home).unwrap_err();
            let aside = home.list(home.root(), "toml").remove(0);
            assert!(notice.contains(aside.to_str().unwrap()), "{notice}");
            assert_eq!(home.read(&aside, 1).unwrap(), text);
            assert_eq!(read(&home), Ok(None));
        }
    }
}
