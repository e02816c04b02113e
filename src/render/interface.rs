//! Turns egui's shapes into triangles, and draws them.

use std::{mem::take, ops::Range};

use bevy::{
    prelude::*,
    render::{
        render_phase::TrackedRenderPass,
        render_resource::{BufferUsages, IndexFormat, PipelineCache, RawBufferVec},
        renderer::{RenderDevice, RenderQueue},
        view::ExtractedView,
    },
};
use bevy_egui::egui::{
    ClippedPrimitive, Pos2, Rect, TextureId,
    emath::{GuiRounding, RectTransform},
    epaint::{Primitive, Vertex},
};

use super::{CLIP_SPACE, corners, handover::Painting, pipelines::Pipelines, textures::Textures};

/// A mesh with this for its texture is filled with its own color, opaque and with hard edges.
pub(crate) const SOLID: TextureId = TextureId::User(0);

#[derive(Resource)]
pub(super) struct Interface {
    vertices: RawBufferVec<Vertex>,
    indices: RawBufferVec<u32>,
    batches: Vec<Batch>,
}

struct Batch {
    /// In pixels, and within the window.
    scissor: Rect,
    texture: TextureId,
    indices: Range<u32>,
}

impl Default for Interface {
    fn default() -> Self {
        Self {
            vertices: RawBufferVec::new(BufferUsages::VERTEX),
            indices: RawBufferVec::new(BufferUsages::INDEX),
            batches: Vec::new(),
        }
    }
}

pub(super) fn prepare(
    mut interface: ResMut<Interface>,
    mut painting: ResMut<Painting>,
    view: Single<&ExtractedView>,
    device: Res<RenderDevice>,
    queue: Res<RenderQueue>,
) {
    let (mut shapes, scale) = (take(&mut painting.shapes), painting.pixels_per_point);
    let Some(context) = &painting.context else { return };
    shapes.iter_mut().for_each(|clipped| corners::simplify(&mut clipped.shape, scale));
    let window = Rect::from_min_size(Pos2::ZERO, view.viewport.zw().as_vec2().to_array().into());
    interface.batch(context.tessellate(shapes, scale), scale, window);
    interface.vertices.write_buffer(&device, &queue);
    interface.indices.write_buffer(&device, &queue);
}

impl Interface {
    /// Joins the meshes into one, in clip space. `window` is in pixels.
    fn batch(&mut self, meshes: Vec<ClippedPrimitive>, scale: f32, window: Rect) {
        let Self { vertices, indices, batches } = self;
        let to_clip = RectTransform::from_to(window / scale, CLIP_SPACE);
        vertices.clear();
        indices.clear();
        batches.clear();
        for ClippedPrimitive { clip_rect, primitive } in meshes {
            let Primitive::Mesh(mesh) = primitive else { continue };
            let scissor = (clip_rect * scale).intersect(window).round_to_pixels(1.0);
            if !scissor.is_positive() {
                continue;
            }
            let (first_vertex, first) = (vertices.len() as u32, indices.len() as u32);
            vertices.extend(mesh.vertices.iter().map(|it| Vertex { pos: to_clip * it.pos, ..*it }));
            indices.extend(mesh.indices.iter().map(|index| first_vertex + index));
            let indices = first..indices.len() as u32;
            batches.push(Batch { scissor, texture: mesh.texture_id, indices });
        }
    }
}

/// Stops short, with `None`, while a shader is still being compiled.
pub(super) fn draw<'w>(pass: &mut TrackedRenderPass<'w>, world: &'w World) -> Option<()> {
    let Interface { vertices, indices, batches } = world.resource();
    let (cache, textures) = (world.resource::<PipelineCache>(), world.resource::<Textures>());
    let Pipelines { textured, solid, .. } = world.get_resource()?;
    let [textured, solid] = [textured, solid].map(|id| cache.get_render_pipeline(*id));
    let Painting { nearest_glyphs, .. } = *world.resource();
    pass.set_vertex_buffer(0, vertices.buffer()?.slice(..));
    pass.set_index_buffer(indices.buffer()?.slice(..), IndexFormat::Uint32);
    for Batch { scissor, texture, indices } in batches {
        if *texture == SOLID {
            pass.set_render_pipeline(solid?);
        } else {
            pass.set_render_pipeline(textured?);
            pass.set_bind_group(0, textures.get(*texture, nearest_glyphs)?, &[]);
        }
        let [x, y, width, height] =
            [scissor.left(), scissor.top(), scissor.width(), scissor.height()].map(|it| it as u32);
        pass.set_scissor_rect(x, y, width, height);
        pass.draw_indexed(indices.clone(), 0, 0..1);
    }
    Some(())
}

#[cfg(test)]
mod tests {
    use bevy_egui::egui::{Color32, Mesh, pos2};

    use super::*;

    fn rect(left: f32, top: f32, right: f32, bottom: f32) -> Rect {
        Rect::from_min_max(pos2(left, top), pos2(right, bottom))
    }

    /// One quad for each clip, over the top left quarter of a 200×100 window scaled 200%.
    fn batched(clips: &[Rect]) -> Interface {
        let mut mesh = Mesh::default();
        mesh.add_colored_rect(rect(0.0, 0.0, 50.0, 25.0), Color32::RED);
        let primitive = Primitive::Mesh(mesh);
        let clipped = |&clip_rect| ClippedPrimitive { clip_rect, primitive: primitive.clone() };
        let mut interface = Interface::default();
        interface.batch(clips.iter().map(clipped).collect(), 2.0, rect(0.0, 0.0, 200.0, 100.0));
        interface
    }

    #[test]
    fn each_batch_draws_its_own_vertices_in_clip_space() {
        let Interface { vertices, indices, batches } = batched(&[Rect::EVERYTHING; 2]);
        assert_eq!((&batches[0].indices, &batches[1].indices), (&(0..6), &(6..12)));
        assert!(indices.values()[6..].iter().all(|index| (4..8).contains(index)));
        let places: Vec<_> = vertices.values()[4..].iter().map(|vertex| vertex.pos).collect();
        assert_eq!(Rect::from_points(&places), rect(-1.0, 0.0, 0.0, 1.0));
    }

    /// wgpu stops the game over a scissor that leaves its target.
    #[test]
    fn a_scissor_is_whole_pixels_within_the_window() {
        let Interface { batches, .. } = batched(&[
            Rect::EVERYTHING,
            Rect::NOTHING,
            rect(120.0, 0.0, 140.0, 10.0),
            rect(-5.0, 10.3, 99.9, 80.0),
        ]);
        let scissors: Vec<_> = batches.iter().map(|batch| batch.scissor).collect();
        assert_eq!(scissors, [rect(0.0, 0.0, 200.0, 100.0), rect(0.0, 21.0, 200.0, 100.0)]);
    }
}
