//! What a rule set does to the fleet: the same duels with the same dice, under it and under the
//! standard rules.

use std::{iter, sync::Arc};

use ironwake_content::points;
use ironwake_rules::{Class, Kind, RuleSet};

use super::{
    duel_series::{DuelSeries, Score, USUAL_LEVEL},
    mean::Mean,
};
use crate::runner::Runner;

/// Each class meets those next to it in cost, since an uneven duel shows no change.
const NEIGHBORS: usize = 2;
/// A duel from each seat, for every pair.
const PASSES: u64 = 60;

#[derive(Clone, Debug, PartialEq)]
pub struct RuleStudy {
    rules: Arc<RuleSet>,
    classes: Vec<Arc<Class>>,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct RuleImpact {
    /// At sea and in orbit: a duel's rounds, under the standard rules and under these.
    pub rounds: [[Mean; 2]; 2],
    /// What each class's share of wins gains by them. A draw is half a win.
    pub gains: Vec<(Arc<Class>, Mean)>,
}

impl RuleImpact {
    /// The gains and losses that chance would hardly give any class.
    pub fn clear_gains(&self) -> impl Iterator<Item = &(Arc<Class>, Mean)> {
        // Three standard errors, since some thirty classes each have a try.
        let is_clear = |gain: &Mean| gain.count() >= 16 && gain.value().abs() > 1.5 * gain.margin();
        self.gains.iter().filter(move |(_, gain)| is_clear(gain))
    }

    /// Under each of the two rule sets.
    pub fn duels(&self) -> u64 {
        self.rounds.iter().map(|[standard, _]| standard.count()).sum()
    }
}

/// Two classes, by their places, and their duels under the standard rules and the others.
type Pair = ([usize; 2], [DuelSeries; 2]);

impl RuleStudy {
    /// Of those classes that can fight alone.
    pub fn new<'a>(rules: &Arc<RuleSet>, classes: impl Iterator<Item = &'a Arc<Class>>) -> Self {
        let fights_alone =
            |it: &&Arc<Class>| it.is_armed() && it.hangar == 0 && !it.kind.is_ashore();
        Self { rules: Arc::clone(rules), classes: classes.filter(fights_alone).cloned().collect() }
    }

    /// In short steps. One that ends a pass over the fleet has the figures so far.
    pub fn measure(mut self, seed: u64) -> impl Iterator<Item = Option<RuleImpact>> {
        self.classes.sort_by_cached_key(|it| (in_orbit(it), points(it, RuleSet::standard())));
        let (pairs, mut runner) = (self.pairs(), Runner::default());
        let gains = self.classes.into_iter().map(|class| (class, Mean::default())).collect();
        let mut impact = RuleImpact { gains, ..RuleImpact::default() };
        let count = pairs.len();
        // Each duel as its pair, run and rule set, with a gap at the end of a pass.
        let pass = move |pass: u64| {
            let of_pair = move |pair: usize| {
                let run = 2 * (pair as u64 * PASSES + pass);
                [(run, 0), (run, 1), (run + 1, 0), (run + 1, 1)].map(|(run, set)| (pair, run, set))
            };
            (0..count).flat_map(of_pair).map(Some).chain([None])
        };
        let (mut duels, mut shares) = ((0..PASSES).flat_map(pass).peekable(), [0.0_f64; 2]);
        iter::from_fn(move || {
            let Some((pair, run, set)): Option<(usize, u64, usize)> = *duels.peek()? else {
                duels.next();
                return Some(Some(impact.clone()));
            };
            let (([one, other], series), mut score) = (&pairs[pair], Score::default());
            series[set].step(&mut runner, USUAL_LEVEL, seed, run, &mut score);
            if score.played() > 0 {
                duels.next();
                let rounds = &mut impact.rounds[usize::from(in_orbit(&impact.gains[*one].0))];
                rounds[set].add(runner.battle().map_or(0, |it| it.turn().round.0).into());
                shares[set] = score.wins as f64 + score.draws as f64 / 2.0;
                if set == 1 {
                    let [standard, house] = shares;
                    impact.gains[*one].1.add(house - standard);
                    impact.gains[*other].1.add(standard - house);
                }
            }
            Some(None)
        })
    }

    fn pairs(&self) -> Vec<Pair> {
        let pair = |[one, other]: [usize; 2]| {
            let (design, opponent) = (&self.classes[one], self.classes.get(other..=other)?);
            let [standard, house] =
                [RuleSet::standard(), &self.rules].map(|it| DuelSeries::new(design, opponent, it));
            Some(([one, other], [standard.ok()?, house.ok()?]))
        };
        let places = (0..self.classes.len())
            .flat_map(|one| (1..=NEIGHBORS).map(move |step| [one, one + step]));
        places.filter_map(pair).collect()
    }
}

fn in_orbit(class: &Class) -> bool {
    class.kind == Kind::Spaceship
}
