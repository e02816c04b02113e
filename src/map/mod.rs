//! The world under the panels: scenery, ships and the camera. It only ever reads `Playback`.

mod canvas;
pub(crate) mod grid;
mod lens;
mod pen;
mod scenery;
mod signs;
mod sprites;
mod terrain;
mod vessels;

pub(crate) use lens::Lens;
pub(crate) use pen::Pen;
pub(crate) use signs::Signs;
pub(crate) use sprites::sprite_image;
pub(crate) use vessels::{Adrift, Fleet, Vessel};

use bevy::prelude::*;
use ironwake_rules::{Body, Map};

use crate::session::{BattleOpened, Conduct, Playback};

/// What is drawn over what.
pub(crate) mod depth {
    pub(crate) const PLANET: f32 = 0.0;
    pub(crate) const SUBMERGED: f32 = 1.0;
    pub(crate) const FOAM: f32 = 2.0;
    pub(crate) const WRECKS: f32 = 3.0;
    pub(crate) const SURFACE: f32 = 4.0;
    pub(crate) const SMOKE: f32 = 6.0;
    pub(crate) const AIR: f32 = 8.0;
    pub(crate) const FLAME: f32 = 10.0;
}

pub(crate) fn plugin(app: &mut App) {
    // Nearly everything moves in every frame, so there is nothing to gain by tracking what did not.
    app.insert_resource(StaticTransformOptimizations::Disabled)
        .init_resource::<Lens>()
        .add_plugins((canvas::plugin, scenery::plugin, vessels_plugin))
        .add_systems(Startup, lens::spawn_camera)
        .add_systems(Update, lens::follow_lens)
        .add_observer(|_: On<BattleOpened>, mut lens: ResMut<Lens>| lens.reset());
}

/// The part that needs no renderer.
pub(crate) fn vessels_plugin(app: &mut App) {
    app.init_resource::<Fleet>()
        .init_resource::<sprites::Sprites>()
        .add_observer(vessels::launch_vessels)
        .add_systems(
            Update,
            (vessels::set_out, vessels::steer, sprites::dress, vessels::train_turrets)
                .chain()
                .in_set(Stations)
                .after(Conduct)
                .run_if(resource_exists::<Playback>),
        );
}

/// Puts the ships where they are to be seen this frame.
#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Stations;

/// Belongs to the battle on screen, and goes when the next one starts.
#[derive(Component, Default)]
pub(crate) struct Scenery;

pub(crate) fn clear_scenery(world: &mut World) {
    let scenery: Vec<Entity> =
        world.query_filtered::<Entity, With<Scenery>>().iter(world).collect();
    scenery.into_iter().for_each(|entity| _ = world.despawn(entity));
}

pub(crate) fn downwind(map: &Map) -> Vec2 {
    map.wind().map_or(Vec2::ZERO, |wind| -grid::center(wind.ahead()))
}

pub(crate) fn body_radius(body: &Body) -> f32 {
    0.46 + 0.92 * body.radius as f32
}
