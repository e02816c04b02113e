//! Dresses each vessel in sprites that are redrawn as the camera zooms, so that they stay sharp.

use std::sync::Arc;

use bevy::{
    asset::RenderAssetUsages,
    platform::collections::HashMap,
    prelude::*,
    render::render_resource::{Extent3d, TextureDimension, TextureFormat},
};
use ironwake_report::drawing::{Drawing, Part};
use ironwake_rules::{Layer, Side, Status};

use super::{MapCamera, ShipSprite, vessels::SpritePart};
use crate::{
    battle::session::Playback,
    platform::BackgroundJob,
    settings::{Quality, Settings},
    ui::theme::Raster,
};

/// Light comes from the northwest.
const SHADOW: Vec2 = Vec2::new(0.6, -0.8);

/// A drawing's address, its side, the turret or else the body, and which lights are out.
type Key = (usize, Side, Option<usize>, u8);

#[derive(Resource, Default)]
pub(super) struct Sprites {
    drawn: HashMap<Key, Drawn>,
    /// One at a time, so that the AI never queues behind a whole fleet.
    redrawing: Option<(Key, f32, BackgroundJob<Option<(Image, Vec2)>>)>,
}

struct Drawn {
    /// Pixels to the hex.
    scale: f32,
    /// With its size in hexes.
    image: Option<(Handle<Image>, Vec2)>,
}

impl Drawn {
    fn new(scale: f32, picture: Option<(Image, Vec2)>, images: &mut Assets<Image>) -> Self {
        Self { scale, image: picture.map(|(image, size)| (images.add(image), size)) }
    }
}

impl Sprites {
    /// The sprite as it was last drawn. If that was at another scale, a sharp one follows.
    fn get(
        &mut self,
        drawing: &Arc<Drawing>,
        key: Key,
        scale: f32,
        images: &mut Assets<Image>,
    ) -> Option<&(Handle<Image>, Vec2)> {
        let drawn = (self.drawn.entry(key))
            .or_insert_with(|| Drawn::new(scale, draw(drawing, key, scale), images));
        if drawn.scale != scale && self.redrawing.is_none() {
            let drawing = Arc::clone(drawing);
            let job = BackgroundJob::once(move || draw(&drawing, key, scale));
            self.redrawing = Some((key, scale, job));
        }
        drawn.image.as_ref()
    }

    fn take_in_redrawn(&mut self, images: &mut Assets<Image>) {
        if let Some((key, scale, job)) = &mut self.redrawing
            && let Some(picture) = job.poll()
        {
            self.drawn.insert(*key, Drawn::new(*scale, picture, images));
            self.redrawing = None;
        }
    }
}

pub(crate) fn sprite_image(width: u32, height: u32, pixels: Vec<u8>) -> Image {
    let size = Extent3d { width, height, depth_or_array_layers: 1 };
    Image::new(
        size,
        TextureDimension::D2,
        pixels,
        TextureFormat::Rgba8UnormSrgb,
        RenderAssetUsages::default(),
    )
}

fn draw(drawing: &Drawing, (_, side, turret, dark): Key, scale: f32) -> Option<(Image, Vec2)> {
    let shapes = drawing.shapes.iter().filter_map(|shape| match (shape.part, turret) {
        (Part::Turret(index), _) => (Some(index) == turret).then_some((shape, 1.0)),
        (_, Some(_)) => None,
        (Part::Light(system), None) if dark >> system as u8 & 1 == 1 => Some((shape, 0.16)),
        (_, None) => Some((shape, 1.0)),
    });
    let center = turret.map_or([0.0; 2], |turret| drawing.turrets[turret].pivot);
    let Raster { pixmap, size } = Raster::new(shapes, center, side, scale)?;
    let pixels = pixmap.pixels().iter().map(|pixel| pixel.demultiply());
    let pixels = pixels.flat_map(|it| [it.red(), it.green(), it.blue(), it.alpha()]).collect();
    Some((sprite_image(pixmap.width(), pixmap.height(), pixels), Vec2::new(size.x, size.y)))
}

