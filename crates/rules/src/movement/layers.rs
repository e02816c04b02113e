//! A submarine's air, and the changes of layer that nobody orders.

use bevy_ecs::prelude::*;

use super::sail::{Mover, is_occupied};
use crate::{
    Activity, FULL_AIR, Kind, Layer, Position, ShipEvent, Status, Terrain, VehicleFailures,
    battle::{Referee, Roster, Stage},
};

pub(crate) fn breathe(mut ships: Query<(&Position, &mut Activity)>) {
    for (position, mut activity) in &mut ships {
        if position.layer == Layer::Submerged {
            activity.air = activity.air.saturating_sub(1);
        } else if activity.air < FULL_AIR {
            activity.air += 1;
        }
    }
}

/// Brings up submarines that are out of air or have given up, and brings down landed aircraft.
pub(crate) fn force_to_surface(
    mut ships: Query<Mover>,
    vehicles: Query<&VehicleFailures>,
    stage: Res<Stage>,
    roster: Res<Roster>,
    mut referee: Referee,
) {
    for id in stage.ids() {
        let Ok(ship) = ships.get(roster[id]) else { continue };
        let out_of_air = ship.activity.air == 0 && ship.fate.is_in_play();
        let forced = match ship.position.layer {
            Layer::Submerged => {
                out_of_air || matches!(ship.fate.status, Status::Swamped | Status::Struck)
            }
            Layer::Air => vehicles.get(roster[id]).is_ok_and(|aircraft| aircraft.landed),
            Layer::Surface | Layer::Space => false,
        };
        if !forced || ship.fate.gone {
            continue;
        }
        let (at, floats) = (ship.position.hex, ship.class.kind == Kind::Submarine);
        let berth = at.spiral_range(0..=3).find(|&hex| {
            let aground = floats && stage.map.terrain(hex) == Terrain::Land;
            stage.map.contains(hex) && !aground && !is_occupied(&ships, hex, Layer::Surface, id)
        });
        if let (Some(hex), Ok(mut ship)) = (berth, ships.get_mut(roster[id])) {
            *ship.position = Position { hex, layer: Layer::Surface, ..*ship.position };
            if floats {
                referee.tell(id, ShipEvent::Surfaced { out_of_air });
            }
        }
    }
}
