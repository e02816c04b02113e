//! The flash and the noise that go with each event.

use bevy::prelude::*;
use ironwake_rules::{Impact, ShipEvent, Source, SpecialOrder, Status, Test};

use super::{Noise, emitter::Emitter, physics::cast_adrift, recipes};
use crate::battle::{
    session::{Cue, Playback},
    world::{MapCamera, ShipEntities, ShipSprite},
};

pub(super) fn act_out(
    mut cues: MessageReader<Cue>,
    mut emitter: Emitter,
    mut camera: ResMut<MapCamera>,
    vessels: Query<(&ShipSprite, &Transform)>,
    fleet: Res<ShipEntities>,
    playback: Res<Playback>,
    mut was_rolling: Local<bool>,
) {
    let rolling = playback.moment().is_some_and(|moment| !moment.revealed);
    if !std::mem::replace(&mut *was_rolling, rolling) && rolling {
        emitter.sound(Noise::Dice);
    }
    for Cue { ship, event } in cues.read() {
        let Ok((vessel, transform)) = vessels.get(fleet.entity(*ship)) else { continue };
        let (at, size) = (transform.translation.truncate(), vessel.drawing.length);
        match event {
            ShipEvent::Rammed { target } => {
                cast_adrift(
                    &mut emitter.commands,
                    fleet.entity(*ship),
                    2.4 * transform.right().truncate(),
                );
                cast_adrift(&mut emitter.commands, fleet.entity(*target), Vec2::ZERO);
                emitter.burst(recipes::SPRAY, 10, at + 0.6 * transform.right().truncate(), 1.2);
                emitter.sound(Noise::Hit);
                camera.jolt(0.7);
            }
            ShipEvent::Ordered(SpecialOrder::MakeSmoke) => {
                emitter.burst(recipes::GUNSMOKE, 10, at, 2.0);
                emitter.sound(Noise::Rush);
            }
            ShipEvent::Ordered(order) => {
                emitter.burst(recipes::SIGNAL, 1, at, size);
                emitter.sound(match order {
                    SpecialOrder::FlankSpeed if !playback.view().class(*ship).is_under_sail() => {
                        Noise::Telegraph
                    }
                    SpecialOrder::Tow(_) => Noise::Chain,
                    SpecialOrder::JuryRig(_) => Noise::Hammers,
                    _ => Noise::Pipe,
                });
            }
            ShipEvent::Tested { test: Test::JuryRig, roll } => {
                let recipe = if roll.passed() { recipes::SPARK } else { recipes::STEAM };
                emitter.burst(recipe, 12, at, 0.8);
            }
            ShipEvent::Boarded { target } => {
                let theirs = vessels.get(fleet.entity(*target));
                let between = theirs.map_or(at, |it| at.midpoint(it.1.translation.truncate()));
                emitter.burst(recipes::SPARK, 14, between, 0.6);
                emitter.burst(recipes::GUNSMOKE, 5, between, 0.9);
                emitter.sound(Noise::Chain);
            }
            ShipEvent::LaunchedTorpedoes { .. } => {
                emitter.burst(recipes::RIPPLE, 2, at, 1.3 * size);
                emitter.burst(recipes::SPRAY, 8, at, 1.0);
                emitter.sound(Noise::Rush);
            }
            ShipEvent::WindVeered(wind) => {
                let gust = -crate::ui::grid::center(wind.ahead());
                for _ in 0..60 {
                    let share = [emitter.between(0.0, 1.0), emitter.between(0.0, 1.0)];
                    let at = camera.unproject(camera.clear.lerp_inside(share));
                    emitter.streak(recipes::SPINDRIFT, at, 3.0 * gust, 1.2, 22.0 * gust);
                }
                emitter.sound(Noise::Gust);
            }
            ShipEvent::Became { status: Status::Taken, .. } => {
                emitter.burst(recipes::SIGNAL, 2, at, 1.6 * size);
                emitter.sound(Noise::Pipe);
                emitter.sound(Noise::Bell);
            }
            ShipEvent::Hit { hit, .. } if !matches!(hit.source, Source::Fire { .. }) => {
                emitter.burst(recipes::SPARK, 10, at, 1.0);
                emitter.sound(Noise::Hit);
            }
            ShipEvent::Harmed(news)
                if matches!(news.impact, Impact::Degraded | Impact::Wounded) =>
            {
                let place = at + emitter.jitter(0.2 * size);
                emitter.burst(recipes::FIREBALL, 2, place, 0.8);
                emitter.burst(recipes::SPARK, 5, place, 0.7);
            }
            ShipEvent::Harmed(news) if news.impact == Impact::Shielded => {
                emitter.burst(recipes::SHIELD, 1, at, size)
            }
            ShipEvent::Harmed(news) if news.impact == Impact::Loss => emitter.sound(Noise::Alarm),
            ShipEvent::LeakOpened { .. } | ShipEvent::Sighted => {
                emitter.sound(Noise::Alarm);
            }
            ShipEvent::Dived | ShipEvent::Surfaced { .. } | ShipEvent::Landed => {
                emitter.burst(recipes::RIPPLE, 2, at, 1.6 * size);
                emitter.sound(Noise::Splash);
            }
            ShipEvent::Flew { burn, .. } if *burn != ironwake_rules::Hex::ZERO => {
                let exhaust = -crate::ui::grid::center(*burn).normalize_or_zero();
                for _ in 0..14 {
                    let speed = emitter.between(0.6, 3.0);
                    emitter.stream(recipes::PLUME, at, exhaust * speed, 2.2);
                }
            }
            ShipEvent::Became {
                status: Status::Destroyed | Status::Wrecked | Status::Crashed,
                ..
            } => {
                emitter.burst(recipes::SHOCK, 1, at, size);
                emitter.burst(recipes::FLASH, 1, at, 3.0 * size);
                emitter.burst(recipes::FIREBALL, 12, at, 1.8 * size);
                emitter.burst(recipes::SPARK, 24, at, 1.5);
                emitter.burst(recipes::SOOT, 6, at, 2.0 * size);
                emitter.sound(Noise::Blast);
                camera.jolt(1.0);
            }
            ShipEvent::Became { status: Status::Sunk, .. } => {
                emitter.burst(recipes::RIPPLE, 3, at, 2.4 * size);
                emitter.burst(recipes::SPRAY, 14, at, 1.5 * size);
                emitter.burst(recipes::SLICK, 2, at, size);
                emitter.sound(Noise::Splash);
            }
            ShipEvent::Became { status: Status::Jumped, .. } => {
                emitter.burst(recipes::SHIELD, 2, at, 1.5 * size);
                emitter.burst(recipes::FLASH, 1, at, 2.5 * size);
                emitter.sound(Noise::Beam);
            }
            ShipEvent::Became { .. } | ShipEvent::WonInitiative { .. } => {
                emitter.sound(Noise::Bell)
            }
            _ => {}
        }
    }
}
