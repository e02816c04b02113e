//! Turns a class's vector drawing into pixels, at the size at which they will be shown.

use std::{cmp::Reverse, sync::Arc};

use bevy_egui::egui::{
    Color32, ColorImage, Context, Id, Mesh, Painter, Pos2, Rect, TextureHandle, TextureOptions,
    Vec2, emath::Rot2, pos2, vec2,
};
use ironwake_report::drawing::{Drawing, Shape, draw};
use ironwake_rules::{Class, Side};
use tiny_skia::{FillRule, Paint, PathBuilder, Pixmap, Transform};

use super::palette;

const LARGEST_SCALE: f32 = 1024.0;
/// Drawing a portrait takes about as long as a frame's update, so those shown lately are kept.
/// These hold a fleet action's, and bound what a slider in the shipyard can pile up.
const KEPT_CLASSES: usize = 64;
const KEPT_BYTES: usize = 16 << 20;

/// Some of a drawing's shapes, centered on a point of it, with the bow to the right.
pub(crate) struct Raster {
    pub(crate) pixmap: Pixmap,
    /// In hexes.
    pub(crate) size: Vec2,
}

impl Raster {
    /// A little above the scale shown, and in steps, so that zooming makes few textures.
    pub(crate) fn scale_for(shown: f32) -> f32 {
        ((2.0 * (1.3 * shown).max(4.0).log2()).ceil() / 2.0).exp2()
    }

    /// `shapes` pairs each with a brightness. `scale` is pixels to the hex.
    pub(crate) fn new<'a>(
        shapes: impl Iterator<Item = (&'a Shape, f32)> + Clone,
        center: [f32; 2],
        side: Side,
        scale: f32,
    ) -> Option<Self> {
        let scale = scale.clamp(4.0, LARGEST_SCALE);
        let points = shapes.clone().flat_map(|(shape, _)| &shape.points);
        let reach = points
            .fold(Vec2::ZERO, |reach, [x, y]| reach.max(vec2(x - center[0], y - center[1]).abs()));
        let half = (reach * scale + Vec2::splat(2.0)).ceil();
        let mut pixmap = Pixmap::new(2 * half.x as u32, 2 * half.y as u32)?;
        let transform = Transform::from_row(scale, 0.0, 0.0, -scale, half.x, half.y)
            .pre_translate(-center[0], -center[1]);
        let [r, g, b, _] = palette::side(side).to_array();
        for (shape, brightness) in shapes {
            let mut path = PathBuilder::new();
            for &[x, y] in &shape.points {
                if path.is_empty() { path.move_to(x, y) } else { path.line_to(x, y) }
            }
            let [r, g, b, a] = shape.paint.rgba([r, g, b]);
            let [r, g, b] = [r, g, b].map(|channel| (f32::from(channel) * brightness) as u8);
            let mut paint = Paint::default();
            paint.set_color_rgba8(r, g, b, a);
            if let Some(path) = path.finish().and_then(|path| path.transform(transform)) {
                pixmap.fill_path(&path, &paint, FillRule::Winding, Transform::identity(), None);
            }
        }
        Some(Self { pixmap, size: 2.0 * half / scale })
    }
}

/// A class as it has been drawn lately.
#[derive(Clone)]
struct Sitter {
    class: Arc<Class>,
    drawing: Arc<Drawing>,
    /// By side and pixels to the hex. Each has its size in hexes.
    textures: Vec<((Side, u32), TextureHandle, Vec2)>,
    last_shown: u64,
}

/// Drops those that have gone longest unshown, but none that is on screen.
fn make_room(sitters: &mut Vec<Sitter>, now: u64) {
    sitters.sort_by_key(|sitter| Reverse(sitter.last_shown));
    let (mut classes, mut bytes) = (0, 0);
    sitters.retain(|sitter| {
        classes += 1;
        bytes += sitter.textures.iter().map(|(_, texture, _)| texture.byte_size()).sum::<usize>();
        sitter.last_shown + 1 >= now || (classes < KEPT_CLASSES && bytes <= KEPT_BYTES)
    });
}

