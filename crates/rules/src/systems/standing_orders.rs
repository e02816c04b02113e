//! Orders that take no turn: those that a ship holds for a later system, placements and jury rigs.

use bevy_ecs::prelude::*;

use super::context::{BattleSetup, Roster, RuleContext};
use crate::{
    damage::{Crew, ModelsReadOnly},
    state::{Activity, Order, Orders},
    terms::{Position, ShipEvent, SpecialOrder, Test},
};

/// A checked order that waits for `apply_order`.
#[derive(Resource, Default)]
pub(crate) struct StandingOrder(pub(crate) Option<Order>);

pub(crate) fn apply_order(
    mut waiting: ResMut<StandingOrder>,
    mut ships: Query<(&mut Orders, &mut Crew, &mut Activity, &mut Position, ModelsReadOnly)>,
    setup: Res<BattleSetup>,
    roster: Res<Roster>,
    mut context: RuleContext,
) {
    let Some((id, order)) = waiting.0.take().and_then(|it| Some((it.ship()?, it))) else { return };
    let Ok((mut orders, mut crew, mut activity, mut position, models)) = ships.get_mut(roster[id])
    else {
        return;
    };
    if matches!(order, Order::Aim { .. }) {
        context.touch(id)
    } else {
        context.mark(id)
    }
    match order {
        Order::Deploy { pose, .. } => {
            *position = position.at(pose);
            context.emit(id, ShipEvent::Deployed);
        }
        Order::Aim { weapon, target, .. } => orders.aims[weapon] = target,
        Order::Call { track, .. } => orders.called = track,
        Order::Plot { course, .. } => orders.plot = course,
        Order::Launch { craft, .. } => orders.launch = craft,
        Order::Special { order: Some(rig @ SpecialOrder::JuryRig(part)), .. } => {
            (activity.special, orders.special) = (Some(rig), None);
            context.emit(id, ShipEvent::Ordered(rig));
            if context.test(
                id,
                Test::JuryRig,
                models.get().rig_odds(&setup.unit(id).class.info(&setup.rules)),
            ) {
                crew.rigs = crew.rigs.with(part);
            }
        }
        Order::Special { order, .. } => orders.special = order,
        Order::Bail { bailers, .. } => crew.bailers = bailers,
        Order::Patch { on, .. } => crew.patching = on,
        Order::Stabilize { on, .. } => crew.stabilizing = on,
        Order::Move { .. } | Order::Burn { .. } | Order::Commit | Order::Concede => {}
    }
}
