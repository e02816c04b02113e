//! A world and its schedules. They are costly to build, so one serves battle after battle.

use std::sync::Arc;

use bevy_ecs::prelude::*;
use enum_map::EnumMap;

use super::{scope::Scope, steps::RoundStep};
use crate::{
    basics::Dice,
    defs::Class,
    state::{Ship, ShipParts, Turn, spawn_ship},
    systems::{IncomingHits, Journal, Roster, RulesInForce, Standings},
};

pub(crate) struct Engine {
    pub(crate) world: World,
    /// For each scope that it has had, the present one first.
    schedules: Vec<(Scope, Box<EnumMap<RoundStep, Schedule>>)>,

    turn: Turn,
    pub(super) standings: QueryState<Standings>,
    ships: QueryState<ShipParts>,
}

impl Engine {
    pub(crate) fn new(scope: Scope) -> Self {
        let mut world = World::new();
        world.init_resource::<Dice>();
        world.init_resource::<IncomingHits>();
        world.init_resource::<Journal>();
        world.init_resource::<Roster>();
        world.init_resource::<RulesInForce>();

        let (ships, standings) = (world.query(), world.query());
        let mut engine =
            Self { ships, standings, schedules: Vec::new(), turn: Turn::default(), world };
        engine.set_scope(scope);
        engine
    }

    pub(crate) fn set_scope(&mut self, scope: Scope) {
        let index = self.schedules.iter().position(|(it, _)| *it == scope).unwrap_or_else(|| {
            let schedules = EnumMap::from_fn(|step: RoundStep| step.schedule(scope));
            self.schedules.push((scope, schedules.into()));
            self.schedules.len() - 1
        });
        self.schedules.swap(0, index);
    }

    pub(crate) fn turn(&self) -> &Turn {
        &self.turn
    }

    /// It tells nobody.
    pub(crate) fn put_turn(&mut self, turn: Turn) {
        if std::mem::replace(&mut self.turn, turn).round != turn.round {
            self.world.resource_mut::<Journal>().round = turn.round;
        }
    }

    pub(crate) fn run(&mut self, step: RoundStep) {
        // In the other steps, each system marks the ships that it changes.
        if step == RoundStep::Resolve {
            self.world.resource_mut::<Journal>().mark_all();
        }
        self.schedules[0].1[step].run(&mut self.world);
    }

    /// Replaces every ship. Each comes with its class and any components of the caller's.
    pub(crate) fn populate<'a>(
        &mut self,
        ships: impl Iterator<Item = (Ship, &'a Arc<Class>, impl Bundle)>,
    ) {
        let mut roster = std::mem::take(&mut self.world.resource_mut::<Roster>().0);
        for entity in roster.drain(..) {
            self.world.despawn(entity);
        }
        // A world keeps a note of every component removed, until it is told to forget.
        self.world.clear_trackers();
        roster.extend(
            ships.map(|(ship, class, more)| spawn_ship(&mut self.world, ship, class, more)),
        );
        self.world.resource_mut::<Roster>().0 = roster;
        self.world.resource_mut::<IncomingHits>().waiting.clear();
        self.ships.update_archetypes(&self.world);
        self.standings.update_archetypes(&self.world);
    }

    /// A copy of every ship, in `ShipId` order.
    pub(crate) fn ships(&self) -> impl Iterator<Item = Ship> {
        let roster = &self.world.resource::<Roster>().0;
        self.ships.iter_many_manual(&self.world, roster).map(|parts| parts.copy())
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::basics::ShipId;

    #[test]
    fn a_reused_world_does_not_pile_up_notes_of_its_old_ships() {
        let mut engine = Engine::new(Scope::Drill);
        let notes = [(); 10].map(|()| {
            let ship = engine.world.spawn(ShipId(0)).id();
            engine.world.resource_mut::<Roster>().0.push(ship);
            engine.populate(std::iter::empty::<(_, _, ())>());
            engine.world.removed_components().iter().map(|(_, notes)| notes.len()).sum::<usize>()
        });
        assert_eq!(notes, [notes[0]; 10]);
    }
}
