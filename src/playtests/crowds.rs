//! A fleet action has more to show than there is room for.

use bevy::prelude::Command;
use bevy_egui::egui::Rect;
use ironwake_content::{Library, ScenarioEntry};
use ironwake_rules::{Damage, Hit, Player, ShipEvent, ShipId};

use super::table::{Table, game};
use crate::{
    battle::{
        session::{Cue, Origin, Playback, StartBattle},
        world::MapCamera,
    },
    settings::Pace,
};

fn melee() -> Table {
    let mut table = Table::battle("armada", [Player::Ensign; 2]);
    table.settings().pace = Pace::Fast;
    table.until(|table| table.playback().log(table.turn().round).len() > 20);
    table.app.world_mut().resource_mut::<Playback>().paused = true;
    table.wait(30);
    table
}

fn is_named_on_the_map(table: &Table, name: &str) -> bool {
    let map = table.app.world().resource::<MapCamera>().clear;
    let texts = table.placed_texts();
    texts.iter().any(|(text, rect)| text.starts_with(name) && map.contains(rect.center()))
}

#[test]
fn a_name_with_no_room_shows_when_the_ship_is_pointed_at() {
    let mut table = melee();
    table.resize(1920.0, 1080.0);
    table.wait(30);
    let view = table.playback().view().clone();
    let (named, unnamed): (Vec<_>, Vec<_>) = (view.ships().iter())
        .filter(|ship| ship.is_in_play())
        .partition(|ship| is_named_on_the_map(&table, view.name(ship.id)));
    assert!(!named.is_empty() && !unnamed.is_empty(), "{} of them are named", named.len());

    let ship = unnamed[0];
    table.point(table.hex(ship.position.hex));
    assert!(is_named_on_the_map(&table, view.name(ship.id)), "{:?}", table.texts());
}

#[test]
fn the_log_shows_its_last_line_and_those_scrolled_back_to() {
    let mut table = melee();
    let lines = |table: &Table| -> Vec<_> {
        table.texts().into_iter().filter(|text| text.starts_with("+ ")).collect()
    };
    table.click("Log ›");
    table.wait(10);
    let tall = lines(&table);
    assert!(tall.len() > 5, "{tall:?}");
    let last = table.playback().log(table.turn().round).last().unwrap();
    assert_eq!(tall.last(), Some(&format!("+ {}", last.headline)));
}

fn hit(table: &mut Table, ship: ShipId, damage: u64) {
    let (hit, faces, damage) = (Hit::HARMLESS, Default::default(), Damage(damage));
    table.app.world_mut().write_message(Cue { ship, event: ShipEvent::Hit { hit, faces, damage } });
}

#[test]
fn no_callout_covers_another_or_a_name() {
    let mut table = melee();
    let view = table.playback().view().clone();
    for ship in view.ships() {
        hit(&mut table, ship.id, 12_345);
        table.app.world_mut().write_message(Cue { ship: ship.id, event: ShipEvent::Sighted });
    }
    table.wait(2);
    let is_name = |text: &str| view.ships().iter().any(|ship| text.starts_with(view.name(ship.id)));
    let map = table.app.world().resource::<MapCamera>().clear;
    let (callouts, mut names): (Vec<_>, Vec<_>) = table
        .placed_texts()
        .into_iter()
        .partition(|(text, _)| text == "12345" || text == "Crippled");
    names.retain(|(text, rect)| is_name(text) && map.contains_rect(*rect));
    assert!(callouts.len() > 10 && !names.is_empty(), "{callouts:?} among {names:?}");
    for (index, (text, rect)) in callouts.iter().enumerate() {
        let under = callouts[..index].iter().chain(&names).find(|(_, it)| it.intersects(*rect));
        assert_eq!(under, None, "under “{text}”");
    }
}

#[test]
fn hits_in_quick_succession_are_called_out_as_one() {
    let mut table = Table::battle("duel", [Player::Human; 2]);
    for damage in [700, 130] {
        hit(&mut table, ShipId(0), damage);
        table.wait(2);
    }
    assert!(table.shows("830") && !table.shows("700"), "{:?}", table.texts());
}

#[test]
fn the_card_stays_on_a_ship_long_enough_to_be_read() {
    let mut table = melee();
    let view = table.playback().view().clone();
    let is_on_the_card = |table: &Table, ship| {
        let map = table.app.world().resource::<MapCamera>().clear;
        let texts = table.placed_texts();
        texts.iter().any(|(text, rect)| {
            text == view.name(ship) && rect.top() > map.bottom() && rect.left() < map.left()
        })
    };
    for ship in [ShipId(3), ShipId(30)] {
        hit(&mut table, ship, 5);
        table.wait(2);
        assert!(is_on_the_card(&table, ShipId(3)), "{:?}", table.texts());
    }
    table.wait(6);
    assert!(is_on_the_card(&table, ShipId(30)), "{:?}", table.texts());
}

/// Starts it, and gives the texts that are on its map.
fn open(table: &mut Table, scenario: &ScenarioEntry) -> Vec<(String, Rect)> {
    StartBattle::new(game(&scenario.id, [Player::Human; 2]), Origin::Skirmish)
        .apply(table.app.world_mut());
    table.wait(10);
    let mut texts = table.placed_texts();
    // The panels are painted after the map, beginning with the battle's name.
    texts.truncate(texts.iter().position(|(text, _)| *text == scenario.setup.name).unwrap());
    texts
}

#[test]
fn no_scenario_opens_with_a_name_under_a_panel_or_another_text() {
    let mut table = Table::battle("duel", [Player::Human; 2]);
    for scenario in Library::builtin().scenarios() {
        let texts = open(&mut table, scenario);
        let map = table.app.world().resource::<MapCamera>().clear;
        for (index, (text, rect)) in texts.iter().enumerate().filter(|(_, it)| it.0.len() > 3) {
            let under =
                texts[..index].iter().find(|(other, it)| other.len() > 3 && it.intersects(*rect));
            assert_eq!(under, None, "under “{text}” in {}", scenario.id);
            assert!(
                map.contains_rect(*rect) || !map.intersects(*rect),
                "“{text}” in {}",
                scenario.id
            );
        }
    }
}

#[test]
fn in_every_opening_a_name_stands_nearest_to_its_own_ship() {
    let mut table = Table::battle("duel", [Player::Human; 2]);
    let (mut names, mut strays) = (0, Vec::new());
    for scenario in Library::builtin().scenarios() {
        let texts = open(&mut table, scenario);
        let view = table.playback().view();
        let ships = || view.ships().iter().filter(|ship| ship.is_in_play());
        for (text, rect) in &texts {
            let Some(ship) = ships().find(|ship| text == view.name(ship.id)) else { continue };
            // With its side's mark.
            let tag = rect.with_min_x(rect.left() - 18.0).with_max_x(rect.right() + 7.0);
            let off = |hex| tag.distance_to_pos(table.hex(hex));
            names += 1;
            if ships().any(|other| off(other.position.hex) + 2.0 < off(ship.position.hex)) {
                strays.push(format!("{text} in {}", scenario.id));
            }
        }
    }
    assert!(names > 50 && strays.is_empty(), "of {names}: {strays:?}");
}
