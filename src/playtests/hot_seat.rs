//! Two players at one screen.

use bevy::prelude::Command;
use bevy_egui::egui::{Key, PointerButton, vec2};
use ironwake_ai::AiPlayer;
use ironwake_host::Game;
use ironwake_rules::{Layer, Phase, Player, Round, Side, Snapshot, Viewer};

use super::table::{LURKERS, SISTERS, TWO_LINES, Table, written};
use crate::{
    app::Launch,
    battle::session::{Curtain, Origin, StartBattle},
    settings::Pace,
};

pub(super) const FRIENDS: [Player; 2] = [Player::Human; 2];
/// Each twin has the screen for this long, so that their clocks agree.
const FRAMES_IN_PRIVATE: usize = 100;

/// Automatic orders are worked out in the background, so a key pressed any sooner could be ignored.
pub(super) fn until_it_waits_for_a_player(table: &mut Table) {
    table.until(|table| table.commander().is_some() || table.shows(" ready (R)"));
    table.wait(if table.commander().is_some() { 0 } else { 6 });
}

/// Leaves each ship that has nothing aimed as it is, so that the next Space ends the turn.
pub(super) fn pass_over_idle_ships(table: &mut Table) {
    while table.shows("Next ship") {
        table.press(Key::Space);
    }
}

/// Holds every ship where it is, and its fire, up to the next curtain.
pub(super) fn pass_until_a_curtain(table: &mut Table) -> Curtain {
    loop {
        until_it_waits_for_a_player(table);
        match table.session().curtain() {
            Some(curtain) => return curtain,
            None => table.press(Key::Space),
        }
    }
}

#[test]
fn a_round_has_at_most_two_hand_overs_and_none_shows_the_battle() {
    let mut table = Table::written(LURKERS, FRIENDS);
    let mut rounds = Vec::new();
    while table.turn().round < Round(4) {
        if let Curtain::HandOver(_) = pass_until_a_curtain(&mut table) {
            rounds.push(table.turn().round);
        }
        table.expect("HAND THE SCREEN TO");
        for unit in &table.playback().view().setup().units {
            assert!(!table.shows(&unit.name), "{}", unit.name);
        }
        table.press(Key::R);
    }
    assert!(rounds.len() > 2, "{rounds:?}");
    assert!(rounds.chunk_by(|a, b| a == b).all(|round| round.len() <= 2), "{rounds:?}");
}

#[test]
fn a_saved_battle_opens_on_the_hand_over() {
    let mut table = Table::written(TWO_LINES, FRIENDS);
    table.until(|table| table.commander().is_some());
    assert!(!table.shows("HAND THE SCREEN TO"));
    let side = &table.playback().view().setup().sides[table.commander().unwrap()];
    table.expect(&format!("{}: Move", side.name));
    table.press(Key::Space);
    let saved: Game = table.session().game().clone();
    Table::new(Launch::Battle(saved.into())).expect("HAND THE SCREEN TO");
}

/// Plays on until `is_enough`, doing nothing but what `side` does in private.
/// Gives every frame that was not theirs alone, and the truth at the end.
fn watch(
    game: &Game,
    with_curtains: bool,
    side: Side,
    in_private: &dyn Fn(&mut Table),
    is_enough: fn(&Table) -> bool,
) -> (Vec<Vec<String>>, Snapshot) {
    // The first frames, which are not filmed, go to a battle with no AI to make them differ.
    let mut table = Table::written(SISTERS, FRIENDS);
    let mut settings = table.settings();
    (settings.pace, settings.reduced_motion, settings.hand_over) =
        (Pace::Fast, false, with_curtains);
    StartBattle::new(game.clone(), Origin::Skirmish).apply(table.app.world_mut());
    table.film = Some(Vec::new());
    let frames = |table: &Table| table.film.as_ref().map_or(0, Vec::len);
    table.wait(1);
    loop {
        until_it_waits_for_a_player(&mut table);
        if is_enough(&table) {
            break;
        }
        if table.playback().view().viewer() == Viewer::Side(side) {
            let began = frames(&table);
            in_private(&mut table);
            pass_over_idle_ships(&mut table);
            table.wait((began + FRAMES_IN_PRIVATE).checked_sub(frames(&table)).unwrap());
        }
        table.press(if table.session().curtain().is_some() { Key::R } else { Key::Space });
    }
    table.wait(10);
    let film = table.film.take().unwrap().into_iter();
    let shared = film.filter(|frame| frame.viewer != Viewer::Side(side)).map(|frame| frame.drawn);
    (shared.collect(), table.session().game().battle().snapshot())
}

