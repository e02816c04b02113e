//! One stat over a range of values, to find where a duel is even.

use std::{collections::BTreeMap, iter, ops::RangeInclusive, sync::Arc};

use ironwake_content::{ClassStat, rule_set::RuleStat};
use ironwake_rules::{Class, Player, RuleSet};

use super::duel_series::{DuelSeries, LEVELS, Score, affordable_duels};
use crate::runner::Runner;

/// Steps across the range, before the search narrows.
const COARSE_STEPS: u64 = 8;
/// Duels at each value behind the first answer. Each later one has about three times as many.
const FIRST_RUNS: u64 = 10;

#[derive(Clone, Debug, PartialEq)]
pub struct Sweep {
    pub class: Arc<Class>,
    pub stat: SweptStat,
    pub values: RangeInclusive<i64>,
    /// Without one it takes a few wide steps, then halves the one in which the duel tips.
    pub step: Option<u64>,
    pub opponents: Vec<Arc<Class>>,
    pub rules: Arc<RuleSet>,
    pub player: Player,
    /// Duels at each value. Every value gets the same dice, which smooths the curve.
    pub runs: u64,
    pub seed: u64,
}

/// One of the class's numbers, or one of the rules', which holds for both sides.
#[derive(Clone, Debug, PartialEq)]
pub enum SweptStat {
    Class(ClassStat),
    Rule(RuleStat),
}

