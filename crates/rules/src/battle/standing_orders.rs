//! Orders that a ship only takes note of, for a later system to carry out.

use bevy_ecs::prelude::*;

use super::Roster;
use crate::{Crew, Order, Orders};

/// A checked order that waits for `take_note`.
#[derive(Resource, Default)]
pub(crate) struct Note(pub(super) Option<Order>);

pub(crate) fn take_note(
    mut note: ResMut<Note>,
    mut ships: Query<(&mut Orders, &mut Crew)>,
    roster: Res<Roster>,
) {
    let Some(order) = note.0.take() else { return };
    let Some(Ok((mut orders, mut crew))) = order.ship().map(|id| ships.get_mut(roster[id])) else {
        return;
    };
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
