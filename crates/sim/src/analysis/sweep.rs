//! One stat over a range of values, to find where a duel is even.

use std::{iter, ops::RangeInclusive, sync::Arc};

use ironwake_content::ClassStat;
use ironwake_rules::{Class, HouseRules, Player};

use super::duel_series::{DuelSeries, Score};
use crate::runner::Runner;

/// Steps across the range, before the search narrows.
const COARSE_STEPS: u64 = 8;
/// Duels between two reports.
const BATCH: u64 = 50;

#[derive(Clone, Debug, PartialEq)]
pub struct Sweep {
    pub class: Arc<Class>,
    pub stat: ClassStat,
    pub values: RangeInclusive<i64>,
    /// Without one it takes a few wide steps, then halves the one in which the duel tips.
    pub step: Option<u64>,
    pub opponents: Vec<Arc<Class>>,
    pub rules: HouseRules,
    pub player: Player,
    /// Duels at each value. Every value gets the same dice, which smooths the curve.
    pub runs: u64,
    pub seed: u64,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct SweepPoint {
    pub value: i64,
    pub score: Score,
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
    /// The most duels that it can take.
    pub fn most_duels(&self) -> u64 {
        let halvings =
            if self.step.is_some() { 0 } else { self.stride().next_power_of_two().ilog2() };
        (self.span().div_ceil(self.stride()) + 1 + u64::from(halvings)).saturating_mul(self.runs)
    }

    /// The curve so far, in order of value, after each batch of duels. An error is the last item.
    pub fn curves(self) -> impl Iterator<Item = Result<Vec<SweepPoint>, String>> {
        let (mut curve, mut runner) = (Vec::<SweepPoint>::new(), Runner::default());
        let last = *self.values.end();
        let mut planned =
            (*self.values.start()..last).step_by(self.stride() as usize).chain([last]);
        // The place in the curve that is being filled, its duels, and how many are played.
        let mut point: Option<(usize, Result<DuelSeries, String>, u64)> = None;
        iter::from_fn(move || {
            match &point {
                Some((_, Err(_), _)) => return None,
                Some((.., played)) if *played < self.runs => {}
                _ => {
                    let value = planned.next().or_else(|| self.tipping_value(&curve))?;
                    let index = curve.partition_point(|point| point.value < value);
                    curve.insert(index, SweepPoint { value, score: Score::default() });
                    point = Some((index, self.duels_at(value), 0));
                }
            }
            let (index, duels, played) = point.as_mut()?;
            let runs = *played..self.runs.min(*played + BATCH);
            *played = runs.end;
            Some(duels.as_ref().map_err(String::clone).map(|duels| {
                duels.play(&mut runner, self.player, self.seed, runs, &mut curve[*index].score);
                curve.clone()
            }))
        })
    }

    fn duels_at(&self, value: i64) -> Result<DuelSeries, String> {
        let mut class = Class::clone(&self.class);
        self.stat.set(&mut class, value);
        DuelSeries::new(&Arc::new(class), &self.opponents, self.rules)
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
