//! Each ship's entity on the map. It always makes for where the view says that the ship is.

use std::{f32::consts::PI, sync::Arc};

use bevy::prelude::*;
use ironwake_report::drawing::{Drawing, draw};
use ironwake_rules::{Class, Layer, Ship, ShipEvent, ShipId, SpecialOrder, Status, View};

use super::{MapCamera, Signs, depth};
use crate::{
    battle::session::{BattleOpened, Cue, Playback, voyage_seconds},
    settings::Settings,
    state::Showing,
    ui::grid,
};

/// Spaceships are broad, and fly close.
const SCALE_IN_ORBIT: f32 = 0.8;
/// In points to the hex.
const LIFE_SIZE_ZOOM: f32 = 48.0;
/// This many ships fight hull to hull, and have no room to be larger than life.
const CROWD: usize = 24;
/// The depth between one design and the next. All the tiers fit between a hull and its shadow.
const TIER: f32 = 0.004;
const TIERS: usize = 100;

/// Each vessel's entity, by `ShipId`.
#[derive(Resource, Default)]
pub(crate) struct ShipEntities(Vec<Entity>);

impl ShipEntities {
    pub(crate) fn entity(&self, id: ShipId) -> Entity {
        self.0.get(id.index()).copied().unwrap_or(Entity::PLACEHOLDER)
    }
}

#[derive(Component)]
pub(crate) struct ShipSprite {
    pub(crate) id: ShipId,
    pub(crate) drawing: Arc<Drawing>,
    pub(crate) signs: Signs,
    /// Its body's sprite, which is what breaks up.
    pub(crate) body: Sprite,
    /// From -1, submerged, to 1, in flight.
    pub(crate) altitude: f32,
    pub(crate) opacity: f32,
    /// In hexes a second.
    pub(crate) velocity: Vec2,
    /// Its height within its layer. Sister ships share one, so that their sprites are batched.
    pub(super) tier: f32,
    voyage: Option<Route>,
    /// What each weapon last fired at.
    targets: Vec<Option<ShipId>>,
}

/// Physics has the vessel for this many seconds more.
#[derive(Component)]
pub(crate) struct Adrift(pub(crate) f32);

#[derive(Component, Clone, Copy, PartialEq)]
#[require(Sprite)]
pub(super) enum SpritePart {
    Shadow,
    Body,
    Turret(usize),
}

/// Its side's sign, under the hull.
#[derive(Component)]
#[require(Sprite)]
pub(super) struct Halo;

struct Route {
    points: Vec<Vec2>,
    /// At sea the bow points the way that it is going. In orbit it need not.
    bow_first: bool,
    seconds: f32,
    elapsed: f32,
    /// A jump in the playback since then cancels it.
    jumps: u32,
}

impl Route {
    /// Where it has got to, and which way the leg that it is on runs.
    fn progress(&self) -> Option<(Vec2, Vec2)> {
        let legs = self.points.len().checked_sub(1)? as f32;
        let sailed = legs * EaseFunction::SineInOut.sample(self.elapsed / self.seconds)?;
        let (from, to) =
            (*self.points.get(sailed as usize)?, *self.points.get(sailed as usize + 1)?);
        Some((from.lerp(to, sailed.fract()), to - from))
    }
}

fn altitude(ship: &Ship) -> f32 {
    match (ship.position.layer, ship.status()) {
        (Layer::Submerged, _) => -1.0,
        (Layer::Air, Status::Crashed | Status::Stowed) | (Layer::Surface | Layer::Space, _) => 0.0,
        (Layer::Air, Status::Destroyed) => 0.45,
        (Layer::Air, _) => 1.0,
    }
}

fn opacity(view: &View, ship: &Ship) -> f32 {
    if ship.fate.gone {
        0.0
    } else if view.is_unseen(ship) {
        0.6
    } else {
        1.0
    }
}

/// Spaceships can share a hex, and then they stand around its center.
fn elbow_room(view: &View, ship: &Ship) -> Vec2 {
    let is_alongside = |other: &&Ship| {
        other.position.layer == Layer::Space
            && other.position.hex == ship.position.hex
            && !other.fate.gone
    };
    let crowd = view.ships().iter().filter(is_alongside);
    match (crowd.clone().position(|other| other.id == ship.id), crowd.count()) {
        (Some(place), count @ 2..) => {
            0.33 * Vec2::from_angle(PI * (0.5 + 2.0 * place as f32 / count as f32))
        }
        _ => Vec2::ZERO,
    }
}

