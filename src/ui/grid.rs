//! Between hexes and the world, whose unit is the distance from one hex's center to the next.

use std::f32::consts::{FRAC_PI_2, FRAC_PI_3};

use bevy::prelude::*;
use hexx::{HexLayout, HexOrientation};
use ironwake_rules::{Facing, Hex, Map};

/// From a hex's center to a corner.
const RADIUS: f32 = 0.577_350_26;

/// The rules' `y` grows southward, and the world's northward.
const LAYOUT: HexLayout = HexLayout {
    orientation: HexOrientation::Flat,
    origin: Vec2::ZERO,
    scale: Vec2::new(RADIUS, -RADIUS),
};

pub(crate) fn center(hex: Hex) -> Vec2 {
    LAYOUT.hex_to_world_pos(hex)
}

pub(crate) fn hex_at(point: Vec2) -> Hex {
    LAYOUT.world_pos_to_hex(point)
}

/// In radians, counterclockwise from east.
pub(crate) fn heading(facing: Facing) -> f32 {
    FRAC_PI_2 - FRAC_PI_3 * f32::from(facing as u8)
}

/// The ends of the side of a hex that a facing leaves by, in clockwise order.
pub(crate) fn edge(hex: Hex, facing: Facing) -> [Vec2; 2] {
    [0.5, -0.5]
        .map(|half| center(hex) + RADIUS * Vec2::from_angle(heading(facing) + half * FRAC_PI_3))
}

/// A map's width and height.
pub(crate) fn extent(map: &Map) -> Vec2 {
    let (columns, rows) = ((map.chart().width | 1) as f32, (map.chart().height | 1) as f32);
    Vec2::new(RADIUS * (1.5 * columns + 0.5), rows)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_facing_heads_for_the_hex_ahead() {
        for facing in Facing::ALL {
            let step = Vec2::from_angle(heading(facing));
            assert!(center(facing.ahead()).distance(step) < 1e-5, "{facing}");
            assert_eq!(hex_at(step), facing.ahead());
        }
    }
}
