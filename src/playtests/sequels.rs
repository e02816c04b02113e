//! From the end of one battle to the next, and the record of wins.

use ironwake_content::{Library, Progress};
use ironwake_rules::Player::{self, Admiral, Captain, Ensign, Human};

use super::table::Table;
use crate::{app::Launch, platform::Content};

/// Blue wins as the first round ends, whatever anybody does.
const WALKOVER: &str = "round_limit = 1\nmap = { width = 41 }\n\
    blue = { ships = [{ name = 'A', class = 'vigilant', at = [-19, 9] }], goals = [{ kind = 'hold_out' }] }\n\
    orange.ships = [{ name = 'B', class = 'vigilant', at = [19, -9] }]";

/// At the battle list, which begins with two walkovers.
fn at_the_list() -> Table {
    let mut table = Table::new(Launch::Title);
    for (order, id) in ["Alpha", "Beta"].into_iter().enumerate() {
        let path = table.home.scenarios().join(format!("{}.toml", id.to_lowercase()));
        table.home.write(&path, format!("name = '{id}'\norder = {order}\n{WALKOVER}")).unwrap();
    }
    table.app.insert_resource(Content(Library::load(&table.home)));
    table.click("Battle");
    table
}

fn play_out(table: &mut Table) {
    table.until(|table| table.commander().is_some());
    table.click("Hold");
    table.until(|table| table.shows("Fight again"));
}

fn players(table: &Table) -> [Player; 2] {
    table.session().game().record().players
}

fn best(table: &Table, id: &str) -> Option<Player> {
    Progress::read(&table.home).unwrap().best(id)
}

#[test]
fn a_win_is_recorded_and_leads_to_a_rematch_the_other_side_and_the_next_battle() {
    let mut table = at_the_list();
    table.click("Captain");
    table.click("Start the battle");
    play_out(&mut table);
    table.expect("You have beaten the captain here for the first time");
    assert_eq!(best(&table, "alpha"), Some(Captain));

    table.click("Look at the map");
    assert!(!table.shows("Fight again"));
    table.click("Back to the result");

    let seed = table.session().game().record().seed;
    table.click("Fight again");
    play_out(&mut table);
    assert_ne!(table.session().game().record().seed, seed);
    assert!(!table.shows("for the first time"));

    table.click("Swap sides");
    assert_eq!(players(&table), [Captain, Human]);
    play_out(&mut table);
    table.expect("Defeat");

    table.click("Next battle: Beta");
    table.expect("Beat the captain");
    table.click("Start the battle");
    assert_eq!(table.session().game().record().setup.name, "Beta");
    play_out(&mut table);
    assert_eq!(best(&table, "beta"), None);
}

#[test]
fn a_win_by_auto_finish_is_not_the_players() {
    let mut table = at_the_list();
    for step in ["Start the battle", "Menu", "Auto-finish", "Auto-finish?"] {
        table.click(step);
    }
    table.until(|table| table.shows("Fight again"));
    table.expect("Victory");
    assert_eq!(best(&table, "alpha"), None);
}

#[test]
fn the_list_opens_at_the_first_battle_not_won() {
    let mut table = at_the_list();
    Progress::note_win(&table.home, "alpha", Admiral).unwrap();
    for step in ["Back", "Battle", "Start the battle"] {
        table.click(step);
    }
    assert_eq!(table.session().game().record().setup.name, "Beta");
}

#[test]
fn a_damaged_record_is_reported_and_set_aside_by_the_next_win() {
    let mut table = at_the_list();
    table.home.write(&table.home.progress(), "[beaten]\nduel = 7").unwrap();
    table.click("Back");
    table.click("Battle");
    table.expect("progress.toml:2");
    table.click("Start the battle");
    play_out(&mut table);
    table.expect("progress-unreadable.toml");
    let kept = table.home.root().join("progress-unreadable.toml");
    assert_eq!(table.home.read(&kept, 1).unwrap(), "[beaten]\nduel = 7");
    assert_eq!(best(&table, "alpha"), Some(Ensign));
}
