//! What can be taken back: only orders from which a player has learned nothing.
//!
//! Each test here asks what the player *could* have found, by what they already know. So whether
//! undo is offered gives nothing away either.

use ironwake_rules::{Battle, Event, Phase, Ship, Side, Snapshot, Turn, Viewer};

use crate::{
    auto_orders::{AutoOrders, has_fire_decision},
    game::Bookmark,
};

/// The battle as it was before a player's orders.
pub(crate) struct UndoStep {
    pub(crate) side: Side,
    pub(crate) mark: Bookmark,
    pub(crate) auto: AutoOrders,
}

impl UndoStep {
    pub(crate) fn is_open_to(&self, viewer: Viewer, now: &Turn, between_humans: bool) -> bool {
        let then = self.mark.snapshot().turn();
        let is_theirs = match viewer {
            Viewer::Side(side) => side == self.side,
            Viewer::Table => then.phase != Phase::Fire,
            Viewer::Referee => false,
        };
        // While another human aims, nothing may disturb them or show that they have begun.
        let crosses_a_hand_over = then != now && [then.phase, now.phase].contains(&Phase::Fire);
        is_theirs && !(between_humans && crosses_a_hand_over)
    }
}

/// Whether the one order that led from `before` to `battle` has told `side` anything.
pub(crate) fn tells(side: Side, before: &Snapshot, battle: &Battle) -> bool {
    let (after, then, now) = (battle.snapshot(), before.turn(), battle.turn());
    let is_a_new_round = now.round != then.round;
    let was_the_salvo = then.phase == Phase::Fire && (is_a_new_round || now.phase != Phase::Fire);
    // A hidden ship rolls its dice only between a salvo and the next round's moves, and those are
    // final anyway while the enemy has one.
    !after.has_same_dice(before)
        || now.verdict.is_some()
        || (then.phase == Phase::DamageControl && is_a_new_round)
        || (was_the_salvo && had_secret_orders(side.enemy(), before, battle))
        || has_searched(side, before, &after)
}

/// That a side held its fire is news, if it had a choice.
fn had_secret_orders(side: Side, before: &Snapshot, battle: &Battle) -> bool {
    let mut view = before.view(battle.setup(), Viewer::Side(side));
    view.apply(&Event::Turn(Turn { to_act: Some(side), ..*before.turn() }));
    view.fleet(side).any(|ship| has_fire_decision(&view, ship))
}

/// A lookout in a new place who sees no submarine has found out where it is not.
fn has_searched(side: Side, before: &Snapshot, after: &Snapshot) -> bool {
    let is_hiding = |ship: &Ship| ship.side != side && ship.activity.hidden_since.is_some();
    let post = |ship: &Ship| (ship.position.hex, ship.position.layer);
    let mut ships = before.ships().iter().zip(after.ships());
    before.ships().iter().any(is_hiding)
        && ships.any(|(was, is)| was.side == side && post(was) != post(is))
}
