//! The meshes that the sea or the stars are drawn on: the window, less what the panels hide.
//!
//! Panels hide nearly half of a small window, and a software renderer pays for every pixel. It
//! also runs both arms of a branch, so open water has a mesh and a shader of its own.

use bevy::{
    asset::{AssetEventSystems, RenderAssetUsages},
    mesh::PrimitiveTopology,
    prelude::*,
};
use bevy_egui::{
    EguiContext, EguiPostUpdateSet,
    egui::{Rect, emath::RectTransform},
};

use super::MapCamera;
use crate::{render::CLIP_SPACE, ui::theme};

/// Coasts are cut out in steps of this many points, so that a gliding camera seldom recuts them.
const STEP: f32 = 16.0;

pub(super) fn plugin(app: &mut App) {
    let [open, coastal] = [vec![CLIP_SPACE], vec![]]
        .map(|pieces| app.world_mut().add_asset(mesh(CLIP_SPACE, &pieces)));
    // Between these two, the meshes reach the renderer in the same frame as the panels.
    let cut = cut_around_panels.after(EguiPostUpdateSet::EndPass).before(AssetEventSystems);
    app.insert_resource(Canvas { open, coastal, coasts: Vec::new() }).add_systems(PostUpdate, cut);
}

#[derive(Resource)]
pub(super) struct Canvas {
    /// Open water, or space.
    pub(super) open: Handle<Mesh>,
    pub(super) coastal: Handle<Mesh>,
    /// Where in the world the coastal mesh lies.
    pub(super) coasts: Vec<bevy::math::Rect>,
}

/// All that the meshes' shapes depend on, in points.
#[derive(PartialEq)]
struct Cuts {
    window: Rect,
    covers: Vec<Rect>,
    coasts: Vec<Rect>,
}

fn cut_around_panels(
    mut context: Single<&mut EguiContext>,
    mut meshes: ResMut<Assets<Mesh>>,
    canvas: Res<Canvas>,
    mut last: Local<Option<Cuts>>,
    camera: Res<MapCamera>,
) -> Result {
    let ctx = context.get_mut();
    let window = ctx.viewport_rect();
    let coasts = canvas.coasts.iter().map(|coast| {
        let coast = Rect::from_two_pos(camera.project(coast.min), camera.project(coast.max)) / STEP;
        Rect::from_min_max(coast.min.floor(), coast.max.ceil()) * STEP
    });
    let cuts = Cuts { window, covers: theme::take_covers(ctx), coasts: coasts.collect() };
    if last.as_ref() == Some(&cuts) {
        return Ok(());
    }
    let shown = less(vec![window], cuts.covers.iter().copied());
    let open = less(shown.clone(), cuts.coasts.iter().copied());
    let coastal = less(shown, open.iter().copied());
    meshes.insert(&canvas.open, mesh(window, &open))?;
    meshes.insert(&canvas.coastal, mesh(window, &coastal))?;
    *last = Some(cuts);
    Ok(())
}

fn less(mut pieces: Vec<Rect>, covers: impl IntoIterator<Item = Rect>) -> Vec<Rect> {
    let cut = |piece: Rect, cover: Rect| match piece.intersect(cover) {
        hole if hole.is_positive() => [
            piece.with_max_y(hole.top()),
            piece.with_min_y(hole.bottom()),
            hole.with_min_x(piece.left()).with_max_x(hole.left()),
            hole.with_min_x(hole.right()).with_max_x(piece.right()),
        ],
        _ => [piece, Rect::NOTHING, Rect::NOTHING, Rect::NOTHING],
    };
    for cover in covers {
        let parts = pieces.into_iter().flat_map(|piece| cut(piece, cover));
        pieces = parts.filter(Rect::is_positive).collect();
    }
    pieces
}

fn mesh(window: Rect, pieces: &[Rect]) -> Mesh {
    let to_clip = RectTransform::from_to(window, CLIP_SPACE);
    // Bevy takes no mesh without vertices.
    let corners = pieces.iter().chain([&Rect::ZERO]).flat_map(|it| {
        [it.min, it.left_bottom(), it.max, it.min, it.max, it.right_top()].map(|at| to_clip * at)
    });
    let corners: Vec<_> = corners.map(|at| [at.x, at.y, 0.0]).collect();
    Mesh::new(PrimitiveTopology::TriangleList, RenderAssetUsages::default())
        .with_inserted_attribute(Mesh::ATTRIBUTE_POSITION, corners)
}

#[cfg(test)]
mod tests {
    use bevy_egui::egui::pos2;
    use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus};

    use super::*;

    #[test]
    fn each_pixel_is_under_a_panel_or_drawn_once() {
        let window = Rect::from_min_max(pos2(0.0, 0.0), pos2(24.0, 16.0));
        let mut dice = Xoshiro256PlusPlus::seed_from_u64(1);
        for _ in 0..100 {
            let mut point =
                || pos2(dice.random_range(-4..28) as f32, dice.random_range(-4..20) as f32);
            let covers = [(); 4].map(|()| Rect::from_two_pos(point(), point()));
            let pieces = less(vec![window], covers);
            for pixel in 0..24 * 16 {
                let at = pos2((pixel % 24) as f32 + 0.5, (pixel / 24) as f32 + 0.5);
                let is_covered = covers.iter().any(|cover| cover.contains(at));
                let drawn = pieces.iter().filter(|piece| piece.contains(at)).count();
                assert_eq!(drawn, usize::from(!is_covered), "{at:?} with {covers:?}");
            }
        }
    }
}
