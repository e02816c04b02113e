//! A class's damage table under a system: the system itself, and the class's stats.

use std::sync::{Arc, LazyLock, RwLock};

use serde::{Deserialize, Serialize};

use super::{definition::System, layout::Layout, name::Name, outcome::Place};
use crate::{
    basics::Share,
    damage::{TableStat, models::DamageTable},
    terms::{Hit, Size},
};

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(try_from = "Stored", into = "Stored")]
pub struct SystemTable(Arc<TableData>);

#[derive(Debug)]
struct TableData {
    stored: Stored,
    stats: Vec<TableStat>,
    layout: Layout,
    tolls: RwLock<Vec<(Trial, Share)>>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
struct Stored {
    rules: Arc<System>,
    /// One for each of the system's stats.
    stats: Vec<i64>,
}

/// A hit, and all that its toll depends on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Trial {
    pub(super) hit: Hit,
    pub(super) weapons: usize,
    pub(super) size: Size,
    /// The ship's pools with facings start empty.
    pub(super) is_bare: bool,
}

/// More than any battle asks about.
const MOST_TOLLS: usize = 1024;

static BLANK: LazyLock<SystemTable> =
    LazyLock::new(|| SystemTable::of(Stored { rules: Arc::default(), stats: Vec::new() }));

impl SystemTable {
    /// Stands in for the class's, while a ship's state is written or read.
    pub(super) fn blank() -> Self {
        BLANK.clone()
    }

    pub(super) fn is_blank(&self) -> bool {
        Arc::ptr_eq(&self.0, &BLANK.0)
    }

    /// With the default for every stat. `None` unless the system is one that a file could hold.
    pub fn new(system: Arc<System>) -> Option<Self> {
        let stats = system.stats.iter().map(|stat| stat.default).collect();
        Stored { rules: system, stats }.try_into().ok()
    }

    fn of(stored: Stored) -> Self {
        let (layout, stats) = (Layout::of(&stored.rules, &stored.stats), stats_of(&stored.rules));
        Self(Arc::new(TableData { stored, stats, layout, tolls: RwLock::default() }))
    }

    pub fn system(&self) -> &Arc<System> {
        &self.0.stored.rules
    }

    /// With each stat that `other` has under the same name.
    pub fn with_stats_of(mut self, other: &Self) -> Self {
        for (stat, &value) in other.system().stats.iter().zip(other.values()) {
            self.set(&format!("{}.{}", self.name(), stat.label.key), value);
        }
        self
    }

    /// In the order of the system's stats.
    pub fn values(&self) -> &[i64] {
        &self.0.stored.stats
    }

    pub(super) fn layout(&self) -> &Layout {
        &self.0.layout
    }

    /// Its index among the layout's meters.
    pub(super) fn meter_of(&self, place: Place) -> Option<usize> {
        match place {
            Place::Pool(index) => Some(index),
            Place::Track(index) => Some(self.system().pools.len() + index),
            Place::Table(_) => None,
        }
    }

    /// `measure` must give the same answer every time, since it may or may not be called.
    pub(super) fn toll(&self, trial: Trial, measure: impl FnOnce() -> Share) -> Share {
        let tolls = self.0.tolls.read().ok();
        let known = tolls.and_then(|all| Some(all.iter().find(|it| it.0 == trial)?.1));
        known.unwrap_or_else(|| {
            let toll = measure();
            if let Some(mut all) = self.0.tolls.write().ok().filter(|it| it.len() < MOST_TOLLS) {
                all.push((trial, toll));
            }
            toll
        })
    }

    pub(crate) fn name(&self) -> &'static str {
        self.system().id.as_str()
    }

    pub(crate) fn stats(&self) -> &[TableStat] {
        &self.0.stats
    }

    pub(crate) fn get(&self, key: &str) -> Option<i64> {
        Some(self.values()[self.stats().iter().position(|stat| stat.key == key)?])
    }

    pub(crate) fn set(&mut self, key: &str, value: i64) {
        let Some(index) = self.stats().iter().position(|stat| stat.key == key) else { return };
        let limits = &self.stats()[index].limits;
        let value = value.clamp(*limits.start(), *limits.end());
        if self.values()[index] != value {
            let mut stored = self.0.stored.clone();
            stored.stats[index] = value;
            *self = Self::of(stored);
        }
    }
}

fn stats_of(system: &System) -> Vec<TableStat> {
    let stats = system.stats.iter().enumerate().map(|(index, stat)| {
        let pool = system.pools.iter().find(|pool| pool.points == Some(index));
        let reach = 3 * stat.default.clamp(-System::MAX_NUMBER, System::MAX_NUMBER).abs().max(4);
        let least = if pool.is_some() { 0 } else { -System::MAX_NUMBER };
        let usual_least = if stat.default < 0 { -reach } else { pool.is_some().into() };
        TableStat {
            key: Name::new(&format!("{}.{}", system.id, stat.label.key)).as_str(),
            label: stat.label.name.as_str(),
            limits: least..=System::MAX_NUMBER,
            usual: usual_least.max(least)..=reach.min(System::MAX_NUMBER),
            is_required: false,
            rule: match pool {
                Some(pool) if pool.facings > 1 => "The points that each facing starts with.",
                Some(_) => "The points that it starts with.",
                None => "A number that its system's tables use.",
            },
        }
    });
    stats.collect()
}

impl PartialEq for SystemTable {
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.0, &other.0) || self.0.stored == other.0.stored
    }
}

impl Eq for SystemTable {}

impl TryFrom<Stored> for SystemTable {
    type Error = &'static str;

    fn try_from(stored: Stored) -> Result<Self, Self::Error> {
        let is_sound = stored.rules.is_sound() && stored.stats.len() == stored.rules.stats.len();
        is_sound.then(|| Self::of(stored)).ok_or("its damage system does not hold together")
    }
}

impl From<SystemTable> for Stored {
    fn from(table: SystemTable) -> Self {
        table.0.stored.clone()
    }
}

impl From<SystemTable> for DamageTable {
    fn from(table: SystemTable) -> Self {
        Self::System(table)
    }
}

/// For what reads, writes and edits a system's file. Play has no use for them.
impl DamageTable {
    pub fn as_system(&self) -> Option<&SystemTable> {
        if let Self::System(table) = self { Some(table) } else { None }
    }

    pub fn as_system_mut(&mut self) -> Option<&mut SystemTable> {
        if let Self::System(table) = self { Some(table) } else { None }
    }
}
