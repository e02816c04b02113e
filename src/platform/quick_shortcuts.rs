//! bevy_egui gives all of a frame's keys the modifiers that the frame ends with, so a Ctrl+S that
//! is over within one frame would type an "s". For that frame, Ctrl is held for it.

use bevy::{
    input::keyboard::{Key, KeyboardInput},
    prelude::*,
};
use bevy_egui::{EguiInputSet, EguiPreUpdateSet, input::ModifierKeysState};

pub(super) fn plugin(app: &mut App) {
    let hold = hold.after(EguiInputSet::InitReading).before(EguiInputSet::FocusContext);
    app.init_resource::<ReallyHeld>()
        .add_systems(PreUpdate, (hold, let_go.after(EguiPreUpdateSet::ProcessInput)));
}

#[derive(Resource, Default)]
struct ReallyHeld(ModifierKeysState);

fn hold(
    mut keys: MessageReader<KeyboardInput>,
    mut reported: ResMut<ModifierKeysState>,
    mut really: ResMut<ReallyHeld>,
) {
    let at_first = std::mem::replace(&mut really.0, *reported);
    let keys = keys.read().map(|key| (&key.logical_key, key.state.is_pressed()));
    *reported = of_last_shortcut(at_first, keys).unwrap_or(really.0);
}

fn let_go(mut reported: ResMut<ModifierKeysState>, really: Res<ReallyHeld>) {
    *reported = really.0;
}

/// The modifiers that were held when a character was last pressed with Ctrl or Cmd.
fn of_last_shortcut<'a>(
    mut held: ModifierKeysState,
    keys: impl IntoIterator<Item = (&'a Key, bool)>,
) -> Option<ModifierKeysState> {
    let mut shortcut = None;
    for (key, is_pressed) in keys {
        match key {
            Key::Shift => held.shift = is_pressed,
            Key::Control => held.ctrl = is_pressed,
            Key::Alt => held.alt = is_pressed,
            Key::Super | Key::Meta => held.win = is_pressed,
            Key::Character(_) if is_pressed && !held.text_input_is_allowed() => {
                shortcut = Some(held);
            }
            _ => {}
        }
    }
    shortcut
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn ctrl_counts_only_for_a_key_that_was_pressed_under_it() {
        let (ctrl, s) = (&Key::Control, &Key::Character("s".into()));
        let has_ctrl = |keys| of_last_shortcut(default(), keys).is_some_and(|held| held.ctrl);
        assert!(has_ctrl([(ctrl, true), (s, true), (ctrl, false)]));
        assert!(!has_ctrl([(ctrl, true), (ctrl, false), (s, true)]));
    }
}
