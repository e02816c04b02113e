//! A player against the AI.

use bevy_egui::egui::Key;
use ironwake_host::{Game, SavedGames, has_strike_to_order};
use ironwake_rules::{Hex, Order, Phase, Player, Pose, Round, Ship, ShipId, Side};

use super::table::{SISTERS, TWO_LINES, Table};
use crate::{app::Launch, settings::Pace};

const SOLO: [Player; 2] = [Player::Human, Player::Ensign];
const FLAGSHIP: ShipId = ShipId(0);

fn pose(table: &Table) -> Pose {
    table.playback().view().ship(FLAGSHIP).position.pose()
}

fn ahead(pose: Pose, hexes: i32) -> Hex {
    pose.hex + pose.facing.ahead() * hexes
}

fn has_ended(table: &Table) -> bool {
    table.turn().verdict.is_some()
}

/// Takes the hint for each move, and aims everything, by keyboard alone.
fn play_a_decision(table: &mut Table) {
    table.until(|table| table.commander().is_some() || has_ended(table));
    match table.turn().phase {
        Phase::Move => {
            table.press(Key::H);
            table.until(|table| table.shows("Do it"));
            table.press(Key::Y);
        }
        Phase::Fire => [Key::A, Key::Space].into_iter().for_each(|key| table.press(key)),
        Phase::Deploy => table.press(Key::Space),
        Phase::DamageControl => [Key::B, Key::Space].into_iter().for_each(|key| table.press(key)),
        _ => {}
    }
}

#[test]
fn a_click_picks_the_hex_and_a_second_the_facing() {
    let mut table = Table::written(SISTERS, SOLO);
    table.until_asked_for(Phase::Move);
    let start = pose(&table);
    let wanted = Pose { hex: ahead(start, 2), facing: start.facing.turned(1) };
    table.click_at(table.hex(wanted.hex));
    assert_eq!(pose(&table), start);
    table.click_at(table.hex(ahead(wanted, 1)));
    assert_eq!(pose(&table), wanted);
}

#[test]
fn a_hex_with_one_facing_takes_both_clicks_too() {
    let mut table = Table::written(SISTERS, SOLO);
    table.until_asked_for(Phase::Move);
    let start = pose(&table);
    let speed = table.playback().view().ship(FLAGSHIP).condition.speed;
    let farthest = ahead(start, speed.cast_signed());
    table.click_at(table.hex(farthest));
    assert_eq!(pose(&table), start);
    table.click_at(table.hex(farthest));
    assert_eq!(pose(&table).hex, farthest);
}

#[test]
fn the_big_button_fires_only_once_each_idle_ship_has_come_up() {
    let mut table = Table::battle("line-of-battle", SOLO);
    let idle = |table: &Table| {
        let view = table.playback().view();
        let is_idle = |ship: &&Ship| {
            has_strike_to_order(view, ship) && view.attacks(ship.id).next().is_none()
        };
        view.fleet(Side::Blue).filter(is_idle).count()
    };
    while table.turn().phase != Phase::Fire || idle(&table) < 2 {
        match table.turn().phase {
            Phase::Fire => table.press(Key::Space),
            _ => play_a_decision(&mut table),
        }
        table.until(|table| table.commander().is_some());
    }
    let turn = table.turn();
    for _ in 1..idle(&table) {
        table.click("Next ship");
        assert_eq!(table.turn(), turn);
    }
    table.click("Hold fire");
    assert_ne!(table.turn(), turn);
}

#[test]
fn a_refused_move_says_why() {
    let mut table = Table::written(SISTERS, SOLO);
    table.until_asked_for(Phase::Move);
    let start = pose(&table);
    table.click_at(table.hex(ahead(start, -1)));
    table.expect("each turn needs a hex ahead first");
    assert_eq!(pose(&table), start);
}

#[test]
fn undo_takes_back_a_move_and_the_reply() {
    let mut table = Table::written(TWO_LINES, SOLO);
    table.until_asked_for(Phase::Move);
    let before = table.playback().view().clone();
    table.click("Hold (");
    table.until_asked_for(Phase::Move);
    assert_ne!(*table.playback().view(), before);
    table.click("Undo");
    assert_eq!(*table.playback().view(), before);
}

#[test]
fn the_odds_shown_are_the_attacks_own_and_a_click_aims() {
    let mut table = Table::written(SISTERS, SOLO);
    while !table.shows("Aim Vigilant") {
        play_a_decision(&mut table);
        table.until(|table| table.commander().is_some());
    }
    let view = table.playback().view().clone();
    let enemy = view.fleet(Side::Orange).next().unwrap();
    let weapons = 0..view.class(FLAGSHIP).weapons.len();
    let attacks: Vec<_> =
        weapons.filter_map(|it| view.attack(view.ship(FLAGSHIP), it, enemy).ok()).collect();
    table.point(table.hex(enemy.position.hex));
    table.wait(2);
    table.expect(&format!("{}%", attacks[0].chance().percent()));
    table.expect(&format!("{} or less", attacks[0].odds(false).needs));
    table.click_at(table.hex(enemy.position.hex));
    assert_eq!(table.playback().view().attacks(FLAGSHIP).collect::<Vec<_>>(), attacks);
}

