//! The shipyard: change a stat, and see at once what it does.
//!
//! Panels edit the [`Yard`] in place. Whatever touches a file or leaves the screen is an
//! [`intents::Intent`], and whatever takes dice to answer is worked out in the background.

mod act;
mod bar;
mod charts;
mod comparison;
mod dialogs;
mod draft;
mod duels;
mod editor;
mod even;
mod gallery;
mod house_rules;
mod intents;
mod layout;
mod level;
mod range;
mod rival;
mod seen_systems;
mod showcase;
#[cfg(test)]
mod tests;
mod widgets;
mod yard;

use act::IntentResult;
use bevy::prelude::*;
use bevy_egui::{EguiContexts, EguiPrimaryContextPass};
use ironwake_report::print::blank_sheet;
use yard::Yard;

use crate::{
    battle::{
        lineup::ToReferee,
        session::{Origin, StartBattle},
    },
    platform::{Content, UserFolder},
    settings::Settings,
    state::Screen,
    ui::{notices::Notices, print::Printing, share::ShipyardArrival, theme},
};

pub(crate) fn plugin(app: &mut App) {
    // `resource_changed` also uses up the changes that are made while another screen shows.
    let enter = (open_yard.run_if(not(resource_exists::<Yard>)), follow_files).chain();
    app.add_systems(OnEnter(Screen::Shipyard), enter)
        .add_systems(OnExit(Screen::Shipyard), leave)
        .add_systems(
            EguiPrimaryContextPass,
            (
                follow_files.run_if(resource_changed::<Content>),
                take_arrival.run_if(resource_exists::<ShipyardArrival>),
                show,
                settle,
            )
                .chain()
                .run_if(in_state(Screen::Shipyard)),
        );
}

fn open_yard(
    mut commands: Commands,
    mut notices: ResMut<Notices>,
    content: Res<Content>,
    home: Res<UserFolder>,
) {
    let (yard, problems) = Yard::restore(&home, &content);
    problems.into_iter().for_each(|problem| notices.warn(problem));
    commands.insert_resource(yard);
}

fn follow_files(mut yard: ResMut<Yard>, mut notices: ResMut<Notices>, content: Res<Content>) {
    yard.follow(&content).into_iter().for_each(|news| notices.inform(news));
}

fn take_arrival(
    mut commands: Commands,
    mut yard: ResMut<Yard>,
    arrival: Res<ShipyardArrival>,
    content: Res<Content>,
) {
    if let Some(entry) = arrival.class.as_deref().and_then(|id| content.class(id)) {
        yard.open(entry, &content);
    }
    if let Some(rules) = &arrival.rules {
        yard.draft.set_rules(rules);
    }
    commands.remove_resource::<ShipyardArrival>();
}

fn show(
    mut contexts: EguiContexts,
    mut commands: Commands,
    mut yard: ResMut<Yard>,
    mut content: ResMut<Content>,
    mut notices: ResMut<Notices>,
    mut printing: ResMut<Printing>,
    mut screen: ResMut<NextState<Screen>>,
    home: Res<UserFolder>,
    settings: Res<Settings>,
) -> Result {
    yard.showcase.still = settings.reduced_motion;
    let Some(intent) = layout::show(&mut theme::root(contexts.ctx_mut()?), &mut yard, &content)
    else {
        return Ok(());
    };
    match intent.carry_out(&mut yard, &mut content.0, &home) {
        Ok(IntentResult::Done) => {}
        Ok(IntentResult::Told(news)) => notices.inform(news),
        Ok(IntentResult::Battle(game)) => commands.queue(StartBattle::new(*game, Origin::Shipyard)),
        Ok(IntentResult::Print(paper)) => {
            let design = yard.draft.design();
            printing.start(move || blank_sheet(&design.class, &design.rules, paper));
        }
        Ok(IntentResult::Referee(path)) => {
            commands.insert_resource(ToReferee(path));
            screen.set(Screen::Referee);
        }
        Ok(IntentResult::Left) => screen.set(Screen::Title),
        Err(refusal) => notices.warn(refusal),
    }
    Ok(())
}

fn settle(
    mut contexts: EguiContexts,
    mut yard: ResMut<Yard>,
    mut notices: ResMut<Notices>,
    home: Res<UserFolder>,
) -> Result {
    yard.settle(contexts.ctx_mut()?, &home).unwrap_or_else(|problem| notices.warn(problem));
    Ok(())
}

fn leave(mut yard: ResMut<Yard>, mut notices: ResMut<Notices>, home: Res<UserFolder>) {
    yard.rest();
    yard.keep(&home).unwrap_or_else(|problem| notices.warn(problem));
}
