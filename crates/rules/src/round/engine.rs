//! A world and its schedules. They are costly to build, so one serves battle after battle.

use std::sync::Arc;

use bevy_ecs::prelude::*;
use enum_map::EnumMap;

use super::steps::{RoundStep, Scope};
use crate::{
    basics::Dice,
    defs::Class,
    state::{Ship, ShipParts, Turn, spawn_ship},
    systems::{IncomingHits, Journal, Roster, RulesInForce, Standings},
};

pub(crate) struct Engine {
    pub(crate) world: World,
    schedules: EnumMap<RoundStep, Schedule>,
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
        world.init_resource::<Turn>();
        let schedules = EnumMap::from_fn(|step: RoundStep| step.schedule(scope));
        Self { ships: world.query(), standings: world.query(), schedules, world }
    }

    pub(crate) fn run(&mut self, step: RoundStep) {
        if step.may_change_any_ship() {
            self.world.resource_mut::<Journal>().mark_all();
        }
        self.schedules[step].run(&mut self.world);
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
