//! Puffs and rings that drift, swell and fade.
//!
//! A salvo has over a thousand at once, so they are plain data, drawn as one mesh to a stratum.

use bevy::{
    asset::{RenderAssetUsages, load_internal_asset, uuid_handle},
    camera::visibility::NoFrustumCulling,
    mesh::{Indices, PrimitiveTopology},
    prelude::*,
    render::{RenderApp, mesh::allocator::MeshAllocatorSettings, render_resource::AsBindGroup},
    shader::ShaderRef,
    sprite_render::{AlphaMode2d, Material2d, Material2dPlugin},
};
use strum::VariantArray;

use super::recipes::{Look, Recipe, Stratum};
use crate::{
    battle::session::{BattleOpened, SeatLeft},
    state::BattleSystems,
};

const SHADER: Handle<Shader> = uuid_handle!("6a0f1c52-7c1e-4b0a-9d55-3f4f1b7e0a07");
/// Matches `RING` in `particle.wgsl`.
const RING: Vec2 = Vec2::new(4.0, 0.0);
const CORNERS: [Vec2; 4] = [Vec2::NEG_ONE, Vec2::new(1.0, -1.0), Vec2::ONE, Vec2::new(-1.0, 1.0)];

pub(super) fn plugin(app: &mut App) {
    load_internal_asset!(app, SHADER, "../../../assets/shaders/particle.wgsl", Shader::from_wgsl);
    app.init_resource::<Particles>()
        .add_plugins(Material2dPlugin::<Vapor>::default())
        .add_systems(Startup, lay_strata)
        .add_systems(
            Update,
            (age.before(BattleSystems::Decorate), draw.after(BattleSystems::Decorate)),
        )
        .add_observer(|_: On<BattleOpened>, mut particles: ResMut<Particles>| particles.clear())
        // Ships are drawn larger from far off, so even their wakes tell of a player's zoom.
        .add_observer(|_: On<SeatLeft>, mut particles: ResMut<Particles>| particles.clear());
    // Bevy frees a shared buffer when all of its meshes change at once, as these do in every frame.
    // A small buffer for each is far cheaper to make anew.
    if let Some(renderer) = app.get_sub_app_mut(RenderApp) {
        let mut buffers = renderer.world_mut().get_resource_or_init::<MeshAllocatorSettings>();
        buffers.slab_allocator_settings.large_threshold = 0;
    }
}

/// The oldest first, so that the newest are drawn on top.
#[derive(Resource, Default, Deref, DerefMut)]
pub(super) struct Particles(Vec<Particle>);

pub(super) struct Particle {
    pub(super) recipe: Recipe,
    pub(super) at: Vec2,
    /// It lies along this, and is stretched by its length.
    pub(super) grain: Vec2,
    pub(super) scale: f32,
    pub(super) velocity: Vec2,
    /// What its velocity settles to.
    pub(super) drift: Vec2,
    /// From 0 at birth to 1 at death.
    pub(super) age: f32,
}

#[derive(Asset, AsBindGroup, Clone, TypePath)]
struct Vapor {}

impl Material2d for Vapor {
    fn fragment_shader() -> ShaderRef {
        SHADER.into()
    }

    fn alpha_mode(&self) -> AlphaMode2d {
        AlphaMode2d::Blend
    }
}

fn lay_strata(
    mut commands: Commands,
    mut materials: ResMut<Assets<Vapor>>,
    meshes: Res<Assets<Mesh>>,
) {
    let material = MeshMaterial2d(materials.add(Vapor {}));
    for &stratum in Stratum::VARIANTS {
        let (mesh, place) =
            (meshes.reserve_handle(), Transform::from_xyz(0.0, 0.0, stratum.depth()));
        let unseen = Visibility::Hidden;
        commands.spawn((stratum, Mesh2d(mesh), material.clone(), place, unseen, NoFrustumCulling));
    }
}

