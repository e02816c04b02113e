//! Keeps a copy on the GPU of each of egui's textures: the glyphs, and the ships' portraits.

use std::collections::HashMap;

use bevy::{
    prelude::*,
    render::{
        render_resource::{
            AddressMode, BindGroup, BindGroupEntries, BindGroupLayoutDescriptor,
            BindGroupLayoutEntries, Extent3d, FilterMode, Origin3d, PipelineCache,
            SamplerBindingType, SamplerDescriptor, ShaderStages, TexelCopyBufferLayout,
            TexelCopyTextureInfo, Texture, TextureDescriptor, TextureDimension, TextureFormat,
            TextureSampleType, TextureUsages,
            binding_types::{sampler, texture_2d},
        },
        renderer::{RenderDevice, RenderQueue},
    },
};
use bevy_egui::egui::{ImageData, TextureId, TextureWrapMode, epaint::ImageDelta};

use super::handover::Painting;

/// egui's first texture.
const GLYPHS: TextureId = TextureId::Managed(0);

#[derive(Resource, Default)]
pub(super) struct Textures {
    held: HashMap<TextureId, Held>,
    /// A texture may still be drawn in the frame that frees it.
    freed: Vec<TextureId>,
}

struct Held {
    texture: Texture,
    smooth: BindGroup,
    nearest: BindGroup,
}

impl Textures {
    pub(super) fn get(&self, id: TextureId, nearest_glyphs: bool) -> Option<&BindGroup> {
        let held = self.held.get(&id)?;
        Some(if id == GLYPHS && nearest_glyphs { &held.nearest } else { &held.smooth })
    }
}

pub(super) fn layout() -> BindGroupLayoutDescriptor {
    let picture = texture_2d(TextureSampleType::Float { filterable: true });
    let entries = (picture, sampler(SamplerBindingType::Filtering));
    let entries = BindGroupLayoutEntries::sequential(ShaderStages::FRAGMENT, entries);
    BindGroupLayoutDescriptor::new("interface", &entries)
}

pub(super) fn prepare(
    textures: ResMut<Textures>,
    mut painting: ResMut<Painting>,
    device: Res<RenderDevice>,
    queue: Res<RenderQueue>,
    cache: Res<PipelineCache>,
) {
    let (Textures { held, freed }, changes) = (textures.into_inner(), &mut painting.textures);
    freed.drain(..).for_each(|id| _ = held.remove(&id));
    freed.extend(changes.free.drain());
    for (id, deltas) in changes.set.drain() {
        for delta in deltas {
            if delta.is_whole() {
                held.insert(id, create(&delta, &device, &cache));
            }
            if let Some(Held { texture, .. }) = held.get(&id) {
                write(&delta, texture, &queue);
            }
        }
    }
}

fn extent(delta: &ImageDelta) -> Extent3d {
    let [width, height] = delta.image.size().map(|side| side as u32);
    Extent3d { width, height, depth_or_array_layers: 1 }
}

fn create(delta: &ImageDelta, device: &RenderDevice, cache: &PipelineCache) -> Held {
    let texture = device.create_texture(&TextureDescriptor {
        label: Some("interface"),
        size: extent(delta),
        mip_level_count: 1,
        sample_count: 1,
        dimension: TextureDimension::D2,
        // egui filters and tints in sRGB, so the shader decodes it afterward.
        format: TextureFormat::Rgba8Unorm,
        usage: TextureUsages::TEXTURE_BINDING | TextureUsages::COPY_DST,
        view_formats: &[],
    });
    let wrap = match delta.options.wrap_mode {
        TextureWrapMode::ClampToEdge => AddressMode::ClampToEdge,
        TextureWrapMode::Repeat => AddressMode::Repeat,
        TextureWrapMode::MirroredRepeat => AddressMode::MirrorRepeat,
    };
    let (view, layout) = (texture.create_view(&default()), cache.get_bind_group_layout(&layout()));
    let [smooth, nearest] = [FilterMode::Linear, FilterMode::Nearest].map(|filter| {
        let sampler = device.create_sampler(&SamplerDescriptor {
            mag_filter: filter,
            min_filter: filter,
            address_mode_u: wrap,
            address_mode_v: wrap,
            ..default()
        });
        let entries = BindGroupEntries::sequential((&view, &sampler));
        device.create_bind_group("interface", &layout, &entries)
    });
    Held { texture, smooth, nearest }
}

fn write(delta: &ImageDelta, texture: &Texture, queue: &RenderQueue) {
    let (ImageData::Color(image), size) = (&delta.image, extent(delta));
    let [x, y] = delta.pos.unwrap_or_default().map(|at| at as u32);
    let to = TexelCopyTextureInfo { origin: Origin3d { x, y, z: 0 }, ..texture.as_image_copy() };
    let rows = TexelCopyBufferLayout { bytes_per_row: Some(4 * size.width), ..default() };
    queue.write_texture(to, image.as_raw(), rows, size);
}
