#define_import_path ironwake::common

// Lengths are in hexes, center to center. Colors are mixed as sRGB and converted last.

struct MapUniform {
    reach: vec2<f32>,
    terrain_span: vec2<f32>,
    downwind: vec2<f32>,
    motion: f32,
    padding: f32,
}

fn to_linear(color: vec3<f32>) -> vec3<f32> {
    return color * (color * (color * 0.305 + 0.683) + 0.012);
}

// x is how much of a grid line is here, and y is 1 on the map and 0 off it.
fn hex_grid(at: vec2<f32>, reach: vec2<f32>, pixel: f32) -> vec2<f32> {
    // The grid mirrors about a cell that has one hex's center at each of two opposite corners.
    let cell = vec2(0.8660254, 0.5);
    let corner = 2.0 * cell * round(abs(at) / (2.0 * cell));
    let offset = abs(at) - corner;
    let past_edge = dot(abs(offset), cell) - 0.5;
    let is_far = past_edge > 0.0;
    let center = corner + select(vec2(0.0), select(-cell, cell, offset > vec2(0.0)), is_far);
    let on_map = f32(all(center <= (reach + 0.1) * vec2(cell.x, 1.0)));
    let to_edge = min(abs(past_edge), select(0.5 - abs(offset.y), abs(offset.y), is_far));
    return vec2(saturate(1.0 - to_edge / max(pixel, 0.016)) * on_map, on_map);
}
