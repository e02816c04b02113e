//! All that the referee's screen holds: the fight, its file, and the line that is being typed.

use std::path::PathBuf;

use bevy::prelude::*;
use ironwake_content::{Fight, Home, Library, Problem, document::Source};
use ironwake_sim::referee::{Command, LogCursor, Referee};

use super::{
    keys::KeyQueue,
    news::DeskEvent,
    request::{DeskRequest, LineContext, Page},
};
use crate::{
    platform::fresh_seed,
    ui::{
        fight_log::FightLog,
        history::{History, HistoryStep},
    },
};

const UNNAMED: &str = "Fight";

#[derive(Resource)]
pub(super) struct Desk {
    pub(super) referee: Referee,
    history: History<Fight>,
    home: Home,
    /// Its file, and the fight as it was last written there.
    kept: Option<(PathBuf, Fight)>,
    /// Those in the user folder, the newest first.
    pub(super) fights: Vec<PathBuf>,
    pub(super) line: String,
    /// How the line has been changed other than by typing, for the cursor to follow.
    pub(super) rewritten: Option<Rewritten>,
    /// What the line is a correction of.
    pub(super) mark: Option<LogCursor>,
    /// Why the last line did nothing.
    pub(super) refusal: Option<String>,
    pub(super) keys: KeyQueue,
    pub(super) log: FightLog,
    /// Of each row of cards, as it was last drawn.
    pub(super) card_heights: Vec<f32>,
    /// The ship whose card was last brought into sight.
    pub(super) in_hand: Option<usize>,
    /// The last command to be previewed, and why the fight as it is would refuse it.
    tried: Option<(Command, Option<String>)>,
    news: Vec<DeskEvent>,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Rewritten {
    ToGoOn,
    ToReplace,
}

impl Desk {
    pub(super) fn restore(home: &Home, path: Option<PathBuf>, library: &Library) -> Self {
        let mut desk = Self::around(blank(), home);
        desk.take_up_file(path, library);
        desk
    }

    /// Turns to a fight's file, or else to the one that was written last.
    pub(super) fn take_up_file(&mut self, path: Option<PathBuf>, library: &Library) {
        self.keys = default();
        if let Some(path) = path.or_else(|| fights_in(&self.home).into_iter().next()) {
            self.open(path, library).unwrap_or_else(|why| self.news.push(DeskEvent::Failed(why)));
        }
    }

    fn around(fight: Fight, home: &Home) -> Self {
        let mut desk = Self {
            referee: Referee::new(fight.clone()),
            history: History::new(fight, Vec::new()),
            home: home.clone(),
            kept: None,
            fights: fights_in(home),
            line: String::new(),
            rewritten: None,
            mark: None,
            refusal: None,
            keys: default(),
            log: default(),
            card_heights: Vec::new(),
            in_hand: None,
            tried: None,
            news: Vec::new(),
        };
        desk.log.follow();
        desk
    }

    pub(super) fn fight(&self) -> &Fight {
        self.referee.fight()
    }

    /// A fight gets a file once it has a ship.
    pub(super) fn is_kept(&self) -> bool {
        self.kept.as_ref().map_or(self.fight().ships.is_empty(), |(_, kept)| kept == self.fight())
    }

    pub(super) fn can_take(&self, step: HistoryStep) -> bool {
        self.history.can_take(step)
    }

    pub(super) fn take_news(&mut self) -> Vec<DeskEvent> {
        std::mem::take(&mut self.news)
    }

    /// Puts a line up, to be typed on from its end.
    pub(super) fn type_in(&mut self, line: impl Into<String>) {
        (self.line, self.rewritten, self.refusal) = (line.into(), Some(Rewritten::ToGoOn), None);
    }

    /// As `type_in`, and it is no correction.
    pub(super) fn start_line(&mut self, line: impl Into<String>) {
        if self.mark.take().is_some() {
            self.log.follow();
        }
        self.type_in(line);
    }

    pub(super) fn pick(&mut self, mark: Option<LogCursor>) {
        self.type_in(mark.and_then(|mark| self.referee.line_of(mark)).unwrap_or_default());
        (self.mark, self.rewritten) = (mark, Some(Rewritten::ToReplace));
        self.log.follow();
    }

    pub(super) fn page(&self) -> Option<Page> {
        Page::of(&self.line).filter(|_| self.mark.is_none()).map(|(page, _)| page)
    }

    /// What the line asks for.
    fn read(&self, library: &Library) -> Result<DeskRequest, String> {
        let Self { referee, fights, mark, .. } = self;
        DeskRequest::read(&self.line, LineContext { referee, library, fights, mark: *mark })
    }

