//! Bakes a sea's hexes into smooth fields, from which the shader draws coasts and shallows.

use bevy::{
    asset::RenderAssetUsages,
    image::{ImageAddressMode, ImageSampler, ImageSamplerDescriptor},
    prelude::*,
    render::render_resource::{Extent3d, TextureDimension, TextureFormat},
};
use fastnoise_lite::{FastNoiseLite, FractalType};
use ironwake_rules::{Hex, Map, Terrain};

use crate::ui::grid;

const TEXELS_PER_HEX: f32 = 26.0;
const WIDEST_TEXTURE: f32 = 1100.0;
/// A coast that meets the edge of the map goes on for this many hexes, into the shader's haze.
const HINTERLAND: u32 = 4;
/// Around the map, in hexes, for that and for the shallows to fade out in.
const MARGIN: f32 = 7.0;
/// At this width a lone hex's bump crosses `COAST` at about its edge.
const COAST_SPREAD: f32 = 0.43;
const COAST: f32 = 0.52;
const SHELF_SPREAD: f32 = 0.9;
/// A bump is nothing beyond this many times its spread.
const REACH: f32 = 3.2;

/// A sum of bumps, one on each hex of some terrain.
struct HeightField {
    size: UVec2,
    scale: f32,
    values: Vec<f32>,
}

impl HeightField {
    fn new(hexes: &[Hex], spread: f32, size: UVec2, scale: f32) -> Self {
        let mut field = Self { size, scale, values: vec![0.0; size.element_product() as usize] };
        for center in hexes.iter().copied().map(grid::center) {
            let (low, high) =
                (field.texel(center - REACH * spread), field.texel(center + REACH * spread));
            for at in (low.y..=high.y).flat_map(|y| (low.x..=high.x).map(move |x| UVec2::new(x, y)))
            {
                let bump =
                    (-field.point(at).distance_squared(center) / (2.0 * spread * spread)).exp();
                field.values[(at.y * size.x + at.x) as usize] += (bump - 0.006).max(0.0);
            }
        }
        field
    }

    fn point(&self, texel: UVec2) -> Vec2 {
        (texel.as_vec2() + 0.5 - self.size.as_vec2() / 2.0) / self.scale
    }

    fn texel(&self, point: Vec2) -> UVec2 {
        (point * self.scale + self.size.as_vec2() / 2.0).as_uvec2().min(self.size - 1)
    }
}

fn fractal(seed: i32, frequency: f32) -> FastNoiseLite {
    let mut noise = FastNoiseLite::with_seed(seed);
    noise.set_frequency(Some(frequency));
    noise.set_fractal_type(Some(FractalType::FBm));
    noise
}

pub(super) fn has_coast(map: &Map) -> bool {
    map.hexes().any(|hex| matches!(map.terrain(hex), Terrain::Land | Terrain::Shoal))
}

/// The land, and each hex a little off the map whose nearest hex on it is land.
fn with_hinterland(map: &Map) -> Vec<Hex> {
    let is_land = |hex: &Hex| map.terrain(*hex) == Terrain::Land;
    let is_on_the_edge = |hex: &Hex| hex.all_neighbors().iter().any(|&it| !map.contains(it));
    let edge: Vec<_> = map.hexes().filter(is_on_the_edge).collect();
    let around = edge.iter().filter(|hex| is_land(hex)).flat_map(|hex| hex.range(HINTERLAND));
    let mut beyond: Vec<_> = around.filter(|&hex| !map.contains(hex)).collect();
    beyond.sort_by_key(|hex| hex.to_array());
    beyond.dedup();
    beyond.retain(|&hex| {
        let gap = |it: &&Hex| grid::center(**it).distance_squared(grid::center(hex));
        edge.iter().min_by(|a, b| gap(a).total_cmp(&gap(b))).is_some_and(is_land)
    });
    map.hexes().filter(is_land).chain(beyond).collect()
}

