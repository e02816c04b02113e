//! Getting about, at sea and in orbit.

mod carriers;
mod contacts;
mod course;
mod helm;
mod layers;
mod orbit;
mod reach;
mod sail;

pub(crate) use carriers::{launch_craft, lose_hangars};
pub(crate) use contacts::{LastSeen, update_contacts};
pub use helm::{Helm, PointOfSail};
pub(crate) use layers::{breathe, force_to_surface};
pub(crate) use orbit::{Burns, coast, fly, jump_out};
pub use orbit::{Flight, FlightEnd, longest_burn};
pub use reach::{Destination, Reach};
pub(crate) use sail::{Underway, drift_and_run_plots, sail};

use bevy_ecs::prelude::*;

use crate::{
    Activity, Evasion, Fate, Goal, Position, ShipId, Status,
    battle::{Referee, Roster, Stage},
};

/// Clears last round's moves and evasions.
pub(crate) fn begin_movement(mut ships: Query<&mut Activity>) {
    for mut activity in &mut ships {
        if activity.moved || activity.deck_used {
            activity.moved = false;
            activity.deck_used = false;
            activity.evasion = Evasion::Steady;
        }
    }
}

/// A ship that its side had to get somewhere leaves the battle on getting there.
pub(crate) fn arrive(
    mut ships: Query<(&ShipId, &Position, &mut Fate)>,
    stage: Res<Stage>,
    roster: Res<Roster>,
    mut referee: Referee,
) {
    for goal in stage.sides.values().flat_map(|command| &command.goals) {
        let Goal::Reach { ships: bound, zone, .. } = goal else { continue };
        for &id in bound {
            if let Ok((_, position, mut fate)) = ships.get_mut(roster[id])
                && fate.status == Status::Active
                && zone.contains(position.hex)
            {
                referee.declare(id, &mut fate, Status::Arrived, None);
            }
        }
    }
}