pub(super) fn launch_vessels(
    _: On<BattleOpened>,
    mut commands: Commands,
    mut fleet: ResMut<ShipEntities>,
    playback: Res<Playback>,
) {
    let view = playback.view();
    let mut drawings: Vec<(&Class, Arc<Drawing>)> = Vec::new();
    let launch = |ship: &Ship| {
        let class = view.class(ship.id);
        let design = drawings.iter().position(|(drawn, _)| *drawn == class).unwrap_or_else(|| {
            drawings.push((class, Arc::new(draw(class))));
            drawings.len() - 1
        });
        let drawing = drawings[design].1.clone();
        let vessel = ShipSprite {
            id: ship.id,
            drawing: drawing.clone(),
            signs: Signs::default(),
            body: Sprite::default(),
            altitude: altitude(ship),
            opacity: opacity(view, ship),
            velocity: Vec2::ZERO,
            tier: TIER * ((2 * design + ship.side as usize) % TIERS) as f32,
            voyage: None,
            targets: vec![None; class.weapons.len()],
        };
        let place =
            Transform::from_translation(grid::center(ship.position.hex).extend(depth::SURFACE))
                .with_rotation(Quat::from_rotation_z(grid::heading(ship.position.facing)));
        let mut entity = commands.spawn((
            DespawnOnExit(Showing::Battle),
            vessel,
            place,
            Visibility::default(),
            children![Halo, SpritePart::Shadow, SpritePart::Body],
        ));
        for (index, turret) in drawing.turrets.iter().enumerate() {
            let height = TIER * (index + 1) as f32 / (drawing.turrets.len() + 1) as f32;
            entity.with_child((
                SpritePart::Turret(index),
                Transform::from_translation(Vec2::from(turret.pivot).extend(height)),
            ));
        }
        entity.id()
    };
    fleet.0 = view.ships().iter().map(launch).collect();
}

pub(super) fn set_out(
    mut cues: MessageReader<Cue>,
    mut vessels: Query<&mut ShipSprite>,
    fleet: Res<ShipEntities>,
    playback: Res<Playback>,
) {
    for Cue { ship, event } in cues.read() {
        let Ok(mut vessel) = vessels.get_mut(fleet.entity(*ship)) else { continue };
        let (mut points, bow_first, steps): (Vec<Vec2>, _, _) = match event {
            ShipEvent::Moved { path, .. } => {
                let view = playback.view();
                let is_towed = |tug: &Ship| view.special(tug) == Some(SpecialOrder::Tow(*ship));
                let drifting =
                    view.ship(*ship).condition.speed == 0 && !view.ships().iter().any(is_towed);
                (path.iter().map(|pose| grid::center(pose.hex)).collect(), !drifting, path.len())
            }
            ShipEvent::Flew { from, to, .. } => {
                (vec![grid::center(*from), grid::center(*to)], false, 5)
            }
            ShipEvent::Fired { weapon, target, .. } => {
                vessel.targets.get_mut(*weapon).into_iter().for_each(|aim| *aim = Some(*target));
                continue;
            }
            _ => continue,
        };
        points.dedup();
        vessel.voyage = Some(Route {
            points,
            bow_first,
            seconds: voyage_seconds(steps),
            elapsed: 0.0,
            jumps: playback.jumps(),
        });
    }
}

