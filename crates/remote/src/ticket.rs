//! The file that keeps a player's way back into a remote battle. The battle is on the server.

use std::{
    path::{Path, PathBuf},
    time::SystemTime,
};

use ironwake_content::{Home, Problem, save_envelope::Format};
use ironwake_rules::{Round, Setup, Turn, Viewer};
use serde::{Deserialize, Serialize};

use crate::{link::SeatLink, protocol::Bout};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Ticket {
    pub link: SeatLink,
    /// `None` is the latest.
    pub bout: Option<Bout>,
    /// The inviter has these two, to send again.
    pub friend: Option<SeatLink>,
    pub watchers: Option<SeatLink>,
    /// The game itself is its server.
    pub is_hosted_here: bool,
}

/// What a menu shows of a remote battle, as it was last seen.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct SeatSummary {
    pub scenario: String,
    /// The name of the player's side. A watcher has none.
    pub side: Option<String>,
    pub round: Round,
    /// The seat is still the way to a rematch.
    pub is_over: bool,
}

impl SeatSummary {
    /// It has no turn until it has been joined.
    pub fn of(setup: &Setup, viewer: Viewer, turn: Option<&Turn>) -> Self {
        let side = if let Viewer::Side(side) = viewer { Some(&setup.sides[side]) } else { None };
        Self {
            scenario: setup.name.clone(),
            side: side.map(|it| it.name.clone()),
            round: turn.map_or(Round(1), |it| it.round),
            is_over: turn.is_some_and(|it| it.verdict.is_some()),
        }
    }
}

impl Ticket {
    pub const FORMAT: Format = Format { name: "Ironwake seat", version: 1 };
    pub const EXTENSION: &str = "seat";

    /// The one that is kept for a link, or else a new one.
    pub fn for_link(home: &Home, link: SeatLink) -> Self {
        let new = Self { link, bout: None, friend: None, watchers: None, is_hosted_here: false };
        new.kept(home).map_or(new.clone(), |(_, kept)| Self { link: new.link, ..kept })
    }

    /// The files of them all, the newest first, each with the time when it was last written.
    pub fn files(home: &Home) -> Vec<(PathBuf, SystemTime)> {
        home.list_newest_first(&home.saves(), Self::EXTENSION)
    }

    pub fn load(home: &Home, path: &Path) -> Result<Self, Problem> {
        Self::FORMAT.load(home, path)?.parse().map_err(|cause| Problem::new(path, cause))
    }

    /// In the place of any that is kept for the same seat.
    pub fn save(&self, home: &Home, progress: &SeatSummary) -> Result<(), Problem> {
        let unused = || home.unused_path(&home.saves(), &progress.scenario, Self::EXTENSION);
        let path = self.kept(home).map_or_else(unused, |(path, _)| path);
        // What is over opens at the latest bout, in case there has been a rematch.
        let ticket = Self { bout: self.bout.filter(|_| !progress.is_over), ..self.clone() };
        Self::FORMAT.save(home, &path, &Self::FORMAT.seal(progress, &ticket))
    }

    fn kept(&self, home: &Home) -> Option<(PathBuf, Self)> {
        let load = |(path, _): (PathBuf, _)| Self::load(home, &path).ok().map(|kept| (path, kept));
        let mut all = Self::files(home).into_iter().filter_map(load);
        all.find(|(_, kept)| kept.link.secret == self.link.secret)
    }
}
