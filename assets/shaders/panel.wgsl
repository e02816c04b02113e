#import bevy_render::color_operations::srgb_to_linear

@fragment
fn fragment() -> @location(0) vec4<f32> {
    return vec4(srgb_to_linear(vec3(#{RED}.0, #{GREEN}.0, #{BLUE}.0) / 255.0), 1.0);
}
