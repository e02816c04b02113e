//! A house rule and a user's damage system, taken through every part of the game.

use bevy::prelude::*;
use bevy_egui::egui::{Event, Key};
use ironwake_content::{GAME_EXTENSION, Library};
use ironwake_host::Game;
use ironwake_rules::{Order, Phase, Round, Setup, SpecialOrder};
use ironwake_server::Server;

use super::{remote, sharing, table::Table};
use crate::state::Screen;

const FILES: [(&str, &str); 5] = [
    ("our-table.toml", include_str!("../../tests/fixtures/crossing/our-table.toml")),
    ("plating.toml", include_str!("../../tests/fixtures/crossing/plating.toml")),
    ("tortoise.toml", include_str!("../../tests/fixtures/crossing/tortoise.toml")),
    ("shell-game.toml", include_str!("../../tests/fixtures/crossing/shell-game.toml")),
    ("slow-boat.toml", include_str!("../../tests/fixtures/crossing/slow-boat.toml")),
];

impl Table {
    #[track_caller]
    fn click_through(&mut self, steps: &[&str]) {
        steps.iter().for_each(|step| self.click(step));
    }

    fn go_to(&mut self, screen: Screen) {
        self.app.world_mut().resource_mut::<NextState<Screen>>().set(screen);
        self.wait(3);
    }

    /// Where several texts are the same, the one nearest the top.
    fn click_highest(&mut self, words: &str) {
        let places = self.placed_texts().into_iter().filter(|(text, _)| text == words);
        self.click_at(places.map(|(_, it)| it.center()).min_by_key(|it| it.y as i32).unwrap());
    }

    fn auto_finish(&mut self) {
        self.click_through(&["Menu", "Auto-finish", "Auto-finish?"]);
        self.until(|it| it.shows("FIGHTING STRENGTH"));
    }

    fn pick_our_rules(&mut self) {
        self.click_highest("Standard");
        self.click("Our table");
    }
}

#[track_caller]
fn assert_has_both(setup: &Setup) {
    let tortoise = &setup.units[0].class.table;
    assert_eq!((tortoise.name(), tortoise.get("plating.shell")), ("plating", Some(220)));
    assert_eq!(setup.rules.gunnery.raking, 300);
}

#[track_caller]
fn assert_shows_both(table: &mut Table) {
    table.wait(10);
    table.expect("Paddles");
    table.expect("Our table");
    assert_has_both(table.playback().view().setup());
}

fn try_them_in_the_shipyard(table: &mut Table) {
    table.go_to(Screen::Shipyard);
    table.click_highest("Vigilant");
    table.click("Tortoise");
    table.expect("Breakage");
    table.click_highest("Rules");
    table.pick_our_rules();
    table.until(|it| it.shows("Tortoise lasts"));
}

fn put_them_in_a_scenario_and_print_it(table: &mut Table) {
    table.go_to(Screen::Scenarios);
    table.click_through(&["Shell Game", "Edit", "Battle"]);
    table.pick_our_rules();
    table.click_through(&["Save", "Print", "On A4 paper"]);
    table.until(|it| it.shows(".pdf"));
    assert_eq!(table.home.list(&table.home.exports(), "pdf").len(), 1);
    assert_has_both(&Library::load(&table.home).scenario("shell-game").unwrap().setup);
}

fn fight_save_and_replay(table: &mut Table) {
    table.click("Fight");
    assert_shows_both(table);
    table.until_asked_for(Phase::Move);
    table.click("Hold");
    table.until_asked_for(Phase::Fire);
    // 5 Hindrance on a d12.
    table.expect("−42% to hit");
    table.click("Brace");
    table.go_to(Screen::Title);
    table.click("Continue");
    assert_shows_both(table);
    table.auto_finish();
    table.click("Watch the replay");
    assert_shows_both(table);

    let replays = table.home.list(&table.home.replays(), GAME_EXTENSION);
    let game = Game::load(&table.home, &replays[0]).unwrap();
    let is_brace =
        |it: &Order| matches!(it, Order::Special { order: Some(SpecialOrder::Brace), .. });
    assert!(game.record().orders.iter().any(|it| is_brace(&it.order)));
    assert_eq!(game.verify(), Ok(()));
}

fn referee(table: &mut Table) {
    table.go_to(Screen::Referee);
    for line in ["scenario shell-game", "aesop 10 raking", "2"] {
        table.send(Event::Text(line.into()));
        table.wait(2);
        table.press(Key::Enter);
    }
    // Three times 10, less 4 of armor.
    table.expect("194");
    table.expect("Paddles 1");
}

fn sail_a_campaign(table: &mut Table) {
    table.go_to(Screen::Campaign);
    table.click("Slow Boat");
    table.pick_our_rules();
    table.click_through(&["Begin a new voyage", "Save and leave", "Back"]);
    table.expect("Slow Boat, battle 1 of 1");
    table.click_through(&["Continue", "To battle"]);
    assert_shows_both(table);
    table.auto_finish();
}

#[test]
fn a_house_rule_and_a_damage_system_go_everywhere() {
    let mut master = sharing::sit_down();
    FILES.into_iter().for_each(|(name, text)| sharing::drop_file(&mut master, name, text));
    try_them_in_the_shipyard(&mut master);
    put_them_in_a_scenario_and_print_it(&mut master);
    fight_save_and_replay(&mut master);
    referee(&mut master);
    sail_a_campaign(&mut master);

    // A friend who has none of the files gets a link, and invites a third who has none either.
    master.go_to(Screen::Scenarios);
    master.click("Shell Game");
    let mut friend = sharing::paste(&sharing::share(&mut master));
    friend.click("Invite");
    let folder = tempfile::tempdir().unwrap();
    let server = Server::start(remote::config(&folder)).unwrap();
    let mut tables = remote::seat_both(friend, &server);
    assert_shows_both(&mut tables[0]);
    remote::play_until(&mut tables, |it| it.turn().round == Round(2));
    assert_has_both(tables[1].playback().view().setup());
}
