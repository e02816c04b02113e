//! A body for each shot. One that the dice say hits is aimed at the hull, and bursts on touching it.

use bevy::prelude::*;
use bevy_rapier2d::prelude::*;
use ironwake_rules::{Nature, ShipEvent, Terrain};

use super::{
    Noise,
    emitter::Emitter,
    physics::{HULLS, OTHER_HULLS, SHELLS},
    recipes, torpedoes,
};
use crate::{
    battle::{
        session::{Cue, Playback, SHELL_SECONDS},
        world::{ShipEntities, ShipSprite, depth, downwind},
    },
    state::Showing,
    ui::grid,
};

/// No more than this many of one weapon's shots are shown.
const MOST_SHOWN: usize = 8;

#[derive(Component)]
pub(super) struct Shell {
    /// The hull that it is to strike. `None` is a miss.
    bound_for: Option<Entity>,
    seconds_left: f32,
    torpedo: bool,
    heft: f32,
}

pub(super) fn fire(
    mut cues: MessageReader<Cue>,
    mut emitter: Emitter,
    vessels: Query<(&ShipSprite, &Transform)>,
    fleet: Res<ShipEntities>,
    playback: Res<Playback>,
) {
    let view = playback.view();
    for cue in cues.read() {
        let (shooter, index, target, shots) = match cue.event {
            ShipEvent::Fired { weapon, target, ref shots, .. } => (cue.ship, weapon, target, shots),
            ShipEvent::Torpedoed { from, weapon, ref shots, .. } => (from, weapon, cue.ship, shots),
            _ => continue,
        };
        // Those that were running come from their spread, wherever their ship is by now.
        let spread = view.map_state().torpedoes().find(|run| torpedoes::meets(run, cue, view));
        let spread = spread.and_then(torpedoes::head);
        let Ok([(vessel, gun), (theirs, hull)]) =
            vessels.get_many([shooter, target].map(|id| fleet.entity(id)))
        else {
            continue;
        };
        let (weapon, drawing) = (&view.class(shooter).weapons[index], &vessel.drawing);
        let heft = (0.5 + weapon.damage.twice_mean() as f32 / 70.0).min(1.4);
        let (color, noise) = match weapon.nature {
            _ if weapon.torpedo => (Color::srgb(0.85, 0.95, 1.0), Noise::Splash),
            Nature::Energy => (Color::srgb(0.55, 0.95, 1.0), Noise::Beam),
            Nature::Kinetic | Nature::Frag => (Color::srgb(1.0, 0.9, 0.6), Noise::Gun),
        };
        emitter.sound(noise);
        for shot in shots.iter().take(MOST_SHOWN) {
            let on_hull = Vec3::X * emitter.between(-0.3, 0.3) * theirs.drawing.length;
            let wide = hull.rotation
                * Vec3::Y
                * (theirs.drawing.beam / 2.0 + emitter.between(0.2, 0.55))
                * emitter.between(-1.0, 1.0).signum();
            let to = (hull.transform_point(on_hull) + if shot.hit { Vec3::ZERO } else { wide })
                .truncate();
            let turret = drawing.turrets.iter().find(|turret| turret.weapon == index);
            let along = Vec2::X * emitter.between(-0.28, 0.28) * drawing.length;
            let mount = gun
                .transform_point(turret.map_or(along, |it| it.pivot.into()).extend(0.0))
                .truncate();
            let mount = spread.map_or(mount, |(head, _)| head);
            let toward = (to - mount).normalize_or(Vec2::X);
            let from = mount + toward * turret.map_or(drawing.beam / 2.0, |turret| turret.barrel);
            if !weapon.torpedo {
                emitter.burst(recipes::FLASH, 1, from, 0.7 * heft);
                if !view.map().is_orbit() {
                    emitter.stream(recipes::GUNSMOKE, from, 0.25 * (toward + downwind(view)), heft);
                }
            }
            let seconds_left = SHELL_SECONDS * emitter.between(0.75, 1.05);
            let length = if weapon.nature == Nature::Energy { 0.7 } else { 0.3 };
            let sprite = emitter.glow(color, Vec2::new(length, 0.14) * heft);
            let layer = if weapon.torpedo { depth::FOAM } else { depth::FLAME };
            emitter.commands.spawn((
                (
                    DespawnOnExit(Showing::Battle),
                    sprite,
                    Transform::from_translation(from.extend(layer))
                        .with_rotation(Quat::from_rotation_z(toward.to_angle())),
                ),
                Shell {
                    bound_for: shot.hit.then(|| fleet.entity(target)),
                    seconds_left,
                    torpedo: weapon.torpedo,
                    heft,
                },
                (
                    RigidBody::Dynamic,
                    Velocity::linear((to - from) / seconds_left),
                    Sleeping::disabled(),
                ),
                (
                    Collider::ball(0.04),
                    Sensor,
                    AdditionalMassProperties::Mass(1.0),
                    ActiveEvents::COLLISION_EVENTS,
                ),
                CollisionGroups::new(
                    SHELLS,
                    if shot.hit { HULLS | OTHER_HULLS } else { Group::NONE },
                ),
            ));
        }
    }
}

pub(super) fn land(
    mut contacts: MessageReader<CollisionEvent>,
    mut shells: Query<(Entity, &mut Shell, &Transform, &Velocity)>,
    mut emitter: Emitter,
    playback: Res<Playback>,
    time: Res<Time>,
) {
    for contact in contacts.read() {
        let &CollisionEvent::Started(first, second, _) = contact else { continue };
        for (shell, hull) in [(first, second), (second, first)] {
            if let Some((_, mut shell, ..)) =
                shells.get_mut(shell).ok().filter(|it| it.1.bound_for == Some(hull))
            {
                shell.seconds_left = 0.0;
            }
        }
    }
    let map = playback.view().map();
    for (entity, mut shell, transform, velocity) in &mut shells {
        let (at, heft) = (transform.translation.truncate(), shell.heft);
        shell.seconds_left -= time.delta_secs();
        if shell.seconds_left > 0.0 {
            let trail =
                if shell.torpedo && !map.is_orbit() { recipes::WAKE } else { recipes::TRACER };
            for _ in 0..emitter.about(45.0 * time.delta_secs()) {
                let back = velocity.linear * emitter.between(0.0, time.delta_secs());
                emitter.burst(trail, 1, at - back, 0.7 * heft);
            }
            continue;
        }
        emitter.commands.entity(entity).try_despawn();
        if shell.bound_for.is_some() {
            emitter.burst(recipes::FLASH, 1, at, heft);
            emitter.burst(recipes::FIREBALL, 4, at, heft);
            emitter.burst(recipes::SPARK, 6, at, heft);
            emitter.burst(recipes::SOOT, 1, at, heft);
            emitter.sound(Noise::Hit);
            if shell.torpedo && !map.is_orbit() {
                emitter.burst(recipes::SPRAY, 16, at, 1.8 * heft);
                emitter.burst(recipes::RIPPLE, 2, at, 2.0 * heft);
            }
        } else if map.is_orbit() || map.terrain(grid::hex_at(at)) == Terrain::Land {
            emitter.burst(recipes::GUNSMOKE, 1, at, 0.5 * heft);
        } else {
            emitter.burst(recipes::RIPPLE, 1, at, heft);
            emitter.burst(recipes::SPRAY, 6, at, heft);
            emitter.sound(Noise::Splash);
        }
    }
}
