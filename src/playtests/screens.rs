//! The way through the menus, and what every screen owes the player.

use bevy::prelude::*;
use bevy_egui::egui::Key;
use ironwake_content::{Home, Library};
use ironwake_rules::Player;

use super::table::{Table, game};
use crate::{
    app::Launch,
    battle::session::{Origin, StartBattle},
    platform::Content,
    settings::Action,
    state::Screen,
};

#[test]
fn the_title_leads_to_a_battle_and_its_end_leads_back() {
    let mut table = Table::new(Launch::Title);
    for step in ["Battle", "The Narrows", "Start the battle", "Menu", "Auto-finish", "Auto-finish?"]
    {
        table.click(step);
    }
    assert_eq!(table.session().game().record().setup.name, "The Narrows");
    table.until(|table| table.shows("FIGHTING STRENGTH"));
    table.click("Export a report");
    assert_eq!(std::fs::read_dir(table.home.exports()).unwrap().count(), 1);
    table.click("Leave");
    assert_eq!(*table.app.world().resource::<State<Screen>>(), Screen::Title);
}

#[test]
fn a_class_that_changes_while_another_screen_shows_is_taken_up() {
    for (screen, news) in [("Shipyard", "Reloaded Watchful"), ("Skirmish builder", "Watchful")] {
        let mut table = Table::new(Launch::Title);
        table.click(screen);
        table.click("Back");
        // Not in the game's own folder, where its file watcher would reload it again.
        let home = Home::in_memory();
        let path = home.classes().join("vigilant.toml");
        home.write(&path, "base = 'vigilant'\nname = 'Watchful'").unwrap();
        table.app.insert_resource(Content(Library::load(&home)));
        table.wait(2);
        table.click(screen);
        table.expect(news);
    }
}

#[test]
fn a_rebound_key_is_written_down() {
    let mut table = Table::new(Launch::Title);
    table.click("Settings");
    table.click("F1");
    table.press(Key::R);
    assert_eq!(table.settings().keys.of(Action::Rules), Key::R);
    assert!(std::fs::read_to_string(table.home.settings()).unwrap().contains("rules = \"R\""));
}

#[test]
fn every_ships_card_fits_the_window_and_has_its_glyphs() {
    let mut table = Table::new(Launch::Title);
    for scenario in Library::builtin().scenarios() {
        StartBattle::new(game(&scenario.id, [Player::Human; 2]), Origin::Skirmish)
            .apply(table.app.world_mut());
        table.wait(5);
        table.click("Details");
        for _ in 0..4 {
            table.press(Key::N);
            table.expect(" points");
            table.expect("Explain");
        }
    }
    table.press(Key::F1);
    table.wait(2);
    for page in crate::screens::manual_titles() {
        table.click(page);
    }
    assert_eq!(table.missing_glyphs(), "");
}

#[test]
fn a_battle_won_by_its_objective_ends_by_naming_it() {
    let mut table = Table::battle("the-narrows", [Player::Ensign; 2]);
    for step in ["Menu", "Auto-finish", "Auto-finish?"] {
        table.click(step);
    }
    table.until(|table| table.shows("FIGHTING STRENGTH"));
    table.expect("the objective is won");
    let winner = table.turn().verdict.unwrap().winner.unwrap();
    table.expect(&format!(
        "The objective: {}",
        table.playback().view().setup().sides[winner].objective
    ));
}

#[test]
fn a_model_that_no_screen_knows_of_has_a_card_and_a_sheet() {
    let table = &mut Table::written(
        "name = 'Toys'
        classes.toy = { base = 'vigilant', toy = { planks = 3, thickness = 5 }, leaks = false }
        map = {}
        blue.ships = [{ name = 'Toy', class = 'toy', at = [0, 0] }]
        orange.ships = [{ name = 'Gun', class = 'vigilant', at = [9, 0] }]",
        [Player::Human, Player::Ensign],
    );
    table.until(|table| table.shows("Planks"));
    assert!(!table.shows("Mobility"));
    let mentions = |table: &Table| table.texts().iter().filter(|it| it.contains("Planks")).count();
    let on_the_card = mentions(table);
    table.click("Details");
    assert!(mentions(table) > on_the_card);
}
