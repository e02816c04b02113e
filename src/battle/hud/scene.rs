//! All that a panel may know. There is no way from here to anything hidden.

use bevy_egui::egui::{Context, Key};
use ironwake_host::Delegation;
use ironwake_rules::{Phase, Ship, Side, View};

use crate::{
    settings::{Action, Keys},
    ui::key_repeat::presses,
};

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

    /// Only the cursor and the zoom follow a held key.
    pub(super) fn pressed(&self, ctx: &Context, action: Action) -> bool {
        use Action::{Down, Left, Right, Up, ZoomIn, ZoomOut};
        let repeats = matches!(action, Up | Down | Left | Right | ZoomIn | ZoomOut);
        let is_it = |key| self.keys.action_of(key) == Some(action);
        are_keys_free(ctx) && presses(ctx, repeats).into_iter().any(is_it)
    }

    /// For a shortcut that is no [`Action`], and gives way to any that is bound to its key.
    pub(super) fn tapped(&self, ctx: &Context, key: Key) -> bool {
        presses(ctx, false).contains(&key) && self.keys.is_spare(key) && are_keys_free(ctx)
    }
}

/// While Tab has put the focus on a button, or a dialog is up, the keys are egui's.
fn are_keys_free(ctx: &Context) -> bool {
    ctx.memory(|memory| memory.focused().is_none() && memory.top_modal_layer().is_none())
}
