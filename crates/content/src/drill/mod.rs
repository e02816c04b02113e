//! Drill files: one ship, and what happens to it round by round.

mod aftermath;
mod expect;
mod read;
mod state;
mod write;

pub use aftermath::{Aftermath, Hands};
pub use expect::Miss;
pub(crate) use read::{read_hit, read_repair, read_unweighed};
pub use state::state_of;
pub(crate) use write::hit_table;

use std::{fmt, sync::Arc};

use ironwake_rules::{Class, Fact, Harm, Hit, Purpose, RuleSet, Script};

use crate::{
    document::{Document, Value},
    problem::Problem,
};

const VERSION: u32 = 1;
/// Of injured hands, where nothing gives another.
pub const USUAL_TOUGHNESS: u32 = 4;

#[derive(Clone, Debug, PartialEq)]
pub struct Drill {
    pub rules: Arc<RuleSet>,
    pub ship: Arc<Class>,
    /// The harm that it has before the first round.
    pub start: Option<Harm>,
    pub rounds: Vec<DrillRound>,
    pub after: After,
}

impl Drill {
    /// Of an undamaged ship, with nothing after the battle.
    pub fn new(ship: &Arc<Class>, rules: &Arc<RuleSet>, rounds: Vec<DrillRound>) -> Self {
        Self {
            rules: Arc::clone(rules),
            ship: Arc::clone(ship),
            start: None,
            rounds,
            after: After::default(),
        }
    }
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct DrillRound {
    pub hits: Vec<Hit>,
    /// Stands until changed.
    pub bail: Option<u32>,
    pub stabilize: bool,
    pub rolls: Option<Arc<Script>>,
    pub expect: Option<Fact>,
}

/// After the battle. The default asks for nothing.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct After {
    pub casualties: bool,
    /// The toughness on which injured hands are treated.
    pub sick_bay: Option<u32>,
    pub repair: Option<Repair>,
    pub dock: Option<Dock>,
    pub rolls: Option<Arc<Script>>,
    pub expect: Option<Fact>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
pub struct Repair {
    pub watches: u32,
    pub crew: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display, strum::VariantArray)]
#[strum(serialize_all = "snake_case")]
pub enum Dock {
    Normal,
    Rush,
}

/// A part of a drill that has its own `rolls` and `expect`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum DrillStep {
    /// Counted from 0.
    Round(usize),
    After,
}

impl DrillStep {
    /// A problem with one of the faces in this step's `rolls`.
    pub fn problem_with_roll(
        self,
        file: &Document,
        purpose: Purpose,
        index: usize,
        cause: &str,
    ) -> Problem {
        self.problem(file, cause, |step| {
            let faces = step.peek("rolls")?.peek(&purpose.to_string())?;
            faces.item(index).or(Some(faces))
        })
    }

    /// A problem with one of the keys in this step's `expect`.
    pub fn problem_with_expect(self, file: &Document, keys: &[&str], cause: &str) -> Problem {
        self.problem(file, cause, |step| {
            keys.iter().try_fold(step.peek("expect")?, |table, key| table.peek(key))
        })
    }

    fn problem(
        self,
        file: &Document,
        cause: &str,
        find: impl Fn(Value) -> Option<Value>,
    ) -> Problem {
        let root = file.root();
        let step = match self {
            Self::Round(index) => root.peek("round").and_then(|rounds| rounds.item(index)),
            Self::After => root.peek("after"),
        };
        step.and_then(find).unwrap_or(root).problem(format!("{self}: {cause}"))
    }
}

impl fmt::Display for DrillStep {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Round(index) => write!(f, "round {}", index + 1),
            Self::After => f.write_str("after the battle"),
        }
    }
}
