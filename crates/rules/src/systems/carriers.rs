//! Launching and recovering aircraft and drones.

use bevy_ecs::prelude::*;

use super::{
    context::{BattleSetup, Roster, RuleContext},
    mover::{Mover, MoverItem, is_occupied},
    publish::Views,
};
use crate::{
    state::{Activity, Orders},
    terms::{Cause, Position, ShipEvent, Status},
};

/// A launched craft is in the air over its carrier, and takes its first turn next round.
pub(crate) fn launch_craft(
    mut ships: Query<Mover>,
    mut orders: Query<&mut Orders>,
    views: Res<Views>,
    setup: Res<BattleSetup>,
    roster: Res<Roster>,
    mut context: RuleContext,
) {
    for id in setup.ids() {
        let view = views.of(setup.unit(id).side);
        let Some(craft) = view.orders(id).launch else { continue };
        context.touch(id);
        // A launch is ordered afresh each round.
        orders.get_mut(roster[id]).into_iter().for_each(|mut orders| orders.launch = None);
        let (from, layer) = (view.ship(id).position, view.class(craft).kind.layer());
        // Two carriers in one hex cannot both launch into it.
        let crowded = !setup.map.is_orbit() && is_occupied(&ships, from.hex, layer, craft);
        if crowded || view.check_launch(view.ship(id), view.ship(craft)).is_err() {
            continue;
        }
        let Ok([mut carrier, mut launched]) = ships.get_many_mut([roster[id], roster[craft]])
        else {
            continue;
        };
        carrier.activity.deck_used = true;
        *launched.position = Position { layer, ..from };
        launched.activity.aboard = None;
        context.emit(id, ShipEvent::Launched { craft });
        context.declare(craft, &mut launched.fate, Status::Active, None);
    }
}

/// It is rearmed, but not repaired.
pub(super) fn recover(mut craft: MoverItem, mut carrier: MoverItem, context: &mut RuleContext) {
    carrier.activity.deck_used = true;
    context.mark(*carrier.id);
    *craft.activity = Activity { aboard: Some(*carrier.id), ..Activity::fresh(craft.class) };
    context.emit(*carrier.id, ShipEvent::Recovered { craft: *craft.id });
    context.declare(*craft.id, &mut craft.fate, Status::Stowed, None);
}

/// What is still in a hangar shares its carrier's fate.
pub(crate) fn lose_hangars(
    mut ships: Query<Mover>,
    setup: Res<BattleSetup>,
    roster: Res<Roster>,
    mut context: RuleContext,
) {
    for id in setup.ids() {
        let carrier = ships.get(roster[id]).ok().and_then(|craft| craft.activity.aboard);
        let Some(carrier) = carrier else { continue };
        let Ok([mut craft, carrier]) = ships.get_many_mut([roster[id], roster[carrier]]) else {
            continue;
        };
        match (craft.fate.status, carrier.fate.status) {
            (Status::Stowed, status) if status.has_left() => {
                context.declare(id, &mut craft.fate, status, None)
            }
            (Status::Stowed, status) if status.is_lost() => {
                context.declare(id, &mut craft.fate, Status::Wrecked, Some(Cause::CarrierLost));
            }
            _ => {}
        }
    }
}