fn with_sitter<R>(ctx: &Context, class: &Class, then: impl FnOnce(&mut Sitter) -> R) -> R {
    let (id, now) = (Id::new("portraits"), ctx.cumulative_pass_nr());
    let mut sitters = ctx.data_mut(|data| data.remove_temp::<Vec<Sitter>>(id)).unwrap_or_default();
    let index = sitters.iter().position(|sitter| *sitter.class == *class).unwrap_or_else(|| {
        make_room(&mut sitters, now);
        let (class, drawing) = (Arc::new(class.clone()), Arc::new(draw(class)));
        sitters.push(Sitter { class, drawing, textures: Vec::new(), last_shown: now });
        sitters.len() - 1
    });
    sitters[index].last_shown = now;
    let result = then(&mut sitters[index]);
    ctx.data_mut(|data| data.insert_temp(id, sitters));
    result
}

/// Paints a ship at `scale` points to the hex, turned clockwise from bow-right by `angle`.
pub(crate) fn paint_ship(
    painter: &Painter,
    class: &Class,
    side: Side,
    center: Pos2,
    scale: f32,
    angle: f32,
    tint: Color32,
) {
    let ctx = painter.ctx();
    let key = (side, Raster::scale_for(scale * ctx.pixels_per_point()) as u32);
    let texture = with_sitter(ctx, class, |sitter| {
        if !sitter.textures.iter().any(|(known, ..)| *known == key) {
            let shapes = sitter.drawing.shapes.iter().map(|shape| (shape, 1.0));
            let Raster { pixmap, size } = Raster::new(shapes, [0.0; 2], side, key.1 as f32)?;
            let pixels = [pixmap.width() as usize, pixmap.height() as usize];
            let image = ColorImage::from_rgba_premultiplied(pixels, pixmap.data());
            sitter.textures.push((
                key,
                ctx.load_texture("ship", image, TextureOptions::LINEAR),
                size,
            ));
        }
        sitter
            .textures
            .iter()
            .find(|(known, ..)| *known == key)
            .map(|(_, texture, size)| (texture.id(), *size))
    });
    if let Some((texture, size)) = texture {
        let mut mesh = Mesh::with_texture(texture);
        let whole = Rect::from_min_max(Pos2::ZERO, pos2(1.0, 1.0));
        mesh.add_rect_with_uv(Rect::from_center_size(center, size * scale), whole, tint);
        mesh.rotate(Rot2::from_angle(angle), center);
        painter.add(mesh);
    }
}

/// Paints a ship as large as fits in `rect`. Returns its drawing, and the points to the hex.
pub(crate) fn portrait(
    painter: &Painter,
    rect: Rect,
    class: &Class,
    side: Side,
    tint: Color32,
) -> (Arc<Drawing>, f32) {
    let drawing = with_sitter(painter.ctx(), class, |sitter| Arc::clone(&sitter.drawing));
    let scale = (rect.width() / drawing.length.max(1.0)).min(rect.height() / drawing.beam);
    paint_ship(painter, class, side, rect.center(), scale, 0.0, tint);
    (drawing, scale)
}

#[cfg(test)]
mod tests {
    use ironwake_content::Library;

    use super::*;

    /// Paints a design of that name for one frame, and returns how many textures that made.
    fn show(ctx: &Context, name: usize, scale: f32) -> usize {
        let class = Class::clone(&Library::builtin().class("vigilant").unwrap().class);
        let class = Class { name: name.to_string(), ..class };
        let mut output = ctx.run_ui(Default::default(), |ui| {
            paint_ship(ui.painter(), &class, Side::Blue, Pos2::ZERO, scale, 0.0, Color32::WHITE)
        });
        let made = output.textures_delta.set.len();
        output.textures_delta.clear();
        made
    }

    #[test]
    fn a_fleets_portraits_are_drawn_once() {
        let ctx = Context::default();
        (0..40).for_each(|name| assert!(show(&ctx, name, 40.0) > 0));
        (0..40).for_each(|name| assert_eq!(show(&ctx, name, 40.0), 0));
    }

    #[test]
    fn portraits_do_not_pile_up() {
        let ctx = Context::default();
        (0..2 * KEPT_CLASSES).for_each(|name| _ = show(&ctx, name, 10.0));
        // One more is the fonts'.
        assert_eq!(ctx.tex_manager().read().num_allocated(), KEPT_CLASSES + 1);

        (0..16).for_each(|name| _ = show(&ctx, name, LARGEST_SCALE));
        let textures = ctx.tex_manager();
        let textures = textures.read();
        let sizes: Vec<_> = textures.allocated().map(|(_, it)| it.bytes_used()).collect();
        let largest = sizes.iter().max().unwrap();
        assert!(16 * largest > 2 * KEPT_BYTES, "these would not all fit");
        assert!(sizes.iter().sum::<usize>() <= KEPT_BYTES + 2 * largest, "{sizes:?}");
    }
}
