//! Cheaper shaders for the interface, which covers half of a small window.
//!
//! bevy_egui samples a texture, raises six powers and blends, even for a plain panel's pixel.
//! On a software renderer that costs more than the sea.

use bevy::{
    asset::{AssetEventSystems, load_internal_asset, uuid_handle},
    core_pipeline::FullscreenShader,
    image::ImageSampler,
    prelude::*,
    render::{
        render_phase::TrackedRenderPass,
        render_resource::{
            CachedRenderPipelineId, FragmentState, PipelineCache, RenderPipelineDescriptor,
        },
        sync_world::RenderEntity,
    },
    shader::ShaderDefVal,
};
use bevy_egui::{
    EguiManagedTextures, EguiPlugin, EguiPostUpdateSet,
    egui::{PaintCallback, PaintCallbackInfo, Rect},
    render::{
        EGUI_SHADER_HANDLE, EguiBevyPaintCallback, EguiBevyPaintCallbackImpl, EguiPipelineKey,
    },
};

use super::palette;
use crate::settings::{Quality, Settings};

const PANEL: Handle<Shader> = uuid_handle!("6a0f1c52-7c1e-4b0a-9d55-3f4f1b7e0a06");
/// The number of egui's first texture.
const GLYPH_ATLAS: u64 = 0;

/// Adds egui, with `interface.wgsl` in place of its own shader.
pub(super) fn plugin(app: &mut App) {
    app.add_plugins(EguiPlugin { bindless_mode_array_size: None });
    let egui = EGUI_SHADER_HANDLE;
    load_internal_asset!(app, egui, "../../assets/shaders/interface.wgsl", Shader::from_wgsl);
    load_internal_asset!(app, PANEL, "../../assets/shaders/panel.wgsl", Shader::from_wgsl);
    let once_made = filter_glyphs.after(EguiPostUpdateSet::PostProcessOutput);
    app.add_systems(PostUpdate, once_made.before(AssetEventSystems));
}

/// Upright glyphs lie texel on pixel, so low quality reads one texel for each and not four.
fn filter_glyphs(
    textures: Res<EguiManagedTextures>,
    mut images: ResMut<Assets<Image>>,
    settings: Res<Settings>,
) {
    let wanted = match settings.quality {
        Quality::Low => ImageSampler::nearest(),
        Quality::High => ImageSampler::linear(),
    };
    for (_, atlas) in textures.iter().filter(|((_, id), _)| *id == GLYPH_ATLAS) {
        if let Some(mut image) = images.get_mut(&atlas.handle).filter(|it| it.sampler != wanted) {
            image.sampler = wanted.clone();
        }
    }
}

/// A rectangle of the panels' color, with hard edges.
pub(super) fn solid_panel(rect: Rect) -> PaintCallback {
    EguiBevyPaintCallback::new_paint_callback(rect, SolidPanel)
}

struct SolidPanel;

#[derive(Resource)]
struct Pipeline(CachedRenderPipelineId);

impl EguiBevyPaintCallbackImpl for SolidPanel {
    fn update(
        &self,
        _: PaintCallbackInfo,
        _: RenderEntity,
        key: EguiPipelineKey,
        world: &mut World,
    ) {
        if world.contains_resource::<Pipeline>() {
            return;
        }
        let channels = ["RED", "GREEN", "BLUE"].into_iter().zip(palette::PANEL.to_array());
        let fragment = FragmentState {
            shader: PANEL,
            shader_defs: channels
                .map(|(name, level)| ShaderDefVal::UInt(name.into(), level.into()))
                .collect(),
            targets: vec![Some(key.target_format.into())],
            ..default()
        };
        let vertex = world.resource::<FullscreenShader>().to_vertex_state();
        let pipeline = RenderPipelineDescriptor { vertex, fragment: Some(fragment), ..default() };
        let id = world.resource::<PipelineCache>().queue_render_pipeline(pipeline);
        world.insert_resource(Pipeline(id));
    }

    fn render<'pass>(
        &self,
        _: PaintCallbackInfo,
        pass: &mut TrackedRenderPass<'pass>,
        _: RenderEntity,
        _: EguiPipelineKey,
        world: &'pass World,
    ) {
        let Pipeline(id) = world.resource();
        if let Some(pipeline) = world.resource::<PipelineCache>().get_render_pipeline(*id) {
            // egui has narrowed the viewport to the rectangle, so one triangle fills it.
            pass.set_render_pipeline(pipeline);
            pass.draw(0..3, 0..1);
        }
    }
}
