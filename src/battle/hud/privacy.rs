//! Takes the panels back to how they were before a hot-seat player had the screen.

use bevy::prelude::*;
use bevy_egui::{EguiContext, EguiInput, egui};

use super::selection::Selection;
use crate::battle::session::{SeatLeft, SeatTaken};

/// As a share of the window: under the curtain's button.
const POINTER_REST: Vec2 = Vec2::new(0.5, 0.8);

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<SharedMemory>().add_observer(set_aside).add_observer(put_back);
}

/// Scrolling, open lines of the log, the focus, and whatever else a widget keeps.
#[derive(Resource, Default)]
struct SharedMemory(Option<egui::Memory>);

fn set_aside(
    _: On<SeatTaken>,
    mut context: Single<&mut EguiContext>,
    mut shared: ResMut<SharedMemory>,
) {
    shared.0 = Some(context.get_mut().memory(Clone::clone));
}

fn put_back(
    _: On<SeatLeft>,
    context: Single<(&mut EguiContext, &mut EguiInput)>,
    mut window: Single<&mut Window>,
    mut shared: ResMut<SharedMemory>,
    mut selection: ResMut<Selection>,
) {
    let (mut context, mut input) = context.into_inner();
    let ctx = context.get_mut();
    if let Some(mut before) = shared.0.take() {
        ctx.memory_mut(|memory| {
            // These follow the settings, which may have been changed.
            before.options = memory.options.clone();
            *memory = before;
        });
    }
    ctx.clear_animations();
    *selection = default();
    // The mouse may have been left on a submarine.
    input
        .events
        .extend([egui::Event::PointerMoved(egui::pos2(-1.0, -1.0)), egui::Event::PointerGone]);
    if window.cursor_position().is_some() {
        let rest = window.size() * POINTER_REST;
        window.set_cursor_position(Some(rest));
    }
}
