//! The sea or the stars, the planets, and the grid: all drawn by shaders.

use bevy::{
    asset::{load_internal_asset, uuid_handle},
    camera::visibility::NoFrustumCulling,
    image::ImageFilterMode,
    prelude::*,
    render::render_resource::{AsBindGroup, CompareFunction, ShaderType},
    shader::ShaderRef,
    sprite_render::{AlphaMode2d, Material2d, Material2dPlugin},
};

use super::{MapCamera, canvas::Canvas, depth, terrain};
use crate::{
    battle::session::{BattleOpened, Playback},
    settings::{Quality, Settings},
    state::BattleScoped,
    ui::grid,
};

const COMMON: Handle<Shader> = uuid_handle!("6a0f1c52-7c1e-4b0a-9d55-3f4f1b7e0a01");
const SEA: Handle<Shader> = uuid_handle!("6a0f1c52-7c1e-4b0a-9d55-3f4f1b7e0a02");
const SPACE: Handle<Shader> = uuid_handle!("6a0f1c52-7c1e-4b0a-9d55-3f4f1b7e0a03");
const PLANET: Handle<Shader> = uuid_handle!("6a0f1c52-7c1e-4b0a-9d55-3f4f1b7e0a04");
const BACKDROP: Handle<Shader> = uuid_handle!("6a0f1c52-7c1e-4b0a-9d55-3f4f1b7e0a05");

/// A planet's quad is this many times its width, to hold its atmosphere.
const HALO: f32 = 1.3;
/// With fewer points than this to the hex, the waves' texels are too small to tell apart.
const FAR_ZOOM: f32 = 40.0;

pub(super) fn plugin(app: &mut App) {
    load_internal_asset!(app, COMMON, "../../../assets/shaders/common.wgsl", Shader::from_wgsl);
    load_internal_asset!(app, SEA, "../../../assets/shaders/sea.wgsl", Shader::from_wgsl);
    load_internal_asset!(app, SPACE, "../../../assets/shaders/space.wgsl", Shader::from_wgsl);
    load_internal_asset!(app, PLANET, "../../../assets/shaders/planet.wgsl", Shader::from_wgsl);
    load_internal_asset!(app, BACKDROP, "../../../assets/shaders/backdrop.wgsl", Shader::from_wgsl);
    let smooth = terrain::noise();
    let mut nearest = smooth.clone();
    nearest.sampler.get_or_init_descriptor().set_filter(ImageFilterMode::Nearest);
    let [smooth, nearest] = [smooth, nearest].map(|it| app.world_mut().add_asset(it));
    app.insert_resource(Noise { smooth, nearest })
        .add_plugins((
            Material2dPlugin::<Backdrop>::default(),
            Material2dPlugin::<Planet>::default(),
        ))
        .add_observer(set_the_scene)
        .add_systems(Update, (follow_settings.run_if(resource_changed::<Settings>), filter_waves));
}

#[derive(Resource)]
struct Noise {
    smooth: Handle<Image>,
    nearest: Handle<Image>,
}

/// Matches `Chart` in `common.wgsl`.
#[derive(Clone, Copy, ShaderType)]
struct Chart {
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
    chart: Chart,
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
        // It is drawn first, behind everything, so it has no use for the depth buffer.
        if let Some(depth) = &mut pipeline.depth_stencil {
            depth.depth_write_enabled = Some(false);
            depth.depth_compare = Some(CompareFunction::Always);
        }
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
    mut canvas: ResMut<Canvas>,
    playback: Res<Playback>,
    settings: Res<Settings>,
    noise: Res<Noise>,
) {
    let map = playback.view().map();
    let at_sea = !map.is_orbit();
    canvas.coasts = if at_sea { terrain::coasts(map) } else { Vec::new() };
    let (terrain, terrain_span) = (!canvas.coasts.is_empty()).then(|| terrain::bake(map)).unzip();
    let chart = Chart {
        reach: UVec2::new(map.chart().width / 2, map.chart().height / 2).as_vec2(),
        terrain_span: terrain_span.unwrap_or(Vec2::ONE),
        downwind: super::downwind(map),
        motion: 1.0,
        _padding: 0.0,
    };
    let mut open =
        Backdrop { chart, noise: noise.smooth.clone(), terrain: None, at_sea, detailed: true };
    open.follow(&settings);
    let coastal = terrain.map(|it| Backdrop { terrain: Some(images.add(it)), ..open.clone() });
    for (sheet, backdrop) in [(&canvas.open, Some(open)), (&canvas.coastal, coastal)] {
        let Some(backdrop) = backdrop else { continue };
        let material = MeshMaterial2d(backdrops.add(backdrop));
        commands.spawn((BattleScoped, Mesh2d(sheet.clone()), material, NoFrustumCulling));
    }

    let quad = Mesh2d(meshes.add(Rectangle::from_length(1.0)));
    for body in map.bodies() {
        let individual = body.name.bytes().map(f32::from).sum::<f32>() * 0.173;
        let traits = Vec4::new(f32::from(body.radius > 0), individual.fract(), 1.0 / HALO, 0.0);
        let material = MeshMaterial2d(planets.add(Planet { traits, noise: noise.smooth.clone() }));
        let width = 2.0 * super::body_radius(body) * HALO;
        let place = Transform::from_translation(grid::center(body.center).extend(depth::PLANET))
            .with_scale(Vec3::new(width, width, 1.0));
        commands.spawn((BattleScoped, quad.clone(), material, place));
    }
}

fn follow_settings(settings: Res<Settings>, mut backdrops: ResMut<Assets<Backdrop>>) {
    backdrops.iter_mut().for_each(|(_, backdrop)| backdrop.follow(&settings));
}

/// From far off, low quality reads one texel for each pixel of sea and not four.
fn filter_waves(
    mut backdrops: ResMut<Assets<Backdrop>>,
    noise: Res<Noise>,
    camera: Res<MapCamera>,
) {
    for id in backdrops.ids().collect::<Vec<_>>() {
        let Some(mut backdrop) = backdrops.get_mut(id) else { continue };
        let is_rough = backdrop.at_sea && !backdrop.detailed && camera.zoom() < FAR_ZOOM;
        let wanted = if is_rough { &noise.nearest } else { &noise.smooth };
        if backdrop.noise != *wanted {
            backdrop.noise = wanted.clone();
        }
    }
}
