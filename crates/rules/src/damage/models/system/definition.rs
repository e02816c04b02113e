//! A damage system as its file gives it, with each name turned into an index.

use serde::{Deserialize, Serialize};

use super::{
    amount::Amount,
    handicap::Handicap,
    name::Name,
    outcome::{Consequence, Outcome, Place},
};
use crate::{
    basics::RollTable,
    terms::{Kind, Track},
};

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct System {
    /// A class gives its stats in a table of this name.
    pub id: Name,
    pub name: Name,
    pub description: String,
    pub kinds: Vec<Kind>,
    /// The pools' points are among them.
    pub stats: Vec<Stat>,
    pub pools: Vec<Pool>,
    pub tracks: Vec<StepTrack>,
    pub tables: Vec<OutcomeTable>,
    pub ailments: Vec<Ailment>,
    pub each_hit: Outcome,
    pub each_round: Outcome,
    /// What a d12 has to come in at or under.
    pub jury_rig: Option<Amount>,
    /// As a file of its own, for a scenario or a class to carry.
    pub text: String,
}

/// What a file calls something, and what a player does.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Label {
    pub key: Name,
    pub name: Name,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Stat {
    pub label: Label,
    pub default: i64,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Pool {
    pub label: Label,
    /// The stat that holds its points. With none it only counts what it takes.
    pub points: Option<usize>,
    /// 1, 2, 4 or 6.
    pub facings: usize,
    pub recharge: Option<Amount>,
    pub levels: Vec<(Level, MeterStep)>,
    /// What each multiple of a loss brings.
    pub every: Vec<(Amount, Outcome)>,
    pub fittings: Fittings,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Level {
    pub mark: Amount,
    pub is_percent: bool,
    /// It is not reached until the pool is past the mark.
    pub is_strict: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct StepTrack {
    pub label: Label,
    /// Each weapon has one, and its steps hinder or silence that weapon alone.
    pub is_per_weapon: bool,
    pub steps: Vec<MeterStep>,
    pub fittings: Fittings,
}

/// What pools and tracks have alike.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Fittings {
    /// Where hits go once it can take no more.
    pub overflow: Option<Place>,
    pub part: Option<Track>,
    /// In dock, for each point or step.
    pub price: Option<u32>,
    pub days: Option<u32>,
}

/// A step of a track, or a level of a pool. Only the last that was reached is in force.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct MeterStep {
    pub handicap: Handicap,
    pub on_reaching: Outcome,
    pub each_round: Outcome,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct OutcomeTable {
    pub label: Label,
    pub roll: Amount,
    pub rows: RollTable<Outcome>,
    /// A pool, and the table that takes this one's place while that is empty.
    pub afterward: Option<(usize, usize)>,
    pub spent: Option<Spent>,
}

/// What to do about a row that has nothing left to break.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[derive(strum::Display, strum::VariantArray)]
#[serde(rename_all = "snake_case")]
pub enum Spent {
    #[strum(to_string = "roll again")]
    RollAgain,
    #[strum(to_string = "next row")]
    NextRow,
    #[strum(to_string = "previous row")]
    PreviousRow,
}

/// A harm that belongs to no pool or track. A ship can have it many times over.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Ailment {
    pub name: Option<String>,
    pub handicap: Handicap,
    /// So many weapons are lost, at random.
    pub weapons: u32,
    /// So many times, all the weapons that share a random weapon's arc are lost.
    pub arcs: u32,
}

impl MeterStep {
    pub(super) fn destroys(&self) -> bool {
        self.on_reaching.certain_deeds().contains(&&Consequence::Destroy)
    }

    pub(super) fn stops(&self) -> bool {
        self.handicap.row.disabled || self.destroys()
    }
}

impl Ailment {
    pub(super) fn takes_weapons(&self) -> bool {
        self.weapons + self.arcs > 0
    }

    pub(super) fn part(&self) -> Option<Track> {
        self.handicap.part().or(self.takes_weapons().then_some(Track::Weaponry))
    }
}

impl Pool {
    /// The names of its facings, or one empty name.
    pub(super) fn facing_names(&self) -> &'static [&'static str] {
        match self.facings {
            2 => &["fore", "aft"],
            4 => &["fore", "starboard", "aft", "port"],
            6 => &["fore", "starboard_bow", "starboard_quarter", "aft", "port_quarter", "port_bow"],
            _ => &[""],
        }
    }

    /// The facing that covers one of a ship's six sectors.
    pub(super) fn facing_of(&self, sector: u8) -> usize {
        let facings = match self.facings {
            2 => [0, 0, 1, 1, 1, 0],
            4 => [0, 1, 1, 2, 3, 3],
            6 => [0, 1, 2, 3, 4, 5],
            _ => [0; 6],
        };
        facings[usize::from(sector % 6)]
    }
}

impl System {
    /// Of stats, pools, tracks and tables, each.
    pub const MAX_OF_EACH: usize = 64;
    /// Of a table's rows, a track's steps, a pool's levels and the entries of a list.
    pub const MAX_ROWS: usize = 100;
    pub const MAX_AILMENTS: usize = 1000;
    pub const MAX_NUMBER: i64 = 1_000_000;
    pub const MAX_NAME: usize = 60;

    pub fn label(&self, place: Place) -> Label {
        match place {
            Place::Pool(index) => self.pools[index].label,
            Place::Track(index) => self.tracks[index].label,
            Place::Table(index) => self.tables[index].label,
        }
    }

    pub fn places(&self) -> impl Iterator<Item = Place> + use<> {
        let pools = (0..self.pools.len()).map(Place::Pool);
        let tracks = (0..self.tracks.len()).map(Place::Track);
        pools.chain(tracks).chain((0..self.tables.len()).map(Place::Table))
    }

    pub(super) fn fittings(&self, place: Place) -> Fittings {
        match place {
            Place::Pool(index) => self.pools[index].fittings,
            Place::Track(index) => self.tracks[index].fittings,
            Place::Table(_) => Fittings::default(),
        }
    }

    pub(super) fn steps(&self, place: Place) -> Vec<&MeterStep> {
        match place {
            Place::Pool(index) => self.pools[index].levels.iter().map(|it| &it.1).collect(),
            Place::Track(index) => self.tracks[index].steps.iter().collect(),
            Place::Table(_) => Vec::new(),
        }
    }

    /// All that is written under a place.
    pub(super) fn outcomes_in(&self, place: Place) -> Vec<&Outcome> {
        let steps = self.steps(place).into_iter();
        let mut all: Vec<_> = steps.flat_map(|it| [&it.on_reaching, &it.each_round]).collect();
        match place {
            Place::Pool(index) => all.extend(self.pools[index].every.iter().map(|it| &it.1)),
            Place::Track(_) => {}
            Place::Table(index) => {
                all.extend(self.tables[index].rows.bands().iter().map(|it| &it.1))
            }
        }
        all
    }

    /// Every outcome in the system, nested ones included.
    pub(super) fn outcomes(&self) -> Vec<&Outcome> {
        let outer = self.places().flat_map(|place| self.outcomes_in(place));
        let mut all = Vec::new();
        for outcome in [&self.each_hit, &self.each_round].into_iter().chain(outer) {
            outcome.visit(&mut |it| all.push(it));
        }
        all
    }
}
