//! Orders that a ship holds, for a later system to carry out.

use bevy_ecs::prelude::*;

use super::{context::Roster, journal::Journal};
use crate::{
    damage::Crew,
    state::{Order, Orders},
};

/// A checked order that waits for `apply_order`.
#[derive(Resource, Default)]
pub(crate) struct StandingOrder(pub(crate) Option<Order>);

pub(crate) fn apply_order(
    mut waiting: ResMut<StandingOrder>,
    mut journal: ResMut<Journal>,
    mut ships: Query<(&mut Orders, &mut Crew)>,
    roster: Res<Roster>,
) {
    let Some((id, order)) = waiting.0.take().and_then(|it| Some((it.ship()?, it))) else { return };
    let Ok((mut orders, mut crew)) = ships.get_mut(roster[id]) else { return };
    journal.mark(id);
    match order {
        Order::Aim { weapon, target, .. } => orders.aims[weapon] = target,
        Order::Call { track, .. } => orders.called = track,
        Order::Plot { course, .. } => orders.plot = course,
        Order::Launch { craft, .. } => orders.launch = craft,
        Order::Board { target, .. } => orders.board = target,
        Order::Bail { bailers, .. } => crew.bailers = bailers,
        Order::Patch { on, .. } => crew.patching = on,
        Order::Stabilize { on, .. } => crew.stabilizing = on,
        Order::Move { .. } | Order::Burn { .. } | Order::Commit | Order::Concede => {}
    }
}
