//! What goes on all the time: wakes, funnel smoke, plumes, fires, pumps and the wind.

use bevy::prelude::*;
use ironwake_rules::{Layer, SpecialOrder, Status};

use super::{emitter::Emitter, recipes};
use crate::{
    battle::{
        session::Playback,
        world::{MapCamera, ShipSprite, downwind, wind_matters},
    },
    settings::Settings,
};

pub(super) fn emit(
    vessels: Query<(&ShipSprite, &Transform)>,
    mut emitter: Emitter,
    playback: Res<Playback>,
    time: Res<Time>,
) {
    let (view, seconds) = (playback.view(), time.delta_secs());
    let wind = 0.3 * downwind(view);
    for (vessel, transform) in vessels.iter().filter(|(vessel, _)| vessel.opacity > 0.5) {
        let (ship, class, drawing) = (view.ship(vessel.id), view.class(vessel.id), &vessel.drawing);
        let place = |point: Vec2| transform.transform_point(point.extend(0.0)).truncate();
        let (ahead, abeam) = (transform.right().truncate(), transform.up().truncate());
        let (under_way, speed) =
            (ship.status() == Status::Active && ship.condition.speed > 0, vessel.velocity.length());
        if ship.position.layer == Layer::Submerged {
            continue;
        }

        let effort =
            if ship.activity.special == Some(SpecialOrder::FlankSpeed) { 2.2 } else { 1.0 };
        if class.kind.floats() && under_way {
            // Even at rest between moves it is taken to be making way.
            for _ in 0..emitter.about((9.0 + 18.0 * speed) * effort * seconds) {
                let (side, lag) =
                    (emitter.between(-1.0, 1.0).signum(), emitter.between(0.0, seconds));
                let astern = -0.3 * effort * ahead * (1.0 - speed).max(0.0);
                let quarter = Vec2::new(-0.4 * drawing.length, 0.22 * side * drawing.beam);
                emitter.streak(
                    recipes::WAKE,
                    place(quarter) - vessel.velocity * lag,
                    astern + 0.085 * side * abeam,
                    2.6 * drawing.beam.min(0.4),
                    (2.6 + 0.4 * speed).min(4.5) * (ahead - 0.16 * side * abeam),
                );
            }
        }
        if under_way {
            for &funnel in &drawing.funnels {
                (0..emitter.about(3.0 * effort * seconds)).for_each(|_| {
                    emitter.stream(recipes::STEAM, place(funnel.into()), wind, effort)
                });
            }
            for &nozzle in &drawing.nozzles {
                (0..emitter.about(18.0 * seconds)).for_each(|_| {
                    emitter.stream(recipes::PLUME, place(nozzle.into()), -0.7 * effort * ahead, 0.8)
                });
            }
        }
        for &(spot, severity) in &vessel.signs.fires {
            let (at, severity) = (place(spot), severity.min(4) as f32);
            let smoke = if view.map().is_orbit() { recipes::STEAM } else { recipes::SOOT };
            (0..emitter.about((2.0 + severity) * seconds))
                .for_each(|_| emitter.stream(smoke, at, wind, 0.4 + 0.2 * severity));
            (0..emitter.about(7.0 * (severity - 1.0) * seconds)).for_each(|_| {
                emitter.stream(recipes::FLAME, at, 0.6 * wind, 0.5 + 0.22 * severity)
            });
        }
        for _ in 0..emitter.about(if vessel.signs.pumping { 26.0 * seconds } else { 0.0 }) {
            let side = emitter.between(-1.0, 1.0).signum();
            emitter.stream(
                recipes::JET,
                place(Vec2::new(-0.1, 0.4 * side * drawing.beam)),
                0.6 * side * abeam,
                1.0,
            );
        }
    }
}

/// Spray streams downwind across the window, in a battle where the wind counts.
pub(super) fn blow(
    mut emitter: Emitter,
    camera: Res<MapCamera>,
    playback: Res<Playback>,
    settings: Res<Settings>,
    time: Res<Time>,
) {
    let (view, wind) = (playback.view(), downwind(playback.view()));
    let rate = if wind_matters(view) && !settings.reduced_motion { 14.0 } else { 0.0 };
    for _ in 0..emitter.about(rate * time.delta_secs()) {
        let share = [emitter.between(0.0, 1.0), emitter.between(0.0, 1.0)];
        let at = camera.unproject(camera.clear.lerp_inside(share));
        emitter.streak(recipes::SPINDRIFT, at, 1.1 * wind, 1.0, 16.0 * wind);
    }
}
