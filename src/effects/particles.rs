//! Short-lived sprites that drift, swell and fade.

use std::f32::consts::TAU;

use bevy::{ecs::system::SystemParam, prelude::*};
use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus};

use super::{
    Noise,
    recipes::{Look, Recipe},
};
use crate::{
    map::{Scenery, sprite_image},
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
