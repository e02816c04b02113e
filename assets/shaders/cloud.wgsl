#import bevy_sprite::{mesh2d_vertex_output::VertexOutput, mesh2d_view_bindings::globals}
#import ironwake::common::to_linear

// Matches `CloudUniform` in `clouds.rs`.
struct CloudUniform {
    lit: vec4<f32>,
    shaded: vec4<f32>,
    downwind: vec2<f32>,
    rain: f32,
    glitter: f32,
    thickness: f32,
    motion: f32,
    padding: vec2<f32>,
}

@group(#{MATERIAL_BIND_GROUP}) @binding(0) var<uniform> look: CloudUniform;
@group(#{MATERIAL_BIND_GROUP}) @binding(1) var noise_texture: texture_2d<f32>;
@group(#{MATERIAL_BIND_GROUP}) @binding(2) var noise_sampler: sampler;

fn noise(at: vec2<f32>) -> vec4<f32> {
    return textureSampleLevel(noise_texture, noise_sampler, at, 0.0);
}

fn billows(at: vec2<f32>, time: f32) -> f32 {
    let rolled = at * 0.05 - time * (0.004 * look.downwind + vec2(0.001, 0.0015));
    return 0.72 * noise(rolled).r + 0.28 * noise(1.3 * rolled + 0.002 * time).g;
}

// `uv` is the place within the cloud. The color's alpha is 1 at the center of each of its hexes,
// and 0 at the center of the next.
@fragment
fn fragment(in: VertexOutput) -> @location(0) vec4<f32> {
    let time = globals.time * look.motion;
    let height = billows(in.uv, time);
    let density = in.color.a * look.thickness;
    let body = smoothstep(0.2, 0.72, density + 0.7 * (height - 0.5)) * saturate(5.0 * density);
    // Light comes from the northwest.
    let slope = height - billows(in.uv + vec2(-0.09, 0.12), time);
    var color = mix(look.shaded, look.lit, saturate(0.5 + 1.8 * slope + 0.9 * (height - 0.5)));

    let along = vec2(dot(in.uv, look.downwind), dot(in.uv, vec2(-look.downwind.y, look.downwind.x)));
    let rain = smoothstep(0.68, 0.86, noise(along * vec2(0.09, 1.1) - vec2(0.22 * time, 0.0)).a);
    let foil = noise(in.uv * 0.8 + 0.01 * time).a * noise(in.uv * 0.67 - 0.016 * time).g;
    let bright = look.rain * rain + look.glitter * smoothstep(0.46, 0.6, foil);
    color = mix(color, vec4(0.86, 0.92, 1.0, 0.95), bright);
    return vec4(to_linear(color.rgb), color.a * body);
}
