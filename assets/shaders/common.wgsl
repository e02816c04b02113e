#define_import_path ironwake::common

// Lengths are in hexes, center to center. Colors are mixed as sRGB and converted last.

struct Chart {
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
    // Hex centers lie on two rectangular lattices. The nearer center wins.
    let period = vec2(1.7320508, 1.0);
    let even = at - period * round(at / period);
    let odd = at - period * (floor(at / period) + 0.5);
    let within = select(odd, even, dot(even, even) < dot(odd, odd));
    let center = abs(at - within) / vec2(0.8660254, 1.0);
    let on_map = f32(all(center <= reach + 0.1));
    let to_edge = 0.5 - max(abs(within.y), dot(abs(within), vec2(0.8660254, 0.5)));
    return vec2(saturate(1.0 - to_edge / max(pixel, 0.016)) * on_map, on_map);
}
