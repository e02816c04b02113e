//! The referee: the damage of a fight on a real table, with no map.
//!
//! All is done through one line of text. A button only types in it, or enters a line of its own.
//! The fight's logic is `ironwake_sim::referee`.

mod cards;
mod console;
mod desk;
mod exports;
mod keys;
mod layout;
mod news;
mod pages;
mod request;
#[cfg(test)]
mod tests;

use bevy::prelude::*;
use bevy_egui::{EguiContexts, EguiPrimaryContextPass};
use desk::Desk;
use news::DeskEvent;

use crate::{
    battle::lineup::ToReferee,
    platform::{Content, UserFolder},
    state::Screen,
    ui::{notices::Notices, print::Printing, theme},
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Screen::Referee), open_desk)
        .add_systems(EguiPrimaryContextPass, show.run_if(in_state(Screen::Referee)))
        .add_systems(Update, pass_on_news.run_if(resource_exists::<Desk>));
}

fn open_desk(
    mut commands: Commands,
    desk: Option<ResMut<Desk>>,
    to_referee: Option<Res<ToReferee>>,
    content: Res<Content>,
    home: Res<UserFolder>,
) {
    let path = to_referee.map(|it| it.0.clone());
    commands.remove_resource::<ToReferee>();
    match desk {
        Some(mut desk) => desk.take_up_file(path, &content),
        None => commands.insert_resource(Desk::restore(&home, path, &content)),
    }
}

fn show(mut contexts: EguiContexts, mut desk: ResMut<Desk>, content: Res<Content>) -> Result {
    layout::show(&mut theme::root(contexts.ctx_mut()?), &mut desk, &content);
    Ok(())
}

fn pass_on_news(
    mut desk: ResMut<Desk>,
    mut notices: ResMut<Notices>,
    mut printing: ResMut<Printing>,
    mut screen: ResMut<NextState<Screen>>,
) {
    for news in desk.take_news() {
        match news {
            DeskEvent::Told(words) => notices.inform(words),
            DeskEvent::Failed(words) => notices.warn(words),
            DeskEvent::ToPrint(paper) => {
                let referee = desk.referee.clone();
                printing.start(move || exports::sheets(&referee, paper));
            }
            DeskEvent::Left => screen.set(Screen::Title),
        }
    }
}