pub(super) fn steer(
    mut vessels: Query<(&mut ShipSprite, &mut Transform, &mut Visibility, Has<Adrift>)>,
    playback: Res<Playback>,
    settings: Res<Settings>,
    time: Res<Time>,
    camera: Res<MapCamera>,
    mut viewer: Local<Option<ironwake_rules::Viewer>>,
) {
    let (view, seconds) = (playback.view(), time.delta_secs());
    // Gliding from one player's picture to the other's would trace a hidden course.
    let snap = viewer.replace(view.viewer()) != Some(view.viewer());
    let ease = |rate: f32| if snap { 1.0 } else { 1.0 - (-rate * seconds).exp() };
    // From far off they are larger than life. It goes in steps, since each rebuilds the colliders.
    let largest = if view.ships().len() < CROWD { 1.3 } else { 1.0 };
    let swell = (20.0 * (LIFE_SIZE_ZOOM / camera.zoom()).clamp(1.0, largest)).round() / 20.0;
    let scale = swell * if view.map().is_orbit() { SCALE_IN_ORBIT } else { 1.0 };
    for (mut vessel, mut transform, mut visibility, adrift) in &mut vessels {
        transform.scale = Vec3::new(scale, scale, 1.0);
        let (ship, vessel) = (view.ship(vessel.id), &mut *vessel);
        vessel.signs = Signs::of(ship, &view.info(ship), &vessel.drawing);
        vessel.voyage.iter_mut().for_each(|voyage| voyage.elapsed += seconds);
        vessel
            .voyage
            .take_if(|voyage| voyage.jumps != playback.jumps() || voyage.progress().is_none());

        let (mut goal, mut heading) = (
            grid::center(ship.position.hex) + elbow_room(view, ship),
            grid::heading(ship.position.facing),
        );
        if let Some((voyage, (at, leg))) =
            vessel.voyage.as_ref().and_then(|it| Some((it, it.progress()?)))
        {
            goal = at;
            heading = if voyage.bow_first { leg.to_angle() } else { heading };
        } else {
            vessel.opacity = vessel.opacity.lerp(opacity(view, ship), ease(5.0));
        }
        vessel.altitude = vessel.altitude.lerp(altitude(ship), ease(3.0));
        visibility.set_if_neq(if vessel.opacity > 0.01 {
            Visibility::Inherited
        } else {
            Visibility::Hidden
        });
        if adrift {
            continue;
        }
        if !settings.reduced_motion
            && ship.position.layer != Layer::Space
            && !view.class(ship.id).kind.is_ashore()
        {
            heading += 0.022 * (1.1 * time.elapsed_secs_wrapped() + f32::from(ship.id.0)).sin();
        }
        let was = transform.translation.truncate();
        let at = if vessel.opacity > 0.01 { was.lerp(goal, ease(13.0)) } else { goal };
        vessel.velocity = if seconds > 0.0 && vessel.voyage.is_some() {
            (at - was) / seconds
        } else {
            Vec2::ZERO
        };
        let layer = if vessel.altitude < -0.3 {
            depth::SUBMERGED
        } else {
            depth::SURFACE.lerp(depth::AIR, vessel.altitude.max(0.0))
        };
        transform.translation = at.extend(layer + vessel.tier);
        transform.rotation = transform.rotation.slerp(Quat::from_rotation_z(heading), ease(9.0));
    }
}

/// A turret follows its ship's aim if the viewer knows it, and else what it last fired at.
pub(super) fn train_turrets(
    mut pieces: Query<(&SpritePart, &ChildOf, &mut Transform), Without<ShipSprite>>,
    vessels: Query<(&ShipSprite, &Transform)>,
    playback: Res<Playback>,
    time: Res<Time>,
    mut viewer: Local<Option<ironwake_rules::Viewer>>,
) {
    let view = playback.view();
    // Swinging back from one player's aim would show it to the other.
    let snap = viewer.replace(view.viewer()) != Some(view.viewer());

    for (piece, parent, mut transform) in &mut pieces {
        let (&SpritePart::Turret(index), Ok((vessel, hull))) =
            (piece, vessels.get(parent.parent()))
        else {
            continue;
        };
        if index < vessel.signs.stilled {
            continue;
        }
        let turret = &vessel.drawing.turrets[index];
        let target = view.orders(vessel.id).aims[turret.weapon].or(vessel.targets[turret.weapon]);
        let swing = target.map(|id| view.ship(id)).filter(|target| target.is_in_play()).map_or(
            0.0,
            |target| {
                let toward = hull.rotation.inverse()
                    * (grid::center(target.position.hex).extend(0.0) - hull.translation);
                Vec2::from_angle(turret.rest)
                    .angle_to(toward.truncate().normalize_or(Vec2::X))
                    .clamp(-0.85 * PI, 0.85 * PI)
            },
        );
        let goal = Quat::from_rotation_z(swing);
        transform.rotation = if snap {
            goal
        } else {
            transform.rotation.rotate_towards(goal, 6.0 * time.delta_secs())
        };
    }
}
