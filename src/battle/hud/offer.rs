//! A press does what the screen offered when it was made, or nothing.

use bevy_egui::egui::Context;
use ironwake_rules::{Side, Turn, View};

use crate::battle::session::Curtain;

/// A frame's input was made while the frame before was being drawn, under the one before that.
const FRAMES_IN_FLIGHT: u64 = 2;
/// Longer than a double click.
const CURTAIN_SECONDS: f64 = 0.6;

/// What the big button, its key and a click on the map would do.
#[derive(Clone, Copy, Default, PartialEq)]
pub(super) enum Offer {
    #[default]
    Watch,
    /// With the number of ships that are yet to move.
    Order(Turn, usize),
    Lift(Curtain),
    Leave,
}

impl Offer {
    pub(super) fn of(view: &View, commander: Option<Side>, curtain: Option<Curtain>) -> Self {
        let waiting = || view.ships().iter().filter(|ship| ship.awaits_move()).count();
        match (curtain, commander) {
            (Some(curtain), _) => Self::Lift(curtain),
            (_, Some(_)) => Self::Order(*view.turn(), waiting()),
            _ if view.turn().verdict.is_some() => Self::Leave,
            _ => Self::Watch,
        }
    }
}

#[derive(Default)]
pub(super) struct ShownOffer {
    offer: Offer,
    /// The frame and the time at which it first showed.
    since: (u64, f64),
    /// A mouse button went down under an earlier offer.
    is_held_over: bool,
}

impl ShownOffer {
    /// Notes what is on offer now, and says whether this frame's presses were meant for it.
    pub(super) fn heeds_presses(&mut self, ctx: &Context, offer: Offer) -> bool {
        let (frame, time) = (ctx.cumulative_frame_nr(), ctx.input(|input| input.time));
        if std::mem::replace(&mut self.offer, offer) != offer {
            self.since = (frame, time);
        }
        let is_established = frame >= self.since.0 + FRAMES_IN_FLIGHT
            && (!matches!(offer, Offer::Lift(_)) || time >= self.since.1 + CURTAIN_SECONDS);
        let (is_down, is_released) =
            ctx.input(|input| (input.pointer.any_down(), input.pointer.any_released()));
        let ends_an_old_click = self.is_held_over && is_released;
        self.is_held_over = is_down && (self.is_held_over || !is_established);
        is_established && !ends_an_old_click
    }
}
