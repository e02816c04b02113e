//! The two ways in which the interface's triangles are filled.

use bevy::{
    asset::uuid_handle,
    core_pipeline::core_2d::CORE_2D_DEPTH_FORMAT,
    mesh::VertexBufferLayout,
    prelude::*,
    render::{
        render_resource::{
            BlendState, CachedRenderPipelineId, ColorTargetState, CompareFunction,
            DepthStencilState, FragmentState, PipelineCache, RenderPipelineDescriptor,
            TextureFormat, VertexFormat, VertexState, VertexStepMode,
        },
        view::ExtractedView,
    },
};

use super::textures;

pub(super) const SHADER: Handle<Shader> = uuid_handle!("6a0f1c52-7c1e-4b0a-9d55-3f4f1b7e0a06");
/// egui's `Vertex`: its place, its place in the texture, and its color.
const VERTEX: [VertexFormat; 3] =
    [VertexFormat::Float32x2, VertexFormat::Float32x2, VertexFormat::Unorm8x4];

#[derive(Resource)]
pub(super) struct Pipelines {
    pub(super) textured: CachedRenderPipelineId,
    /// With no texture to read and nothing to blend, a panel fills several times as fast.
    pub(super) solid: CachedRenderPipelineId,
    format: TextureFormat,
}

pub(super) fn prepare(
    mut commands: Commands,
    view: Single<&ExtractedView>,
    built: Option<Res<Pipelines>>,
    cache: Res<PipelineCache>,
) {
    let format = view.target_format;
    if built.is_some_and(|built| built.format == format) {
        return;
    }
    let blend = Some(BlendState::PREMULTIPLIED_ALPHA_BLENDING);
    let textured = RenderPipelineDescriptor {
        layout: vec![textures::layout()],
        ..describe("textured", ColorTargetState { blend, ..format.into() })
    };
    let [textured, solid] =
        [textured, describe("solid", format.into())].map(|it| cache.queue_render_pipeline(it));
    commands.insert_resource(Pipelines { textured, solid, format });
}

fn describe(fragment: &'static str, target: ColorTargetState) -> RenderPipelineDescriptor {
    let buffers = vec![VertexBufferLayout::from_vertex_formats(VertexStepMode::Vertex, VERTEX)];
    RenderPipelineDescriptor {
        label: Some(fragment.into()),
        vertex: VertexState { shader: SHADER, buffers, ..default() },
        fragment: Some(FragmentState {
            shader: SHADER,
            entry_point: Some(fragment.into()),
            targets: vec![Some(target)],
            ..default()
        }),
        // It shares the world's pass, and so its depth buffer, but is drawn over everything.
        depth_stencil: Some(DepthStencilState {
            format: CORE_2D_DEPTH_FORMAT,
            depth_write_enabled: Some(false),
            depth_compare: Some(CompareFunction::Always),
            stencil: default(),
            bias: default(),
        }),
        ..default()
    }
}
