//! Pieces of ships. At sea they drift and sink. In orbit they fall around the planet.

use bevy::prelude::*;
use bevy_rapier2d::prelude::*;
use ironwake_rules::{ShipEvent, Status, Terrain};

use super::{
    emitter::Emitter,
    physics::{COASTS, HULLS, WRECKAGE},
    recipes,
};
use crate::{
    battle::{
        session::{BattleOpened, Cue, Playback},
        world::{ShipEntities, ShipSprite, depth, downwind},
    },
    state::Showing,
    ui::grid,
};

const SLICES: usize = 3;
const SECONDS_AFLOAT: f32 = 7.0;
const SECONDS_IN_ORBIT: f32 = 30.0;
/// A planet's pull at one hex. It falls off with the square of the distance.
const PULL: f32 = 3.2;

#[derive(Component)]
pub(super) struct Wreckage {
    seconds_left: f32,
}

pub(super) fn break_up(
    mut cues: MessageReader<Cue>,
    mut emitter: Emitter,
    mut vessels: Query<(&mut ShipSprite, &Transform)>,
    images: Res<Assets<Image>>,
    fleet: Res<ShipEntities>,
    playback: Res<Playback>,
) {
    let map = playback.view().map();
    for cue in cues.read() {
        let ShipEvent::Became { status, .. } = cue.event else { continue };
        let Ok((mut vessel, hull)) = vessels.get_mut(fleet.entity(cue.ship)) else { continue };
        let at = hull.translation.truncate();
        let body = |velocity: Vec2, spin: f32, drag: f32, seconds_left: f32| {
            let motion = (
                RigidBody::Dynamic,
                Velocity { linear: velocity, angular: spin },
                Sleeping::disabled(),
            );
            let damping = Damping { linear_damping: drag, angular_damping: drag };
            (
                DespawnOnExit(Showing::Battle),
                Wreckage { seconds_left },
                motion,
                damping,
                CollisionGroups::new(WRECKAGE, HULLS | COASTS | WRECKAGE),
            )
        };
        match (status, map.bodies().first()) {
            (Status::Destroyed | Status::Wrecked | Status::DeadInWater, Some(planet)) => {
                let outward = at - grid::center(planet.center);
                let circling =
                    outward.normalize_or_zero().perp() * (PULL / outward.length().max(1.0)).sqrt();
                for _ in 0..12 {
                    let (thrown, size) = (emitter.jitter(0.3), emitter.between(0.07, 0.17));
                    let sprite =
                        emitter.rock(Color::srgb(0.62, 0.64, 0.7), Vec2::new(1.5 * size, size));
                    let place =
                        Transform::from_translation((at + 2.0 * thrown).extend(depth::WRECKS));
                    let motion = body(circling + thrown, 9.0 * thrown.x, 0.0, SECONDS_IN_ORBIT);
                    emitter.commands.spawn((motion, sprite, place, Collider::ball(0.5 * size)));
                }
            }
            (Status::Sunk | Status::Crashed, None) => {
                let (Some(size), Some(image)) =
                    (vessel.body.custom_size, images.get(&vessel.body.image))
                else {
                    continue;
                };
                let (share, slice) = (Vec2::new(1.0 / SLICES as f32, 1.0), size.x / SLICES as f32);
                for index in 0..SLICES {
                    let corner = image.size_f32() * share * Vec2::X * index as f32;
                    let rect = Some(Rect::from_corners(corner, corner + image.size_f32() * share));
                    let sprite = Sprite {
                        rect,
                        custom_size: Some(size * share),
                        color: Color::srgb(0.6, 0.6, 0.6),
                        ..vessel.body.clone()
                    };
                    let offset =
                        hull.right().truncate() * (slice * (index as f32 + 0.5) - size.x / 2.0);
                    let velocity =
                        0.55 * offset + emitter.jitter(0.16) + 0.12 * downwind(playback.view());
                    let place = hull.with_translation((at + offset).extend(depth::WRECKS));
                    let motion = body(velocity, emitter.between(-0.6, 0.6), 0.35, SECONDS_AFLOAT);
                    emitter.commands.spawn((
                        motion,
                        sprite,
                        place,
                        Collider::cuboid(0.42 * slice, 0.4 * vessel.drawing.beam),
                    ));
                }
                vessel.opacity = 0.0;
            }
            _ => {}
        }
    }
}

pub(super) fn fall_and_fade(
    mut pieces: Query<(Entity, &mut Wreckage, &mut Sprite, &mut Velocity, &Transform)>,
    mut emitter: Emitter,
    playback: Res<Playback>,
    time: Res<Time>,
) {
    let (map, seconds) = (playback.view().map(), time.delta_secs());
    for (entity, mut wreckage, mut sprite, mut velocity, transform) in &mut pieces {
        let at = transform.translation.truncate();
        wreckage.seconds_left -= seconds;
        if wreckage.seconds_left <= 0.0 {
            emitter.commands.entity(entity).try_despawn();
        }
        let afloat = (wreckage.seconds_left / SECONDS_AFLOAT).clamp(0.0, 1.0);
        sprite.color = Srgba::new(0.2, 0.42, 0.52, 0.0).mix(&Srgba::gray(0.7), afloat).into();
        for body in map.bodies().iter().filter(|body| body.gravity > 0) {
            let inward = grid::center(body.center) - at;
            velocity.linear +=
                inward.normalize_or_zero() * PULL / inward.length_squared().max(1.0) * seconds;
        }
        if !map.is_orbit() {
            let bubbles = emitter.about(3.0 * seconds);
            emitter.burst(recipes::WAKE, bubbles, at, 1.3);
        }
    }
}

/// The rocks that mark a hex of debris. They are scenery, and nothing strikes them.
pub(super) fn strew_debris_fields(
    _: On<BattleOpened>,
    mut emitter: Emitter,
    playback: Res<Playback>,
) {
    let map = playback.view().map();
    for center in map.hexes().filter(|&hex| map.terrain(hex) == Terrain::Debris).map(grid::center) {
        for _ in 0..9 {
            let (shade, size) = (emitter.between(0.3, 0.62), emitter.between(0.25, 0.55).powi(2));
            let sprite =
                emitter.rock(Color::srgb(shade, 0.93 * shade, 0.86 * shade), Vec2::splat(size));
            let place = Transform::from_translation(
                (center + emitter.jitter(0.46)).extend(depth::PLANET + shade),
            );
            emitter.commands.spawn((
                DespawnOnExit(Showing::Battle),
                sprite,
                place.with_rotation(Quat::from_rotation_z(40.0 * size)),
            ));
        }
    }
}
