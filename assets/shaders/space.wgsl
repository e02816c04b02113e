#import bevy_sprite::{mesh2d_vertex_output::VertexOutput, mesh2d_view_bindings::{globals, view}}
#import ironwake::common::{MapUniform, hex_grid, to_linear}

@group(#{MATERIAL_BIND_GROUP}) @binding(0) var<uniform> chart: MapUniform;
@group(#{MATERIAL_BIND_GROUP}) @binding(1) var noise_texture: texture_2d<f32>;
@group(#{MATERIAL_BIND_GROUP}) @binding(2) var noise_sampler: sampler;

fn scatter(cell: vec2<f32>) -> vec3<f32> {
    let seed = bitcast<vec2<u32>>(vec2<i32>(cell));
    var bits = seed.x * 0x9e3779b1u + seed.y * 0x7feb352du;
    bits = (bits ^ (bits >> 15u)) * 0x846ca68bu;
    bits ^= bits >> 13u;
    return vec3<f32>(vec3(bits, bits >> 10u, bits >> 20u) & vec3(1023u)) / 1023.0;
}

// One star to a cell. `at` and `spacing` are in pixels.
fn stars(at: vec2<f32>, spacing: f32, size: f32) -> vec3<f32> {
    let star = scatter(floor(at / spacing));
    let offset = (fract(at / spacing) - 0.15 - 0.7 * star.xy) * spacing;
    let magnitude = star.z * star.z * star.z;
    let glow = saturate(1.0 - length(offset) / (size * (0.7 + magnitude)));
    let twinkle = 0.8 + 0.2 * sin(globals.time * chart.motion * (1.0 + 2.0 * star.x) + 40.0 * star.y);
    return mix(vec3(0.7, 0.8, 1.0), vec3(1.0, 0.88, 0.72), star.x) * glow * (0.2 + magnitude) * twinkle;
}

@fragment
fn fragment(in: VertexOutput) -> @location(0) vec4<f32> {
    let pixel = abs(dpdx(in.world_position.x));
    // Farther layers slide less as the camera pans.
    let sky = in.position.xy * 800.0 / view.viewport.w;
    let pan = view.world_position.xy * vec2(1.0, -1.0);

    let gas = textureSampleLevel(noise_texture, noise_sampler, (sky + 2.0 * pan) * 0.00042, 0.0);
    let veil = smoothstep(0.35, 0.95, 0.75 * gas.b + 0.25 * gas.a);
    var color = vec3(0.022, 0.032, 0.075) + veil * mix(vec3(0.03, 0.11, 0.17), vec3(0.15, 0.06, 0.19), gas.r);
    color += stars(sky + 7.0 * pan, 58.0, 1.5);
#ifdef DETAILED
    color += 0.55 * stars(sky + 3.0 * pan, 23.0, 1.1) + stars(sky + 12.0 * pan, 170.0, 2.1);
#endif

    let grid = hex_grid(in.world_position.xy, chart.reach, pixel);
    color += vec3(0.05, 0.07, 0.1) * grid.x * saturate(0.045 / pixel);
    return vec4(to_linear(color * (0.55 + 0.45 * grid.y)), 1.0);
}
