#import bevy_render::color_operations::srgb_to_linear

// The bindings and entry points are those that bevy_egui's pipeline expects.
struct PointsToClip {
    scale: vec2<f32>,
    shift: vec2<f32>,
}

@group(0) @binding(0) var<uniform> to_clip: PointsToClip;
@group(1) @binding(0) var picture: texture_2d<f32>;
@group(1) @binding(1) var picture_sampler: sampler;

struct Corner {
    @builtin(position) clip: vec4<f32>,
    @location(0) uv: vec2<f32>,
    @location(1) tint: vec4<f32>,
}

@vertex
fn vs_main(@location(0) point: vec2<f32>, @location(1) uv: vec2<f32>, @location(2) tint: vec4<f32>) -> Corner {
    let clip = vec4(to_clip.scale * point + to_clip.shift, 0.0, 1.0);
    return Corner(clip, uv, vec4(srgb_to_linear(tint.rgb), tint.a));
}

// sRGB is nearly a power law, so tinting in linear light looks the same as tinting in sRGB.
@fragment
fn fs_main(in: Corner) -> @location(0) vec4<f32> {
    return in.tint * textureSample(picture, picture_sampler, in.uv);
}
