//! How much a ship can take: the same hit, one a round, on thousands of copies of it.

use std::{collections::BTreeMap, sync::Arc};

use ironwake_content::{Drill, DrillRound};
use ironwake_rules::{
    Cause, Class, Condition, Fate, Hit, MAX_WEAPONS, RuleSet, Status, TrialRound, Trials,
};

use super::{gunnery::Gunnery, mean::Mean};
use crate::interval::Interval;

const BATCH: u64 = 1000;
/// A batch is cut down until one round of it calls for about this many rolls.
const BATCH_ROLLS: u64 = 50_000;

/// The crew bails and stabilizes as well as it can throughout.
#[derive(Clone, Debug, PartialEq)]
pub struct EnduranceTest {
    pub class: Arc<Class>,
    pub rules: Arc<RuleSet>,
    pub hit: Hit,
    pub most_hits: usize,
}

/// Why a ship is no longer fighting.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Stop {
    Cause(Cause),
    /// It is still under way, with no weapon that can fire.
    Silenced,
}

/// The ships that are still fighting after some number of hits.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Survivors {
    pub speed: Mean,
    /// See [`Gunnery::firepower`].
    pub firepower: Mean,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Endurance {
    pub trials: u64,
    /// By hits taken, from none until the last ship is stopped or the test ends.
    pub stages: Vec<Survivors>,
    /// What first stopped each ship.
    pub stops: BTreeMap<Stop, u64>,
}

impl Endurance {
    pub fn fighting(&self, hits: usize) -> Interval {
        Interval::wilson(self.stages.get(hits).map_or(0, |stage| stage.speed.count()), self.trials)
    }

    /// The fewest hits that stop half of the ships, if the test was long enough.
    pub fn median_hits(&self) -> Option<usize> {
        (0..self.stages.len()).find(|&hits| self.fighting(hits).share <= 0.5)
    }

    pub fn stopped_by(&self, stop: Stop) -> Interval {
        Interval::wilson(self.stops.get(&stop).copied().unwrap_or(0), self.trials)
    }
}

impl EnduranceTest {
    /// Runs `runs` trials, giving the figures so far after each batch.
    pub fn measure(self, seed: u64, runs: u64) -> impl Iterator<Item = Endurance> {
        let (mut endurance, mut trials) = (Endurance::default(), Trials::default());
        let mut firepower =
            FirepowerCache { gunnery: Gunnery::of(&self.class, &self.rules), known: Vec::new() };
        let batch = (BATCH_ROLLS / self.rolls_a_hit().max(1)).clamp(1, BATCH);
        (0..runs).step_by(batch as usize).map(move |first| {
            let runs = first..runs.min(first + batch);
            let mut fighting = vec![true; runs.clone().count()];
            endurance.trials = runs.end;
            trials.start(&self.class, &self.rules, seed, runs);
            self.play(&mut trials, &mut fighting, &mut firepower, &mut endurance);
            endurance.clone()
        })
    }

    fn rolls_a_hit(&self) -> u64 {
        let rounds = vec![DrillRound { hits: vec![self.hit], ..DrillRound::default() }];
        Drill::new(&self.class, &self.rules, rounds).weight()
    }

    fn play(
        &self,
        trials: &mut Trials,
        fighting: &mut [bool],
        firepower: &mut FirepowerCache,
        endurance: &mut Endurance,
    ) {
        let bail =
            self.class.can_leak().then_some(self.class.crew.engine + self.class.crew.weapons);
        for hits in 0..=self.most_hits {
            if hits > 0 {
                // Standing orders need giving only once.
                let bail = bail.filter(|_| hits == 1);
                trials.round(TrialRound {
                    hits: &[self.hit],
                    // Nothing more is read of one that has stopped.
                    targets: Some(fighting),
                    bail,
                    stabilize: true,
                    ..TrialRound::default()
                });
            }
            if endurance.stages.len() == hits {
                endurance.stages.push(Survivors::default());
            }
            let stage = &mut endurance.stages[hits];
            for (fighting, (fate, condition)) in
                fighting.iter_mut().zip(trials.states()).filter(|it| *it.0)
            {
                if let Some(stop) = self.stop(fate, condition) {
                    *fighting = false;
                    *endurance.stops.entry(stop).or_default() += 1;
                } else {
                    stage.speed.add(condition.speed.into());
                    stage.firepower.add(firepower.of(condition));
                }
            }
            if !fighting.contains(&true) {
                return;
            }
        }
    }

    fn stop(&self, fate: &Fate, condition: &Condition) -> Option<Stop> {
        match fate.status {
            Status::Active => {
                (self.class.is_armed() && !condition.can_fire).then_some(Stop::Silenced)
            }
            _ => Some(fate.cause.map_or(Stop::Silenced, Stop::Cause)),
        }
    }
}

/// Thousands of ships share a handful of states of gunnery, so each is worked out once.
struct FirepowerCache {
    gunnery: Gunnery,
    known: Vec<(GunState, f64)>,
}

/// Net Hindrance, shots, whether it is immobilized, and what single weapons have lost.
type GunState = (i32, Option<u32>, bool, u16, [i8; MAX_WEAPONS], u32);

impl FirepowerCache {
    fn of(&mut self, condition: &Condition) -> f64 {
        let hindrance = condition.offense_hindrance + condition.short_handed;
        let state = (
            hindrance.0 - condition.gunnery_bonus.cast_signed(),
            condition.shots,
            condition.immobilized,
            condition.weapons_lost,
            condition.weapon_hindrance,
            condition.range_loss,
        );
        if let Some(&(_, firepower)) = self.known.iter().find(|(known, _)| *known == state) {
            return firepower;
        }
        let firepower = self.gunnery.firepower(condition);
        self.known.push((state, firepower));
        firepower
    }
}
