//! A battle that records itself. A save and a replay are the same file.

use std::sync::Arc;

use ironwake_rules::{Battle, Order, Player, Refusal, Setup, Side, Snapshot};

use crate::{
    delegation::Delegation,
    record::{Checkpoint, Given, RULES_VERSION, Record},
};

pub struct Game {
    pub(crate) battle: Battle,
    pub(crate) record: Record,
    /// It has no say in the record, and is kept for whoever plays on.
    pub(crate) delegation: Delegation,
}

/// A moment to come back to, for undo.
#[derive(Clone, Debug)]
pub struct Bookmark {
    snapshot: Snapshot,
    entries: usize,
    orders: usize,
    delegation: Delegation,
}

impl Bookmark {
    pub fn snapshot(&self) -> &Snapshot {
        &self.snapshot
    }
}

impl Game {
    pub fn new(setup: Arc<Setup>, seed: u64, players: [Player; 2]) -> Self {
        let (battle, deployment) = Battle::narrated(&setup, seed);
        let (entries, orders, rounds) = Default::default();
        let rules_version = RULES_VERSION;
        let record =
            Record { rules_version, setup, seed, players, deployment, entries, orders, rounds };
        let mut game = Self { battle, record, delegation: Delegation::default() };
        game.write_up();
        game
    }

    pub(crate) fn resumed(record: Record, present: &Snapshot, delegation: Delegation) -> Self {
        let mut battle = Battle::restored(&record.setup, present);
        battle.set_narrating(true);
        Self { battle, record, delegation }
    }

    pub fn battle(&self) -> &Battle {
        &self.battle
    }

    pub fn record(&self) -> &Record {
        &self.record
    }

    pub fn set_players(&mut self, players: [Player; 2]) {
        self.record.players = players;
    }

    pub fn submit(&mut self, side: Side, order: Order) -> Result<(), Refusal> {
        self.battle.submit_or_aim_early(side, order.clone())?;
        self.record.orders.push(Given { side, order, entries_before: self.record.entries.len() });
        self.write_up();
        Ok(())
    }

    /// Records what has just happened, and a checkpoint if a round has begun.
    fn write_up(&mut self) {
        let Record { entries, orders, rounds, .. } = &mut self.record;
        entries.extend(self.battle.take_entries());
        if self.battle.turn().round.0 as usize > rounds.len() {
            let (entries_before, orders_before) = (entries.len(), orders.len());
            rounds.push(Checkpoint {
                snapshot: self.battle.snapshot(),
                entries_before,
                orders_before,
            });
        }
    }

    pub fn mark(&self) -> Bookmark {
        let (entries, orders) = (self.record.entries.len(), self.record.orders.len());
        let (snapshot, delegation) = (self.battle.snapshot(), self.delegation.clone());
        Bookmark { snapshot, entries, orders, delegation }
    }

    /// Goes back to an earlier mark of this game, and forgets all that came after it.
    pub fn rewind(&mut self, mark: &Bookmark) {
        self.battle.restore(&mark.snapshot);
        self.delegation.clone_from(&mark.delegation);
        self.record.entries.truncate(mark.entries);
        self.record.orders.truncate(mark.orders);
        self.record.rounds.retain(|checkpoint| checkpoint.orders_before <= mark.orders);
    }

    /// The game as it stood after its first `orders_kept` orders, to play on from there. It is
    /// played up from that round's checkpoint, and stops early at an order that newer rules refuse.
    pub fn branch(&self, orders_kept: usize) -> Self {
        let Record { orders, rounds, .. } = &self.record;
        if orders_kept >= orders.len() {
            return self.clone();
        }
        let round = rounds.partition_point(|checkpoint| checkpoint.orders_before <= orders_kept);
        let Checkpoint { snapshot, entries_before, orders_before, .. } = rounds[round - 1].clone();
        let (mut game, delegation) = (self.clone(), Delegation::default());
        game.rewind(&Bookmark {
            snapshot,
            entries: entries_before,
            orders: orders_before,
            delegation,
        });
        for given in &orders[orders_before..orders_kept] {
            if game.submit(given.side, given.order.clone()).is_err() {
                break;
            }
        }
        game
    }
}

impl Clone for Game {
    fn clone(&self) -> Self {
        Self::resumed(self.record.clone(), &self.battle.snapshot(), self.delegation.clone())
    }
}