    /// As `read`, and with any refusal that would come only once it was entered.
    pub(super) fn preview(&mut self, library: &Library) -> Result<DeskRequest, String> {
        let request = self.read(library)?;
        let DeskRequest::Obey(command) = &request else { return Ok(request) };
        self.tried.take_if(|(tried, _)| tried != command);
        let try_it = || (command.clone(), self.referee.obey(command, 0).err());
        self.tried.get_or_insert_with(try_it).1.clone().map_or(Ok(request), Err)
    }

    /// Enters the line. If it is refused it stays, to be put right or typed over.
    pub(super) fn submit(&mut self, rolls_all: bool, library: &Library) {
        let (request, line, mark) = (self.read(library), self.line.clone(), self.mark);
        self.start_line("");
        if let Err(why) = request.and_then(|it| self.carry_out(it, rolls_all, library)) {
            (self.line, self.mark, self.refusal) = (line, mark, Some(why));
            self.rewritten = Some(Rewritten::ToReplace);
        }
    }

    /// For a button. It ends any correction, and leaves any other line as it is.
    pub(super) fn ask(&mut self, request: DeskRequest, library: &Library) {
        if self.mark.is_some() {
            self.start_line("");
        }
        self.refusal = self.carry_out(request, false, library).err();
    }

    fn carry_out(
        &mut self,
        request: DeskRequest,
        rolls_all: bool,
        library: &Library,
    ) -> Result<(), String> {
        match request {
            DeskRequest::Nothing => {}
            DeskRequest::Obey(command) => {
                let mut referee = self.referee.obey(&command, fresh_seed())?;
                if rolls_all {
                    referee = referee.obey(&Command::RollAll, fresh_seed())?;
                }
                self.history.now.clone_from(referee.fight());
                self.history.end_step();
                self.take_up(referee);
            }
            DeskRequest::Take(step) => {
                self.history.take(step);
                self.take_up(Referee::new(self.history.now.clone()));
            }
            DeskRequest::Fix(mark) => self.pick(Some(mark)),
            DeskRequest::New => self.turn_to(blank())?,
            DeskRequest::Scenario(setup) => {
                let fight = Fight::of_setup(&setup);
                fight.excess().map_or(Ok(()), Err)?;
                self.turn_to(fight)?;
                self.keep().map_err(|problem| problem.to_string())?;
            }
            DeskRequest::Open(path) => self.open(path, library)?,
            DeskRequest::Export(kind) => self.news.push(kind.carry_out(&self.referee, &self.home)),
            DeskRequest::Leave => self.news.push(DeskEvent::Left),
        }
        Ok(())
    }

    fn take_up(&mut self, referee: Referee) {
        (self.referee, self.tried) = (referee, None);
        self.log.follow();
        self.keep()
            .unwrap_or_else(|problem| self.news.push(DeskEvent::Failed(problem.to_string())));
    }

    fn open(&mut self, path: PathBuf, library: &Library) -> Result<(), String> {
        // It may be the present fight's own file.
        self.keep().map_err(|problem| problem.to_string())?;
        let source = Source::open(&self.home, &path).map_err(|problem| problem.to_string())?;
        let fight = library.read_fight(&source).or_first_error().map_err(|it| it.to_string())?;
        self.turn_to(fight.clone())?;
        self.kept = Some((path, fight));
        Ok(())
    }

    /// Not while the present fight cannot be kept.
    fn turn_to(&mut self, fight: Fight) -> Result<(), String> {
        self.keep().map_err(|problem| problem.to_string())?;
        let old = std::mem::replace(self, Self::around(fight, &self.home.clone()));
        (self.keys, self.news) = (old.keys, old.news);
        Ok(())
    }

    /// Its file follows its name.
    fn keep(&mut self) -> Result<(), Problem> {
        if self.is_kept() {
            return Ok(());
        }
        let (home, fight) = (&self.home, self.referee.fight());
        let named = || home.unused_path(&home.fights(), &fight.name, "toml");
        let mut path = self.kept.as_ref().map_or_else(named, |(path, _)| path.clone());
        fight.write(home, &path)?;
        if self.kept.as_ref().is_some_and(|(_, kept)| kept.name != fight.name) {
            let new = named();
            path = if home.rename(&path, &new).is_ok() { new } else { path };
        }
        self.kept = Some((path, fight.clone()));
        self.fights = fights_in(home);
        Ok(())
    }
}

fn blank() -> Fight {
    Fight::new(UNNAMED, &default(), Vec::new())
}

fn fights_in(home: &Home) -> Vec<PathBuf> {
    home.list_newest_first(&home.fights(), "toml").into_iter().map(|(path, _)| path).collect()
}