impl SweptStat {
    /// Its key, its limits, and its usual range.
    pub fn about(&self) -> (&str, &RangeInclusive<i64>, &RangeInclusive<i64>) {
        match self {
            Self::Class(it) => (&it.key, &it.limits, &it.usual),
            Self::Rule(it) => (&it.key, &it.limits, &it.usual),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct SweepPoint {
    pub value: i64,
    pub score: Score,
}

/// What a sweep knows so far.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Findings {
    /// A whole search in order of value, with `runs` duels at each. Empty until there is one.
    pub curve: Vec<SweepPoint>,
    pub runs: u64,
    /// Duels in the searches so far, at any value.
    pub played: u64,
    /// The value nearest even at each other level, once the curve has all its duels.
    pub other_levels: Vec<(Player, Score)>,
}

/// The point nearest 50%, among those where any duel was decided.
pub fn nearest_even(curve: &[SweepPoint]) -> Option<SweepPoint> {
    let off = |point: &&SweepPoint| (point.score.win_rate().share - 0.5).abs();
    curve
        .iter()
        .filter(|point| point.score.decided() > 0)
        .min_by(|a, b| off(a).total_cmp(&off(b)))
        .copied()
}

impl Sweep {
    /// The most duels that one search can take.
    pub fn most_duels(&self) -> u64 {
        let halvings =
            if self.step.is_some() { 0 } else { self.stride().next_power_of_two().ilog2() };
        (self.span().div_ceil(self.stride()) + 1 + u64::from(halvings)).saturating_mul(self.runs)
    }

    /// One search with all its duels, reported after each few. An error is the last item.
    pub fn search(self) -> impl Iterator<Item = Result<Findings, String>> {
        Search::new(self.runs, Vec::new(), self).steps().flatten()
    }

    /// A rough search at once, then ever sharper ones that end in the curve that `search` gives,
    /// and then its best value at the other levels. It goes in short steps, and few have a report.
    pub fn sharpening(self) -> impl Iterator<Item = Option<Result<Findings, String>>> {
        let others = LEVELS.into_iter().filter(|&level| level != self.player).collect();
        Search::new(self.runs.min(FIRST_RUNS), others, self).steps()
    }

    fn duels_at(&self, value: i64) -> Result<DuelSeries, String> {
        let mut class = Class::clone(&self.class);
        let mut rules = Arc::clone(&self.rules);
        match &self.stat {
            SweptStat::Class(stat) => stat.set(&mut class, value),
            SweptStat::Rule(stat) => rules = rules.edited(|rules| stat.set(rules, value)),
        }
        DuelSeries::new(&Arc::new(class), &self.opponents, &rules)
    }

    fn span(&self) -> u64 {
        self.values.end().abs_diff(*self.values.start())
    }

    fn stride(&self) -> u64 {
        self.step.unwrap_or(self.span().div_ceil(COARSE_STEPS)).max(1)
    }

    /// Halfway between the first two neighbors that lie on either side of even.
    fn tipping_value(&self, curve: &[SweepPoint]) -> Option<i64> {
        let wins = |point: &SweepPoint| point.score.wins > point.score.losses;
        let [low, high] = curve.array_windows().find(|[low, high]| wins(low) != wins(high))?;
        (self.step.is_none() && high.value - low.value > 1).then(|| low.value.midpoint(high.value))
    }
}

struct Search {
    sweep: Sweep,
    runner: Runner,
    /// Of every value that was tried. A sharper search adds to them.
    scores: BTreeMap<i64, Score>,
    /// The duels at each value in the search under way.
    runs: u64,
    other_levels: Vec<Player>,
    findings: Findings,
    batch: Option<Batch>,
}

/// The duels that the next report waits for.
struct Batch {
    duels: DuelSeries,
    level: Player,
    /// Or else they are for the last of the other levels.
    value: Option<i64>,
    /// How many the score will then have.
    until: u64,
}

impl Search {
    fn new(runs: u64, other_levels: Vec<Player>, sweep: Sweep) -> Self {
        let (runner, scores, findings, batch) = Default::default();
        Self { sweep, runner, scores, runs, other_levels, findings, batch }
    }

    fn steps(self) -> impl Iterator<Item = Option<Result<Findings, String>>> {
        let mut search = Some(self);
        iter::from_fn(move || {
            let it = search.as_mut()?;
            let step = match it.batch.take() {
                Some(batch) => it.play(batch).map(Ok),
                None if it.findings.runs < it.sweep.runs => Some(it.search_on()),
                None => it.try_another_level(),
            }?;
            let report = it.batch.is_none().then(|| it.findings.clone());
            search.take_if(|_| step.is_err());
            Some(step.map(|()| report).transpose())
        })
    }

    /// Plays a little of it, and puts it back unless that ends it.
    fn play(&mut self, batch: Batch) -> Option<()> {
        let score = match batch.value {
            Some(value) => self.scores.get_mut(&value)?,
            None => &mut self.findings.other_levels.last_mut()?.1,
        };
        batch.duels.step(&mut self.runner, batch.level, self.sweep.seed, score.played(), score);
        self.batch = (score.played() < batch.until).then_some(batch);
        Some(())
    }

    fn search_on(&mut self) -> Result<(), String> {
        match self.curve() {
            Ok(curve) => {
                (self.findings.curve, self.findings.runs) = (curve, self.runs);
                let is_last = self.runs.saturating_mul(4) > self.sweep.runs;
                self.runs = if is_last { self.sweep.runs } else { 3 * self.runs };
            }
            Err(value) => {
                let (duels, level) = (self.sweep.duels_at(value)?, self.sweep.player);
                let played = self.scores.entry(value).or_default().played();
                let until = self.runs.min(played + batch(level));
                self.findings.played += until - played;
                self.batch = Some(Batch { duels, level, value: Some(value), until });
            }
        }
        Ok(())
    }

    /// The search under way, or the first value at which that needs more duels.
    fn curve(&self) -> Result<Vec<SweepPoint>, i64> {
        let point = |value| {
            let score = self.scores.get(&value).filter(|score| score.played() == self.runs);
            score.map(|&score| SweepPoint { value, score }).ok_or(value)
        };
        let (first, last) = self.sweep.values.clone().into_inner();
        let planned = (first..last).step_by(self.sweep.stride() as usize).chain([last]);
        let mut curve = planned.map(point).collect::<Result<Vec<_>, _>>()?;
        while let Some(value) = self.sweep.tipping_value(&curve) {
            curve.insert(curve.partition_point(|it| it.value < value), point(value)?);
        }
        Ok(curve)
    }

    /// `None` once there is nothing left to try.
    fn try_another_level(&mut self) -> Option<Result<(), String>> {
        let best = nearest_even(&self.findings.curve)?;
        let tried = &mut self.findings.other_levels;
        let wanted = |level| affordable_duels(level, self.sweep.runs);
        if tried.last().is_none_or(|&(level, score)| score.played() == wanted(level)) {
            tried.push((*self.other_levels.get(tried.len())?, Score::default()));
        }
        let &(level, score) = tried.last()?;
        let until = wanted(level).min(score.played() + batch(level));
        let duels = self.sweep.duels_at(best.value);
        Some(duels.map(|duels| self.batch = Some(Batch { duels, level, value: None, until })))
    }
}

/// Duels between two reports.
fn batch(level: Player) -> u64 {
    affordable_duels(level, FIRST_RUNS)
}
