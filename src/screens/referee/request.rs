//! What a line asks for: a command of the fight's, or something of the screen's own.

use std::{
    path::{Path, PathBuf},
    sync::Arc,
};

use ironwake_content::{Library, one_line};
use ironwake_rules::Setup;
use ironwake_sim::referee::{Command, LogCursor, Referee, place_of};

use super::exports::Export;
use crate::ui::history::HistoryStep;

#[derive(Clone, Debug, PartialEq)]
pub(super) enum DeskRequest {
    Nothing,
    Obey(Command),
    Take(HistoryStep),
    Fix(LogCursor),
    New,
    Scenario(Arc<Setup>),
    Open(PathBuf),
    Export(Export),
    Leave,
}

/// What takes the place of the cards while a line starts with its word.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Page {
    Add,
    Scenario,
    Rules,
    Open,
    Export,
    Help,
}

impl Page {
    const ALL: [Self; 6] =
        [Self::Add, Self::Scenario, Self::Rules, Self::Open, Self::Export, Self::Help];

    /// What a line starts with to show it.
    pub(super) fn line(self) -> &'static str {
        match self {
            Self::Add => "add ",
            Self::Scenario => "scenario ",
            Self::Rules => "rules ",
            Self::Open => "open ",
            Self::Export => "export ",
            Self::Help => "?",
        }
    }

    /// What it wants, and what else the line takes.
    pub(super) fn prompt(self) -> (&'static str, &'static str) {
        match self {
            Self::Add => {
                ("Which ship joins?", "A class, blue or orange, and a name  ·  Esc when done")
            }
            Self::Scenario => ("Which scenario's ships?", "Esc goes back"),
            Self::Rules => {
                ("Under which rules?", "The whole fight is played again  ·  Esc goes back")
            }
            Self::Open => ("Which fight?", "Esc goes back"),
            Self::Export => ("Export it as what?", "Esc goes back"),
            Self::Help => ("How to referee", "Esc goes back"),
        }
    }

    /// With the rest of the line.
    pub(super) fn of(line: &str) -> Option<(Self, &str)> {
        let (word, rest) = split(line);
        let word = if word == "help" { "?" } else { &word };
        Self::ALL.into_iter().find(|page| page.line().trim() == word).map(|page| (page, rest))
    }
}

/// Its first word, in lower case, and the rest.
fn split(line: &str) -> (String, &str) {
    let (word, rest) = line.trim().split_once(char::is_whitespace).unwrap_or((line.trim(), ""));
    (word.to_lowercase(), rest.trim())
}

pub(super) fn stem(path: &Path) -> String {
    one_line(&path.file_stem().unwrap_or_default().to_string_lossy())
}

/// What a line is read against.
#[derive(Clone, Copy)]
pub(super) struct LineContext<'a> {
    pub(super) referee: &'a Referee,
    pub(super) library: &'a Library,
    /// The files of those that can be opened.
    pub(super) fights: &'a [PathBuf],
    pub(super) mark: Option<LogCursor>,
}

impl DeskRequest {
    pub(super) fn read(line: &str, scope: LineContext) -> Result<Self, String> {
        let (LineContext { referee, library, fights, mark }, (word, rest)) = (scope, split(line));
        let place = |what, names: Vec<String>| place_of(rest, what, &names);
        Ok(match (Page::of(line), word.as_str(), rest) {
            _ if mark.is_some() => Self::Obey(referee.read(line, mark, library)?),
            (Some((Page::Help, _)), ..) => Self::Nothing,
            (Some((Page::Scenario, _)), ..) => {
                let all = library.scenarios();
                let index = place("scenario", all.iter().map(|it| it.id.clone()).collect())?;
                Self::Scenario(Arc::clone(&all[index].setup))
            }
            (Some((Page::Open, _)), ..) => Self::Open(
                fights[place("fight", fights.iter().map(|it| stem(it)).collect())?].clone(),
            ),
            (Some((Page::Export, _)), ..) => {
                let words = Export::ALL.map(|it| it.word().to_owned());
                Self::Export(Export::ALL[place("export", words.into())?])
            }
            (_, "", _) if referee.question().is_none() => Self::Nothing,
            (_, "new", "") => Self::New,
            (_, "undo", "") => Self::Take(HistoryStep::Undo),
            (_, "redo", "") => Self::Take(HistoryStep::Redo),
            (_, "fix", _) => {
                let number = rest.parse::<usize>().ok().and_then(|number| number.checked_sub(1));
                let passage = number.and_then(|index| referee.log().get(index));
                let passage = passage.ok_or("give a number from the log")?;
                Self::Fix(passage.marks().next().ok_or("that has no entry or die to correct")?)
            }
            _ => Self::Obey(referee.read(line, None, library)?),
        })
    }

    /// What Enter would do.
    pub(super) fn words(&self, referee: &Referee) -> String {
        match self {
            Self::Nothing | Self::Leave => String::new(),
            Self::Obey(command) => referee.command_words(command),
            Self::Take(HistoryStep::Undo) => "Take back the last change".into(),
            Self::Take(HistoryStep::Redo) => "Make that change again".into(),
            Self::Fix(mark) => format!("Correct “{}”", referee.line_of(*mark).unwrap_or_default()),
            Self::New => "Start a new fight. This one is kept".into(),
            Self::Scenario(setup) => format!("Start a new fight with the ships of {}", setup.name),
            Self::Open(path) => format!("Open {}", stem(path)),
            Self::Export(export) => format!("Export: {}", export.about().0),
        }
    }
}
