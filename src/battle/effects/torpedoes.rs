//! Torpedoes that are running. Each spread waits at the head of the leg that it runs next.

use bevy::prelude::*;
use ironwake_rules::{Hex, ShipEvent, ShipId, TorpedoRun, View};

use super::{emitter::Emitter, recipes};
use crate::{
    battle::{
        session::{Cue, Playback},
        world::depth,
    },
    state::Showing,
    ui::grid,
};

const MOST_SHOWN: u32 = 5;
const SIZE: Vec2 = Vec2::new(0.42, 0.085);
/// In hexes, from one torpedo of a spread to the next.
const ABREAST: f32 = 0.2;
const SECONDS_TO_RUN_OUT: f32 = 0.4;

#[derive(Component)]
pub(super) struct Torpedo {
    /// Who launched it, with which weapon and from where, and its place in the spread.
    launch: (ShipId, usize, Hex, u32),
    /// From 1 while its spread is on the map, down to 0.
    left: f32,
}

/// Just short of the next leg, and the way that the spread runs.
pub(super) fn head(run: &TorpedoRun) -> Option<(Vec2, Vec2)> {
    let (leg, origin) = (run.next_leg(), grid::center(run.origin));
    let heading =
        leg.iter().map(|&hex| grid::center(hex) - origin).sum::<Vec2>().try_normalize()?;
    let nearest = grid::center(*leg.first()?).distance(origin);
    Some((origin + heading * (nearest - 0.8), heading))
}

/// Whether a cue is of this spread coming upon a ship.
pub(super) fn meets(run: &TorpedoRun, cue: &Cue, view: &View) -> bool {
    let ShipEvent::Torpedoed { from, weapon, .. } = cue.event else { return false };
    (run.from, run.weapon) == (from, weapon)
        && run.next_leg().contains(&view.ship(cue.ship).position.hex)
}

pub(super) fn run(
    mut cues: MessageReader<Cue>,
    mut under_way: Local<Vec<(TorpedoRun, u32)>>,
    mut torpedoes: Query<(Entity, &mut Torpedo, &mut Transform, &mut Sprite)>,
    mut emitter: Emitter,
    playback: Res<Playback>,
    time: Res<Time>,
) {
    let (mut wanted, seconds) = (Vec::new(), time.delta_secs());
    let (view, jumps) = (playback.view(), playback.jumps());
    let runs = || view.map_state().torpedoes();
    // The view hears that a leg has been run only after all that it struck.
    for cue in cues.read() {
        under_way
            .extend(runs().filter(|run| meets(run, cue, view)).map(|run| (run.clone(), jumps)));
    }
    under_way.retain(|(run, since)| *since == jumps && runs().any(|it| it == run));
    for run in runs().filter(|&run| under_way.iter().all(|(it, _)| it != run)) {
        let Some((at, heading)) = head(run) else { continue };
        let shown = run.torpedoes.min(MOST_SHOWN);
        wanted.extend((0..shown).map(|place| {
            let aside = place as f32 - (shown - 1) as f32 / 2.0;
            let berth = at + ABREAST * (aside * heading.perp() - 0.5 * aside.abs() * heading);
            ((run.from, run.weapon, run.origin, place), berth, heading)
        }));
    }
    for (entity, mut torpedo, mut transform, mut sprite) in &mut torpedoes {
        let (was, ahead) = (transform.translation.truncate(), transform.right().truncate());
        let found = wanted.iter().position(|it| it.0 == torpedo.launch && torpedo.left == 1.0);
        let mut at = was;
        if let Some((_, berth, heading)) = found.map(|index| wanted.remove(index)) {
            at.smooth_nudge(&berth, 2.5, seconds);
            transform.rotation = Quat::from_rotation_z(heading.to_angle());
        } else {
            at += 3.0 * seconds * ahead;
            torpedo.left -= seconds / SECONDS_TO_RUN_OUT;
            sprite.color.set_alpha(torpedo.left.max(0.0));
        }
        transform.translation = at.extend(depth::WRECKS);
        if torpedo.left <= 0.0 {
            emitter.commands.entity(entity).try_despawn();
        }
        for _ in 0..emitter.about(12.0 * seconds + 8.0 * at.distance(was)) {
            let tail = was.lerp(at, emitter.between(0.0, 1.0)) - 0.6 * SIZE.x * ahead;
            emitter.streak(recipes::BUBBLES, tail, -0.7 * ahead, 1.0, 2.5 * ahead);
        }
    }
    for (launch, berth, heading) in wanted {
        let sprite = emitter.pellet(Color::srgb(0.93, 0.97, 1.0), SIZE);
        let place = Transform::from_translation((berth - heading).extend(depth::WRECKS))
            .with_rotation(Quat::from_rotation_z(heading.to_angle()));
        let torpedo = Torpedo { launch, left: 1.0 };
        emitter.commands.spawn((DespawnOnExit(Showing::Battle), torpedo, sprite, place));
    }
}
