//! Two players at one screen.

use bevy_egui::egui::Key;
use ironwake_host::Game;
use ironwake_rules::{Layer, Player, Round, Side};

use super::table::{Table, game};
use crate::{app::Launch, battle::session::Curtain};

const FRIENDS: [Player; 2] = [Player::Human; 2];

fn hand_over(table: &Table) -> Option<Side> {
    match table.session().curtain() {
        Some(Curtain::HandOver(side)) => Some(side),
        _ => None,
    }
}

/// The staff works on another thread, so a key pressed any sooner could mean something else.
fn until_it_waits_for_a_player(table: &mut Table) {
    table.until(|table| table.commander().is_some() || table.session().curtain().is_some());
}

/// Holds every ship where it is, up to the next hand-over.
fn pass_until_a_hand_over(table: &mut Table) {
    while hand_over(table).is_none() {
        until_it_waits_for_a_player(table);
        if hand_over(table).is_none() {
            table.press(Key::Space);
        }
    }
    table.wait(2);
}

#[test]
fn the_hand_over_shows_nothing_of_the_battle() {
    let mut table = Table::battle("wolf-pack", FRIENDS);
    pass_until_a_hand_over(&mut table);
    table.expect("HAND THE SCREEN TO");
    for unit in &table.playback().view().setup().units {
        assert!(!table.shows(&unit.name), "{}", unit.name);
    }
}

#[test]
fn a_round_has_at_most_two_hand_overs() {
    let mut table = Table::battle("wolf-pack", FRIENDS);
    let mut rounds = Vec::new();
    while table.turn().round < Round(4) {
        pass_until_a_hand_over(&mut table);
        rounds.push(table.turn().round);
        table.click("I am ready");
    }
    assert!(rounds.chunk_by(|a, b| a == b).all(|round| round.len() <= 2), "{rounds:?}");
}

#[test]
fn a_submarines_plotted_move_changes_nothing_on_the_shared_screen() {
    let after_plotting = |hexes: i32| {
        let mut table = Table::battle("wolf-pack", FRIENDS);
        pass_until_a_hand_over(&mut table);
        while hand_over(&table) != Some(Side::Orange) {
            table.click("I am ready");
            pass_until_a_hand_over(&mut table);
        }
        table.click("I am ready");
        until_it_waits_for_a_player(&mut table);
        let view = table.playback().view().clone();
        let submarine =
            view.fleet(Side::Orange).find(|it| it.position.layer == Layer::Submerged).unwrap();
        let to = submarine.position.hex + submarine.position.facing.ahead() * hexes;
        table.click_at(table.hex(to));
        if table.shows("Which way will") {
            table.click_at(table.hex(to + submarine.position.facing.ahead()));
        }
        while table.turn().round == Round(1) || table.commander().is_none() {
            table.press(Key::Space);
            until_it_waits_for_a_player(&mut table);
        }
        assert_eq!(
            table.session().game().battle().snapshot().ships()[submarine.id.index()].position.hex,
            to
        );
        table.point(table.window().left_top());
        table.wait(40);
        table.placed_texts()
    };
    assert_eq!(after_plotting(1), after_plotting(2));
}

#[test]
fn a_saved_battle_opens_on_the_hand_over() {
    let mut table = Table::battle("line-of-battle", FRIENDS);
    table.until(|table| table.commander().is_some());
    table.press(Key::Space);
    let saved: Game = table.session().game().clone();
    Table::new(Launch::Battle(saved.into())).expect("HAND THE SCREEN TO");
    assert!(
        !Table::new(Launch::Battle(game("line-of-battle", FRIENDS).into()))
            .shows("HAND THE SCREEN TO")
    );
}
