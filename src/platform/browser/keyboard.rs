//! A tablet's keyboard, which comes up only for a field of the page's own.

use bevy::prelude::*;
use bevy_egui::{
    EguiContext, EguiInput, EguiOutput, EguiPreUpdateSet,
    egui::{Event, Key, Modifiers},
};

use super::page;

pub(super) fn plugin(app: &mut App) {
    let take_typing = take_typing.after(EguiPreUpdateSet::ProcessInput);
    app.add_systems(PreUpdate, take_typing.before(EguiPreUpdateSet::BeginPass))
        .add_systems(Last, tell_of_caret);
}

fn take_typing(mut input: Single<&mut EguiInput>) {
    for letter in page::take_typing().chars() {
        let stroke = |key| {
            let (physical_key, repeat, modifiers) = (None, false, Modifiers::NONE);
            [true, false].map(|pressed| Event::Key {
                key,
                physical_key,
                pressed,
                repeat,
                modifiers,
            })
        };
        match letter {
            '\x08' => input.events.extend(stroke(Key::Backspace)),
            '\n' => input.events.extend(stroke(Key::Enter)),
            _ => input.events.push(Event::Text(letter.into())),
        }
    }
}

fn tell_of_caret(window: Single<(&mut EguiContext, &EguiOutput)>) {
    let (mut context, output) = window.into_inner();
    let height = context.get_mut().viewport_rect().height();
    let field = output.platform_output.ime.as_ref();
    page::set_caret(field.map(|field| field.cursor_rect.bottom() / height));
    page::set_on_field(output.platform_output.mutable_text_under_cursor);
}
