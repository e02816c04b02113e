//! Leaving the battle: off the map, by a jump, or by reaching a goal.

use bevy_ecs::prelude::*;

use super::{
    context::{BattleSetup, Roster},
    harm::{HarmContext, Harmable, HarmableItem, IncomingHits, end_round, land},
};
use crate::{
    defs::Goal,
    state::Activity,
    terms::{Position, Status},
};

/// For each ship that has just moved.
pub(crate) fn depart(
    positions: Query<&Position>,
    mut ships: Query<Harmable>,
    mut hits: ResMut<IncomingHits>,
    setup: Res<BattleSetup>,
    roster: Res<Roster>,
    mut context: HarmContext,
) {
    for id in context.rule.journal.marked(roster.0.len()) {
        let Ok(&Position { hex, .. }) = positions.get(roster[id]) else { continue };
        let goals = &setup.sides[setup.unit(id).side].goals;
        let is_reached = |goal: &Goal| matches!(goal, Goal::Reach { ships, zone, .. } if zone.contains(hex) && ships.contains(&id));
        let (is_off_the_map, is_there) = (!setup.map.contains(hex), goals.iter().any(is_reached));
        if !is_off_the_map && !is_there {
            continue;
        }
        let Ok(mut ship) = ships.get_mut(roster[id]) else { continue };
        if is_off_the_map && !ship.fate.gone {
            leave(&mut ship, Status::Withdrawn, &mut hits, &mut context);
            ship.fate.gone = true;
        } else if is_there && matches!(ship.fate.status, Status::Active | Status::Disabled) {
            leave(&mut ship, Status::Arrived, &mut hits, &mut context);
        }
    }
}

pub(crate) fn jump_out(
    mut ships: Query<(Harmable, &Activity)>,
    mut hits: ResMut<IncomingHits>,
    roster: Res<Roster>,
    mut context: HarmContext,
) {
    roster.each(&mut ships, |(mut ship, activity)| {
        if activity.jumping {
            leave(&mut ship, Status::Jumped, &mut hits, &mut context);
        }
    });
}

/// Shoals, rams and debris take their toll first, since it will not be there when they would land.
fn leave(ship: &mut HarmableItem, how: Status, hits: &mut IncomingHits, context: &mut HarmContext) {
    let (id, was) = (*ship.id, ship.fate.status);
    let own: Vec<_> = hits.waiting.extract_if(.., |(victim, _)| *victim == id).collect();
    own.iter().for_each(|&(_, hit)| land(hit, ship, context));
    if !own.is_empty() {
        context.harm(ship, end_round);
    }
    let is_stopped_short = how == Status::Arrived && ship.fate.status != was;
    if ship.fate.is_in_play() && !is_stopped_short {
        context.rule.declare(id, &mut ship.fate, how, None);
    }
}
