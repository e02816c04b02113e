//! What the player asked for this frame.

use bevy::prelude::*;
use ironwake_rules::{Order, ShipId, Side, Viewer};

use super::scene::Scene;
use crate::{battle::lineup::Sequel, state::Dialog};

#[derive(Resource, Default)]
pub(super) struct Intents(pub(super) Vec<Intent>);

#[derive(Clone, Debug, PartialEq)]
pub(super) enum Intent {
    Give(Vec<Order>),
    /// Why a click did nothing.
    Refused(String),
    Select(ShipId),
    /// Leaves the selected ship as it is for this Fire phase.
    PassOver,
    AimAll,
    Undo,
    Hint,
    Delegate(Vec<ShipId>, bool),
    /// The ships near this one fall in astern, or break off if they already have.
    Lead(ShipId),
    Skip,
    /// The whole map, or back to the fleets.
    Overview,
    LiftCurtain,
    Open(Dialog),
    Save,
    AutoFinish,
    Leave,
    Rematch,
    Sequel(Sequel),
    WatchReplay,
    ExportReport,
    Seek(usize),
    Pause(bool),
    WatchAs(Viewer),
    TakeCommand(Side),
}

impl Intent {
    /// One that moves the battle on stands only if its press was meant for this screen.
    pub(super) fn stands(&self, scene: &Scene) -> bool {
        use Intent::{AimAll, Delegate, Give, Lead, Leave, LiftCurtain, PassOver, Skip};
        scene.heeds_presses
            || !matches!(
                self,
                Give(_) | PassOver | AimAll | Delegate(..) | Lead(_) | Skip | LiftCurtain | Leave
            )
    }
}
