//! Rapier's world: hulls, coasts and planets for shells and wreckage to meet.

use bevy::prelude::*;
use bevy_rapier2d::prelude::*;
use ironwake_rules::{Facing, Layer, Terrain};

use crate::{
    battle::{
        session::{BattleOpened, Playback},
        world::{Adrift, ShipSprite, body_radius},
    },
    settings::{Quality, Settings},
    state::Showing,
    ui::grid,
};

/// Hulls on the surface or in space, which wreckage bumps against.
pub(super) const HULLS: Group = Group::GROUP_1;
/// Hulls above or below it, which only shells reach.
pub(super) const OTHER_HULLS: Group = Group::GROUP_2;
pub(super) const COASTS: Group = Group::GROUP_3;
pub(super) const WRECKAGE: Group = Group::GROUP_4;
pub(super) const SHELLS: Group = Group::GROUP_5;

pub(super) fn plugin(app: &mut App) {
    app.insert_resource(TimestepMode::Variable { max_dt: 0.25, time_scale: 1.0, substeps: 1 })
        .add_plugins(RapierPhysicsPlugin::<NoUserData>::default())
        .add_observer(raise_coasts)
        .add_observer(give_hull)
        .add_systems(
            Update,
            (configure, (sort_hulls, take_back_helm).run_if(resource_exists::<Playback>)),
        );
}

fn raise_coasts(_: On<BattleOpened>, mut commands: Commands, playback: Res<Playback>) {
    let map = playback.view().map();
    let is_land = |hex| map.terrain(hex) == Terrain::Land;
    let coast = map.hexes().filter(|&hex| {
        !map.is_orbit() && is_land(hex) && !Facing::ALL.iter().all(|way| is_land(hex + way.ahead()))
    });
    let planets = map.bodies().iter().map(|body| (body.center, body_radius(body)));
    for (hex, radius) in coast.map(|hex| (hex, 0.55)).chain(planets) {
        let place = Transform::from_translation(grid::center(hex).extend(0.0));
        commands.spawn((
            DespawnOnExit(Showing::Battle),
            place,
            Collider::ball(radius),
            CollisionGroups::new(COASTS, WRECKAGE),
        ));
    }
}

fn give_hull(added: On<Add, ShipSprite>, vessels: Query<&ShipSprite>, mut commands: Commands) {
    let Ok(vessel) = vessels.get(added.entity) else { return };
    let outline: Vec<Vec2> = vessel.drawing.outline.iter().map(|&point| point.into()).collect();
    let hull = Collider::convex_hull(&outline).unwrap_or_else(|| Collider::ball(0.3));
    let damping = Damping { linear_damping: 2.5, angular_damping: 4.0 };
    commands.entity(added.entity).insert((
        RigidBody::KinematicPositionBased,
        hull,
        CollisionGroups::default(),
        damping,
    ));
}

fn sort_hulls(mut hulls: Query<(&ShipSprite, &mut CollisionGroups)>, playback: Res<Playback>) {
    for (vessel, mut groups) in &mut hulls {
        let ship = playback.view().ship(vessel.id);
        let group = match ship.position.layer {
            _ if ship.fate.gone => Group::NONE,
            Layer::Surface | Layer::Space => HULLS,
            Layer::Submerged | Layer::Air => OTHER_HULLS,
        };
        groups.set_if_neq(CollisionGroups::new(group, Group::ALL));
    }
}

/// Hands a vessel to the solver for a moment, so that it shoves or is shoved.
pub(super) fn cast_adrift(commands: &mut Commands, vessel: Entity, velocity: Vec2) {
    commands.entity(vessel).try_insert((
        Adrift(0.75),
        RigidBody::Dynamic,
        Velocity::linear(velocity),
        Sleeping::disabled(),
    ));
}

fn take_back_helm(
    mut adrift: Query<(Entity, &mut Adrift)>,
    mut commands: Commands,
    time: Res<Time>,
) {
    for (vessel, mut adrift) in &mut adrift {
        adrift.0 -= time.delta_secs();
        if adrift.0 <= 0.0 {
            commands
                .entity(vessel)
                .try_remove::<(Adrift, Velocity)>()
                .try_insert(RigidBody::KinematicPositionBased);
        }
    }
}

/// Low quality turns the solver off. Bodies then keep their course and pass through each other.
fn configure(
    mut rapier: Single<&mut RapierConfiguration>,
    mut bodies: Query<(&mut Transform, &Velocity), Without<ShipSprite>>,
    settings: Res<Settings>,
    time: Res<Time>,
) {
    rapier.gravity = Vec2::ZERO;
    rapier.physics_pipeline_active = settings.quality == Quality::High;
    if !rapier.physics_pipeline_active {
        for (mut transform, velocity) in &mut bodies {
            transform.translation += (velocity.linear * time.delta_secs()).extend(0.0);
            transform.rotate_z(velocity.angular * time.delta_secs());
        }
    }
}
