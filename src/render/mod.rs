//! Draws each frame straight into the window, in one pass: the world, then the interface.
//!
//! Bevy's 2D schedule and bevy_egui's renderer draw into a texture that is then copied to the
//! window. The game has no post-processing, and a software renderer pays dearly for the copy.

mod corners;
mod handover;
mod interface;
mod pass;
mod pipelines;
mod textures;

pub(crate) use interface::SOLID;

use bevy::{
    asset::load_internal_asset,
    ecs::schedule::ScheduleLabel,
    prelude::*,
    render::{Render, RenderApp, RenderSystems, camera::CameraRenderGraph},
};
use bevy_egui::{
    EguiPostUpdateSet,
    egui::{Rect, pos2},
};

/// From the window's top left corner to its bottom right.
pub(crate) const CLIP_SPACE: Rect = Rect { min: pos2(-1.0, 1.0), max: pos2(1.0, -1.0) };

/// The render schedule that stands in for `Core2d`.
#[derive(ScheduleLabel, Clone, Debug, PartialEq, Eq, Hash)]
struct OnePass;

pub(crate) fn camera() -> impl Bundle {
    (Camera2d, CameraRenderGraph::new(OnePass), Msaa::Off)
}

pub(crate) fn plugin(app: &mut App) {
    let shader = pipelines::SHADER;
    load_internal_asset!(app, shader, "../../assets/shaders/interface.wgsl", Shader::from_wgsl);
    let collect = handover::collect
        .after(EguiPostUpdateSet::EndPass)
        .before(EguiPostUpdateSet::ProcessOutput);
    app.init_resource::<handover::Painting>().add_systems(PostUpdate, collect);

    let Some(renderer) = app.get_sub_app_mut(RenderApp) else { return };
    let take_format = pass::take_window_format
        .after(RenderSystems::ExtractCommands)
        .before(RenderSystems::PrepareAssets);
    let prepare = (pipelines::prepare, textures::prepare, interface::prepare);
    renderer
        .init_resource::<handover::Painting>()
        .init_resource::<interface::Interface>()
        .init_resource::<textures::Textures>()
        .add_systems(ExtractSchedule, handover::extract)
        .add_systems(Render, (take_format, prepare.in_set(RenderSystems::PrepareResources)))
        .add_systems(OnePass, pass::draw);
}
