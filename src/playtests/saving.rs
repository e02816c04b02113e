//! Work is kept without being asked for, and with no clean exit.

use bevy::prelude::{Command, NextState};
use bevy_egui::egui::{Event, Key};
use ironwake_campaign::SavedVoyage;
use ironwake_content::UnsentText;
use ironwake_host::{Game, Record, SavedGames};
use ironwake_rules::{Phase, Player};

use super::table::{SISTERS, TWO_LINES, Table, written};
use crate::{
    app::Launch,
    battle::session::{Origin, StartBattle},
    state::Screen,
};

const SOLO: [Player; 2] = [Player::Human, Player::Ensign];

/// The newest first.
fn saves(table: &Table) -> Vec<Record> {
    let saves = SavedGames(&table.home).unfinished();
    saves.map(|it| Game::load(&table.home, &it.path).unwrap().record().clone()).collect()
}

/// Presses a key, waits for the reply, and gives the record then.
fn play(table: &mut Table, key: Key) -> Record {
    table.until_asked_for(Phase::Move);
    let before = table.session().game().record().clone();
    table.press(key);
    table.until_asked_for(Phase::Move);
    assert!(*table.session().game().record() != before);
    table.session().game().record().clone()
}

fn leave(table: &mut Table) {
    table.click("Menu");
    table.click("Save and leave");
}

#[test]
fn every_order_and_every_undo_is_saved_though_no_die_is_rolled() {
    let mut table = Table::written(TWO_LINES, SOLO);
    for key in [Key::Space, Key::Space, Key::Z] {
        let record = play(&mut table, key);
        table.until(|table| saves(table) == [record.clone()]);
    }
}

#[test]
fn a_shipyard_duel_leaves_a_saved_battle_alone_and_continue_takes_the_newest() {
    let mut table = Table::written(TWO_LINES, SOLO);
    let battle = play(&mut table, Key::Space);
    leave(&mut table);
    StartBattle::new(written(SISTERS, SOLO), Origin::Shipyard).apply(table.app.world_mut());
    table.wait(2);
    let duel = play(&mut table, Key::Space);
    leave(&mut table);
    assert!(saves(&table) == [duel.clone(), battle]);

    table.app.world_mut().resource_mut::<NextState<Screen>>().set(Screen::Load);
    table.wait(3);
    table.click("Two Lines");
    let battle = play(&mut table, Key::Space);
    leave(&mut table);
    assert!(saves(&table) == [battle, duel]);
    table.expect("Two Lines, round 1");
}

#[test]
fn a_deleted_save_comes_back_on_undo() {
    let mut table = Table::written(SISTERS, SOLO);
    let record = play(&mut table, Key::Space);
    leave(&mut table);
    table.click("Saves and replays");
    table.click("Delete");
    assert!(saves(&table).is_empty());
    table.click("Undo");
    assert!(saves(&table) == [record]);
}

#[test]
fn a_campaigns_battle_is_saved_in_its_voyage_after_every_order() {
    let mut table = Table::new(Launch::Title);
    for step in ["Campaign", "Begin a new voyage", "To battle"] {
        table.click(step);
    }
    for key in [Key::Space, Key::Z] {
        let record = play(&mut table, key);
        table.until(|table| {
            let stored = SavedVoyage::all_in(&table.home).pop();
            let saved = stored.and_then(|it| SavedVoyage::load(&table.home, &it.path).ok());
            saved.and_then(|it| it.battle).is_some_and(|it| *it.record() == record)
        });
    }
    assert!(saves(&table).is_empty());
}

#[test]
fn lessons_goes_on_with_one_that_was_begun() {
    let mut table = Table::new(Launch::Title);
    table.click("Lessons");
    let record = play(&mut table, Key::Space);
    leave(&mut table);
    table.click("Go on with Moving and Arcs");
    assert!(*table.session().game().record() == record);
}

#[test]
fn text_that_was_never_entered_is_there_after_a_kill() {
    let screens: [&[&str]; 2] = [&["Referee"], &["Shipyard", "Save"]];
    for way_there in screens {
        let mut table = Table::new(Launch::Title);
        way_there.iter().for_each(|name| table.click(name));
        table.send(Event::Text("half a thou".into()));
        let is_kept = |table: &Table| {
            UnsentText::read(&table.home).unwrap().0.values().any(|it| it.contains("half a thou"))
        };
        table.until(is_kept);

        let mut table = table.restarted();
        way_there.iter().for_each(|name| table.click(name));
        table.expect("half a thou");
        table.press(Key::Escape);
        table.until(|table| !is_kept(table));
    }
}
