//! A host whose players are at different screens. They aim at once, the table's seat only
//! watches, and an order is final, since the other player may have seen it already.

use ironwake_rules::{Entry, Event, Order, Phase, Refusal, Round, Side, Turn, Viewer};
use serde::{Deserialize, Serialize};

use super::Host;
use crate::{delegation::Delegation, game::Game};

/// What such a host knows that its game's orders do not say.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct RemoteState {
    delegation: Delegation,
    briefed: [Option<(Round, Phase)>; 2],
    held: Option<Order>,
}

impl Host {
    pub fn apart(game: Game, RemoteState { delegation, briefed, held }: RemoteState) -> Self {
        let mut host = Self { is_apart: true, held, ..Self::new(game) };
        (host.game.delegation, host.auto.briefed) = (delegation, briefed);
        host
    }

    pub fn remote_state(&self) -> RemoteState {
        let (delegation, briefed) = (self.game.delegation.clone(), self.auto.briefed);
        RemoteState { delegation, briefed, held: self.held.clone() }
    }

    /// The side that is still aiming ahead of its turn.
    fn aiming_early(&self) -> Option<Side> {
        self.turn().aims_next().filter(|_| self.is_apart && self.held.is_none())
    }

    /// The humans who have orders to give, who can be both.
    pub fn all_awaited(&self) -> impl Iterator<Item = Side> + use<> {
        self.awaited().into_iter().chain(self.aiming_early())
    }

    /// The side that aims second is told that the turn is its own.
    pub(super) fn as_told(&self, entry: &Entry, viewer: Viewer) -> Entry {
        match (&entry.event, viewer) {
            (Event::Turn(turn), Viewer::Side(side))
                if self.is_apart && turn.aims_next() == Some(side) =>
            {
                let event = Event::Turn(Turn { to_act: Some(side), ..*turn });
                Entry { audience: entry.audience, event }
            }
            _ => entry.clone(),
        }
    }

    pub(super) fn submit_apart(&mut self, side: Side, order: Order) -> Result<(), Refusal> {
        if self.turn().aims_next() == Some(side) {
            if self.held.is_some() {
                return Err(Refusal::NotYourTurn);
            }
            if order.ship().is_none() {
                self.held = Some(order);
                return Ok(());
            }
        }
        self.submit(side, order)?;
        let Turn { to_act, .. } = *self.turn();
        let is_due = self.turn().aims_next().is_none();
        let last_word = to_act.zip(self.held.take_if(|_| is_due));
        last_word.map_or(Ok(()), |(side, order)| self.submit(side, order))
    }

    /// Makes one automatic decision, if any is due, and says whether one was. Unlike
    /// [`Self::thinking`] it works on the battle itself, so the caller waits.
    pub fn decide_now(&mut self) -> Result<bool, Refusal> {
        let Game { battle, delegation, .. } = &self.game;
        let in_turn = self.turn().to_act.filter(|_| self.awaited().is_none());
        let decision = match (in_turn, self.aiming_early()) {
            (Some(side), _) => {
                self.auto.decide(battle.view(side), delegation).map(|orders| (side, orders))
            }
            (None, Some(side)) => {
                let view = battle.view(side).on_turn_of(side);
                self.auto.decide(&view, delegation).map(|orders| (side, orders))
            }
            (None, None) => None,
        };
        let Some((side, orders)) = decision else { return Ok(false) };
        orders.into_iter().try_for_each(|order| self.submit_apart(side, order)).map(|()| true)
    }
}
