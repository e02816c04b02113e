//! Leaving the battle.

use bevy_ecs::prelude::*;

use super::context::{BattleSetup, Roster, RuleContext};
use crate::{
    basics::ShipId,
    defs::Goal,
    terms::{Fate, Position, Status},
};

/// A ship that its side had to get somewhere leaves the battle on getting there.
pub(crate) fn arrive(
    mut ships: Query<(&ShipId, &Position, &mut Fate)>,
    setup: Res<BattleSetup>,
    roster: Res<Roster>,
    mut context: RuleContext,
) {
    for goal in setup.sides.values().flat_map(|command| &command.goals) {
        let Goal::Reach { ships: bound, zone, .. } = goal else { continue };
        for &id in bound {
            if let Ok((_, position, mut fate)) = ships.get_mut(roster[id])
                && fate.status == Status::Active
                && zone.contains(position.hex)
            {
                context.declare(id, &mut fate, Status::Arrived, None);
            }
        }
    }
}
