//! The dialogs that lead to a remote battle, and the one that has its links.

mod invite;
mod joining;
mod link_row;
mod links;
mod search;

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;

use crate::state::Dialog;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Dialog::Invite), invite::begin).add_systems(
        EguiPrimaryContextPass,
        (
            invite::show.run_if(in_state(Dialog::Invite)),
            joining::show.run_if(in_state(Dialog::Joining)),
            links::show.run_if(in_state(Dialog::Links)),
        ),
    );
}
