//! Grappling and boarding.

use bevy_ecs::prelude::*;

use super::{
    context::{BattleSetup, Roster, RuleContext},
    publish::Views,
};
use crate::{
    basics::Odds,
    state::Activity,
    terms::{Fate, ShipEvent, SpecialOrder, Status, Test},
};

/// The crews fight on the odds that the boarder was shown. If neither wins, both ships lie still.
pub(crate) fn board_prizes(
    mut ships: Query<(&mut Fate, &mut Activity)>,
    views: Res<Views>,
    setup: Res<BattleSetup>,
    roster: Res<Roster>,
    mut context: RuleContext,
) {
    for id in setup.ids() {
        let view = views.of(setup.unit(id).side);
        let Some(SpecialOrder::Board(target)) = view.ship(id).activity.special else { continue };
        let Ok(boarding) = view.boarding(view.ship(id), view.ship(target)) else { continue };
        let Ok([mut ours, mut theirs]) = ships.get_many_mut([roster[id], roster[target]]) else {
            continue;
        };
        // Another boarding may have settled it.
        if [ours.0.status, theirs.0.status].contains(&Status::Taken) {
            continue;
        }
        context.emit(id, ShipEvent::Boarded { target });
        let mut passes =
            |ship, test, odds: Option<Odds>| odds.map(|it| context.test(ship, test, it));
        if passes(target, Test::SheerOff, boarding.sheer_off) == Some(true) {
            continue;
        }
        let carries = passes(id, Test::Board, boarding.attack).unwrap_or(true);
        let holds = passes(target, Test::RepelBoarders, boarding.defense).unwrap_or(false);
        match (carries, holds) {
            (true, false) => context.declare(target, &mut theirs.0, Status::Taken, None),
            (false, true) => context.declare(id, &mut ours.0, Status::Taken, None),
            _ => {}
        }
        if boarding.attack.is_some() && !setup.map.is_orbit() {
            // This round and the next.
            (ours.1.grappled, theirs.1.grappled) = (2, 2);
            context.touch(id);
            context.touch(target);
        }
    }
}
