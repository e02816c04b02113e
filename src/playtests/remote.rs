//! Two whole games, and a server between them.

use bevy::prelude::*;
use bevy_egui::egui::{Event, Key};
use ironwake_content::Home;
use ironwake_host::SavedGames;
use ironwake_remote::{ServerAddress, Ticket};
use ironwake_rules::{Phase, Round};
use ironwake_server::{Config, Server};

use super::table::Table;
use crate::{
    app::Launch,
    battle::{
        lineup::{Lineup, Sequel},
        session::Session,
    },
    platform::Incoming,
    state::Screen,
};

pub(super) fn config(folder: &tempfile::TempDir) -> Config {
    let mut config = Config { seed: Some(7), ..Config::new(&Home::at(folder.path())) };
    config.listen.set_port(0);
    config
}

fn press_invite(scenario: &str) -> Table {
    let mut table = Table::new(Launch::Title);
    let lineup = Lineup { scenario: Some(scenario.into()), ..default() };
    Sequel::Brief(lineup).apply(table.app.world_mut());
    table.wait(3);
    table.click("Invite");
    table
}

fn title(table: &mut Table) -> String {
    let world = table.app.world_mut();
    world.query::<&Window>().single(world).unwrap().title.clone()
}

fn is_seated(table: &Table) -> bool {
    table.app.world().get_resource().is_some_and(|it: &Session| it.remote().is_some())
}

fn sit_down(server: &Server) -> [Table; 2] {
    seat_both(press_invite("duel"), server)
}

/// Blue, who has pressed Invite, types the server's address, and Orange follows the link.
pub(super) fn seat_both(mut blue: Table, server: &Server) -> [Table; 2] {
    let address = ServerAddress::from(server.address());
    blue.expect("ironwake serve");
    blue.expect("Host on this computer");
    blue.click("The server's address");
    blue.send(Event::Text(server.address().to_string()));
    blue.wait(2);
    blue.click("Use this server");
    blue.until(|it| it.shows("Copy your friend's link"));
    assert_eq!(blue.settings().server_address, address.to_string());
    blue.click("Go to the battle");
    blue.until(|it| it.shows(": away"));

    let link = blue.session().remote().unwrap().ticket.friend.clone().unwrap();
    let mut orange = Table::new(Launch::Title);
    orange.app.world_mut().write_message(Incoming::Link(link.to_string()));
    orange.until(is_seated);
    blue.until(|it| it.shows(": here"));
    [blue, orange]
}

/// Each moves as the hint says and fires all that it can, until one is asked for orders so.
pub(super) fn play_until(tables: &mut [Table; 2], is_so: impl Fn(&Table) -> bool) {
    for step in 0..100_000 {
        let table = &mut tables[step % 2];
        table.wait(1);
        if table.commander().is_none() {
            continue;
        }
        table.wait(3);
        if is_so(table) {
            return;
        }
        if table.turn().phase == Phase::Move {
            table.press(Key::H);
            table.until(|it| it.shows("Do it"));
            table.press(Key::Y);
        } else {
            table.press(Key::A);
            table.press(Key::Space);
        }
    }
    panic!("stuck at {:?}", tables.each_ref().map(Table::texts));
}

fn concede(table: &mut Table) {
    table.click("Menu");
    assert!(!table.shows("Auto-finish"));
    table.click("Concede");
    table.click("Concede? Click again");
}

#[test]
fn a_friend_is_invited_played_and_given_a_rematch() {
    let folder = tempfile::tempdir().unwrap();
    let server = Server::start(config(&folder)).unwrap();
    let mut tables = sit_down(&server);
    play_until(&mut tables, |it| it.turn().round == Round(2));
    tables.iter_mut().for_each(|table| table.until(|it| it.turn().round == Round(2)));
    let mover = tables[0].turn().to_act.unwrap();
    assert!(title(&mut tables[mover as usize]).starts_with("Your turn"));
    assert!(title(&mut tables[mover.enemy() as usize]).starts_with("Waiting for"));

    // Orange leaves, and comes back by the list.
    let orange = &mut tables[1];
    orange.app.world_mut().resource_mut::<NextState<Screen>>().set(Screen::Load);
    orange.until(|it| !is_seated(it));
    assert_eq!(title(orange), "Ironwake");
    tables[0].until(|it| it.shows(": away"));
    tables[1].click("Round 2, when last open");
    tables[1].until(is_seated);
    assert_eq!(tables[1].turn(), tables[0].turn());

    tables[mover as usize].until(|it| it.commander().is_some());
    concede(&mut tables[mover as usize]);
    for table in &mut tables {
        table.until(|it| it.shows("Watch the replay"));
        assert_eq!(table.session().open_game().unwrap().verify(), Ok(()));
        assert_eq!(SavedGames(&table.home).stored_games().len(), 1);
        let seat = &Ticket::files(&table.home)[0].0;
        assert_eq!(Ticket::load(&table.home, seat).unwrap().bout, None);
    }
    for (table, button) in tables.iter_mut().zip(["Rematch", "Join the rematch"]) {
        table.until(|it| it.shows(button));
        table.click(button);
        table.until(|it| it.turn().verdict.is_none());
        assert_eq!(Ticket::files(&table.home).len(), 1);
    }
    assert_eq!(tables.each_ref().map(Table::missing_glyphs), ["", ""]);
}

#[test]
fn the_side_that_is_asked_second_can_fire_first_and_a_lost_server_is_rejoined() {
    let folder = tempfile::tempdir().unwrap();
    let server = Server::start(config(&folder)).unwrap();
    let (mut tables, listen) = (sit_down(&server), server.address());
    play_until(&mut tables, |it| it.shows("yet to fire"));
    tables.iter_mut().for_each(|table| table.until_asked_for(Phase::Fire));
    let (round, second) = (tables[0].turn().round, tables[0].turn().initiative.enemy());
    let early = &mut tables[second as usize];
    early.press(Key::A);
    early.press(Key::Space);
    early.until(|it| it.shows("Waiting for"));

    drop(server);
    let late = &mut tables[second.enemy() as usize];
    late.until(|it| it.shows("Reconnecting"));
    assert_eq!(late.commander(), None);
    let _server = Server::start(Config { listen, ..config(&folder) }).unwrap();
    late.until_asked_for(Phase::Fire);
    late.press(Key::Space);
    for table in &mut tables {
        table.until(|it| (it.turn().round, it.turn().phase) != (round, Phase::Fire));
    }
}

#[test]
fn a_link_that_leads_nowhere_says_so() {
    let folder = tempfile::tempdir().unwrap();
    let server = Server::start(config(&folder)).unwrap();
    let link = format!("{}#seat-{}", ServerAddress::from(server.address()), "0".repeat(32));
    let mut table = Table::new(Launch::Remote(link.parse().unwrap()));
    table.until(|it| it.shows("no battle for this link"));
    table.click("Close");
    assert!(!table.shows("Not joined") && Ticket::files(&table.home).is_empty());
}
