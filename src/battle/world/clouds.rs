//! Smoke and squalls. Each gathers, drifts to where the view has it, and thins away.

use bevy::{
    asset::{RenderAssetUsages, load_internal_asset, uuid_handle},
    mesh::PrimitiveTopology,
    platform::collections::HashSet,
    prelude::*,
    render::render_resource::{AsBindGroup, ShaderType},
    shader::ShaderRef,
    sprite_render::{AlphaMode2d, Material2d, Material2dPlugin},
};
use ironwake_rules::{Hex, MapObject, Zone};

use super::{depth, downwind, scenery::NoiseTexture};
use crate::{
    battle::session::Playback,
    settings::Settings,
    state::{BattleSystems, Showing},
    ui::grid,
};

const SHADER: Handle<Shader> = uuid_handle!("6a0f1c52-7c1e-4b0a-9d55-3f4f1b7e0a08");
const SECONDS_TO_GATHER: f32 = 1.2;

pub(super) fn plugin(app: &mut App) {
    load_internal_asset!(app, SHADER, "../../../assets/shaders/cloud.wgsl", Shader::from_wgsl);
    app.add_plugins(Material2dPlugin::<Billows>::default()).add_systems(
        Update,
        (follow_the_view, drift)
            .chain()
            .in_set(BattleSystems::Place)
            .run_if(resource_exists::<Playback>),
    );
}

#[derive(Component)]
struct Cloud {
    /// As it would be if it lay at the map's center, which is how it is known again once it drifts.
    shape: MapObject,
    /// `None` once it has cleared.
    place: Option<Hex>,
}

/// Matches `CloudUniform` in `cloud.wgsl`.
#[derive(Clone, Copy, Default, PartialEq, ShaderType)]
struct CloudUniform {
    lit: Vec4,
    shaded: Vec4,
    downwind: Vec2,
    rain: f32,
    glitter: f32,
    /// From 0, clear air, to 1.
    thickness: f32,
    motion: f32,
    _padding: Vec2,
}

#[derive(Asset, AsBindGroup, Clone, TypePath)]
struct Billows {
    #[uniform(0)]
    look: CloudUniform,
    #[texture(1)]
    #[sampler(2)]
    noise: Handle<Image>,
}

impl Material2d for Billows {
    fn fragment_shader() -> ShaderRef {
        SHADER.into()
    }

    fn alpha_mode(&self) -> AlphaMode2d {
        AlphaMode2d::Blend
    }
}

fn shape_and_place(object: &MapObject) -> Option<(MapObject, Hex)> {
    match *object {
        MapObject::Smoke { ref hexes, until } => {
            let first = *hexes.first()?;
            let hexes = hexes.iter().map(|&hex| hex - first).collect();
            Some((MapObject::Smoke { hexes, until }, first))
        }
        MapObject::Squall(zone) => {
            Some((MapObject::Squall(Zone { center: Hex::ZERO, ..zone }), zone.center))
        }
        MapObject::Torpedoes(_) => None,
    }
}

fn follow_the_view(
    mut commands: Commands,
    mut clouds: Query<&mut Cloud>,
    mut meshes: ResMut<Assets<Mesh>>,
    mut materials: ResMut<Assets<Billows>>,
    playback: Res<Playback>,
    noise: Res<NoiseTexture>,
) {
    let view = playback.view();
    let mut unmatched: Vec<_> = clouds.iter_mut().filter(|cloud| cloud.place.is_some()).collect();
    for (shape, place) in view.map_state().objects.iter().filter_map(shape_and_place) {
        let alike = (0..unmatched.len()).filter(|&index| unmatched[index].shape == shape);
        let distance = |&index: &usize| unmatched[index].place.map(|it| it.distance_to(place));
        if let Some(nearest) = alike.min_by_key(distance) {
            unmatched.swap_remove(nearest).place = Some(place);
            continue;
        }
        let (hexes, look) = match &shape {
            MapObject::Squall(zone) => {
                (zone.center.range(zone.radius).filter(|&it| zone.contains(it)).collect(), squall())
            }
            MapObject::Smoke { hexes, .. } => {
                (hexes.clone(), if view.map().is_orbit() { chaff() } else { smoke() })
            }
            MapObject::Torpedoes(_) => continue,
        };
        commands.spawn((
            DespawnOnExit(Showing::Battle),
            Cloud { shape, place: Some(place) },
            Mesh2d(meshes.add(mesh(&hexes))),
            MeshMaterial2d(materials.add(Billows { look, noise: noise.0.clone() })),
            Transform::from_translation(grid::center(place).extend(depth::CLOUDS)),
        ));
    }
    unmatched.iter_mut().for_each(|cloud| cloud.place = None);
}

