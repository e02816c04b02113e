//! A press does what the screen offered when it was made, and does it once.

use bevy::{
    input::{
        ButtonState,
        keyboard::{self, KeyboardInput},
    },
    prelude::{Entity, KeyCode, State, Window, With},
};
use bevy_egui::egui::{Key, PointerButton, vec2};
use ironwake_rules::{Phase, Player, Side};

use super::{
    hot_seat::{FRIENDS, pass_over_idle_ships, pass_until_a_curtain, until_it_waits_for_a_player},
    table::{LURKERS, SISTERS, TWO_LINES, Table},
};
use crate::{
    battle::{
        session::{Curtain, Playback},
        world::MapCamera,
    },
    settings::Action,
    state::Dialog,
};

fn orders_by_blue(table: &Table) -> usize {
    table.session().game().record().orders.iter().filter(|it| it.side == Side::Blue).count()
}

fn hold_down(table: &mut Table, key: Key, each_frame: impl Fn(&Table)) {
    for _ in 0..60 {
        table.key(key, true);
        table.wait(1);
        each_frame(table);
    }
    table.key(key, false);
    table.wait(1);
}

#[test]
fn a_held_key_is_one_press() {
    for key in [Key::Space, Key::P] {
        let mut table = Table::written(LURKERS, FRIENDS);
        table.settings().keys.bind(Action::Proceed, key);
        table.until_asked_for(Phase::Move);
        hold_down(&mut table, key, |_| {});
        assert_eq!(orders_by_blue(&table), 1);
    }
}

#[test]
fn a_held_escape_opens_the_menu_and_leaves_it_open() {
    let mut table = Table::written(SISTERS, FRIENDS);
    table.key(Key::Escape, true);
    table.wait(2);
    hold_down(&mut table, Key::Escape, |table| {
        assert_eq!(**table.app.world().resource::<State<Dialog>>(), Dialog::Menu);
    });
}

#[test]
fn a_press_meant_to_skip_gives_no_order() {
    let mut table = Table::written(TWO_LINES, [Player::Human, Player::Ensign]);
    table.until_asked_for(Phase::Move);
    let pause =
        |table: &mut Table, on| table.app.world_mut().resource_mut::<Playback>().paused = on;
    pause(&mut table, true);
    table.press(Key::Space);
    let button = table.find("Undo").center() + vec2(0.0, 55.0);
    table.point(button);
    assert_eq!(table.commander(), None);
    table.hold(button, PointerButton::Primary, true);
    table.wait(3);
    pause(&mut table, false);
    while table.commander().is_none() {
        table.wait(1);
    }
    // This frame is still being drawn, so the one on screen says Skip.
    table.press(Key::Space);
    table.wait(5);
    table.hold(button, PointerButton::Primary, false);
    table.wait(5);
    assert_eq!(orders_by_blue(&table), 1);
    table.click_at(button);
    assert_eq!(orders_by_blue(&table), 2);
}

#[test]
fn neither_a_key_that_ends_a_turn_nor_a_double_click_lifts_a_curtain() {
    let mut table = Table::written(LURKERS, FRIENDS);
    for expected in [Curtain::HandOver(Side::Orange), Curtain::Gather] {
        assert_eq!(pass_until_a_curtain(&mut table), expected);
        [Key::Space, Key::Enter].into_iter().for_each(|key| table.press(key));
        assert_eq!(table.session().curtain(), Some(expected));
        table.press(Key::R);
    }
    pass_until_a_curtain(&mut table);
    let button = table.placed_texts().into_iter().find(|(text, _)| text.contains(" ready"));
    let button = button.unwrap().1.center();
    table.click_at(button);
    until_it_waits_for_a_player(&mut table);
    pass_over_idle_ships(&mut table);
    table.press(Key::Space);
    table.until(|table| table.shows(" ready"));
    table.click_at(button);
    assert!(table.session().curtain().is_some());
}

#[test]
fn plus_zooms_in_wherever_the_keyboard_has_it() {
    let mut table = Table::written(TWO_LINES, FRIENDS);
    let zoom = |table: &Table| table.app.world().resource::<MapCamera>().zoom();
    // American, German, and the number pad.
    for key_code in [KeyCode::Equal, KeyCode::BracketRight, KeyCode::NumpadAdd] {
        table.until_asked_for(Phase::Move);
        table.wait(3);
        let before = zoom(&table);
        for state in [ButtonState::Pressed, ButtonState::Released] {
            let world = table.app.world_mut();
            let window = world.query_filtered::<Entity, With<Window>>().single(world).unwrap();
            let (logical_key, text) = (keyboard::Key::Character("+".into()), None);
            world.write_message(KeyboardInput {
                key_code,
                logical_key,
                state,
                text,
                repeat: false,
                window,
            });
            table.wait(2);
        }
        assert!(zoom(&table) > 1.2 * before, "{key_code:?}");
    }
}
