//! What nearly every rule needs: the ships in order, the dice, and somewhere to say what happened.

use std::{ops::Index, sync::Arc};

use bevy_ecs::{
    prelude::*,
    query::{IterQueryData, QueryFilter},
    system::SystemParam,
};
use derive_more::Deref;

use super::journal::Journal;
use crate::{
    basics::{Dice, Odds, Round, ShipId, Side},
    defs::Setup,
    rule_set::RuleSet,
    terms::{Cause, Fate, ShipEvent, Status, Test},
};

#[derive(Resource, Deref)]
pub(crate) struct BattleSetup(pub(crate) Arc<Setup>);

#[derive(Resource, Deref)]
pub(crate) struct RulesInForce(pub(crate) Arc<RuleSet>);

impl Default for RulesInForce {
    fn default() -> Self {
        Self(Arc::clone(RuleSet::standard()))
    }
}

/// Each ship's entity, by `ShipId`.
#[derive(Resource, Default)]
pub(crate) struct Roster(pub(crate) Vec<Entity>);

impl Roster {
    /// Visits a query's ships in `ShipId` order. A query's own order depends on its archetypes.
    pub(crate) fn each<D: IterQueryData, F: QueryFilter>(
        &self,
        ships: &mut Query<D, F>,
        mut visit: impl FnMut(D::Item<'_, '_>),
    ) {
        if ships.is_empty() {
            return;
        }
        let mut ships = ships.iter_many_mut(&self.0);
        while let Some(ship) = ships.fetch_next() {
            visit(ship);
        }
    }
}

impl Index<ShipId> for Roster {
    type Output = Entity;

    fn index(&self, id: ShipId) -> &Entity {
        &self.0[id.index()]
    }
}

#[derive(SystemParam)]
pub(crate) struct RuleContext<'w> {
    pub(super) dice: ResMut<'w, Dice>,

    pub(crate) journal: ResMut<'w, Journal>,
}

impl RuleContext<'_> {
    pub(crate) fn round(&self) -> Round {
        self.journal.round
    }

    /// Rolls on a stat, reports the roll, and says whether it passed.
    pub(crate) fn test(&mut self, ship: ShipId, test: Test, odds: Odds) -> bool {
        let roll = self.dice.roll_on(ship, test.purpose(), odds);
        self.emit(ship, ShipEvent::Tested { test, roll });
        roll.passed()
    }

    pub(crate) fn mark(&mut self, ship: ShipId) {
        self.journal.mark(ship);
    }

    pub(crate) fn touch(&mut self, ship: ShipId) {
        self.journal.touch(ship);
    }

    pub(crate) fn is_narrating(&self) -> bool {
        self.journal.is_narrating()
    }

    /// Tells everyone who can see the ship.
    pub(crate) fn emit(&mut self, ship: ShipId, event: ShipEvent) {
        self.emit_secret(ship, event, None);
    }

    /// As `emit`, but only to `secret_of` if that names a side.
    pub(crate) fn emit_secret(&mut self, ship: ShipId, event: ShipEvent, secret_of: Option<Side>) {
        if self.is_narrating() {
            self.journal.narrate(ship, event, secret_of);
        }
    }

    /// Changes a ship's status. With no new cause it keeps the one that it had.
    pub(crate) fn declare(
        &mut self,
        ship: ShipId,
        fate: &mut Fate,
        status: Status,
        cause: Option<Cause>,
    ) {
        fate.change(status, cause, self.round());
        self.mark(ship);
        self.emit(ship, ShipEvent::Became { status, cause: fate.cause });
    }
}
