//! The look that every screen shares: colors, type, and the pieces that panels are made of.

mod art;
mod borrowed_fonts;
mod floating;
mod layout;
mod map_preview;
pub(crate) mod palette;
mod panel;
mod style;
mod widgets;

pub(crate) use art::{Raster, paint_ship, portrait};
#[cfg(test)]
pub(crate) use floating::plate_fill;
pub(crate) use floating::{FINGER, edge, hanging, line, plate, plate_button};
pub(crate) use layout::{GAP, LEAST_ROOM, bar, card, columns, frame, modal, nudged, root};
pub(crate) use map_preview::map_preview;
pub(crate) use palette::Veil;
pub(crate) use panel::{capitalized, footer, icon_button, labeled, tabs};
pub(crate) use style::{bold, install, sans, semibold, serif, small, title};
pub(crate) use widgets::{
    button, choice, heading, meter, option, options, paint_side_mark, player_choice, primary, row,
    section, shortcut_name, side_mark, side_mark_shape, slider, stat_line, tile, toggle,
};

use bevy::prelude::*;
use bevy_egui::{EguiContext, EguiPlugin, EguiPreUpdateSet};

pub(crate) fn plugin(app: &mut App) {
    app.add_plugins(EguiPlugin::default());
    // Fonts take effect when a pass begins, so they go in before the first.
    app.add_systems(PreUpdate, dress_new_contexts.after(EguiPreUpdateSet::InitContexts));
}

fn dress_new_contexts(mut contexts: Query<&mut EguiContext, Added<EguiContext>>) {
    for mut context in &mut contexts {
        install(context.get_mut());
    }
}
