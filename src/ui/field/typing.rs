//! The text that is being typed, and the input that ends it.
//!
//! A click on a tab or on Save can reach its button before the field is drawn, or hide the field
//! altogether. So such input waits for one frame, in which the field settles.

use bevy_egui::egui::{
    Context, Event, Id, Key, Modifiers, Plugin, Popup, RawInput, Rect, Ui, accesskit::Action,
};

#[derive(Default)]
pub(super) struct Typing {
    /// The field that had the focus when it was last drawn.
    pub(super) field: Option<Focused>,
    /// How the typing ends in this frame, if it does.
    pub(super) end: Option<End>,
    /// The field that has just kept its old value, and why.
    pub(super) refusal: Option<(Id, String)>,
    held: Vec<Event>,
    /// A field had the keys when this frame began.
    has_keys: bool,
}

pub(super) struct Focused {
    pub(super) id: Id,
    pub(super) rect: Rect,
    /// Its value as it was when it got the focus.
    pub(super) before: String,
    /// `None` until something is typed.
    pub(super) text: Option<String>,
    pub(super) pass: u64,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum End {
    Left,
    /// The field keeps the focus, for Tab to pass on.
    Tabbed,
    Cancelled,
}

impl Typing {
    /// The click or key that left the field is dropped, lest it act on a value that was not meant.
    pub(super) fn refuse(&mut self, id: Id, why: String) {
        self.refusal = Some((id, why));
        if !self.held.is_empty() {
            self.held.remove(0);
        }
    }
}

impl Plugin for Typing {
    fn debug_name(&self) -> &'static str {
        "typing"
    }

    fn input_hook(&mut self, _: &Context, input: &mut RawInput) {
        if input.events.iter().any(is_a_new_act) {
            self.refusal = None;
        }
        // What was held has had its wait, even if the field has taken the focus back.
        let waited = usize::from(!self.held.is_empty());
        input.events.splice(0..0, self.held.drain(..));
        (self.end, self.has_keys) = (None, self.field.is_some());
        let Some(field) = &self.field else { return };
        let mut events = input.events.iter().enumerate().skip(waited);
        if let Some((index, end)) = events.find_map(|(at, it)| Some((at, ends(it, field.rect)?))) {
            self.end = Some(end);
            if end != End::Cancelled {
                self.held = input.events.split_off(index);
            }
        }
    }

    fn on_end_pass(&mut self, ui: &mut Ui) {
        self.field.take_if(|field| field.pass != ui.ctx().cumulative_pass_nr());
        if !self.held.is_empty() {
            ui.ctx().request_repaint();
        }
    }
}

fn is_a_new_act(event: &Event) -> bool {
    matches!(event, Event::PointerButton { pressed: true, .. } | Event::Key { pressed: true, .. })
}

fn ends(event: &Event, field: Rect) -> Option<End> {
    match event {
        Event::PointerButton { pos, pressed: true, .. } if !field.contains(*pos) => Some(End::Left),
        Event::Key { key, pressed: true, modifiers, .. } => match key {
            Key::S | Key::O if modifiers.command && !modifiers.alt => Some(End::Left),
            Key::Tab => Some(End::Tabbed),
            Key::Escape => Some(End::Cancelled),
            _ => None,
        },
        Event::AccessKitActionRequest(request) => {
            matches!(request.action, Action::Click | Action::Focus).then_some(End::Left)
        }
        _ => None,
    }
}

/// Takes a press of a screen's own key, unless it was meant for a field, a list or a dialog.
pub(crate) fn shortcut(ui: &Ui, modifiers: Modifiers, key: Key) -> bool {
    let is_taken = ui.ctx().with_plugin(|typing: &mut Typing| typing.has_keys) == Some(true)
        || Popup::is_any_open(ui.ctx())
        || ui.memory(|memory| memory.top_modal_layer().is_some());
    !is_taken && ui.input_mut(|input| input.consume_key(modifiers, key))
}
