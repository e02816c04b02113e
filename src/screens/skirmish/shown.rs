//! What the world under the panels shows.

use ironwake_rules::{Map, Weather};

use crate::battle::world::MapCamera;

#[derive(Default)]
pub(super) struct ShownMap {
    pub(super) shown: Option<(Map, Weather)>,
    /// A new battle resets the camera, and this is how the player had it.
    pub(super) camera: Option<MapCamera>,
}

impl ShownMap {
    pub(super) fn map(&self) -> Option<&Map> {
        self.shown.as_ref().map(|(map, _)| map)
    }
}
