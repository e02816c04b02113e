//! The side's sign under each ship that is in play: a blue oval or an orange diamond.

use bevy::prelude::*;
use ironwake_rules::Side;

use super::{ShipSprite, sprite_image, vessels::Halo};
use crate::{battle::session::Playback, ui::theme::palette};

const PIXELS: UVec2 = UVec2::new(192, 96);
/// Under a hull's shadow, and at one depth for a whole side, so that they are drawn together.
const DEPTH: f32 = -0.9;

#[derive(Resource)]
pub(super) struct Halos {
    oval: Handle<Image>,
    diamond: Handle<Image>,
}

impl FromWorld for Halos {
    fn from_world(world: &mut World) -> Self {
        // `reach` is 0 at the center and 1 at the rim.
        let mut draw = |reach: fn(Vec2) -> f32| {
            let pixels = (0..PIXELS.element_product()).flat_map(|index| {
                let at = UVec2::new(index % PIXELS.x, index / PIXELS.x).as_vec2() + 0.5;
                let reach = reach(2.0 * at / PIXELS.as_vec2() - 1.0);
                let rim = (1.0 - ((reach - 0.93) / 0.055).powi(2)).max(0.0);
                let fill = 0.07 * ((0.96 - reach) / 0.05).clamp(0.0, 1.0);
                [255, 255, 255, (255.0 * fill.max(0.8 * rim)) as u8]
            });
            world.add_asset(sprite_image(PIXELS.x, PIXELS.y, pixels.collect()))
        };
        Self { oval: draw(Vec2::length), diamond: draw(|at| at.abs().element_sum()) }
    }
}

pub(super) fn light(
    mut lit: Query<(&ChildOf, &mut Sprite, &mut Transform), With<Halo>>,
    vessels: Query<&ShipSprite>,
    halos: Res<Halos>,
    playback: Res<Playback>,
) {
    for (parent, mut sprite, mut transform) in &mut lit {
        let Ok(vessel) = vessels.get(parent.parent()) else { continue };
        let ship = playback.view().ship(vessel.id);
        let hull = Vec2::new(vessel.drawing.length, vessel.drawing.beam);
        let (image, size) = match ship.side {
            Side::Blue => (&halos.oval, hull + Vec2::new(0.16, 0.26)),
            Side::Orange => (&halos.diamond, hull + Vec2::new(0.36, 0.44)),
        };
        if sprite.image != *image {
            (sprite.image, sprite.custom_size) = (image.clone(), Some(size));
        }
        let [red, green, blue, _] = palette::side(ship.side).to_array();
        let opacity = vessel.opacity * f32::from(ship.is_in_play());
        sprite.color = Color::srgb_u8(red, green, blue).with_alpha(opacity);
        transform.translation.z = DEPTH + 0.01 * f32::from(ship.side as u8) - vessel.tier;
    }
}
