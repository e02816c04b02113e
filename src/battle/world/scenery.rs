//! The sea or the stars, the planets, and the grid: all drawn by shaders.

use bevy::{
    asset::{load_internal_asset, uuid_handle},
    camera::visibility::NoFrustumCulling,
    prelude::*,
    render::render_resource::{AsBindGroup, ShaderType},
    shader::ShaderRef,
    sprite_render::{AlphaMode2d, Material2d, Material2dPlugin},
};

use super::{depth, terrain};
use crate::{
    battle::session::{BattleOpened, Playback},
    settings::{Quality, Settings},
    state::Showing,
    ui::grid,
};

const COMMON: Handle<Shader> = uuid_handle!("6a0f1c52-7c1e-4b0a-9d55-3f4f1b7e0a01");
const SEA: Handle<Shader> = uuid_handle!("6a0f1c52-7c1e-4b0a-9d55-3f4f1b7e0a02");
const SPACE: Handle<Shader> = uuid_handle!("6a0f1c52-7c1e-4b0a-9d55-3f4f1b7e0a03");
const PLANET: Handle<Shader> = uuid_handle!("6a0f1c52-7c1e-4b0a-9d55-3f4f1b7e0a04");
const BACKDROP: Handle<Shader> = uuid_handle!("6a0f1c52-7c1e-4b0a-9d55-3f4f1b7e0a05");

/// A planet's quad is this many times its width, to hold its atmosphere.
const HALO: f32 = 1.3;

pub(super) fn plugin(app: &mut App) {
    load_internal_asset!(app, COMMON, "../../../assets/shaders/common.wgsl", Shader::from_wgsl);
    load_internal_asset!(app, SEA, "../../../assets/shaders/sea.wgsl", Shader::from_wgsl);
    load_internal_asset!(app, SPACE, "../../../assets/shaders/space.wgsl", Shader::from_wgsl);
    load_internal_asset!(app, PLANET, "../../../assets/shaders/planet.wgsl", Shader::from_wgsl);
    load_internal_asset!(app, BACKDROP, "../../../assets/shaders/backdrop.wgsl", Shader::from_wgsl);
    let noise = app.world_mut().add_asset(terrain::noise());
    app.insert_resource(NoiseTexture(noise))
        .add_plugins((
            Material2dPlugin::<Backdrop>::default(),
            Material2dPlugin::<Planet>::default(),
        ))
        .add_observer(set_the_scene)
        .add_systems(Update, follow_settings.run_if(resource_changed::<Settings>))
        .add_systems(Update, follow_the_wind.run_if(resource_exists::<Playback>));
}

#[derive(Resource)]
pub(super) struct NoiseTexture(pub(super) Handle<Image>);

/// Matches `MapUniform` in `common.wgsl`.
#[derive(Clone, Copy, ShaderType)]
struct MapUniform {
    /// Columns and rows to each side of the center.
    reach: Vec2,
    terrain_span: Vec2,
    downwind: Vec2,
    /// 0 stills the waves.
    motion: f32,
    _padding: f32,
}

#[derive(Asset, AsBindGroup, Clone, TypePath)]
#[bind_group_data(Variant)]
struct Backdrop {
    #[uniform(0)]
    chart: MapUniform,
    #[texture(1)]
    #[sampler(2)]
    noise: Handle<Image>,
    #[texture(3)]
    #[sampler(4)]
    terrain: Option<Handle<Image>>,
    at_sea: bool,
    detailed: bool,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Variant {
    at_sea: bool,
    coastal: bool,
    detailed: bool,
}

impl From<&Backdrop> for Variant {
    fn from(backdrop: &Backdrop) -> Self {
        let Backdrop { at_sea, detailed, ref terrain, .. } = *backdrop;
        Self { at_sea, coastal: terrain.is_some(), detailed }
    }
}

impl Material2d for Backdrop {
    fn vertex_shader() -> ShaderRef {
        BACKDROP.into()
    }

