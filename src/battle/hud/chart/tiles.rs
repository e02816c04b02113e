//! The hexes that a ship can move to, each marked with how dangerous it is.

use bevy::math::Vec2;
use bevy_egui::egui::{Color32, Rect, Shape, Stroke, vec2};
use ironwake_rules::{Hex, View};

use super::{tags::Tags, tracks};
use crate::{
    battle::{
        hud::{
            choices::{Choices, Way},
            prospect::{Danger, MoveHex},
        },
        world::Pen,
    },
    ui::{
        grid,
        theme::{Veil, palette},
    },
};

/// If one hex has the player's attention the rest fade, but are still there to be tapped.
pub(super) fn paint(
    pen: &Pen,
    tags: &mut Tags,
    view: &View,
    choices: &Choices,
    tiles: &[MoveHex],
    focus: Option<Hex>,
) {
    // The pointer often rests on a ship by chance, and the moves must still be seen then.
    let faded = if tiles.iter().any(|it| Some(it.choice.pose.hex) == focus) { 0.3 } else { 0.7 };
    for &MoveHex { choice, danger } in tiles {
        let hex = choice.pose.hex;
        let strength = if focus.is_none_or(|it| it == hex) { 1.0 } else { faded };
        let (color, sign) = match choice.way {
            Way::Burn(burn) => tracks::mark(view.map(), view.flight(choices.ship, burn.thrust)),
            Way::Sail(..) if !view.map().contains(hex) => (palette::BAD, way_out(view, hex)),
            Way::Sail(to, _) if to.shoals > 0 => (palette::BRASS, "!"),
            Way::Sail(..) => (palette::BLUE, ""),
        };
        if hex != choices.ship.position.hex || view.map().is_orbit() {
            paint_tile(pen, hex, danger, strength);
        }
        if strength == 1.0 {
            // Lower still in the ship's own hex, to keep off its hull.
            let drop = if hex == choices.ship.position.hex { 0.46 } else { 0.27 };
            let under = grid::center(hex) - drop * Vec2::Y;
            danger.into_iter().for_each(|danger| paint_warnings(pen, under, danger));
            if !sign.is_empty() {
                tags.sign(hex, sign, color);
            }
        }
    }
}

/// An arrow that points off the map, from a hex just past its edge.
fn way_out(view: &View, hex: Hex) -> &'static str {
    let inside = hex.all_neighbors().into_iter().filter(|&it| view.map().contains(it));
    let outward: Vec2 = inside.map(|it| grid::center(hex) - grid::center(it)).sum();
    match (outward.x.abs() > outward.y.abs(), outward.x > 0.0, outward.y > 0.0) {
        (true, true, _) => "→",
        (true, false, _) => "←",
        (false, _, true) => "↑",
        (false, _, false) => "↓",
    }
}

/// One whose danger is still being worked out is an empty outline, so that it does not look safe.
fn paint_tile(pen: &Pen, hex: Hex, danger: Option<Danger>, strength: f32) {
    let veiled = |color: Color32, opacity: f32| color.veiled(opacity * strength);
    let Some(Danger { settled, at_worst }) = danger else {
        return pen.tile(hex, Color32::TRANSPARENT, veiled(palette::MUTED, 0.4));
    };
    // The more dangerous it is, the less it is lit.
    let share = |level: u32| level as f32 / Danger::MOST as f32;
    let light = if at_worst == 0 { 0.22 } else { 0.19 - 0.14 * share(at_worst) };
    let edge = if settled == 0 { veiled(palette::BLUE, 0.7) } else { veiled(palette::TEXT, 0.3) };
    pen.tile(hex, veiled(palette::BLUE, light), edge);
    if settled > 0 {
        let width = (pen.camera.zoom() * (0.022 + 0.035 * share(settled))).clamp(1.0, 4.0);
        let stripe = Stroke::new(width, veiled(palette::BAD, 0.3 + 0.45 * share(settled)));
        pen.hatch(hex, 1 + settled, stripe);
    }
}

/// A triangle for each level: solid if it is settled, and hollow if it hangs on a move to come.
fn paint_warnings(pen: &Pen, middle: Vec2, Danger { settled, at_worst }: Danger) {
    const SIZE: f32 = 0.08;
    if at_worst > 0 {
        let size = pen.camera.zoom() * SIZE * vec2(2.3 * at_worst as f32 + 1.0, 2.9);
        let backing =
            Rect::from_center_size(pen.camera.project(middle + 0.1 * SIZE * Vec2::Y), size);
        pen.painter.rect_filled(backing, 4, palette::BACKGROUND.veiled(0.7));
    }
    for level in 0..at_worst {
        let aside = 2.3 * SIZE * (level as f32 - (at_worst - 1) as f32 / 2.0);
        let center = middle + aside * Vec2::X;
        let corners = [Vec2::Y, Vec2::new(1.0, -0.8), Vec2::new(-1.0, -0.8)];
        let corners = corners.map(|it| pen.camera.project(center + SIZE * it)).to_vec();
        let (fill, edge) = match level < settled {
            true => (palette::BAD, Stroke::new(1.0, palette::BAD)),
            false => (Color32::TRANSPARENT, Stroke::new(1.0, palette::TEXT.veiled(0.7))),
        };
        pen.painter.add(Shape::convex_polygon(corners, fill, edge));
    }
}
