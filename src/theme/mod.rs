//! The look that every screen shares: colors, type, and the pieces that panels are made of.

mod art;
mod borrowed_fonts;
mod corners;
mod layout;
mod map_preview;
pub(crate) mod palette;
mod shaders;
mod style;
mod widgets;

pub(crate) use art::{Raster, paint_ship, portrait};
pub(crate) use layout::{
    GAP, LEAST_ROOM, bar, card, columns, frame, modal, nudged, root, take_covers,
};
pub(crate) use map_preview::map_preview;
pub(crate) use palette::Veil;
pub(crate) use style::{bold, install, sans, semibold, serif, small, title};
pub(crate) use widgets::{
    button, choice, heading, meter, paint_side_mark, primary, row, side_mark, slider, stat_line,
    tile, toggle,
};

use bevy::asset::AssetEventSystems;
use bevy::prelude::*;
use bevy_egui::{EguiContext, EguiPostUpdateSet, EguiPreUpdateSet};

pub(crate) fn plugin(app: &mut App) {
    app.add_plugins(shaders::plugin);
    // Fonts take effect when a pass begins, so they go in before the first.
    app.add_systems(PreUpdate, dress_new_contexts.after(EguiPreUpdateSet::InitContexts));
    // Otherwise a new glyph can reach the renderer a frame after the text that uses it.
    app.configure_sets(PostUpdate, EguiPostUpdateSet::PostProcessOutput.before(AssetEventSystems));
}

fn dress_new_contexts(mut contexts: Query<&mut EguiContext, Added<EguiContext>>) {
    for mut context in &mut contexts {
        install(context.get_mut());
        context.get_mut().add_plugin(corners::Corners);
    }
}
