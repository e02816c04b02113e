//! The battle screen's panels. Each is a function of a `Ui` and a [`Scene`] that pushes intents;
//! `act.rs` alone acts on them.

mod act;
mod bar;
mod buttons;
mod callouts;
mod card;
mod chart;
mod choices;
mod curtain;
mod drawer;
mod ending;
mod field_of_fire;
mod fleet;
mod goals;
mod guns;
mod intent;
mod keyboard;
mod lessons;
mod log;
mod menu;
mod moment;
mod offer;
mod opened;
mod panels;
mod places;
mod positions;
mod presence;
mod preview;
mod privacy;
mod prospect;
mod replay;
mod scene;
mod selection;
mod summary;
mod top_bar;

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use intent::Intents;
use scene::Scene;
use selection::Selection;

use crate::{
    battle::session::BattleOpened,
    state::{Dialog, Screen},
};

pub(crate) fn plugin(app: &mut App) {
    app.init_resource::<Selection>()
        .init_resource::<Intents>()
        .init_resource::<callouts::Callouts>()
        .add_observer(|_: On<BattleOpened>, mut selection: ResMut<Selection>| {
            *selection = default()
        })
        .add_plugins((lessons::plugin, ending::plugin, privacy::plugin))
        .add_systems(
            EguiPrimaryContextPass,
            (
                callouts::gather,
                panels::show,
                ending::show,
                menu::show.run_if(in_state(Dialog::Menu)),
                act::carry_out,
            )
                .chain()
                .run_if(in_state(Screen::Battle)),
        );
}
