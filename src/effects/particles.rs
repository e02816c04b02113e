//! Short-lived sprites that drift, swell and fade.

use std::f32::consts::TAU;

use bevy::{ecs::system::SystemParam, prelude::*};
use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus};

use super::Noise;
use crate::{
    map::{Scenery, depth, sprite_image},
    settings::{Quality, Settings},
};

pub(super) fn plugin(app: &mut App) {
    let mut disc = |alpha: fn(Vec2) -> f32| {
        let pixels = (0..64 * 64).flat_map(|index| {
            let at = (UVec2::new(index % 64, index / 64).as_vec2() + 0.5) / 32.0 - 1.0;
            [255, 255, 255, (255.0 * alpha(at)) as u8]
        });
        app.world_mut().add_asset(sprite_image(64, 64, pixels.collect()))
    };
    let stock = Stock {
        puff: disc(|at| {
            (1.0 - at.length_squared() * (1.15 + 0.15 * (5.0 * at.to_angle()).sin()))
                .max(0.0)
                .powi(2)
        }),
        ring: disc(|at| (1.0 - (at.length() - 0.84).abs() * 8.0).max(0.0)),
        rock: disc(|at| {
            14.0 * (0.74
                + 0.12 * (3.0 * at.to_angle()).sin()
                + 0.08 * (5.0 * at.to_angle() + 1.0).sin()
                - at.length())
        }),
        rng: Xoshiro256PlusPlus::seed_from_u64(0),
        alive: 0,
    };
    app.insert_resource(stock).add_systems(Update, age);
}

#[derive(Resource)]
struct Stock {
    puff: Handle<Image>,
    ring: Handle<Image>,
    rock: Handle<Image>,
    /// Nothing to do with the battle's dice.
    rng: Xoshiro256PlusPlus,
    alive: usize,
}

#[derive(Clone, Copy)]
pub(super) enum Look {
    Puff,
    Ring,
    Rock,
}

/// A kind of particle. Pairs run from birth to death.
#[derive(Clone, Copy)]
pub(super) struct Recipe {
    look: Look,
    depth: f32,
    seconds: f32,
    size: (f32, f32),
    color: (Srgba, Srgba),
    /// The fastest that one is thrown, in any direction.
    scatter: f32,
}

const fn fading(
    look: Look,
    depth: f32,
    seconds: f32,
    size: (f32, f32),
    from: [f32; 4],
    to: [f32; 3],
    scatter: f32,
) -> Recipe {
    let color =
        (Srgba::new(from[0], from[1], from[2], from[3]), Srgba::new(to[0], to[1], to[2], 0.0));
    Recipe { look, depth, seconds, size, color, scatter }
}

const WHITE_WATER: [f32; 3] = [0.8, 0.92, 0.96];

pub(super) const FLASH: Recipe = fading(
    Look::Puff,
    depth::FLAME,
    0.2,
    (0.5, 0.75),
    [1.0, 0.96, 0.75, 1.0],
    [1.0, 0.6, 0.2],
    0.0,
);
pub(super) const FIREBALL: Recipe = fading(
    Look::Puff,
    depth::FLAME,
    0.6,
    (0.22, 0.6),
    [1.0, 0.8, 0.3, 1.0],
    [0.8, 0.15, 0.05],
    0.7,
);
pub(super) const FLAME: Recipe = fading(
    Look::Puff,
    depth::FLAME,
    0.5,
    (0.22, 0.08),
    [1.0, 0.78, 0.28, 0.95],
    [0.95, 0.25, 0.05],
    0.14,
);
pub(super) const SPARK: Recipe = fading(
    Look::Puff,
    depth::FLAME,
    0.55,
    (0.09, 0.04),
    [1.0, 0.92, 0.6, 1.0],
    [1.0, 0.5, 0.1],
    2.6,
);
pub(super) const TRACER: Recipe = fading(
    Look::Puff,
    depth::FLAME,
    0.25,
    (0.11, 0.04),
    [1.0, 0.85, 0.5, 0.6],
    [1.0, 0.6, 0.3],
    0.0,
);
pub(super) const SOOT: Recipe = fading(
    Look::Puff,
    depth::SMOKE,
    2.6,
    (0.2, 0.8),
    [0.06, 0.05, 0.05, 0.8],
    [0.2, 0.2, 0.22],
    0.1,
);
pub(super) const STEAM: Recipe = fading(
    Look::Puff,
    depth::SMOKE,
    2.2,
    (0.09, 0.42),
    [0.75, 0.77, 0.8, 0.3],
    [0.7, 0.75, 0.8],
    0.04,
);
pub(super) const GUNSMOKE: Recipe = fading(
    Look::Puff,
    depth::SMOKE,
    1.7,
    (0.2, 0.7),
    [0.9, 0.88, 0.82, 0.45],
    [0.7, 0.72, 0.75],
    0.2,
);
pub(super) const WAKE: Recipe = fading(
    Look::Puff,
    depth::FOAM,
    2.2,
    (0.13, 0.3),
    [0.6, 0.9, 1.0, 0.14],
    [0.35, 0.75, 0.9],
    0.02,
);
pub(super) const SPRAY: Recipe =
    fading(Look::Puff, depth::SMOKE, 0.75, (0.12, 0.26), [1.0, 1.0, 1.0, 0.85], WHITE_WATER, 0.6);
pub(super) const JET: Recipe =
    fading(Look::Puff, depth::SMOKE, 0.5, (0.05, 0.12), [0.85, 0.96, 1.0, 0.9], WHITE_WATER, 0.06);
