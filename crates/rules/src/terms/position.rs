//! Where a ship is.

use bevy_ecs::prelude::Component;
use serde::{Deserialize, Serialize};

use super::kind::Layer;
use crate::basics::{Facing, Hex};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Pose {
    pub hex: Hex,
    pub facing: Facing,
}

#[derive(Component, Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Position {
    pub hex: Hex,
    pub facing: Facing,
    pub layer: Layer,
    /// Zero at sea.
    pub velocity: Hex,
}

impl Position {
    pub fn pose(&self) -> Pose {
        Pose { hex: self.hex, facing: self.facing }
    }

    pub fn at(self, pose: Pose) -> Self {
        Self { hex: pose.hex, facing: pose.facing, ..self }
    }

    pub fn range_to(&self, other: &Self) -> u32 {
        self.hex.unsigned_distance_to(other.hex)
    }
}
