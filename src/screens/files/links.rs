//! Making links and following them, whatever is on screen.

use std::path::Path;

use bevy::prelude::*;
use bevy_egui::EguiContexts;
use ironwake_content::{Library, Problem, Received, read_link, write_link};
use ironwake_remote::SeatLink;

use crate::{
    battle::{
        lineup::{Lineup, Sequel},
        session::JoinBattle,
    },
    platform::{Content, UserFolder, machine},
    settings::Settings,
    state::{Dialog, Screen},
    ui::{
        notices::Notices,
        share::{self, ShipyardArrival},
    },
};

pub(super) fn make(
    mut contexts: EguiContexts,
    mut notices: ResMut<Notices>,
    settings: Res<Settings>,
) -> Result {
    let ctx = contexts.ctx_mut()?;
    let Some(contents) = share::take_request(ctx) else { return Ok(()) };
    let address = machine::own_address().unwrap_or_else(|| settings.web_address.clone());
    let about =
        "Whoever opens this link gets a copy. All of it is in the link, and nothing is uploaded.";
    match write_link(&address, &contents).map(|link| machine::give_link(ctx, link, about)) {
        Ok(true) if address.is_empty() => notices.inform(
            "Copied a code, to paste under Files and links. For a link, put the game's web \
             address in the settings.",
        ),
        Ok(true) => notices.inform("Copied the link."),
        Ok(false) => {}
        Err(problem) => notices.warn(problem),
    }
    Ok(())
}

/// Keeps what a link holds, and goes to where it can be used.
pub(super) fn follow(world: &mut World, link: &str) -> Result<(), Problem> {
    if SeatLink::is_meant(link) {
        // The page gives only what follows its own address.
        let page = machine::own_address().filter(|_| link.starts_with('#')).unwrap_or_default();
        let link = (page + link).parse().map_err(|it| Problem::new(Path::new("The link"), it));
        return link.map(|link| JoinBattle::Link(link).apply(world));
    }
    let (contents, home) = (read_link(link)?, world.resource::<UserFolder>().0.clone());
    let (mut arrival, mut scenario) = (ShipyardArrival::default(), None);
    let mut news = String::new();
    for shared in &contents {
        let received = shared.keep(&home, world.resource::<Content>())?;
        let library = Library::load(&home);
        news = format!("{} is among your files.", shared.name());
        match received {
            Received::Class(id) => arrival.class = Some(id),
            Received::Rules(id) => arrival.rules = library.rule_set(&id).map(|it| it.rules.clone()),
            Received::System(_) => news += " Give it to a class on the Damage tab.",
            Received::Scenario(id) => scenario = Some(id),
        }
        world.insert_resource(Content(library));
    }
    if let Some(rules) = &arrival.rules {
        news += &format!(" The rules are now {}, and Undo brings back your own.", rules.name);
    }
    world.resource_mut::<Notices>().inform(news);
    world.resource_mut::<NextState<Dialog>>().set(Dialog::None);
    if scenario.is_some() {
        Sequel::Brief(Lineup { scenario, ..default() }).apply(world);
    } else {
        world.insert_resource(arrival);
        world.resource_mut::<NextState<Screen>>().set(Screen::Shipyard);
    }
    Ok(())
}
