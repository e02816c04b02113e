//! Automatic orders being worked out, on a copy of the battle so that the host need not wait.

use std::sync::Arc;

use ironwake_rules::{Battle, Order, Setup, Side, Snapshot};

use crate::{auto_orders::AutoOrders, delegation::Delegation, game::Game};

/// Each item is one decision's work. The last holds the orders, for `Host::accept`.
///
/// It stops when a human is needed or the round ends.
pub struct Thinking {
    setup: Arc<Setup>,
    start: Snapshot,
    delegation: Delegation,
    /// Built by the first slice, since that too is work.
    battle: Option<Battle>,
    so_far: Option<Decided>,
}

pub struct Decided {
    /// The host's revision and automatic orders when the thinking began.
    pub(crate) basis: (u64, AutoOrders),
    pub(crate) after: AutoOrders,
    pub(crate) orders: Vec<(Side, Order)>,
}

impl Thinking {
    pub(crate) fn new(game: &Game, revision: u64, auto: &AutoOrders) -> Self {
        let basis = (revision, auto.clone());
        Self {
            setup: Arc::clone(game.battle().setup()),
            start: game.battle().snapshot(),
            delegation: game.delegation.clone(),
            battle: None,
            so_far: Some(Decided { basis, after: auto.clone(), orders: Vec::new() }),
        }
    }
}

impl Iterator for Thinking {
    type Item = Option<Decided>;

    fn next(&mut self) -> Option<Self::Item> {
        let Decided { after, orders, .. } = self.so_far.as_mut()?;
        let battle = self.battle.get_or_insert_with(|| Battle::restored(&self.setup, &self.start));
        let to_act =
            battle.turn().to_act.filter(|_| battle.turn().round == self.start.turn().round);
        let decision = to_act
            .and_then(|side| Some((side, after.decide(battle.view(side), &self.delegation)?)));
        let goes_on = decision.is_some_and(|(side, decision)| {
            decision.into_iter().all(|order| {
                orders.push((side, order.clone()));
                battle.submit(side, order).is_ok()
            })
        });
        Some(self.so_far.take_if(|_| !goes_on))
    }
}