#[test]
fn whole_battles_can_be_played_by_keyboard() {
    for scenario in ["first-command", "first-orbit"] {
        let mut table = Table::battle(scenario, SOLO);
        while !has_ended(&table) {
            play_a_decision(&mut table);
        }
        table.until(|table| table.shows("Try again"));
        let orders = &table.session().game().record().orders;
        let steered = |order: &Order| matches!(order, Order::Move { .. } | Order::Burn { .. });
        assert!(orders.iter().any(|given| given.side == Side::Blue && steered(&given.order)));
        table.until(|table| {
            SavedGames(&table.home).stored_games().iter().any(|game| game.is_replay)
        });
        assert_eq!(table.missing_glyphs(), "");
    }
}

#[test]
fn continue_opens_the_battle_as_it_was_left() {
    let mut table = Table::written(TWO_LINES, SOLO);
    while table.turn().round < Round(3) {
        play_a_decision(&mut table);
    }
    table.until_asked_for(Phase::Move);
    let left = table.session().game().battle().snapshot();
    table.click("Menu");
    table.click("Save and leave");
    table.click("Continue");
    table.until_asked_for(Phase::Move);
    assert_eq!(table.session().game().battle().snapshot(), left);
}

#[test]
fn the_battle_goes_on_when_it_cannot_be_saved() {
    let mut table = Table::written(SISTERS, SOLO);
    std::fs::write(table.home.saves(), "a file where the folder should be").unwrap();
    while !table.shows("could not be saved") {
        assert!(!has_ended(&table), "no warning came");
        play_a_decision(&mut table);
    }
    let round = table.turn().round;
    while table.turn().round == round && !has_ended(&table) {
        play_a_decision(&mut table);
    }
}

#[test]
fn a_replay_steps_and_can_be_taken_over() {
    let mut table = Table::written(SISTERS, SOLO);
    table.click("Menu");
    table.click("Auto-finish");
    table.click("Auto-finish? Click again");
    table.until(|table| SavedGames(&table.home).stored_games().iter().any(|game| game.is_replay));
    let stored =
        SavedGames(&table.home).stored_games().into_iter().find(|game| game.is_replay).unwrap();
    let game = Game::load(&table.home, &stored.path).unwrap();
    let third_round = game.record().rounds[2].snapshot.clone();

    let mut table = Table::new(Launch::Replay(game.into()));
    table.click("Pause");
    while table.playback().cursor() > 0 {
        table.click("« Round");
    }
    while table.playback().view().ships() != third_round.ships() {
        assert!(!has_ended(&table), "it stepped past the third round");
        table.click("Round »");
    }
    let side = third_round.turn().to_act.unwrap();
    table.click(&format!("Command {side}"));
    assert_eq!(table.commander(), Some(side));
    assert_eq!(table.session().game().battle().snapshot(), third_round);
}

#[test]
fn a_fleet_is_delegated_in_one_click_and_can_be_taken_back() {
    let mut table = Table::written(TWO_LINES, SOLO);
    table.until_asked_for(Phase::Move);
    table.click("More");
    table.click("Delegate the rest");
    table.until_asked_for(Phase::Move);
    let view = table.playback().view();
    assert_eq!(view.fleet(Side::Blue).filter(|ship| ship.awaits_move()).count(), 1);

    table.settings().pace = Pace::Normal;
    table.click("More");
    table.click("Delegate");
    table.until(|table| table.shows("Take back all"));
    table.click("Take back all");
    table.settings().pace = Pace::Instant;
    table.until(|table| table.commander().is_some());
    assert_eq!(table.playback().standing().delegation.delegated(), []);
}

#[test]
fn a_broadside_that_is_partly_aimed_says_so() {
    let mut table = Table::written(SISTERS, SOLO);
    let guns = |table: &Table| {
        let view = table.playback().view();
        let weapons = 0..view.class(FLAGSHIP).weapons.len();
        weapons
            .filter(|&it| view.attack(view.ship(FLAGSHIP), it, view.ship(ShipId(1))).is_ok())
            .collect::<Vec<_>>()
    };
    while table.turn().phase != Phase::Fire || guns(&table).len() < 2 {
        match table.turn().phase {
            Phase::Fire => table.press(Key::Space),
            _ => play_a_decision(&mut table),
        }
        table.until(|table| table.commander().is_some());
    }
    let guns = guns(&table);
    (0..=guns[0]).for_each(|_| table.press(Key::W));
    [Key::T, Key::Enter].into_iter().for_each(|key| table.press(key));
    table.expect(&format!("1 of {} guns aimed", guns.len()));
    table.expect(&format!("Fire 1/{}", guns.len()));
    assert!(!table.shows("Aimed") && !table.shows("is aimed"), "{:?}", table.texts());
    table.press(Key::Enter);
    table.expect("Aimed");
}
