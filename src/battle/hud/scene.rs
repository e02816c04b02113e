//! All that a panel may know. There is no way from here to anything hidden.

use bevy_egui::egui::{Context, Event};
use ironwake_host::Delegation;
use ironwake_rules::{Phase, Ship, Side, View};

use crate::settings::{Action, Keys};

pub(super) struct Scene<'a> {
    pub(super) view: &'a View,
    /// The side whose orders the player may give now.
    pub(super) commander: Option<Side>,
    pub(super) delegation: &'a Delegation,
    pub(super) keys: &'a Keys,
    pub(super) can_undo: bool,
    /// Events are still being played.
    pub(super) playing: bool,
    /// Any click or key in this frame was meant for what is on offer now.
    pub(super) heeds_presses: bool,
}

impl Scene<'_> {
    pub(super) fn is_in(&self, phase: Phase) -> bool {
        self.commander.is_some() && self.view.turn().phase == phase
    }

    pub(super) fn commands(&self, ship: &Ship) -> bool {
        self.commander == Some(ship.side) && ship.is_in_play() && !self.view.is_unseen(ship)
    }

    /// Only the cursor and the zoom follow a held key. While Tab has put the focus on a button,
    /// the keys are egui's.
    pub(super) fn pressed(&self, ctx: &Context, action: Action) -> bool {
        use Action::{Down, Left, Right, Up, ZoomIn, ZoomOut};
        let repeats = matches!(action, Up | Down | Left | Right | ZoomIn | ZoomOut);
        let wanted = self.keys.of(action);
        let is_it = |event: &Event| matches!(*event, Event::Key { key, pressed: true, repeat, .. } if key == wanted && (repeats || !repeat));
        let is_free =
            ctx.memory(|memory| memory.focused().is_none() && memory.top_modal_layer().is_none());
        is_free && ctx.input(|input| input.events.iter().any(is_it))
    }
}
