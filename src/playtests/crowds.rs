//! A fleet action has more to show than there is room for.

use ironwake_rules::Player;

use super::table::Table;
use crate::{map::Lens, session::Playback, settings::Pace};

fn melee() -> Table {
    let mut table = Table::battle("armada", [Player::Ensign; 2]);
    table.settings().pace = Pace::Fast;
    table.until(|table| table.playback().log(table.turn().round).len() > 20);
    table.app.world_mut().resource_mut::<Playback>().paused = true;
    table.wait(30);
    table
}

fn is_named_on_the_map(table: &Table, name: &str) -> bool {
    let map = table.app.world().resource::<Lens>().clear;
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
    let short = lines(&table);
    table.click("↑");
    table.wait(10);
    let tall = lines(&table);
    assert!(!short.is_empty() && tall.len() > 3 * short.len(), "{short:?}, then {tall:?}");
    let last = table.playback().log(table.turn().round).last().unwrap();
    assert_eq!(tall.last(), Some(&format!("+ {}", last.headline)));
}
