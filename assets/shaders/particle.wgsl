#import bevy_sprite::mesh2d_vertex_output::VertexOutput
#import ironwake::common::to_linear

// `uv` runs from -1 to 1 across a puff. A ring's is moved this far along x.
const RING: f32 = 4.0;

@fragment
fn fragment(in: VertexOutput) -> @location(0) vec4<f32> {
    let is_ring = in.uv.x > 0.5 * RING;
    let at = in.uv - vec2(select(0.0, RING, is_ring), 0.0);
    let radius = length(at);
    // The sine of five times the bearing gives a puff its lobes.
    let sine = at.y / max(radius, 0.001);
    let lobes = sine * (5.0 + sine * sine * (16.0 * sine * sine - 20.0));
    let puff = saturate(1.0 - radius * radius * (1.15 + 0.15 * lobes));
    let ring = saturate(1.0 - 8.0 * abs(radius - 0.84));
    return vec4(to_linear(in.color.rgb), in.color.a * select(puff * puff, ring, is_ring));
}
