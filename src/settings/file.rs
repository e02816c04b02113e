//! The settings file. A fault costs only the line that it is on.

use bevy::prelude::*;
use ironwake_content::{
    Home, Problem,
    document::{Source, Table, Value},
};
use serde::Serialize;
use strum::VariantArray;

use super::{Keys, Pace, Quality, Settings};
use crate::{
    platform::UserFolder,
    ui::notices::{MOST_SHOWN, Notices},
};

const VERSION: u32 = 1;
const MAX_MEBIBYTES: u64 = 1;
/// Problems name it without its folder, which would fill the notice.
const NAME: &str = "settings.toml";

#[derive(Serialize)]
struct Stored<'a> {
    version: u32,
    #[serde(flatten)]
    settings: &'a Settings,
}

fn read_table(table: &Table) -> Option<Settings> {
    table.check_version(VERSION)?;
    let mut it = Settings::default();
    table.update("ui_scale", &mut it.ui_scale, |value| value.number(50..=200));
    table.update("full_screen", &mut it.full_screen, Value::flag);
    table.update("pace", &mut it.pace, |value| value.choice(Pace::VARIANTS));
    table.update("reduced_motion", &mut it.reduced_motion, Value::flag);
    table.update("quality", &mut it.quality, |value| value.choice(Quality::VARIANTS));
    table.update("effects_volume", &mut it.effects_volume, |value| value.number(0..=100));
    table.update("ambience_volume", &mut it.ambience_volume, |value| value.number(0..=100));
    table.update("hand_over", &mut it.hand_over, Value::flag);
    table.update("web_address", &mut it.web_address, Value::prose);
    table.update("server_address", &mut it.server_address, Value::prose);
    table.update("keys", &mut it.keys, |value| value.read_table(|keys| Some(Keys::read(keys))));
    Some(it)
}

/// Gives no settings if the text is not TOML, or is of a newer version.
fn read_text(text: &str) -> (Option<Settings>, Vec<Problem>) {
    let mut settings = None;
    let checked = Source::new(NAME, text).read(|table| {
        settings = read_table(table);
        Some(())
    });
    (settings, checked.problems)
}

/// As `read_text`, leaving out any lines that are not TOML.
fn read_good_lines(text: &str) -> (Option<Settings>, Vec<Problem>) {
    let (settings, mut problems) = read_text(text);
    if settings.is_some() || Source::new(NAME, text).parse().is_some() {
        return (settings, problems);
    }
    let is_bad = |number| problems.iter().any(|problem| problem.line == Some(number));
    let lines = text.lines().zip(1..).map(|(line, number)| if is_bad(number) { "" } else { line });
    let (settings, more) = read_text(&lines.collect::<Vec<_>>().join("\n"));
    problems.extend(more);
    problems.sort_by_key(|problem| problem.line);
    (settings, problems)
}

/// The settings, and what to tell the player. A file of no use is moved out of harm's way.
pub(super) fn read(home: &Home) -> (Settings, Vec<String>) {
    let path = home.settings();
    let (settings, problems) = match home.exists(&path).then(|| home.read(&path, MAX_MEBIBYTES)) {
        None => (Some(default()), Vec::new()),
        Some(Ok(text)) => read_good_lines(&text),
        Some(Err(problem)) => (None, vec![problem]),
    };
    let mut notices: Vec<_> = problems.iter().map(Problem::to_string).collect();
    let room = MOST_SHOWN - usize::from(settings.is_none());
    if notices.len() > room {
        let more = notices.drain(room - 1..).count();
        notices.push(format!("{NAME} has {more} more problems."));
    }
    if settings.is_none() {
        notices.push(match home.set_aside(&path) {
            Ok(it) => {
                format!("The standard settings are in use. Yours are kept as {}", it.display())
            }
            Err(problem) => format!("The standard settings are in use. {problem}"),
        });
    }
    (settings.unwrap_or_default(), notices)
}

pub(super) fn to_text(settings: &Settings) -> Result<String, toml::ser::Error> {
    toml::to_string(&Stored { version: VERSION, settings })
}

pub(crate) fn load(
    home: Res<UserFolder>,
    mut settings: ResMut<Settings>,
    mut notices: ResMut<Notices>,
) {
    let (stored, complaints) = read(&home);
    *settings = stored;
    complaints.into_iter().for_each(|it| notices.warn(it));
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
        let text = to_text(&settings)?;
        if let Err(error) = home.write(&home.settings(), text) {
            notices.warn(format!("The settings could not be saved: {error}"));
        }
    }
    Ok(())
}
