//! Holding down a key that presses buttons presses one, and not whatever comes up after it.

use bevy::prelude::*;
use bevy_egui::{
    EguiContext, EguiPreUpdateSet,
    egui::{self, Event, Key, Ui},
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(PreUpdate, install.after(EguiPreUpdateSet::InitContexts));
}

fn install(mut contexts: Query<&mut EguiContext, Added<EguiContext>>) {
    contexts.iter_mut().for_each(|mut context| context.get_mut().add_plugin(DropRepeats));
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
