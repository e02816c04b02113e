//! A submarine's air, and the changes of layer that nobody orders.

use bevy_ecs::prelude::*;

use super::{
    context::{BattleSetup, Roster, RuleContext},
    mover::{Mover, is_occupied},
};
use crate::{
    damage::ModelsReadOnly,
    defs::Terrain,
    state::{Activity, FULL_AIR},
    terms::{Kind, Layer, Position, ShipEvent, Status},
};

pub(crate) fn use_air(mut ships: Query<(&Position, &mut Activity)>) {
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
    models: Query<ModelsReadOnly>,
    setup: Res<BattleSetup>,
    roster: Res<Roster>,
    mut context: RuleContext,
) {
    for id in setup.ids() {
        let Ok(ship) = ships.get(roster[id]) else { continue };
        let out_of_air = ship.activity.air == 0 && ship.fate.is_in_play();
        let forced = match ship.position.layer {
            Layer::Submerged => {
                out_of_air || matches!(ship.fate.status, Status::Swamped | Status::Struck)
            }
            Layer::Air => models.get(roster[id]).is_ok_and(|it| it.get().has_landed()),
            Layer::Surface | Layer::Space => false,
        };
        if !forced || ship.fate.gone {
            continue;
        }
        let (at, floats) = (ship.position.hex, ship.class.kind == Kind::Submarine);
        let free = at.spiral_range(0..=3).find(|&hex| {
            let aground = floats && setup.map.terrain(hex) == Terrain::Land;
            setup.map.contains(hex) && !aground && !is_occupied(&ships, hex, Layer::Surface, id)
        });
        if let (Some(hex), Ok(mut ship)) = (free, ships.get_mut(roster[id])) {
            *ship.position = Position { hex, layer: Layer::Surface, ..*ship.position };
            context.mark(id);
            if floats {
                context.emit(id, ShipEvent::Surfaced { out_of_air });
            }
        }
    }
}