fn drift(
    mut commands: Commands,
    mut clouds: Query<(Entity, &Cloud, &mut Transform, &MeshMaterial2d<Billows>)>,
    mut materials: ResMut<Assets<Billows>>,
    playback: Res<Playback>,
    settings: Res<Settings>,
    time: Res<Time>,
) {
    let seconds = if settings.reduced_motion { 100.0 } else { time.delta_secs() };
    for (entity, cloud, mut transform, material) in &mut clouds {
        let Some(was) = materials.get(material).map(|it| it.look) else { continue };
        let growth = if cloud.place.is_some() { seconds } else { -seconds } / SECONDS_TO_GATHER;
        let look = CloudUniform {
            thickness: (was.thickness + growth).clamp(0.0, 1.0),
            downwind: downwind(playback.view()),
            motion: f32::from(!settings.reduced_motion),
            ..was
        };
        // Touching a material has it sent to the graphics card again.
        if look != was
            && let Some(mut material) = materials.get_mut(material)
        {
            material.look = look;
        }
        match cloud.place.map(|hex| grid::center(hex).extend(depth::CLOUDS)) {
            Some(place) => transform.translation.smooth_nudge(&place, 3.0, seconds),
            None if look.thickness == 0.0 => commands.entity(entity).try_despawn(),
            None => {}
        }
    }
}

fn smoke() -> CloudUniform {
    let (lit, shaded) = (Vec4::new(0.82, 0.82, 0.8, 0.74), Vec4::new(0.45, 0.47, 0.51, 0.62));
    CloudUniform { lit, shaded, ..default() }
}

fn squall() -> CloudUniform {
    let (lit, shaded) = (Vec4::new(0.47, 0.52, 0.6, 0.54), Vec4::new(0.15, 0.18, 0.25, 0.5));
    CloudUniform { lit, shaded, rain: 0.3, ..default() }
}

fn chaff() -> CloudUniform {
    let (lit, shaded) = (Vec4::new(0.55, 0.55, 0.7, 0.5), Vec4::new(0.26, 0.25, 0.42, 0.42));
    CloudUniform { lit, shaded, glitter: 0.9, ..default() }
}

/// Triangles between hex centers, so that the cloud thins evenly across its edge.
fn mesh(hexes: &[Hex]) -> Mesh {
    let inside: HashSet<Hex> = hexes.iter().copied().collect();
    let cell = [Hex::ZERO, Hex::X, Hex::Y, Hex::ONE];
    let mut origins: Vec<Hex> = hexes.iter().flat_map(|&hex| cell.map(|it| hex - it)).collect();
    origins.sort_by_key(|hex| hex.to_array());
    origins.dedup();
    let corners: Vec<Hex> =
        origins.iter().flat_map(|&origin| [0, 2, 1, 1, 2, 3].map(|at| origin + cell[at])).collect();
    let places = || corners.iter().map(|&hex| grid::center(hex));
    let densities = corners.iter().map(|hex| [1.0, 1.0, 1.0, f32::from(inside.contains(hex))]);
    Mesh::new(PrimitiveTopology::TriangleList, RenderAssetUsages::default())
        .with_inserted_attribute(
            Mesh::ATTRIBUTE_POSITION,
            places().map(|at| at.extend(0.0)).collect::<Vec<_>>(),
        )
        .with_inserted_attribute(Mesh::ATTRIBUTE_UV_0, places().collect::<Vec<_>>())
        .with_inserted_attribute(Mesh::ATTRIBUTE_COLOR, densities.collect::<Vec<_>>())
}
