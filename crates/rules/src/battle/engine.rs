//! A world and its schedules. They are costly to build, so one serves battle after battle.

use std::sync::Arc;

use bevy_ecs::prelude::*;

use super::{Journal, Roster, RulesInForce};
use crate::{
    Class, Dice, Ship, Turn,
    damage::IncomingHits,
    round::Sequence,
    ship::{self, ShipParts},
};

pub(super) struct Engine {
    pub(super) world: World,
    pub(super) sequence: Sequence,
    ships: QueryState<ShipParts>,
}

impl Engine {
    pub(super) fn new(is_battle: bool) -> Self {
        let mut world = World::new();
        world.init_resource::<Dice>();
        world.init_resource::<IncomingHits>();
        world.init_resource::<Journal>();
        world.init_resource::<Roster>();
        world.init_resource::<RulesInForce>();
        world.init_resource::<Turn>();
        Self { ships: world.query(), sequence: Sequence::new(is_battle, &mut world), world }
    }

    /// Replaces every ship. Each comes with its class and any components of the caller's.
    pub(super) fn populate<'a>(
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
            ships.map(|(ship, class, more)| ship::spawn(&mut self.world, ship, class, more)),
        );
        self.world.resource_mut::<Roster>().0 = roster;
        self.world.resource_mut::<IncomingHits>().0.clear();
        self.ships.update_archetypes(&self.world);
    }

    /// A copy of every ship, in `ShipId` order.
    pub(super) fn ships(&self) -> impl Iterator<Item = Ship> {
        let roster = &self.world.resource::<Roster>().0;
        self.ships.iter_many_manual(&self.world, roster).map(|parts| parts.copy())
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::ShipId;

    #[test]
    fn a_reused_world_does_not_pile_up_notes_of_its_old_ships() {
        let mut engine = Engine::new(false);
        let notes = [(); 10].map(|()| {
            let ship = engine.world.spawn(ShipId(0)).id();
            engine.world.resource_mut::<Roster>().0.push(ship);
            engine.populate(std::iter::empty::<(_, _, ())>());
            engine.world.removed_components().iter().map(|(_, notes)| notes.len()).sum::<usize>()
        });
        assert_eq!(notes, [notes[0]; 10]);
    }
}
