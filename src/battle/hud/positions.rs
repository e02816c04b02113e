//! Where each ship is drawn just now, which may be part of the way along its move.

use std::ops::Index;

use bevy::prelude::{Query, Transform, Vec2};
use ironwake_rules::{ShipId, View};

use crate::battle::world::Vessel;

pub(super) struct Positions(Vec<Vec2>);

impl Positions {
    pub(super) fn of(view: &View, vessels: &Query<(&Vessel, &Transform)>) -> Self {
        let mut positions = vec![Vec2::ZERO; view.ships().len()];
        for (vessel, transform) in vessels {
            positions
                .get_mut(vessel.id.index())
                .into_iter()
                .for_each(|at| *at = transform.translation.truncate());
        }
        Self(positions)
    }
}

impl Index<ShipId> for Positions {
    type Output = Vec2;

    fn index(&self, id: ShipId) -> &Vec2 {
        &self.0[id.index()]
    }
}
