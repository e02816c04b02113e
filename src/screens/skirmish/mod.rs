//! The skirmish builder. Its panels read a draft and push intents, and `carry_out` alone acts.

mod builder;
mod catalog;
mod deployment;
mod draft;
mod fleets;
mod layout;
mod name_field;
mod odds;
mod options;
#[cfg(test)]
mod tests;

use std::sync::Arc;

use bevy::prelude::*;
use bevy_egui::{EguiContexts, EguiPrimaryContextPass};
use builder::{Builder, Intent};
use ironwake_content::{BuilderDraft, Library};
use ironwake_host::Game;
use ironwake_rules::{Player, Setup};

use crate::{
    battle::{
        session::{Origin, Session, StartBattle},
        world::MapCamera,
    },
    platform::{Content, UserFolder, fresh_seed},
    state::Screen,
    ui::{notices::Notices, theme},
};

pub(crate) fn plugin(app: &mut App) {
    // `resource_changed` also uses up the changes that are made while another screen shows.
    app.add_systems(OnEnter(Screen::Skirmish), (open, follow_the_library).chain())
        .add_systems(OnExit(Screen::Skirmish), leave)
        .add_systems(
            EguiPrimaryContextPass,
            (
                follow_the_library.run_if(resource_changed::<Content>),
                show.pipe(carry_out),
                settle,
                set_the_scene,
                |mut builder: ResMut<Builder>| builder.play_odds(),
            )
                .chain()
                .run_if(in_state(Screen::Skirmish)),
        );
}

fn open(
    mut commands: Commands,
    mut notices: ResMut<Notices>,
    builder: Option<ResMut<Builder>>,
    content: Res<Content>,
    home: Res<UserFolder>,
) {
    if let Some(mut builder) = builder {
        builder.scene = None;
        return;
    }
    let kept = BuilderDraft::read(&home, &content).map_err(|problem| notices.warn(problem));
    commands.insert_resource(Builder::new(kept.ok().flatten(), &content, fresh_seed()));
}

fn leave(mut builder: ResMut<Builder>, mut notices: ResMut<Notices>, home: Res<UserFolder>) {
    builder.odds.rest();
    builder.keep(&home).unwrap_or_else(|problem| notices.warn(problem));
}

fn follow_the_library(mut builder: ResMut<Builder>, content: Res<Content>) {
    builder.follow(&content);
}

fn settle(
    mut contexts: EguiContexts,
    mut builder: ResMut<Builder>,
    mut notices: ResMut<Notices>,
    home: Res<UserFolder>,
) -> Result {
    builder.settle(contexts.ctx_mut()?, &home).unwrap_or_else(|problem| notices.warn(problem));
    Ok(())
}

/// The water and the planets are those of a battle with no ships, which never runs.
fn set_the_scene(
    mut commands: Commands,
    mut builder: ResMut<Builder>,
    next_screen: Res<NextState<Screen>>,
) {
    let setup = builder.draft().setup();
    if builder.scene.as_ref() != Some(&setup.map) && matches!(*next_screen, NextState::Unchanged) {
        let empty = Setup { units: Vec::new(), sides: default(), ..Setup::clone(setup) };
        builder.scene = Some(empty.map.clone());
        commands.queue(StartBattle::new(
            Game::new(empty.into(), 0, [Player::Human; 2]),
            Origin::Backdrop,
        ));
    }
}

fn show(
    mut contexts: EguiContexts,
    builder: Res<Builder>,
    mut camera: ResMut<MapCamera>,
) -> Vec<Intent> {
    contexts.ctx_mut().map_or_else(
        |_| Vec::new(),
        |ctx| layout::show(&mut theme::root(ctx), &builder, &mut camera),
    )
}

fn carry_out(
    In(intents): In<Vec<Intent>>,
    mut commands: Commands,
    mut builder: ResMut<Builder>,
    mut content: ResMut<Content>,
    mut notices: ResMut<Notices>,
    mut screen: ResMut<NextState<Screen>>,
    home: Res<UserFolder>,
) {
    for intent in intents {
        let setup = Arc::clone(builder.draft().setup());
        match intent {
            Intent::Edit(edit) => {
                builder.edit(edit).unwrap_or_else(|refusal| notices.warn(refusal))
            }
            Intent::InOrbit(in_orbit) => builder.in_orbit = in_orbit,
            Intent::Players(players) => builder.players = players,
            Intent::Save => match home.save_scenario(&setup) {
                Ok(path) => {
                    notices.inform(format!(
                        "Saved as {}. It is in the Battle menu too.",
                        path.display()
                    ));
                    (builder.saved, content.0) = (Some(setup), Library::load(&home));
                }
                Err(problem) => notices.warn(problem),
            },
            Intent::Fight => match builder.draft().flaw() {
                Some(flaw) => notices.warn(flaw),
                None => commands.queue(StartBattle::new(
                    Game::new(setup, fresh_seed(), builder.players),
                    Origin::Builder,
                )),
            },
            Intent::Back => {
                // With no session, the title screen starts a battle of its own at once.
                commands.remove_resource::<Session>();
                screen.set(Screen::Title);
            }
        }
    }
}
