//! The world under the panels: scenery, ships and the camera. It only ever reads `Playback`.

mod camera;
mod clouds;
mod halos;
mod pen;
mod scenery;
mod signs;
mod sprites;
mod terrain;
mod vessels;

pub(crate) use camera::MapCamera;
pub(crate) use pen::Pen;
pub(crate) use signs::{Signs, paint_portrait};
pub(crate) use sprites::sprite_image;
pub(crate) use vessels::{Adrift, ShipEntities, ShipSprite};

use bevy::prelude::*;
use ironwake_rules::{Body, Goal, Ship, View, Zone};

use crate::{
    battle::session::{BattleOpened, Playback},
    state::BattleSystems,
    ui::grid,
};

/// What is drawn over what.
pub(crate) mod depth {
    pub(crate) const PLANET: f32 = 0.0;
    pub(crate) const SUBMERGED: f32 = 1.0;
    pub(crate) const FOAM: f32 = 2.0;
    pub(crate) const WRECKS: f32 = 3.0;
    pub(crate) const SURFACE: f32 = 4.0;
    pub(crate) const SMOKE: f32 = 6.0;
    pub(crate) const AIR: f32 = 8.0;
    pub(crate) const CLOUDS: f32 = 9.0;
    pub(crate) const FLAME: f32 = 10.0;
}

pub(crate) fn plugin(app: &mut App) {
    // Nearly everything moves in every frame, so there is nothing to gain by tracking what did not.
    app.insert_resource(StaticTransformOptimizations::Disabled)
        .init_resource::<MapCamera>()
        .init_resource::<camera::SharedCamera>()
        .add_observer(camera::set_aside)
        .add_observer(camera::put_back)
        .add_plugins((scenery::plugin, clouds::plugin, vessels_plugin))
        .add_systems(Startup, camera::spawn_camera)
        .add_systems(
            Update,
            camera::follow_map_camera.after(BattleSystems::Advance).before(BattleSystems::Place),
        )
        .add_observer(|_: On<BattleOpened>, mut camera: ResMut<MapCamera>| camera.reset());
}

fn vessels_plugin(app: &mut App) {
    app.init_resource::<ShipEntities>()
        .init_resource::<sprites::Sprites>()
        .init_resource::<halos::Halos>()
        .add_observer(vessels::launch_vessels)
        .add_observer(|_: On<BattleOpened>, mut sprites: ResMut<sprites::Sprites>| {
            *sprites = default()
        })
        .add_systems(
            Update,
            (
                vessels::set_out,
                vessels::steer,
                sprites::dress,
                halos::light,
                vessels::train_turrets,
            )
                .chain()
                .in_set(BattleSystems::Place)
                .run_if(resource_exists::<Playback>),
        );
}

pub(crate) fn downwind(view: &View) -> Vec2 {
    view.wind().map_or(Vec2::ZERO, |wind| -grid::center(wind.ahead()))
}

/// Whether the wind moves anything in this battle now.
pub(crate) fn wind_matters(view: &View) -> bool {
    let is_under_sail = |ship: &Ship| ship.is_in_play() && view.class(ship.id).is_under_sail();
    view.wind().is_some()
        && (view.map_state().has_clouds() || view.ships().iter().any(is_under_sail))
}

pub(crate) fn zone_of(goal: &Goal) -> Option<Zone> {
    match *goal {
        Goal::Reach { zone, .. } | Goal::Hold { zone, .. } => Some(zone),
        Goal::Destroy { .. } | Goal::Capture { .. } | Goal::HoldOut => None,
    }
}

pub(crate) fn body_radius(body: &Body) -> f32 {
    0.46 + 0.92 * body.radius as f32
}
