//! Water, grass or stars behind the ship.

use bevy_egui::egui::{
    Color32, ColorImage, Context, Painter, Pos2, Rect, Shape, Stroke, TextureHandle,
    TextureOptions, Vec2, emath::Rot2, epaint::RectShape, pos2, vec2,
};
use fastnoise_lite::{FastNoiseLite, FractalType};
use ironwake_report::drawing::Drawing;
use ironwake_rules::Kind;

use crate::ui::theme::palette::*;

const TEXELS: usize = 256;
const FOAM: Color32 = Color32::from_rgb(205, 232, 240);

#[derive(Default)]
pub(super) struct Scenery(Option<TextureHandle>);

/// White, and clear where the noise is low.
fn mottle(ctx: &Context) -> TextureHandle {
    let mut noise = FastNoiseLite::with_seed(7);
    noise.set_fractal_type(Some(FractalType::FBm));
    noise.set_fractal_octaves(Some(4));
    noise.set_frequency(Some(0.025));
    let texel = |index: usize| {
        let height = noise.get_noise_2d((index % TEXELS) as f32, (index / TEXELS) as f32);
        Color32::WHITE.gamma_multiply((0.45 + 0.7 * height).clamp(0.0, 1.0).powi(2))
    };
    let image = ColorImage::new([TEXELS; 2], (0..TEXELS * TEXELS).map(texel).collect());
    ctx.load_texture("mottle", image, TextureOptions::LINEAR_MIRRORED_REPEAT)
}

impl Scenery {
    pub(super) fn paint(&mut self, painter: &Painter, rect: Rect, kind: Kind, time: f32) {
        let texture = self.0.get_or_insert_with(|| mottle(painter.ctx())).id();
        // A layer is its color, the points that one tile covers, and its drift in points a second.
        let rgb = Color32::from_rgb;
        let (ground, layers) = match kind {
            Kind::Spaceship => (
                SPACE,
                [
                    (rgb(60, 44, 120), 0.4, vec2(1500.0, 1200.0), 1.0),
                    (rgb(20, 80, 120), 0.3, vec2(900.0, 1000.0), 2.0),
                ],
            ),
            Kind::Land | Kind::Automount => (
                rgb(38, 60, 40),
                [(LAND, 0.35, vec2(900.0, 900.0), 0.0), (SAND, 0.1, vec2(170.0, 170.0), 0.0)],
            ),
            _ => (
                rgb(10, 40, 64),
                [
                    (rgb(26, 96, 130), 0.6, vec2(1100.0, 520.0), 7.0),
                    (FOAM, 0.11, vec2(520.0, 170.0), 15.0),
                ],
            ),
        };
        painter.rect_filled(rect, 8, ground);
        for (color, opacity, tile, drift) in layers {
            let uv = Rect::from_min_size(pos2(drift * time / tile.x, 0.0), rect.size() / tile);
            painter.add(
                RectShape::filled(rect, 8, color.gamma_multiply(opacity)).with_texture(texture, uv),
            );
        }
        for star in (0..140_u8).map(f32::from).filter(|_| kind == Kind::Spaceship) {
            let scatter = |salt: f32| ((star * salt).sin() * 4375.85).rem_euclid(1.0);
            let (at, nearness) = (vec2(scatter(12.99), scatter(78.23)), scatter(37.71).powi(3));
            let at = rect
                .shrink(4.0)
                .lerp_inside(vec2((at.x - 0.01 * time * nearness).rem_euclid(1.0), at.y));
            painter.circle_filled(
                at,
                0.6 + 0.8 * nearness,
                TEXT.gamma_multiply(0.3 + 0.6 * nearness),
            );
        }
    }
}

/// Ripples that spread from a hull.
pub(super) fn wash(
    painter: &Painter,
    center: Pos2,
    angle: f32,
    drawing: &Drawing,
    scale: f32,
    time: f32,
) {
    for ripple in [0.0, 1.0 / 3.0, 2.0 / 3.0] {
        let age = (0.16 * time + ripple).fract();
        let stretch =
            Vec2::splat(scale) + 34.0 * age * vec2(1.0 / drawing.length, 1.0 / drawing.beam);
        let points = drawing
            .outline
            .iter()
            .map(|&[x, y]| center + Rot2::from_angle(angle) * (vec2(x, -y) * stretch));
        painter.add(Shape::closed_line(
            points.collect(),
            Stroke::new(1.5, FOAM.gamma_multiply(0.3 * (1.0 - age).powi(2))),
        ));
    }
}
