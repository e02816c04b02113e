#import bevy_sprite::{mesh2d_vertex_output::VertexOutput, mesh2d_view_bindings::globals}
#import ironwake::common::{MapUniform, hex_grid, to_linear}

@group(#{MATERIAL_BIND_GROUP}) @binding(0) var<uniform> chart: MapUniform;
@group(#{MATERIAL_BIND_GROUP}) @binding(1) var noise_texture: texture_2d<f32>;
@group(#{MATERIAL_BIND_GROUP}) @binding(2) var noise_sampler: sampler;
@group(#{MATERIAL_BIND_GROUP}) @binding(3) var terrain_texture: texture_2d<f32>;
@group(#{MATERIAL_BIND_GROUP}) @binding(4) var terrain_sampler: sampler;

const DEEP = vec3<f32>(0.035, 0.160, 0.260);
const SWELL = vec3<f32>(0.075, 0.270, 0.385);
const SHELF = vec3<f32>(0.110, 0.440, 0.500);
const LAGOON = vec3<f32>(0.330, 0.690, 0.660);
const FOAM = vec3<f32>(0.880, 0.950, 0.960);
const SAND = vec3<f32>(0.870, 0.800, 0.600);
const GRASS = vec3<f32>(0.490, 0.610, 0.360);
const FOREST = vec3<f32>(0.250, 0.420, 0.250);
const ROCK = vec3<f32>(0.570, 0.550, 0.490);

fn noise(at: vec2<f32>) -> vec4<f32> {
    return textureSampleLevel(noise_texture, noise_sampler, at, 0.0);
}

// `terrain` is a texel as `terrain.rs` bakes it.
fn land(terrain: vec4<f32>, grain: f32, edge: f32) -> vec3<f32> {
    let height = terrain.g + 0.12 * (grain - 0.5);
    var color = mix(GRASS, FOREST, smoothstep(0.36, 0.46, height));
    color = mix(color, ROCK, smoothstep(0.72, 0.84, height));
    color *= 0.62 + 0.62 * terrain.a + 0.18 * grain;
    let inland = saturate((terrain.r - 0.66 + 0.1 * (grain - 0.5)) / (2.0 * edge + 0.02));
    return mix(SAND * (0.82 + 2.0 * saturate(terrain.r - 0.5) * 0.7), color, inland);
}

@fragment
fn fragment(in: VertexOutput) -> @location(0) vec4<f32> {
    let at = in.world_position.xy;
    let pixel = abs(dpdx(at.x));
    let time = globals.time * chart.motion;

    // Waves run downwind, with their crests across it.
    let wave = vec2(dot(at, chart.downwind), dot(at, vec2(-chart.downwind.y, chart.downwind.x)));
    let swell = noise(wave * vec2(0.075, 0.034) - vec2(0.007 * time, 0.0));
#ifdef DETAILED
    let chop = noise(wave * vec2(0.21, 0.10) + 0.05 * swell.rg - time * vec2(0.03, 0.006));
    let height = 0.45 * swell.r + 0.35 * chop.g + 0.2 * chop.a;
    let glint = smoothstep(0.66, 0.84, height) * smoothstep(0.4, 0.7, chop.r);
#else
    let height = 0.6 * swell.r + 0.4 * swell.a;
    let glint = 0.6 * smoothstep(0.66, 0.9, height);
#endif
    var color = mix(DEEP, SWELL, saturate(1.15 * height - 0.25 + 0.35 * (swell.b - 0.5)));

#ifdef COASTAL
    let open_water = color;
    let terrain = textureSampleLevel(terrain_texture, terrain_sampler, at / chart.terrain_span + 0.5, 0.0);
    let ripple = height - 0.5;
    color = mix(color, SHELF, smoothstep(0.02, 0.62, terrain.g + 0.1 * ripple * saturate(8.0 * terrain.g)));
    let bank = smoothstep(0.15, 0.95, terrain.b * (1.0 + 0.5 * ripple));
    color = mix(color, mix(SHELF, mix(LAGOON, SAND, 0.2), saturate(terrain.b * height)), 0.8 * bank);
    color = mix(color, LAGOON, 0.85 * smoothstep(0.06, 0.52, terrain.r));
    color = mix(color, FOAM, (0.3 + 0.5 * bank) * glint);

    if terrain.r > 0.06 {
        // Lines of surf roll in, and break on the beach.
        let roll = sin(26.0 * sqrt(terrain.r) - 1.5 * time + 7.0 * swell.g);
        let surf = smoothstep(0.6, 1.0, roll) * smoothstep(0.08, 0.34, terrain.r) * height;
        color = mix(color, FOAM, saturate(0.9 * surf + 0.85 * smoothstep(0.40 - 0.1 * ripple, 0.5, terrain.r)));
        let edge = 1.6 * pixel;
        color = mix(color, land(terrain, noise(at * 0.33).a, edge), saturate((terrain.r - 0.5) / edge + 0.5));
    }
    let beyond = length(max(abs(at) - chart.reach * vec2(0.866, 1.0), vec2(0.0)));
    color = mix(color, open_water, smoothstep(0.8, 3.8, beyond + 0.8 * (swell.b - 0.5)));
#else
    color = mix(color, FOAM, 0.3 * glint);
#endif
#ifdef DETAILED
    let cloud = noise(at * 0.014 - chart.downwind * 0.0016 * time).b;
    color *= 1.0 - 0.2 * smoothstep(0.52, 0.74, cloud);
#endif

    let grid = hex_grid(at, chart.reach, pixel);
    color = mix(color, FOAM, 0.1 * grid.x * saturate(0.045 / pixel));
    return vec4(to_linear(color * (0.68 + 0.32 * grid.y)), 1.0);
}