fn age(mut particles: ResMut<Particles>, time: Res<Time>) {
    let seconds = time.delta_secs();
    particles.retain_mut(|particle| {
        particle.velocity.smooth_nudge(&particle.drift, 3.0, seconds);
        particle.at += particle.velocity * seconds;
        particle.age += seconds / particle.recipe.seconds;
        particle.age < 1.0
    });
}

fn draw(
    mut strata: Query<(&Stratum, &Mesh2d, &mut Visibility)>,
    mut meshes: ResMut<Assets<Mesh>>,
    particles: Res<Particles>,
) -> Result {
    for (&stratum, handle, mut visibility) in &mut strata {
        let here: Vec<_> = particles.iter().filter(|it| it.recipe.stratum == stratum).collect();
        visibility.set_if_neq(if here.is_empty() {
            Visibility::Hidden
        } else {
            Visibility::Visible
        });
        if !here.is_empty() {
            meshes.insert(&handle.0, mesh(&here))?;
        }
    }
    Ok(())
}

fn mesh(particles: &[&Particle]) -> Mesh {
    let places = quads(particles, |it| it.corners().map(|corner| corner.extend(0.0).to_array()));
    let looks = quads(particles, |it| match it.recipe.look {
        Look::Puff => CORNERS.map(Vec2::into),
        Look::Ring => CORNERS.map(|corner| (corner + RING).to_array()),
    });
    let colors = quads(particles, |it| {
        let (from, to) = it.recipe.color;
        [from.mix(&to, it.age).to_f32_array(); 4]
    });
    let triangles = (0..particles.len() as u32).map(|it| [0, 1, 2, 0, 2, 3].map(|at| 4 * it + at));
    Mesh::new(PrimitiveTopology::TriangleList, RenderAssetUsages::default())
        .with_inserted_attribute(Mesh::ATTRIBUTE_POSITION, places)
        .with_inserted_attribute(Mesh::ATTRIBUTE_UV_0, looks)
        .with_inserted_attribute(Mesh::ATTRIBUTE_COLOR, colors)
        .with_inserted_indices(Indices::U32(triangles.collect::<Vec<_>>().into_flattened()))
}

/// Collecting whole arrays is faster than `flat_map`.
fn quads<T>(particles: &[&Particle], corners: impl Fn(&Particle) -> [T; 4]) -> Vec<T> {
    particles.iter().map(|it| corners(it)).collect::<Vec<_>>().into_flattened()
}

impl Particle {
    fn corners(&self) -> [Vec2; 4] {
        let (from, to) = self.recipe.size;
        let grown = EaseFunction::QuadraticOut.sample_clamped(self.age);
        let radius = 0.5 * self.scale * from.lerp(to, grown);
        let (along, across) = (self.grain, self.grain.normalize_or_zero().perp());
        CORNERS.map(|corner| self.at + radius * (corner.x * along + corner.y * across))
    }
}

#[cfg(test)]
mod tests {
    use std::time::Duration;

    use bevy::ecs::system::RunSystemOnce;

    use super::{super::recipes::SOOT, *};

    #[test]
    fn smoke_drifts_and_swells_and_then_is_gone() {
        let (at, drift) = (Vec2::ZERO, Vec2::Y);
        let smoke = Particle {
            recipe: SOOT,
            at,
            grain: 2.0 * Vec2::X,
            scale: 1.0,
            velocity: drift,
            drift,
            age: 0.0,
        };
        let mut world = World::new();
        world.insert_resource(Particles(vec![smoke]));
        let mut time = Time::<()>::default();
        time.advance_by(Duration::from_secs_f32(0.5 * SOOT.seconds));
        world.insert_resource(time);

        world.run_system_once(age).unwrap();
        let [low, _, high, _] = world.resource::<Particles>()[0].corners();
        assert!(low.midpoint(high).abs_diff_eq(Vec2::new(0.0, 1.3), 1e-4), "{low} to {high}");
        assert!((high - low).abs_diff_eq(Vec2::new(1.3, 0.65), 1e-4), "{low} to {high}");

        (0..2).for_each(|_| world.run_system_once(age).unwrap());
        assert!(world.resource::<Particles>().is_empty());
    }
}
