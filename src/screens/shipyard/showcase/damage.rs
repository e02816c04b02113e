//! Smoke, flame and the burst of a hit. Each is a function of the time, so nothing is kept.

use std::f32::consts::TAU;

use bevy_egui::egui::{Color32, Mesh, Painter, Pos2, Stroke, Vec2, vec2};

use crate::ui::theme::Veil;

const FLAME: Color32 = Color32::from_rgb(255, 120, 30);
const WHITE_HOT: Color32 = Color32::from_rgb(255, 236, 170);
const BURST_SECONDS: f32 = 0.6;
/// Successive multiples of this spread evenly around a circle.
const GOLDEN_ANGLE: f32 = 2.399_963;

/// A disc that fades to nothing at its edge.
fn glow(painter: &Painter, center: Pos2, radius: f32, color: Color32) {
    const SPOKES: u32 = 14;
    let mut mesh = Mesh::default();
    mesh.colored_vertex(center, color);
    for spoke in 0..SPOKES {
        mesh.colored_vertex(
            center + radius * Vec2::angled(TAU * spoke as f32 / SPOKES as f32),
            Color32::TRANSPARENT,
        );
        mesh.add_triangle(0, 1 + spoke, 1 + (spoke + 1) % SPOKES);
    }
    painter.add(mesh);
}

/// It smokes, and from a severity of 2 it burns.
pub(super) fn fire(painter: &Painter, at: Pos2, severity: u32, time: f32) {
    let size = 1.0 + 0.25 * severity.min(4) as f32;
    glow(painter, at, 15.0 * size, Color32::from_black_alpha(230));
    let puffs = |count: u8, rate: f32| {
        (0..count).map(move |index| {
            let index = f32::from(index);
            (
                (rate * time + index / f32::from(count)).fract(),
                Vec2::angled(GOLDEN_ANGLE * index + at.x.floor() / 40.0),
            )
        })
    };
    for (age, aside) in puffs(18, 0.25) {
        let thickness = (6.0 * age).min(1.0) * (1.0 - age);
        let gray = Color32::from_gray(if severity < 2 { 150 } else { 46 }).veiled(0.8 * thickness);
        glow(
            painter,
            at + age * size * (vec2(-46.0, -58.0) + 9.0 * aside),
            size * (8.0 + 20.0 * age),
            gray,
        );
    }
    for (age, aside) in puffs(if severity < 2 { 0 } else { 12 }, 1.3) {
        let color = WHITE_HOT.lerp_to_gamma(FLAME, (2.0 * age).min(1.0)).veiled(1.0 - age);
        glow(
            painter,
            at + size * (4.0 * aside + age * vec2(-8.0, -13.0)),
            size * (10.0 - 4.0 * age),
            color,
        );
    }
}

pub(super) fn burst(painter: &Painter, at: Pos2, seconds: f32) {
    let age = seconds / BURST_SECONDS;
    if age >= 1.0 {
        return;
    }
    let (spread, left) = (1.0 - (1.0 - age).powi(3), 1.0 - age);
    glow(painter, at, 30.0 + 60.0 * spread, FLAME.veiled(left));
    glow(painter, at, 20.0 + 25.0 * spread, WHITE_HOT.veiled(left));
    painter.circle_stroke(at, 90.0 * spread, Stroke::new(2.0, Color32::WHITE.veiled(0.4 * left)));
    for spark in 0..16_u8 {
        let out = Vec2::angled(GOLDEN_ANGLE * f32::from(spark))
            * spread
            * (45.0 + 4.0 * f32::from(spark));
        painter.line_segment([at + 0.85 * out, at + out], Stroke::new(1.5, WHITE_HOT.veiled(left)));
    }
}
