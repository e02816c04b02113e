#import bevy_sprite::{mesh2d_vertex_output::VertexOutput, mesh2d_view_bindings::view}

// The backdrop's mesh is in clip space, so it holds still while the camera moves.
@vertex
fn vertex(@location(0) position: vec3<f32>) -> VertexOutput {
    var out: VertexOutput;
    // Depth is reversed, so 0 is behind everything.
    out.position = vec4(position.xy, 0.0, 1.0);
    out.world_position = view.world_from_clip * out.position;
    return out;
}
