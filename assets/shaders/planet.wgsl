#import bevy_sprite::{mesh2d_vertex_output::VertexOutput, mesh2d_view_bindings::globals}
#import ironwake::common::to_linear

// x: 1 with seas and air, 0 for bare rock. y: sets it apart from others. z: its share of the quad.
@group(#{MATERIAL_BIND_GROUP}) @binding(0) var<uniform> traits: vec4<f32>;
@group(#{MATERIAL_BIND_GROUP}) @binding(1) var noise_texture: texture_2d<f32>;
@group(#{MATERIAL_BIND_GROUP}) @binding(2) var noise_sampler: sampler;

const SUN = vec3<f32>(-0.62, -0.5, 0.6);
const AIR = vec3<f32>(0.42, 0.70, 1.0);

fn noise(at: vec2<f32>) -> vec4<f32> {
    return textureSampleLevel(noise_texture, noise_sampler, at + traits.y, 0.0);
}

@fragment
fn fragment(in: VertexOutput) -> @location(0) vec4<f32> {
    let at = (2.0 * in.uv - 1.0) / traits.z;
    let radius = length(at);
    let disc = saturate((1.0 - radius) / abs(dpdx(at.x)) + 0.5);
    let normal = vec3(at, sqrt(saturate(1.0 - radius * radius)));
    let surface = at / (1.0 + normal.z);

    let ground = noise(0.3 * surface + vec2(0.002 * globals.time, 0.0));
    let height = 0.7 * ground.b + 0.3 * ground.g;
    let land = mix(vec3(0.30, 0.48, 0.27), vec3(0.72, 0.62, 0.42), smoothstep(0.4, 0.75, ground.r));
    let sea = mix(vec3(0.05, 0.20, 0.42), vec3(0.10, 0.42, 0.58), smoothstep(0.35, 0.54, height));
    let sky = noise(surface * vec2(0.22, 0.5) + vec2(0.004 * globals.time, 0.3));
    let cloud = 0.9 * smoothstep(0.54, 0.8, 0.7 * sky.r + 0.3 * sky.a);
    let living = mix(mix(sea, land, smoothstep(0.53, 0.55, height)), vec3(0.97), cloud);
    let barren = vec3(0.62, 0.6, 0.58) * (0.6 + 0.45 * smoothstep(0.35, 0.6, height) + 0.2 * ground.a);

    let daylight = smoothstep(-0.2, 0.75, dot(normal, SUN));
    var color = mix(barren, living, traits.x) * (0.13 + 0.95 * daylight);
    color += AIR * traits.x * pow(1.0 - normal.z, 2.5) * (0.12 + 0.7 * daylight);

    let thinning = saturate((1.0 / traits.z - radius) * traits.z / (1.0 - traits.z));
    let halo = traits.x * pow(thinning, 4.0) * (0.08 + 0.5 * smoothstep(-0.5, 0.8, dot(at, SUN.xy)));
    return vec4(to_linear(mix(AIR, color, max(disc, 1.0 - traits.x))), max(disc, halo));
}
