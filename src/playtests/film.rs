//! All that one frame draws, in a form that can be compared with another run's.

use bevy::prelude::*;
use bevy_egui::egui::{Shape, epaint::ClippedShape};
use ironwake_rules::Viewer;

use crate::battle::session::Playback;

pub(super) struct Frame {
    pub(super) viewer: Viewer,
    /// The panels in order, then the cameras, sprites and particles.
    pub(super) drawn: Vec<String>,
}

impl Frame {
    pub(super) fn of(world: &mut World, panels: &[ClippedShape]) -> Self {
        let mut things: Vec<_> = (world.query::<(&GlobalTransform, &Projection)>().iter(world))
            .map(|camera| format!("{camera:?}"))
            .collect();
        let mut sprites = world.query::<(&Sprite, &GlobalTransform, &InheritedVisibility)>();
        let sprites = sprites.iter(world).filter(|(.., shown)| shown.get());
        things.extend(sprites.map(|(sprite, place, _)| format!("{place:?} {:?}", sprite.color)));
        let mut meshes = world.query::<(&Mesh2d, &InheritedVisibility)>();
        let meshes = meshes.iter(world).filter(|(_, shown)| shown.get());
        things.extend(meshes.filter_map(|(mesh, _)| {
            let mesh = world.resource::<Assets<Mesh>>().get(&mesh.0)?;
            Some(format!("{:?}", mesh.try_attribute(Mesh::ATTRIBUTE_POSITION).ok()?))
        }));
        things.sort();
        let panels = panels.iter().map(|it| format!("{:?} {}", it.clip_rect, describe(&it.shape)));
        let viewer = world.resource::<Playback>().view().viewer();
        Self { viewer, drawn: panels.chain(things).collect() }
    }
}

/// It leaves out places in textures, which depend on the order in which they were filled.
fn describe(shape: &Shape) -> String {
    match shape {
        Shape::Vec(shapes) => shapes.iter().map(describe).collect(),
        Shape::Text(text) => {
            let colors: Vec<_> =
                text.galley.job.sections.iter().map(|it| it.format.color).collect();
            format!("{:?}", (text.pos, text.galley.text(), colors, text.fallback_color))
        }
        Shape::Mesh(mesh) => {
            format!("{:?}", mesh.vertices.iter().map(|it| (it.pos, it.color)).collect::<Vec<_>>())
        }
        other => format!("{other:?}"),
    }
}