pub(super) fn dress(
    mut pieces: Query<
        (&SpritePart, &ChildOf, &mut Sprite, &mut Transform, &mut Visibility),
        Without<ShipSprite>,
    >,
    mut vessels: Query<(&mut ShipSprite, &Transform)>,
    mut sprites: ResMut<Sprites>,
    mut images: ResMut<Assets<Image>>,
    target: Option<Single<&Camera>>,
    camera: Res<MapCamera>,
    playback: Res<Playback>,
    settings: Res<Settings>,
) {
    let pixels = target
        .and_then(|target| target.physical_target_size())
        .map_or(1.0, |size| size.y as f32 / camera.window_height());
    let scale = Raster::scale_for(camera.zoom() * pixels);
    let view = playback.view();
    sprites.take_in_redrawn(&mut images);
    for (piece, parent, mut sprite, mut transform, mut visibility) in &mut pieces {
        let Ok((mut vessel, placed)) = vessels.get_mut(parent.parent()) else { continue };
        let ship = view.ship(vessel.id);
        if *piece == SpritePart::Shadow {
            // A hull's shadow is a thin rim that costs as much to draw as the hull.
            let lowest = if settings.quality == Quality::Low { 0.02 } else { -0.3 };
            let is_cast = ship.position.layer != Layer::Space && vessel.altitude > lowest;
            visibility.set_if_neq(if is_cast { Visibility::Inherited } else { Visibility::Hidden });
            if !is_cast {
                continue;
            }
        }
        let (turret, dark) = match *piece {
            SpritePart::Turret(index) => (Some(index), 0),
            SpritePart::Body => (None, vessel.signs.dark),
            SpritePart::Shadow => (None, 0),
        };
        let key = (Arc::as_ptr(&vessel.drawing).addr(), ship.side, turret, dark);
        let Some((image, size)) = sprites.get(&vessel.drawing, key, scale, &mut images) else {
            continue;
        };
        if sprite.image != *image {
            (sprite.image, sprite.custom_size) = (image.clone(), Some(*size));
            if *piece == SpritePart::Body {
                vessel.body = sprite.clone();
            }
        }

        let scorched = match ship.status() {
            Status::Active
            | Status::Withdrawn
            | Status::Jumped
            | Status::Arrived
            | Status::Stowed => 1.0,
            Status::Destroyed | Status::Wrecked | Status::Sunk | Status::Crashed => 0.45,
            _ => 0.72,
        };
        let stilled =
            if turret.is_some_and(|index| index < vessel.signs.stilled) { 0.6 } else { 1.0 };
        let depth = (-vessel.altitude).max(0.55 * vessel.signs.flooding);
        let tint = Vec3::ONE.lerp(Vec3::new(0.6, 0.88, 1.0), depth) * scorched * stilled;
        let opacity = vessel.opacity * (1.0 - 0.2 * depth);
        sprite.color = Color::srgba(tint.x, tint.y, tint.z, opacity);
        if *piece == SpritePart::Shadow {
            sprite.color = Color::srgba(0.0, 0.02, 0.05, 0.5 * opacity);
            let offset = SHADOW * (0.045 + 0.34 * vessel.altitude.max(0.0));
            transform.translation = (placed.rotation.inverse() * offset.extend(0.0)).with_z(-0.5);
        } else {
            // Seen from above, a listing deck looks narrower.
            transform.scale.y = 1.0 - 0.2 * vessel.signs.flooding;
        }
    }
}

#[cfg(test)]
mod tests {
    use ironwake_content::Library;
    use ironwake_report::drawing;

    use super::*;

    #[test]
    fn a_zoom_keeps_the_old_sprite_until_a_sharp_one_is_ready() {
        let cruiser = Arc::new(drawing::draw(&Library::builtin().class("vigilant").unwrap().class));
        let (mut sprites, mut images) = (Sprites::default(), Assets::<Image>::default());
        let width = |sprites: &mut Sprites, images: &mut Assets<Image>, scale| {
            let (image, _) =
                sprites.get(&cruiser, (0, Side::Blue, None, 0), scale, images).unwrap();
            images.get(image).unwrap().width()
        };
        let small = width(&mut sprites, &mut images, 32.0);
        assert_eq!(width(&mut sprites, &mut images, 128.0), small);
        while sprites.redrawing.is_some() {
            sprites.take_in_redrawn(&mut images);
            std::thread::yield_now();
        }
        assert!(width(&mut sprites, &mut images, 128.0) > 3 * small);
        assert!(sprites.redrawing.is_none(), "a sharp sprite is not drawn again");
    }
}
