//! Launching and recovering aircraft and drones.

use bevy_ecs::prelude::*;

use super::sail::{Mover, MoverItem, is_occupied};
use crate::{
    Activity, Cause, Position, ShipEvent, Status,
    battle::{Referee, Roster, Stage, Views},
};

/// A launched craft is in the air over its carrier, and takes its first turn next round.
pub(crate) fn launch_craft(
    mut ships: Query<Mover>,
    views: Res<Views>,
    stage: Res<Stage>,
    roster: Res<Roster>,
    mut referee: Referee,
) {
    for id in stage.ids() {
        let view = views.of(stage.unit(id).side);
        let Some(craft) = view.orders(id).launch else { continue };
        let (from, layer) = (view.ship(id).position, view.class(craft).kind.layer());
        // Two carriers in one hex cannot both launch into it.
        let crowded = !stage.map.is_orbit() && is_occupied(&ships, from.hex, layer, craft);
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
        referee.tell(id, ShipEvent::Launched { craft });
        referee.declare(craft, &mut launched.fate, Status::Active, None);
    }
}

/// It is rearmed, but not repaired.
pub(super) fn recover(mut craft: MoverItem, mut carrier: MoverItem, referee: &mut Referee) {
    carrier.activity.deck_used = true;
    *craft.activity = Activity { aboard: Some(*carrier.id), ..Activity::fresh(craft.class) };
    referee.tell(*carrier.id, ShipEvent::Recovered { craft: *craft.id });
    referee.declare(*craft.id, &mut craft.fate, Status::Stowed, None);
}

/// What is still in a hangar shares its carrier's fate.
pub(crate) fn lose_hangars(
    mut ships: Query<Mover>,
    stage: Res<Stage>,
    roster: Res<Roster>,
    mut referee: Referee,
) {
    for id in stage.ids() {
        let carrier = ships.get(roster[id]).ok().and_then(|craft| craft.activity.aboard);
        let Some(carrier) = carrier else { continue };
        let Ok([mut craft, carrier]) = ships.get_many_mut([roster[id], roster[carrier]]) else {
            continue;
        };
        match (craft.fate.status, carrier.fate.status) {
            (Status::Stowed, status) if status.has_left() => {
                referee.declare(id, &mut craft.fate, status, None)
            }
            (Status::Stowed, status) if status.is_lost() => {
                referee.declare(id, &mut craft.fate, Status::Wrecked, Some(Cause::CarrierLost));
            }
            _ => {}
        }
    }
}