pub(super) const RIPPLE: Recipe =
    fading(Look::Ring, depth::FOAM, 1.3, (0.15, 0.95), [0.95, 1.0, 1.0, 0.6], WHITE_WATER, 0.0);
pub(super) const SLICK: Recipe = fading(
    Look::Puff,
    depth::FOAM,
    9.0,
    (0.7, 1.7),
    [0.01, 0.02, 0.03, 0.6],
    [0.02, 0.04, 0.06],
    0.05,
);
pub(super) const PLUME: Recipe = fading(
    Look::Puff,
    depth::WRECKS,
    0.42,
    (0.18, 0.05),
    [0.75, 0.92, 1.0, 0.9],
    [0.25, 0.4, 1.0],
    0.06,
);
pub(super) const SHIELD: Recipe =
    fading(Look::Ring, depth::FLAME, 0.55, (1.3, 1.6), [0.5, 0.85, 1.0, 0.8], [0.3, 0.5, 1.0], 0.0);
pub(super) const SHOCK: Recipe =
    fading(Look::Ring, depth::FLAME, 0.7, (0.3, 3.2), [1.0, 0.93, 0.8, 0.7], [1.0, 0.8, 0.6], 0.0);

#[derive(Component)]
struct Particle {
    recipe: Recipe,
    scale: f32,
    velocity: Vec2,
    /// What its velocity settles to.
    drift: Vec2,
    age: f32,
}

#[derive(SystemParam)]
pub(super) struct Emitter<'w, 's> {
    pub(super) commands: Commands<'w, 's>,
    stock: ResMut<'w, Stock>,
    noises: MessageWriter<'w, Noise>,
    settings: Res<'w, Settings>,
}

impl Emitter<'_, '_> {
    pub(super) fn between(&mut self, low: f32, high: f32) -> f32 {
        low.lerp(high, self.stock.rng.random())
    }

    /// Any direction, and up to this long.
    pub(super) fn jitter(&mut self, length: f32) -> Vec2 {
        Vec2::from_angle(self.between(0.0, TAU)) * self.between(0.2 * length, length)
    }

    /// Rounds a count up or down at random, so that small rates come out right.
    pub(super) fn about(&mut self, count: f32) -> usize {
        let thinning = if self.settings.quality == Quality::Low { 0.5 } else { 1.0 };
        (count * thinning + self.between(0.0, 1.0)) as usize
    }

    pub(super) fn sprite(&self, look: Look, color: Color, size: Vec2) -> Sprite {
        let image = match look {
            Look::Puff => &self.stock.puff,
            Look::Ring => &self.stock.ring,
            Look::Rock => &self.stock.rock,
        };
        Sprite { image: image.clone(), color, custom_size: Some(size), ..default() }
    }

    pub(super) fn sound(&mut self, noise: Noise) {
        self.noises.write(noise);
    }

    /// Particles that scatter from a point and then hang there.
    pub(super) fn burst(&mut self, recipe: Recipe, count: usize, at: Vec2, scale: f32) {
        (0..count).for_each(|_| self.stream(recipe, at, Vec2::ZERO, scale));
    }

    /// One particle that is carried along by `drift`.
    pub(super) fn stream(&mut self, recipe: Recipe, at: Vec2, drift: Vec2, scale: f32) {
        let any_way = Vec2::from_angle(self.between(0.0, TAU));
        self.streak(recipe, at, drift, scale, any_way);
    }

    /// One that lies along `grain`, and is stretched by its length, so that a row of them joins up.
    pub(super) fn streak(
        &mut self,
        recipe: Recipe,
        at: Vec2,
        drift: Vec2,
        scale: f32,
        grain: Vec2,
    ) {
        let most = if self.settings.quality == Quality::Low { 300 } else { 1400 };
        // Past half the limit, lingering smoke gives way to flashes and splashes.
        if self.stock.alive >= if recipe.seconds > 1.5 { most / 2 } else { most } {
            return;
        }
        self.stock.alive += 1;
        let velocity = drift + self.jitter(recipe.scatter) * scale;
        let sprite =
            self.sprite(recipe.look, recipe.color.0.into(), Vec2::splat(recipe.size.0 * scale));
        let place = Transform::from_translation(at.extend(recipe.depth))
            .with_rotation(Quat::from_rotation_z(grain.to_angle()))
            .with_scale(Vec3::new(grain.length(), 1.0, 1.0));
        let recipe = Recipe { seconds: recipe.seconds * self.between(0.75, 1.0), ..recipe };
        self.commands.spawn((
            Scenery,
            Particle { recipe, scale, velocity, drift, age: 0.0 },
            sprite,
            place,
        ));
    }
}

fn age(
    mut particles: Query<(Entity, &mut Particle, &mut Sprite, &mut Transform)>,
    mut stock: ResMut<Stock>,
    mut commands: Commands,
    time: Res<Time>,
) {
    let seconds = time.delta_secs();
    stock.alive = particles.count();
    for (entity, mut particle, mut sprite, mut transform) in &mut particles {
        let Particle { recipe, scale, velocity, drift, age } = &mut *particle;
        *age += seconds / recipe.seconds;
        if *age >= 1.0 {
            commands.entity(entity).try_despawn();
            continue;
        }
        velocity.smooth_nudge(drift, 3.0, seconds);
        transform.translation += (*velocity * seconds).extend(0.0);
        let grown = EaseFunction::QuadraticOut.sample_clamped(*age);
        sprite.custom_size = Some(Vec2::splat(recipe.size.0.lerp(recipe.size.1, grown) * *scale));
        sprite.color = recipe.color.0.mix(&recipe.color.1, *age).into();
    }
}
