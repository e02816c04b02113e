//! The frame's one render pass.

use bevy::{
    core_pipeline::core_2d::{Opaque2d, Transparent2d},
    prelude::*,
    render::{
        render_phase::{ViewBinnedRenderPhases, ViewSortedRenderPhases},
        render_resource::{RenderPassDepthStencilAttachment, RenderPassDescriptor},
        renderer::{RenderContext, ViewQuery},
        view::{ExtractedView, ExtractedWindows, ViewDepthTexture, ViewTarget},
    },
};

use super::interface;

/// Has sprites and meshes build their pipelines for the window's format, not the texture's.
pub(super) fn take_window_format(
    mut view: Single<&mut ExtractedView>,
    windows: Res<ExtractedWindows>,
) {
    if let Some(format) = windows.values().find_map(|it| it.swap_chain_texture_view_format) {
        view.target_format = format;
    }
}

pub(super) fn draw(
    world: &World,
    view: ViewQuery<(&ExtractedView, &ViewTarget, &ViewDepthTexture)>,
    opaque: Res<ViewBinnedRenderPhases<Opaque2d>>,
    transparent: Res<ViewSortedRenderPhases<Transparent2d>>,
    background: Res<ClearColor>,
    mut context: RenderContext,
) -> Result {
    let (camera, (view, target, depth)) = (view.entity(), view.into_inner());
    // The camera can trail the window by a frame, as it opens or changes size.
    let is_in_step = target.out_texture_view_format() == Some(view.target_format)
        && target.out_texture().is_some_and(|it| it.texture().size() == depth.texture.size());
    if !is_in_step {
        return Ok(());
    }
    // Sprites' pipelines ask for a depth buffer. Nothing here writes to it, so it needs no clearing.
    let unused_depth =
        RenderPassDepthStencilAttachment { view: depth.view(), depth_ops: None, stencil_ops: None };
    let mut pass = context.begin_tracked_render_pass(RenderPassDescriptor {
        label: Some("one_pass"),
        color_attachments: &[target.out_texture_color_attachment(Some(background.to_linear()))],
        depth_stencil_attachment: Some(unused_depth),
        ..default()
    });
    if let Some(phase) = opaque.get(&view.retained_view_entity) {
        phase.render(&mut pass, world, camera)?;
    }
    if let Some(phase) = transparent.get(&view.retained_view_entity) {
        phase.render(&mut pass, world, camera)?;
    }
    interface::draw(&mut pass, world);
    Ok(())
}
