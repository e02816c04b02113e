//! Runs a drill, once or a great many times, through the battle's own systems.

pub(crate) mod after;
mod report;
mod spread;

pub use spread::Spread;

use std::ops::Range;

use ironwake_content::{Drill, DrillStep, Miss, Problem, document::Document, state_of};
use ironwake_report::narration::{Line, describe_alone};
use ironwake_rules::{Dice, Fact, Purpose, ShipId, Status, TrialRound, Trials};
use serde::Serialize;

use self::after::AfterBattle;

/// A batch holds about this many states and rolls, which bounds its memory.
const BATCH_WEIGHT: u64 = 1 << 16;
const LARGEST_BATCH: u64 = 512;

/// How much of each run is wanted.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Detail {
    /// The last round's state, and that of any round with an `expect`. The rest are `Null`.
    Ending,
    States,
    /// Every state, and every roll in words.
    Story,
}

/// One run. It serializes as a line of `drill --json`.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct DrillRun {
    pub rounds: Vec<Fact>,
    pub after: Fact,
    #[serde(skip)]
    pub statuses: Vec<Status>,
    /// For each round, then for after the battle.
    #[serde(skip)]
    pub story: Vec<Vec<Line>>,
}

/// A face in `rolls` that makes the drill bad input.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct BadRoll {
    pub step: DrillStep,
    pub purpose: Purpose,
    /// Its place in the purpose's list.
    pub index: usize,
    pub cause: String,
}

impl BadRoll {
    /// With its line in the drill's file.
    pub fn locate(&self, file: &Document) -> Problem {
        self.step.problem_with_roll(file, self.purpose, self.index, &self.cause)
    }
}

impl DrillRun {
    /// Every key of every `expect` that did not hold.
    pub fn misses<'a>(&'a self, drill: &'a Drill) -> impl Iterator<Item = (DrillStep, Miss)> + 'a {
        let rounds = drill.rounds.iter().zip(&self.rounds).enumerate();
        let steps = rounds.map(|(index, (it, state))| (DrillStep::Round(index), &it.expect, state));
        steps.chain([(DrillStep::After, &drill.after.expect, &self.after)]).flat_map(
            |(step, expect, state)| {
                let misses =
                    expect.as_ref().map(|expect| Miss::all(expect, state)).unwrap_or_default();
                misses.into_iter().map(move |miss| (step, miss))
            },
        )
    }
}

/// Each run in order, played a batch at a time. It ends at the first bad roll.
pub struct DrillRuns<'a> {
    drill: &'a Drill,
    seed: u64,
    detail: Detail,
    /// In a single run, a face that is left unused is a mistake.
    is_single: bool,
    waiting: Range<u64>,
    ready: std::vec::IntoIter<DrillRun>,
    trials: Trials,
}

impl<'a> DrillRuns<'a> {
    pub fn new(drill: &'a Drill, seed: u64, runs: u64, detail: Detail) -> Self {
        let mut trials = Trials::default();
        trials.set_narrating(detail == Detail::Story);
        let ready = Vec::new().into_iter();
        Self { drill, seed, detail, is_single: runs == 1, waiting: 0..runs, ready, trials }
    }

    fn play(&mut self, batch: Range<u64>) -> Result<Vec<DrillRun>, BadRoll> {
        let Self { drill, detail, is_single, ref mut trials, .. } = *self;
        let (count, chapters) = (drill.rounds.len(), usize::from(detail == Detail::Story));
        let blank = |_| DrillRun {
            rounds: vec![Fact::Null; count],
            after: Fact::Table(Vec::new()),
            statuses: Vec::with_capacity(count),
            story: vec![Vec::new(); chapters * (count + 1)],
        };
        let mut runs: Vec<_> = batch.clone().map(blank).collect();
        trials.start_harmed(drill.start.as_ref(), &drill.ship, &drill.rules, self.seed, batch);
        for (index, round) in drill.rounds.iter().enumerate() {
            let (hits, bail, stabilize) = (&round.hits, round.bail, round.stabilize);
            let script = round.rolls.as_ref();
            trials.round(TrialRound { hits, bail, stabilize, script, ..TrialRound::default() });
            check_rolls(trials.dice(), DrillStep::Round(index), is_single)?;
            for (run, (fate, _)) in runs.iter_mut().zip(trials.states()) {
                run.statuses.push(fate.status);
            }
            if detail != Detail::Ending || round.expect.is_some() || index + 1 == count {
                for (run, ship) in runs.iter_mut().zip(trials.ships()) {
                    run.rounds[index] = state_of(
                        &drill.ship,
                        &drill.rules,
                        ship.status(),
                        &ship.condition,
                        &ship.harm,
                    );
                }
            }
            for (id, event) in trials.take_events() {
                runs[id.index()].story[index].push(describe_alone(
                    &drill.ship,
                    &drill.rules,
                    &event,
                ));
            }
        }
        if drill.after != Default::default() {
            let ships: Vec<_> = trials.ships().collect();
            let dice = trials.dice();
            dice.follow(drill.after.rolls.as_ref());
            for (run, mut ship) in runs.iter_mut().zip(ships) {
                let (class, story) = (&*drill.ship, run.story.last_mut());
                let homecoming =
                    AfterBattle { class, rules: &drill.rules, ship: &mut ship, dice, story };
                run.after = homecoming.play(drill).to_fact(class, &drill.rules);
            }
            check_rolls(dice, DrillStep::After, is_single)?;
        }
        Ok(runs)
    }
}

impl Iterator for DrillRuns<'_> {
    type Item = Result<DrillRun, BadRoll>;

    fn next(&mut self) -> Option<Self::Item> {
        if self.ready.len() == 0 && !self.waiting.is_empty() {
            let weight = 1 + self.drill.rounds.len() as u64 + self.drill.weight();
            let size = (BATCH_WEIGHT / weight).clamp(1, LARGEST_BATCH);
            let Range { start, end } = self.waiting;
            self.waiting.start = end.min(start.saturating_add(size));
            match self.play(start..self.waiting.start) {
                Ok(runs) => self.ready = runs.into_iter(),
                Err(bad) => {
                    self.waiting.start = end;
                    return Some(Err(bad));
                }
            }
        }
        self.ready.next().map(Ok)
    }
}

fn check_rolls(dice: &Dice, step: DrillStep, is_single: bool) -> Result<(), BadRoll> {
    if let Some(misroll) = dice.misroll() {
        let (purpose, index) = (misroll.purpose, misroll.index);
        return Err(BadRoll { step, purpose, index, cause: misroll.to_string() });
    }
    let Some((purpose, index)) = dice.unused(ShipId(0)).next().filter(|_| is_single) else {
        return Ok(());
    };
    let cause = match index {
        0 => format!("this `{purpose}` face is unused, as the rules called for no such roll"),
        _ => format!("this `{purpose}` face is unused, as the rules called for only {index}"),
    };
    Err(BadRoll { step, purpose, index, cause })
}