fn assert_twins_look_alike(
    game: &Game,
    side: Side,
    in_private: [&dyn Fn(&mut Table); 2],
    is_enough: fn(&Table) -> bool,
) {
    for with_curtains in [true, false] {
        let [(one, truth), (other, other_truth)] =
            in_private.map(|it| watch(game, with_curtains, side, it, is_enough));
        assert!(truth != other_truth, "the twins have the same secrets");
        assert_eq!(one.len(), other.len());
        for (number, (one, other)) in one.iter().zip(&other).enumerate() {
            let differing = one.iter().zip(other).find(|(one, other)| one != other);
            assert_eq!(differing, None, "frame {number}, with curtains: {with_curtains}");
            assert_eq!(one.len(), other.len(), "frame {number}");
        }
    }
}

/// Leaves a mark on all that the screen remembers.
fn fidget(table: &mut Table) {
    table.click("Log ›");
    table.click("+ ");
    table.click("More");
    let middle = table.window().center();
    table.point(middle);
    table.hold(middle, PointerButton::Secondary, true);
    table.wait(1);
    table.point(middle + vec2(-60.0, 30.0));
    table.hold(middle + vec2(-60.0, 30.0), PointerButton::Secondary, false);
    for key in [Key::N, Key::Minus, Key::Minus, Key::Minus, Key::C, Key::W, Key::H, Key::ArrowUp] {
        table.press(key);
    }
}

fn plot(table: &mut Table, hexes: i32) {
    table.wait(10);
    let view = table.playback().view().clone();
    let boat = view.fleet(Side::Orange).find(|it| it.position.layer == Layer::Submerged).unwrap();
    let to = boat.position.hex + boat.position.facing.ahead() * hexes;
    table.click_at(table.hex(to));
    table.click_at(table.hex(to + boat.position.facing.ahead()));
    assert!(table.playback().view().orders(boat.id).plot.is_some(), "{:?}", table.texts());
}

#[test]
fn the_big_button_plots_a_course_that_is_half_picked() {
    let mut table = Table::written(LURKERS, [Player::Ensign, Player::Human]);
    table.until_asked_for(Phase::Fire);
    table.wait(10);
    let boat = table.playback().view().fleet(Side::Orange).next().unwrap().clone();
    table.click_at(table.hex(boat.position.hex + boat.position.facing.ahead()));
    table.press(Key::Space);
    assert!(table.playback().view().orders(boat.id).plot.is_some(), "{:?}", table.texts());
    table.expect("Plot Moray's next move");
}

#[test]
fn nothing_that_the_submarines_player_does_in_private_is_drawn_afterward() {
    let restless = |table: &mut Table| {
        // A refusal leaves a notice.
        table.press(Key::Z);
        plot(table, 2);
        fidget(table);
        // A hint that came at any moment would change what the next Space does.
        table.press(Key::A);
        table.click("More");
        table.point(table.hex(table.playback().view().ships()[0].position.hex));
        table.press(Key::ArrowLeft);
    };
    let twins: [&dyn Fn(&mut Table); 2] = [&|table| plot(table, 1), &restless];
    let is_enough = |table: &Table| table.turn().round == Round(3);
    assert_twins_look_alike(&written(LURKERS, FRIENDS), Side::Orange, twins, is_enough);
}

#[test]
fn the_first_players_aim_is_not_drawn_for_the_second() {
    let mut game = written(SISTERS, FRIENDS);
    let can_fire = |game: &Game| {
        Side::BOTH.into_iter().all(|side| {
            let view = game.battle().view(side);
            let [ship, enemy] = [side, side.enemy()].map(|it| view.fleet(it).next().unwrap());
            view.attack(ship, 0, enemy).is_ok()
        })
    };
    while game.battle().turn().phase != Phase::Fire || !can_fire(&game) {
        let side = game.battle().turn().to_act.unwrap();
        let mut orders = AiPlayer::new(Player::Ensign, 1).decide(game.battle().view(side));
        game.submit(side, orders.pop().unwrap()).unwrap();
    }
    let aim = |table: &mut Table| {
        table.press(Key::A);
        fidget(table);
    };
    let is_enough = |table: &Table| table.commander() == Some(table.turn().initiative.enemy());
    let first = game.battle().turn().initiative;
    assert_twins_look_alike(&game, first, [&|_| {}, &aim], is_enough);
}

#[test]
fn the_replay_of_an_unfinished_battle_keeps_its_secrets() {
    let solo = [Player::Human, Player::Ensign];
    for (players, viewer) in [(FRIENDS, Viewer::Table), (solo, Viewer::Side(Side::Blue))] {
        let mut table = Table::new(Launch::Replay(written(LURKERS, players).into()));
        assert!(!table.shows("Show everything"));
        table.click("Command Orange");
        assert_eq!(table.playback().view().viewer(), viewer);
    }
}
