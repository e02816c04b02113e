//! What nearly every rule needs: the ships in order, the dice, and somewhere to say what happened.

use std::{ops::Index, sync::Arc};

use bevy_ecs::{
    prelude::*,
    query::{IterQueryData, QueryFilter},
    system::SystemParam,
};
use derive_more::Deref;

use super::Journal;
use crate::{
    Cause, Dice, Fate, HouseRules, Odds, Purpose, Round, Setup, ShipEvent, ShipId, Side, Status,
    Test, Turn,
};

#[derive(Resource, Deref)]
pub(crate) struct Stage(pub(crate) Arc<Setup>);

#[derive(Resource, Default, Deref)]
pub(crate) struct RulesInForce(pub(crate) HouseRules);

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
pub(crate) struct Referee<'w> {
    dice: ResMut<'w, Dice>,
    turn: Res<'w, Turn>,
    pub(crate) journal: ResMut<'w, Journal>,
}

impl Referee<'_> {
    pub(crate) fn round(&self) -> Round {
        self.turn.round
    }

    pub(crate) fn dice(&mut self) -> &mut Dice {
        &mut self.dice
    }

    pub(crate) fn roll(&mut self, ship: ShipId, purpose: Purpose, sides: u32) -> u32 {
        self.dice.roll(ship, purpose, sides)
    }

    /// Rolls on a stat, reports the roll, and says whether it passed.
    pub(crate) fn test(&mut self, ship: ShipId, test: Test, odds: Odds) -> bool {
        let roll = self.dice.roll_on(ship, test.purpose(), odds);
        self.tell(ship, ShipEvent::Tested { test, roll });
        roll.passed()
    }

    pub(crate) fn is_narrating(&self) -> bool {
        self.journal.is_narrating()
    }

    /// Tells everyone who can see the ship.
    pub(crate) fn tell(&mut self, ship: ShipId, happening: ShipEvent) {
        self.confide(ship, happening, None);
    }

    /// As `tell`, but only to `secret_of` if that names a side.
    pub(crate) fn confide(&mut self, ship: ShipId, happening: ShipEvent, secret_of: Option<Side>) {
        if self.is_narrating() {
            self.journal.narrate(ship, happening, secret_of);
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
        let vanishes = matches!(status, Status::Sunk | Status::Crashed | Status::Stowed);
        let gone = vanishes || status.has_left() || (fate.gone && status != Status::Active);
        *fate = Fate { status, cause: cause.or(fate.cause), since: self.round(), gone };
        self.tell(ship, ShipEvent::Became { status, cause: fate.cause });
    }
}
