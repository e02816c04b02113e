//! What every effect is made with: particles, sprites, noises and chance.

use std::f32::consts::TAU;

use bevy::{ecs::system::SystemParam, prelude::*};
use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus};

use super::{
    Noise,
    particles::{Particle, Particles},
    recipes::Recipe,
};
use crate::{
    battle::world::sprite_image,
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
        glow: disc(|at| {
            (1.0 - at.length_squared() * (1.15 + 0.15 * (5.0 * at.to_angle()).sin()))
                .max(0.0)
                .powi(2)
        }),
        pellet: disc(|at| 7.0 * (0.95 - (at.x.powi(4) + at.y * at.y).sqrt())),
        rock: disc(|at| {
            14.0 * (0.74
                + 0.12 * (3.0 * at.to_angle()).sin()
                + 0.08 * (5.0 * at.to_angle() + 1.0).sin()
                - at.length())
        }),
        rng: Xoshiro256PlusPlus::seed_from_u64(0),
    };
    app.insert_resource(stock);
}

#[derive(Resource)]
struct Stock {
    glow: Handle<Image>,
    pellet: Handle<Image>,
    rock: Handle<Image>,
    /// Nothing to do with the battle's dice.
    rng: Xoshiro256PlusPlus,
}

#[derive(SystemParam)]
pub(super) struct Emitter<'w, 's> {
    pub(super) commands: Commands<'w, 's>,
    stock: ResMut<'w, Stock>,
    particles: ResMut<'w, Particles>,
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

    pub(super) fn glow(&self, color: Color, size: Vec2) -> Sprite {
        Sprite { image: self.stock.glow.clone(), color, custom_size: Some(size), ..default() }
    }

    pub(super) fn pellet(&self, color: Color, size: Vec2) -> Sprite {
        Sprite { image: self.stock.pellet.clone(), ..self.glow(color, size) }
    }

    pub(super) fn rock(&self, color: Color, size: Vec2) -> Sprite {
        Sprite { image: self.stock.rock.clone(), ..self.glow(color, size) }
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
        if self.particles.len() >= if recipe.seconds > 1.5 { most / 2 } else { most } {
            return;
        }
        let velocity = drift + self.jitter(recipe.scatter) * scale;
        let recipe = Recipe { seconds: recipe.seconds * self.between(0.75, 1.0), ..recipe };
        self.particles.push(Particle { recipe, at, grain, scale, velocity, drift, age: 0.0 });
    }
}
