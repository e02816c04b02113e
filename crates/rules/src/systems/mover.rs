//! The parts of a ship that moving it reads and writes.

use bevy_ecs::{prelude::*, query::QueryData};

use crate::{
    basics::{Hex, ShipId},
    state::{Activity, ShipClass},
    terms::{Condition, Fate, Layer, Position},
};

#[derive(QueryData)]
#[query_data(mutable)]
pub(crate) struct Mover {
    pub(super) id: &'static ShipId,
    pub(super) class: &'static ShipClass,
    pub(super) condition: &'static Condition,
    pub(super) position: &'static mut Position,
    pub(super) activity: &'static mut Activity,
    pub(super) fate: &'static mut Fate,
}

/// The truth, which may hold a submarine that the mover's side could not see.
pub(super) fn is_occupied(ships: &Query<Mover>, hex: Hex, layer: Layer, but: ShipId) -> bool {
    ships.iter().any(|ship| {
        ship.position.hex == hex
            && ship.position.layer == layer
            && !ship.fate.gone
            && *ship.id != but
    })
}