    fn specialize(
        pipeline: &mut bevy::render::render_resource::RenderPipelineDescriptor,
        _: &bevy::mesh::MeshVertexBufferLayoutRef,
        key: bevy::sprite_render::Material2dKey<Self>,
    ) -> Result<(), bevy::render::render_resource::SpecializedMeshPipelineError> {
        if let Some(fragment) = &mut pipeline.fragment {
            let Variant { at_sea, coastal, detailed } = key.bind_group_data;
            fragment.shader = if at_sea { SEA } else { SPACE };
            fragment.shader_defs.extend(coastal.then(|| "COASTAL".into()));
            fragment.shader_defs.extend(detailed.then(|| "DETAILED".into()));
        }
        Ok(())
    }
}

#[derive(Asset, AsBindGroup, Clone, TypePath)]
struct Planet {
    /// Whether it has seas and air, what sets it apart from others, and its share of the quad.
    #[uniform(0)]
    traits: Vec4,
    #[texture(1)]
    #[sampler(2)]
    noise: Handle<Image>,
}

impl Material2d for Planet {
    fn fragment_shader() -> ShaderRef {
        PLANET.into()
    }

    fn alpha_mode(&self) -> AlphaMode2d {
        AlphaMode2d::Blend
    }
}

impl Backdrop {
    fn follow(&mut self, settings: &Settings) {
        self.detailed = settings.quality == Quality::High;
        self.chart.motion = f32::from(!settings.reduced_motion);
    }
}

fn set_the_scene(
    _: On<BattleOpened>,
    mut commands: Commands,
    mut meshes: ResMut<Assets<Mesh>>,
    mut images: ResMut<Assets<Image>>,
    mut backdrops: ResMut<Assets<Backdrop>>,
    mut planets: ResMut<Assets<Planet>>,
    playback: Res<Playback>,
    settings: Res<Settings>,
    noise: Res<NoiseTexture>,
) {
    let map = playback.view().map();
    let at_sea = !map.is_orbit();
    let (terrain, terrain_span) = terrain::has_coast(map).then(|| terrain::bake(map)).unzip();
    let chart = MapUniform {
        reach: UVec2::new(map.chart().width / 2, map.chart().height / 2).as_vec2(),
        terrain_span: terrain_span.unwrap_or(Vec2::ONE),
        downwind: super::downwind(playback.view()),
        motion: 1.0,
        _padding: 0.0,
    };
    let terrain = terrain.map(|it| images.add(it));
    let mut backdrop = Backdrop { chart, noise: noise.0.clone(), terrain, at_sea, detailed: true };
    backdrop.follow(&settings);
    // Clip space is two wide.
    let window = Mesh2d(meshes.add(Rectangle::from_length(2.0)));
    commands.spawn((
        DespawnOnExit(Showing::Battle),
        window,
        MeshMaterial2d(backdrops.add(backdrop)),
        NoFrustumCulling,
    ));

    let quad = Mesh2d(meshes.add(Rectangle::from_length(1.0)));
    for body in map.bodies() {
        let individual = body.name.bytes().map(f32::from).sum::<f32>() * 0.173;
        let traits = Vec4::new(f32::from(body.radius > 0), individual.fract(), 1.0 / HALO, 0.0);
        let material = MeshMaterial2d(planets.add(Planet { traits, noise: noise.0.clone() }));
        let width = 2.0 * super::body_radius(body) * HALO;
        let place = Transform::from_translation(grid::center(body.center).extend(depth::PLANET))
            .with_scale(Vec3::new(width, width, 1.0));
        commands.spawn((DespawnOnExit(Showing::Battle), quad.clone(), material, place));
    }
}

fn follow_settings(settings: Res<Settings>, mut backdrops: ResMut<Assets<Backdrop>>) {
    backdrops.iter_mut().for_each(|(_, backdrop)| backdrop.follow(&settings));
}

fn follow_the_wind(
    playback: Res<Playback>,
    mut backdrops: ResMut<Assets<Backdrop>>,
    mut last: Local<Vec2>,
) {
    let downwind = super::downwind(playback.view());
    if std::mem::replace(&mut *last, downwind) != downwind {
        backdrops.iter_mut().for_each(|(_, backdrop)| backdrop.chart.downwind = downwind);
    }
}
