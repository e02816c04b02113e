//! Runs a recorded battle again from its seed and its orders, and compares.

use std::{fmt, sync::Arc};

use ironwake_rules::{Entry, Event, Refusal, Round, ShipEvent};

use crate::{game::Game, record::RULES_VERSION};

/// The first place where a record and the rules part ways.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Mismatch {
    pub round: Round,
    /// Why a recorded order could not be given again, if that is what differs.
    pub refusal: Option<Refusal>,
    /// The record's rules version, if it is not this build's.
    pub other_rules: Option<u32>,
}

impl Game {
    pub fn verify(&self) -> Result<(), Mismatch> {
        let record = &self.record;
        let mut again = Self::new(Arc::clone(&record.setup), record.seed, record.players);
        let mut orders = record.orders.iter();
        let refusal = orders.find_map(|it| again.submit(it.side, it.order.clone()).err());
        let stopped = again.battle.turn().round;

        let (ours, theirs) = (&again.record.entries, &record.entries);
        let agreed =
            ours.iter().zip(theirs).take_while(|(ours, theirs)| agree(ours, theirs)).count();
        let by_events = (agreed < ours.len().max(theirs.len())).then(|| {
            let mut events = theirs[..agreed].iter().rev().map(|entry| &entry.event);
            let turn =
                events.find_map(|it| if let Event::Turn(turn) = it { Some(turn) } else { None });
            turn.map_or(Round(1), |turn| turn.round)
        });
        // A checkpoint holds the outcome of the round before it.
        let mut checkpoints = again.record.rounds.iter().zip(&record.rounds);
        let by_snapshot = checkpoints.position(|(ours, theirs)| ours != theirs);
        let by_snapshot = by_snapshot.map(|index| Round(index.max(1) as u32));
        let ends_apart = refusal.is_some() || again.battle.snapshot() != self.battle.snapshot();

        let Some(round) = by_events.or(by_snapshot).or(ends_apart.then_some(stopped)) else {
            return Ok(());
        };
        Err(Mismatch {
            round: by_snapshot.map_or(round, |last_good| round.min(last_good.after(1))),
            refusal: refusal.filter(|_| agreed == ours.len()),
            other_rules: Some(record.rules_version).filter(|&version| version != RULES_VERSION),
        })
    }
}

/// A damage model's wording is no rule, and its dice show in the snapshots.
fn agree(ours: &Entry, theirs: &Entry) -> bool {
    match (&ours.event, &theirs.event) {
        (
            Event::Happened(one, ShipEvent::Harmed(ours)),
            Event::Happened(other, ShipEvent::Harmed(theirs)),
        ) => (one, ours.impact) == (other, theirs.impact),
        _ => ours == theirs,
    }
}

impl fmt::Display for Mismatch {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "round {} is the first that differs from the record", self.round)?;
        if let Some(refusal) = self.refusal {
            write!(f, "; one of its orders is refused ({refusal})")?;
        }
        match self.other_rules {
            Some(version) => write!(
                f,
                ". The record is from other rules: version {version}, where these are \
                 {RULES_VERSION}. It can still be watched"
            ),
            None => write!(f, ". The record is from these same rules, version {RULES_VERSION}"),
        }
    }
}
