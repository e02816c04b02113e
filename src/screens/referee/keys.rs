//! The keys that work the line.
//!
//! A quick typist can get several lines into one slow frame. So a frame takes either the text up
//! to such a key or that key alone, and the rest waits for the next.

use std::collections::VecDeque;

use bevy_egui::egui::{Event, Key, Ui};

use crate::ui::history::HistoryStep;

#[derive(Default)]
pub(super) struct KeyQueue {
    held: VecDeque<Event>,
}

#[derive(Clone, Copy)]
pub(super) enum Press {
    Enter {
        rolls_all: bool,
    },
    Escape,
    /// To the passage before or after.
    Passage {
        is_back: bool,
    },
    /// To the entry or die before or after.
    Mark {
        is_back: bool,
    },
    Take(HistoryStep),
}

impl KeyQueue {
    /// Call it before the line is drawn, which takes whatever text this leaves.
    pub(super) fn next(&mut self, ui: &Ui) -> Option<Press> {
        let press = ui.input_mut(|input| {
            self.held.extend(input.events.extract_if(.., |event| is_typing(event)));
            let text = self.held.iter().take_while(|event| press_of(event).is_none()).count();
            input.events.extend(self.held.drain(..text));
            let has_text = input.events.iter().any(|event| is_typing(event) && !is_release(event));
            if has_text { None } else { press_of(&self.held.pop_front()?) }
        });
        if !self.held.is_empty() {
            ui.ctx().request_repaint();
        }
        press
    }
}

fn is_typing(event: &Event) -> bool {
    matches!(event, Event::Key { .. } | Event::Text(_) | Event::Paste(_) | Event::Ime(_))
}

fn is_release(event: &Event) -> bool {
    matches!(event, Event::Key { pressed: false, .. })
}

fn press_of(event: &Event) -> Option<Press> {
    let Event::Key { key, pressed: true, modifiers, .. } = *event else { return None };
    Some(match key {
        Key::Enter => Press::Enter { rolls_all: modifiers.shift },
        Key::Escape => Press::Escape,
        Key::ArrowUp | Key::ArrowDown => Press::Passage { is_back: key == Key::ArrowUp },
        Key::Tab => Press::Mark { is_back: modifiers.shift },
        Key::Z if modifiers.command && !modifiers.shift => Press::Take(HistoryStep::Undo),
        Key::Z | Key::Y if modifiers.command => Press::Take(HistoryStep::Redo),
        _ => return None,
    })
}
