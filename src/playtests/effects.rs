//! Animation and physics only act the battle out.

use bevy::prelude::*;
use bevy_rapier2d::prelude::{CollisionEvent, RigidBody};
use ironwake_rules::{Player, Snapshot};

use super::table::{Table, game};
use crate::{
    battle::session::{Origin, StartBattle},
    settings::{Pace, Quality},
};

const AI: [Player; 2] = [Player::Ensign; 2];

#[derive(Resource, Default)]
struct Contacts(usize);

fn count<C: Component>(table: &mut Table) -> usize {
    let world = table.app.world_mut();
    world.query::<&C>().iter(world).count()
}

/// Only a stratum with particles in it is a mesh that is made visible outright.
fn shows_particles(table: &mut Table) -> bool {
    let world = table.app.world_mut();
    let mut meshes = world.query_filtered::<&Visibility, With<Mesh2d>>();
    meshes.iter(world).any(|it| it == Visibility::Visible)
}

fn watch(table: &mut Table, quality: Quality) -> Snapshot {
    (table.settings().quality, table.settings().pace) = (quality, Pace::Fast);
    table.until(|table| table.turn().verdict.is_some());
    table.session().game().battle().snapshot()
}

#[test]
fn the_battle_is_the_same_with_physics_off() {
    let [(with, contacts), (without, none)] = [Quality::High, Quality::Low].map(|quality| {
        let mut table = Table::battle("duel", AI);
        let tally = |mut events: MessageReader<CollisionEvent>, mut contacts: ResMut<Contacts>| {
            contacts.0 += events.read().count()
        };
        table.app.init_resource::<Contacts>().add_systems(Update, tally);
        (watch(&mut table, quality), table.app.world().resource::<Contacts>().0)
    });
    assert!(
        contacts > 0 && none == 0,
        "shells struck {contacts} hulls with physics, and {none} without"
    );
    assert_eq!(with, without);
}

#[test]
fn entities_and_images_come_back_down() {
    let mut table = Table::battle("duel", AI);
    let mut after_a_battle = || {
        StartBattle::new(game("duel", AI), Origin::Skirmish).apply(table.app.world_mut());
        watch(&mut table, Quality::High);
        table.wait(100);
        assert_eq!(count::<RigidBody>(&mut table), 2, "only the hulls are left");
        assert!(shows_particles(&mut table), "the hulls still smoke");
        // With the clock stopped, the next battle opens with no smoke or wake.
        table.app.world_mut().resource_mut::<Time<Virtual>>().pause();
        StartBattle::new(game("duel", [Player::Human; 2]), Origin::Skirmish)
            .apply(table.app.world_mut());
        table.wait(60);
        assert!(!shows_particles(&mut table), "the last battle's smoke is still there");
        table.app.world_mut().resource_mut::<Time<Virtual>>().unpause();
        // A redrawn sprite can arrive in any frame, and Bevy frees the old image in the next.
        table.app.world_mut().run_system_cached(Assets::<Image>::track_assets).unwrap();
        (count::<Transform>(&mut table), table.app.world().resource::<Assets<Image>>().len())
    };
    assert_eq!(after_a_battle(), after_a_battle());
}

#[test]
fn sister_ships_are_drawn_together() {
    let mut table = Table::battle("armada", [Player::Human; 2]);
    table.wait(2);
    let world = table.app.world_mut();
    let mut sprites: Vec<_> = (world.query::<(&Sprite, &GlobalTransform)>().iter(world))
        .map(|(sprite, place)| (place.translation().z, sprite.image.id()))
        .collect();
    sprites.sort_by(|a, b| a.0.total_cmp(&b.0));
    let batches = sprites.chunk_by(|a, b| a.1 == b.1).count();
    assert!(3 * batches < sprites.len(), "{batches} batches of {} sprites", sprites.len());
}
