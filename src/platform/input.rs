//! Corrects what bevy_egui tells egui of the keyboard and the mouse.

use bevy::prelude::*;
use bevy_egui::{
    EguiContext, EguiInput, EguiPreUpdateSet,
    egui::{Context, Event, MouseWheelUnit},
};

pub(super) fn plugin(app: &mut App) {
    let correct = correct_input.after(EguiPreUpdateSet::ProcessInput);
    app.add_systems(PreUpdate, correct.before(EguiPreUpdateSet::BeginPass));
}

fn correct_input(mut contexts: Query<(&mut EguiContext, &mut EguiInput)>) {
    for (mut context, mut input) in &mut contexts {
        correct(context.get_mut(), &mut input.events);
    }
}

fn correct(ctx: &Context, events: &mut Vec<Event>) {
    // It reports the modifier keys every frame, and egui answers any event with a redraw.
    let unchanged = Event::ModifiersChanged(ctx.input(|input| input.modifiers));
    events.retain(|event| *event != unchanged);
    for event in events {
        match event {
            // It passes a trackpad's pixels off as points.
            Event::MouseWheel { unit: MouseWheelUnit::Point, delta, .. } => {
                *delta /= ctx.pixels_per_point();
            }
            // It passes a paste off as typing, but only a paste is fitted to a one-line field.
            Event::Text(text) if text.contains(['\r', '\n']) => {
                *event = Event::Paste(text.lines().collect::<Vec<_>>().join("\n"));
            }
            _ => {}
        }
    }
}

#[cfg(test)]
mod tests {
    use bevy_egui::egui::{Modifiers, RawInput, TextEdit, TouchPhase, vec2};

    use super::*;

    #[test]
    fn a_paste_keeps_its_line_breaks_only_in_a_field_of_many_lines() {
        for (is_multiline, expected) in [(false, "Iron Duke"), (true, "Iron\nDuke")] {
            let (ctx, mut text) = (Context::default(), String::new());
            for mut events in [vec![], vec![Event::Text("Iron\r\nDuke\r\n".into())]] {
                correct(&ctx, &mut events);
                let mut output = ctx.run_ui(RawInput { events, ..default() }, |ui| {
                    let field =
                        if is_multiline { TextEdit::multiline } else { TextEdit::singleline };
                    ui.add(field(&mut text)).request_focus();
                });
                output.textures_delta.clear();
            }
            assert_eq!(text, expected);
        }
    }

    #[test]
    fn a_trackpad_scrolls_in_points_and_a_wheel_in_lines() {
        let ctx = Context::default();
        ctx.set_pixels_per_point(2.0);
        ctx.run_ui(default(), |_| {}).textures_delta.clear();
        let (modifiers, phase) = (Modifiers::NONE, TouchPhase::Move);
        let scroll = |unit, y| Event::MouseWheel { unit, delta: vec2(0.0, y), modifiers, phase };
        let mut events =
            vec![scroll(MouseWheelUnit::Point, 40.0), scroll(MouseWheelUnit::Line, 3.0)];
        correct(&ctx, &mut events);
        assert_eq!(
            events,
            [scroll(MouseWheelUnit::Point, 20.0), scroll(MouseWheelUnit::Line, 3.0)]
        );
    }
}
