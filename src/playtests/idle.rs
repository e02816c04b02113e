//! A window that is left alone can rest.

use bevy::{
    input::{
        ButtonState,
        keyboard::{Key, KeyboardInput},
    },
    prelude::*,
    window::RequestRedraw,
};
use bevy_egui::EguiContext;
use ironwake_rules::Player;

use super::table::Table;
use crate::app::Launch;

fn rests(table: &mut Table) -> bool {
    table.wait(20);
    table.app.world_mut().resource_mut::<Messages<RequestRedraw>>().clear();
    table.wait(1);
    table.app.world().resource::<Messages<RequestRedraw>>().is_empty()
}

#[test]
fn a_screen_left_alone_asks_for_no_redraw() {
    assert!(rests(&mut Table::battle("duel", [Player::Human; 2])));
    assert!(rests(&mut Table::new(Launch::Title)));
    for screen in ["Battle", "Shipyard", "Campaign", "Settings"] {
        let mut table = Table::new(Launch::Title);
        table.click(screen);
        assert!(rests(&mut table), "{screen}");
    }
}

#[test]
fn a_modifier_key_still_reaches_the_panels() {
    let mut table = Table::new(Launch::Title);
    for state in [ButtonState::Pressed, ButtonState::Released] {
        let world = table.app.world_mut();
        let window = world.query_filtered::<Entity, With<Window>>().single(world).unwrap();
        world.write_message(KeyboardInput {
            key_code: KeyCode::ShiftLeft,
            logical_key: Key::Shift,
            state,
            text: None,
            repeat: false,
            window,
        });
        assert!(rests(&mut table));
        let world = table.app.world_mut();
        let mut context = world.query::<&mut EguiContext>().single_mut(world).unwrap();
        assert_eq!(context.get_mut().input(|input| input.modifiers.shift), state.is_pressed());
    }
}
