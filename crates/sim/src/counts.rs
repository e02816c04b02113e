//! What the ships did and came to, summed over battles.

use std::collections::BTreeMap;

use ironwake_rules::{
    Battle, Cause, Order, Phase, Round, Ship, ShipId, Side, SpecialOrder, Status,
};
use serde::Serialize;
use strum::{VariantArray, VariantNames};

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Counts {
    /// Ships in action at the start of each round.
    pub ship_rounds: u64,
    /// Those of them with speed 0, after any jury rig that they tried before moving.
    pub stuck: u64,
    /// Those of them next to an enemy in action.
    pub alongside: u64,
    /// Ship-rounds under each special order.
    pub orders: BTreeMap<&'static str, u64>,
    /// Ships by how they ended.
    pub fates: BTreeMap<&'static str, u64>,
}

impl Default for Counts {
    fn default() -> Self {
        let fates = Status::VARIANTS.iter().map(|&status| fate_name(status, None));
        let fates = fates.chain([fate_name(Status::Sunk, Some(Cause::Flooding))]);
        Self {
            ship_rounds: 0,
            stuck: 0,
            alongside: 0,
            orders: SpecialOrder::VARIANTS.iter().map(|&name| (name, 0)).collect(),
            fates: fates.map(|name| (name, 0)).collect(),
        }
    }
}

impl Counts {
    /// The ships that ended neither in action nor by leaving.
    pub fn stopped(&self) -> u64 {
        self.fates.values().sum::<u64>() - self.fates["in_action"] - self.fates["left"]
    }

    pub fn add(&mut self, other: &Self) {
        self.ship_rounds += other.ship_rounds;
        self.stuck += other.stuck;
        self.alongside += other.alongside;
        other.orders.iter().for_each(|(name, n)| *self.orders.entry(name).or_default() += n);
        other.fates.iter().for_each(|(name, n)| *self.fates.entry(name).or_default() += n);
    }
}

fn fate_name(status: Status, cause: Option<Cause>) -> &'static str {
    match (status, cause) {
        (Status::Active | Status::Stowed, _) => "in_action",
        (status, _) if status.has_left() => "left",
        (Status::Sunk, Some(Cause::Flooding)) => "sunk_flooding",
        (Status::Sunk, _) => "sunk_destroyed",
        (status, _) => status.into(),
    }
}

/// Watches battles, one after another.
#[derive(Default)]
pub(crate) struct Counter {
    pub(crate) counts: Counts,
    round: Round,
    /// The ships that began this round in action with no speed, until the moves are over.
    stopped: Vec<ShipId>,
}

impl Counter {
    /// Before each decision.
    pub(crate) fn watch(&mut self, battle: &Battle) {
        let turn = battle.turn();
        if turn.round != self.round && turn.phase != Phase::Deploy {
            self.round = turn.round;
            let active: Vec<_> =
                ships(battle).filter(|ship| ship.status() == Status::Active).collect();
            for ship in &active {
                let is_next_to =
                    |it: &&Ship| it.side != ship.side && it.position.range_to(&ship.position) <= 1;
                self.counts.ship_rounds += 1;
                self.counts.alongside += u64::from(active.iter().any(is_next_to));
                self.stopped.extend((ship.condition.speed == 0).then_some(ship.id));
            }
        }
        if turn.phase != Phase::Move && !self.stopped.is_empty() {
            self.count_the_stuck(battle);
        }
    }

    fn count_the_stuck(&mut self, battle: &Battle) {
        let speed = |id| battle.view(battle.setup().unit(id).side).ship(id).condition.speed;
        self.counts.stuck += self.stopped.drain(..).filter(|&id| speed(id) == 0).count() as u64;
    }

    pub(crate) fn note(&mut self, order: &Order) {
        if let Some(special) = order.special() {
            *self.counts.orders.entry(special.into()).or_default() += 1;
        }
    }

    pub(crate) fn finish(&mut self, battle: &Battle) {
        self.count_the_stuck(battle);
        self.round = Round(0);
        for ship in ships(battle) {
            *self.counts.fates.entry(fate_name(ship.status(), ship.fate.cause)).or_default() += 1;
        }
    }
}

/// Each as its own side knows it.
fn ships(battle: &Battle) -> impl Iterator<Item = &Ship> {
    let (setup, views) = (battle.setup(), Side::BOTH.map(|side| battle.view(side)));
    setup.ids().zip(&setup.units).map(move |(id, unit)| views[unit.side as usize].ship(id))
}