/// Returns the texture and the hexes that it spans.
///
/// Red is the shore, 0.5 on the waterline. Green is the shelf around land, and the height on it.
/// Blue is shoal. Alpha is how the slope faces the sun.
pub(super) fn bake(map: &Map) -> (Image, Vec2) {
    let span = grid::extent(map) + 2.0 * MARGIN;
    let scale = TEXELS_PER_HEX.min(WIDEST_TEXTURE / span.max_element());
    let size = (span * scale).as_uvec2();
    let field = |hexes: &[Hex], spread| HeightField::new(hexes, spread, size, scale);
    let (ashore, shoals) = (
        with_hinterland(map),
        Vec::from_iter(map.hexes().filter(|&hex| map.terrain(hex) == Terrain::Shoal)),
    );
    let (land, shelf, shoal) =
        (field(&ashore, COAST_SPREAD), field(&ashore, SHELF_SPREAD), field(&shoals, COAST_SPREAD));
    let (ragged, hills) = (fractal(1, 0.7), fractal(2, 0.55));

    let mut heights = vec![0.0_f32; land.values.len()];
    let mut texels = Vec::with_capacity(4 * heights.len());
    for index in 0..heights.len() {
        let at = land.point(UVec2::new(index as u32 % size.x, index as u32 / size.x));
        let near = shelf.values[index] + shoal.values[index] > 0.0;
        let rough = if near { 1.0 + 0.3 * ragged.get_noise_2d(at.x, at.y) } else { 1.0 };
        let shore = land.values[index] * rough - COAST;
        let rise = 1.0 - (-0.42 * shelf.values[index] * rough).exp();
        let mut sun = 0.5;
        if shore > 0.0 {
            heights[index] = (1.6 * shore).min(1.0) * (rise + 0.2 * hills.get_noise_2d(at.x, at.y));
            let beside = |back: usize| heights[index] - heights[index.saturating_sub(back)];
            sun += 0.3 * scale * (beside(1) - beside(size.x as usize));
        }
        let green =
            if shore > 0.0 { rise.lerp(heights[index], (6.0 * shore).min(1.0)) } else { rise };
        texels.extend(
            [0.5 + 0.9 * shore, green, shoal.values[index] * rough, sun]
                .map(|value| (value * 255.0) as u8),
        );
    }
    (texture(size, texels), size.as_vec2() / scale)
}

/// Four unrelated noises that tile. Sampling them is far cheaper than computing them in a shader.
pub(super) fn noise() -> Image {
    const SIZE: u32 = 256;
    let noises = [(3, 0.03), (4, 0.05), (5, 0.016), (6, 0.06)]
        .map(|(seed, frequency)| fractal(seed, frequency));
    let texels = (0..SIZE * SIZE).flat_map(|index| {
        let (at, period) = (UVec2::new(index % SIZE, index / SIZE).as_vec2(), SIZE as f32);
        // Fading into the copies one period away makes the edges meet.
        let fade = at / period;
        let weights = [
            (1.0 - fade.x) * (1.0 - fade.y),
            fade.x * (1.0 - fade.y),
            (1.0 - fade.x) * fade.y,
            fade.x * fade.y,
        ];
        let copies = [Vec2::ZERO, Vec2::X, Vec2::Y, Vec2::ONE].map(|copy| at - copy * period);
        noises.each_ref().map(|noise| {
            let samples = Vec4::from(copies.map(|at| noise.get_noise_2d(at.x, at.y)));
            (127.5 + 140.0 * samples.dot(Vec4::from(weights).normalize())) as u8
        })
    });
    let mut image = texture(UVec2::splat(SIZE), texels.collect());
    let mut sampler = ImageSamplerDescriptor::linear();
    sampler.set_address_mode(ImageAddressMode::Repeat);
    image.sampler = ImageSampler::Descriptor(sampler);
    image
}

fn texture(size: UVec2, texels: Vec<u8>) -> Image {
    let size = Extent3d { width: size.x, height: size.y, depth_or_array_layers: 1 };
    Image::new(
        size,
        TextureDimension::D2,
        texels,
        TextureFormat::Rgba8Unorm,
        RenderAssetUsages::RENDER_WORLD,
    )
}

#[cfg(test)]
mod tests {
    use ironwake_content::Library;

    use super::*;

    /// The sampler repeats the border over all the sea beyond it.
    #[test]
    fn the_border_is_open_water() {
        let library = Library::builtin();
        for id in ["armada", "the-narrows"] {
            let map = &library.scenario(id).unwrap().setup.map;
            assert!(has_coast(map), "{id}");
            let (image, _) = bake(map);
            let size = image.size();
            for (index, texel) in (0..).zip(image.data.unwrap().chunks(4)) {
                let at = UVec2::new(index % size.x, index / size.x);
                if at.min_element() == 0 || at.cmpeq(size - 1).any() {
                    assert_eq!(texel, [8, 0, 0, 127], "at {at} in {id}");
                }
            }
        }
    }
}
