//! The skirmish builder, which edits scenarios. Its panels read a draft and push intents, and
//! `carry_out` alone acts.

mod bar;
mod builder;
mod chart;
mod controls;
mod dialogs;
mod draft;
mod edit;
mod fields;
mod fleets;
mod layout;
mod odds;
mod pages;
mod review;
mod scene;
mod shown;
mod strip;
#[cfg(test)]
mod tests;

use std::sync::Arc;

use bevy::prelude::*;
use bevy_egui::{EguiContexts, EguiPrimaryContextPass};
use builder::{Builder, FileAction, Intent};
use controls::Controls;
use edit::Edit;
use ironwake_content::{BuilderDraft, Library};
use ironwake_host::Game;
use ironwake_report::print;

use crate::{
    battle::{
        lineup::ToEdit,
        session::{Origin, Session, StartBattle},
        world::MapCamera,
    },
    platform::{Content, UserFolder, fresh_seed},
    state::Screen,
    ui::{notices::Notices, print::Printing, theme},
};

pub(crate) fn plugin(app: &mut App) {
    // `resource_changed` also uses up the changes that are made while another screen shows.
    app.init_resource::<Controls>()
        .add_systems(OnEnter(Screen::Skirmish), (open, follow_the_library).chain())
        .add_systems(OnExit(Screen::Skirmish), leave)
        .add_systems(
            EguiPrimaryContextPass,
            (
                follow_the_library.run_if(resource_changed::<Content>),
                what_was_asked_for.pipe(carry_out).run_if(resource_exists::<ToEdit>),
                scene::hold_the_camera,
                show.pipe(carry_out),
                settle,
                scene::set,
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
        builder.scene = default();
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

fn what_was_asked_for(
    mut commands: Commands,
    asked: Res<ToEdit>,
    content: Res<Content>,
) -> Vec<Intent> {
    commands.remove_resource::<ToEdit>();
    let Some(entry) = content.scenario(&asked.id) else { return Vec::new() };
    let rules = (asked.rules != entry.setup.rules).then(|| Edit::Rules(Arc::clone(&asked.rules)));
    [Intent::File(FileAction::Open(entry.into()))]
        .into_iter()
        .chain(rules.map(Intent::Edit))
        .collect()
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

fn show(
    mut contexts: EguiContexts,
    builder: Res<Builder>,
    mut controls: ResMut<Controls>,
    mut camera: ResMut<MapCamera>,
) -> Vec<Intent> {
    contexts.ctx_mut().map_or_else(
        |_| Vec::new(),
        |ctx| layout::show(&mut theme::root(ctx), &builder, &mut controls, &mut camera),
    )
}

fn carry_out(
    In(intents): In<Vec<Intent>>,
    mut commands: Commands,
    mut builder: ResMut<Builder>,
    mut controls: ResMut<Controls>,
    mut printing: ResMut<Printing>,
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
            Intent::InOrbit(in_orbit) => (builder.in_orbit, builder.scene) = (in_orbit, default()),
            Intent::Players(players) => builder.players = players,
            Intent::File(action) => {
                let is_a_save = matches!(action, FileAction::Save | FileAction::SaveAs(_));
                match builder.file(action, &mut controls, &home) {
                    Ok(news) => news.into_iter().for_each(|news| notices.inform(news)),
                    Err(problem) => notices.warn(problem),
                }
                if is_a_save {
                    content.0 = Library::load(&home);
                }
            }
            Intent::Print(paper) => printing.start(move || print::force(&setup, paper)),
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
