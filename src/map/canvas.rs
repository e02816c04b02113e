//! The mesh that the sea or the stars are drawn on: the window, less what the panels hide.
//!
//! Panels hide nearly half of a small window, and a software renderer pays for every pixel.

use bevy::{
    asset::{AssetEventSystems, RenderAssetUsages},
    mesh::PrimitiveTopology,
    prelude::*,
};
use bevy_egui::{
    EguiContext, EguiPostUpdateSet,
    egui::{Rect, emath::RectTransform, pos2},
};

use crate::theme;

/// From the window's top left corner to its bottom right.
const CLIP_SPACE: Rect = Rect { min: pos2(-1.0, 1.0), max: pos2(1.0, -1.0) };

pub(super) fn plugin(app: &mut App) {
    let mesh = app.world_mut().add_asset(mesh(CLIP_SPACE, &[CLIP_SPACE]));
    // Between these two, the mesh reaches the renderer in the same frame as the panels.
    let cut = cut_around_panels.after(EguiPostUpdateSet::EndPass).before(AssetEventSystems);
    app.insert_resource(Canvas(mesh)).add_systems(PostUpdate, cut);
}

#[derive(Resource)]
pub(super) struct Canvas(pub(super) Handle<Mesh>);

fn cut_around_panels(
    mut context: Single<&mut EguiContext>,
    mut meshes: ResMut<Assets<Mesh>>,
    mut shown: Local<Vec<Rect>>,
    canvas: Res<Canvas>,
) -> Result {
    let ctx = context.get_mut();
    let window = ctx.viewport_rect();
    let pieces = uncovered(window, &theme::take_covers(ctx));
    if pieces != *shown && !pieces.is_empty() {
        meshes.insert(&canvas.0, mesh(window, &pieces))?;
        *shown = pieces;
    }
    Ok(())
}

fn uncovered(window: Rect, covers: &[Rect]) -> Vec<Rect> {
    let cut = |piece: Rect, cover: Rect| match piece.intersect(cover) {
        hole if hole.is_positive() => vec![
            piece.with_max_y(hole.top()),
            piece.with_min_y(hole.bottom()),
            hole.with_min_x(piece.left()).with_max_x(hole.left()),
            hole.with_min_x(hole.right()).with_max_x(piece.right()),
        ],
        _ => vec![piece],
    };
    let mut pieces = vec![window];
    for &cover in covers {
        pieces = pieces.into_iter().flat_map(|piece| cut(piece, cover)).collect();
    }
    pieces.retain(Rect::is_positive);
    pieces
}

fn mesh(window: Rect, pieces: &[Rect]) -> Mesh {
    let to_clip = RectTransform::from_to(window, CLIP_SPACE);
    let corners = pieces.iter().flat_map(|it| {
        [it.min, it.left_bottom(), it.max, it.min, it.max, it.right_top()].map(|at| to_clip * at)
    });
    let corners: Vec<_> = corners.map(|at| [at.x, at.y, 0.0]).collect();
    Mesh::new(PrimitiveTopology::TriangleList, RenderAssetUsages::default())
        .with_inserted_attribute(Mesh::ATTRIBUTE_POSITION, corners)
}

#[cfg(test)]
mod tests {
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
            let pieces = uncovered(window, &covers);
            for pixel in 0..24 * 16 {
                let at = pos2((pixel % 24) as f32 + 0.5, (pixel / 24) as f32 + 0.5);
                let is_covered = covers.iter().any(|cover| cover.contains(at));
                let drawn = pieces.iter().filter(|piece| piece.contains(at)).count();
                assert_eq!(drawn, usize::from(!is_covered), "{at:?} with {covers:?}");
            }
        }
    }
}
