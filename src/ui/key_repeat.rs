//! Holding down a key that presses buttons presses one, and not whatever comes up after it.

use bevy::prelude::*;
use bevy_egui::{
    EguiContext, EguiPreUpdateSet,
    egui::{self, Context, Event, Key, Ui},
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(PreUpdate, install.after(EguiPreUpdateSet::InitContexts));
}

fn install(mut contexts: Query<&mut EguiContext, Added<EguiContext>>) {
    contexts.iter_mut().for_each(|mut context| context.get_mut().add_plugin(DropRepeats));
}

/// The keys that have gone down in this frame, and if wanted those that repeat.
pub(crate) fn presses(ctx: &Context, with_repeats: bool) -> Vec<Key> {
    let key = |event: &Event| match *event {
        Event::Key { key, pressed: true, repeat, .. } if with_repeats || !repeat => Some(key),
        _ => None,
    };
    ctx.input(|input| input.events.iter().filter_map(key).collect())
}

struct DropRepeats;

impl egui::Plugin for DropRepeats {
    fn debug_name(&self) -> &'static str {
        "drop repeats"
    }

    fn on_begin_pass(&mut self, ui: &mut Ui) {
        let is_repeat = |event: &Event| {
            matches!(
                event,
                Event::Key { key: Key::Space | Key::Enter | Key::Escape, repeat: true, .. }
            )
        };
        ui.input_mut(|input| input.events.retain(|event| !is_repeat(event)));
    }
}
