#import bevy_render::color_operations::srgb_to_linear
#import ironwake::common::to_linear

@group(0) @binding(0) var picture: texture_2d<f32>;
@group(0) @binding(1) var picture_sampler: sampler;

// A `uv` of this or more is no place in a picture, but a rounded corner's vertex. Its whole bands,
// less 2, are the way from the corner's center. What is left is the radius and the line's width.
const BAND: f32 = 1024.0;

struct Vertex {
    @builtin(position) clip: vec4<f32>,
    @location(0) uv: vec2<f32>,
    @location(1) tint: vec4<f32>,
    // In pixels, as is `ring`.
    @location(2) from_center: vec2<f32>,
    // How far from the center the ink ends, and how wide it is.
    @location(3) @interpolate(flat) ring: vec2<f32>,
}

@vertex
fn vertex(@location(0) place: vec2<f32>, @location(1) uv: vec2<f32>, @location(2) tint: vec4<f32>) -> Vertex {
    let clip = vec4(place, 0.0, 1.0);
    let light = vec4(srgb_to_linear(tint.rgb), tint.a);
    if uv.x < BAND {
        return Vertex(clip, uv, light, vec2(0.0), vec2(1.0));
    }
    let bands = floor(uv / BAND);
    let ring = uv - BAND * bands + vec2(0.5, 0.0);
    // egui keeps a white texel at the origin.
    return Vertex(clip, vec2(0.0), light, (bands - 2.0) * ring.x, ring);
}

// sRGB is nearly a power law, so tinting in linear light looks the same as tinting in sRGB.
@fragment
fn textured(in: Vertex) -> @location(0) vec4<f32> {
    let depth = in.ring.x - length(in.from_center);
    let ink = saturate(depth) - saturate(depth - in.ring.y);
    let texel = textureSampleLevel(picture, picture_sampler, in.uv, 0.0);
    return ink * in.tint * vec4(to_linear(texel.rgb), texel.a);
}

@fragment
fn solid(in: Vertex) -> @location(0) vec4<f32> {
    return in.tint;
}
