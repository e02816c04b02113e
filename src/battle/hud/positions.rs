//! Where each ship is drawn just now, which may be part of the way along its move.

use std::ops::Index;

use bevy::prelude::{Query, Transform, Vec2};
use ironwake_report::drawing::Drawing;
use ironwake_rules::{ShipId, View};

use crate::battle::world::ShipSprite;

pub(super) struct Positions {
    centers: Vec<Vec2>,
    hulls: Vec<Vec2>,
}

impl Positions {
    pub(super) fn of(view: &View, vessels: &Query<(&ShipSprite, &Transform)>) -> Self {
        let mut centers = vec![Vec2::ZERO; view.ships().len()];
        let mut hulls = centers.clone();
        for (vessel, transform) in vessels.iter().filter(|it| it.0.id.index() < view.ships().len())
        {
            let Drawing { length, beam, .. } = *vessel.drawing;
            centers[vessel.id.index()] = transform.translation.truncate();
            hulls[vessel.id.index()] = Vec2::new(length, beam) * transform.scale.x;
        }
        Self { centers, hulls }
    }

    /// Its length and its beam as they are drawn, in hexes.
    pub(super) fn hull(&self, id: ShipId) -> Vec2 {
        self.hulls[id.index()]
    }
}

impl Index<ShipId> for Positions {
    type Output = Vec2;

    fn index(&self, id: ShipId) -> &Vec2 {
        &self.centers[id.index()]
    }
}
