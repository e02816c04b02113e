//! Carries what egui painted from the main world to the render world.
//!
//! Shapes become triangles there, as Bevy's sprites do, and not in the game's update.

use std::mem::take;

use bevy::{prelude::*, render::MainWorld, window::RequestRedraw};
use bevy_egui::{
    EguiContext, EguiFullOutput,
    egui::{Context, TexturesDelta, epaint::ClippedShape},
};

use crate::settings::{Quality, Settings};

#[derive(Resource, Default)]
pub(super) struct Painting {
    /// Its glyphs are in this context's atlas.
    pub(super) context: Option<Context>,
    pub(super) shapes: Vec<ClippedShape>,
    pub(super) pixels_per_point: f32,
    pub(super) textures: TexturesDelta,
    /// Upright glyphs lie texel on pixel, so low quality reads one texel for each and not four.
    pub(super) nearest_glyphs: bool,
}

pub(super) fn collect(
    egui: Single<(&mut EguiContext, &mut EguiFullOutput)>,
    mut painting: ResMut<Painting>,
    mut redraw: MessageWriter<RequestRedraw>,
    settings: Res<Settings>,
) {
    let (mut context, mut output) = egui.into_inner();
    let (context, Some(output)) = (context.get_mut(), &mut output.0) else { return };
    // bevy_egui asks for this only when it is left something to draw.
    if context.has_requested_repaint() {
        redraw.write(RequestRedraw);
    }
    *painting = Painting {
        context: Some(context.clone()),
        shapes: take(&mut output.shapes),
        pixels_per_point: output.pixels_per_point,
        textures: take(&mut output.textures_delta),
        nearest_glyphs: settings.quality == Quality::Low,
    };
}

pub(super) fn extract(mut main_world: ResMut<MainWorld>, mut painting: ResMut<Painting>) {
    *painting = take(&mut *main_world.resource_mut());
}
