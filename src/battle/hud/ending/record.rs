//! What a finished battle means for the player's record.

use ironwake_content::{Home, Library, NotedWin, Progress, ScenarioEntry};
use ironwake_host::Game;
use ironwake_rules::{Player, Side};

use crate::{
    battle::{
        hud::lessons::Lesson,
        session::{Origin, Session},
    },
    ui::notices::Notices,
};

#[derive(Default)]
pub(super) struct WinRecord {
    /// Its id, if it is one of the battle list's.
    pub(super) scenario: Option<String>,
    pub(super) lesson: Option<Lesson>,
    /// One person played it against the AI, and did not win.
    pub(super) is_lost: bool,
    /// The level that they beat, if none so high was on their record.
    pub(super) new_best: Option<Player>,
}

impl WinRecord {
    /// Writes down a win that is the player's own.
    pub(super) fn noted(
        game: &Game,
        session: &Session,
        library: &Library,
        home: &Home,
        notices: &mut Notices,
    ) -> Self {
        let (record, verdict) = (game.record(), game.battle().turn().verdict);
        let scenario =
            library.scenario_of(&record.setup).filter(|_| session.origin() == Origin::Skirmish);
        let (side, level) = match record.players {
            [Player::Human, Player::Human] => (None, Player::Human),
            [Player::Human, level] => (Some(Side::Blue), level),
            [level, Player::Human] => (Some(Side::Orange), level),
            _ => (None, Player::Human),
        };
        let is_won = side.is_some() && side == verdict.and_then(|verdict| verdict.winner);
        let lesson = scenario.and_then(Lesson::of).filter(|_| side == Some(Side::Blue));
        let counts = |it: &&ScenarioEntry| {
            is_won && !session.is_finishing() && it.tutorial == lesson.is_some()
        };
        let noted = match scenario.filter(counts).map(|it| Progress::note_win(home, &it.id, level))
        {
            Some(Ok(noted)) => noted,
            Some(Err(problem)) => {
                notices.warn(format!("This win could not be recorded. {problem}"));
                NotedWin::default()
            }
            None => NotedWin::default(),
        };
        if let Some((problem, kept)) = noted.set_aside {
            notices.warn(format!(
                "{problem}. It is kept as {}, and a new record begun.",
                kept.display()
            ));
        }
        Self {
            scenario: scenario.map(|it| it.id.clone()),
            lesson,
            is_lost: side.is_some() && !is_won,
            new_best: noted.is_a_best.then_some(level),
        }
    }
}
