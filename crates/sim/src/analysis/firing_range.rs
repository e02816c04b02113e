//! One ship, shot at a round at a time. Every die is kept, so the sequence is a drill.

use std::sync::Arc;

use ironwake_content::{Drill, DrillRound, limits};
use ironwake_report::narration::{Line, describe_alone};
use ironwake_rules::{Class, HouseRules, Misroll, Purpose, Ship, ShipId, TrialRound, Trials};

pub struct FiringRange {
    /// With just the dice that this ship called for.
    drill: Drill,
    ship: Ship,
    story: Vec<Vec<Line>>,
}

/// Why a round was not played. The range is as it was.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Misfire {
    #[error(transparent)]
    Misroll(#[from] Misroll),
    #[error("this round calls for only {1} of the `{0}` dice that were typed")]
    Unused(Purpose, usize),
    #[error("that would take more than {} rolls to settle", limits::SALVO_DEGREES)]
    TooHeavy,
}

impl FiringRange {
    /// Puts a ship through the rounds of `record`, with their dice as far as they go. If they
    /// would take too many rolls to settle, it takes none of them.
    pub fn new(record: &Drill) -> Self {
        let rounds = if is_too_heavy(record) { Vec::new() } else { record.rounds.clone() };
        Self::replay(drill_of(&record.ship, record.rules, rounds), 0).0
    }

    pub fn drill(&self) -> &Drill {
        &self.drill
    }

    pub fn ship(&self) -> &Ship {
        &self.ship
    }

    /// By round.
    pub fn story(&self) -> &[Vec<Line>] {
        &self.story
    }

    /// Dice that are not among the round's `rolls` come from the seed.
    pub fn play(&mut self, round: DrillRound, seed: u64) -> Result<(), Misfire> {
        let mut drill = self.drill.clone();
        drill.rounds.push(round);
        if is_too_heavy(&drill) {
            return Err(Misfire::TooHeavy);
        }
        let (range, mut trials) = Self::replay(drill, seed);
        trials.dice().misroll().map_or(Ok(()), Err)?;
        if let Some((purpose, used)) = trials.dice().unused(ShipId(0)).next() {
            return Err(Misfire::Unused(purpose, used));
        }
        *self = range;
        Ok(())
    }

    fn replay(mut drill: Drill, seed: u64) -> (Self, Trials) {
        let (mut trials, mut story) = (Trials::default(), Vec::new());
        trials.start(&drill.ship, drill.rules, seed, 0..1);
        trials.set_narrating(true);
        for DrillRound { hits, bail, stabilize, rolls, .. } in &mut drill.rounds {
            let (script, bail, stabilize) =
                (Some(&*rolls.get_or_insert_default()), *bail, *stabilize);
            trials.round(TrialRound { hits, bail, stabilize, script, attacks: &[] });
            let rolled = trials.dice().rolled().filter(|it| it.values().any(|it| !it.is_empty()));
            *rolls = rolled.cloned().map(Arc::new);
            let lines = trials.take_events().map(|(_, it)| describe_alone(&drill.ship, &it));
            story.push(lines.collect());
        }
        let ship = trials.ships().next().expect("the trials were started with one run");
        (Self { drill, ship, story }, trials)
    }
}

pub(super) fn drill_of(class: &Arc<Class>, rules: HouseRules, rounds: Vec<DrillRound>) -> Drill {
    Drill { rules, ship: Arc::clone(class), rounds, after: Default::default() }
}

fn is_too_heavy(drill: &Drill) -> bool {
    drill.weight() > limits::SALVO_DEGREES
}
