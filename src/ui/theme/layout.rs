//! Screens are cards at fixed places on a full-window `Ui`.
//!
//! A window with less than [`LEAST_ROOM`] is scaled down to fit.

use bevy_egui::egui::{
    Align, Color32, Context, Frame, Id, LayerId, Layout, Modal, ModalResponse, Pos2, Rect, Sense,
    Stroke, StrokeKind, Ui, UiBuilder, Vec2, vec2,
};

use super::{palette::*, title};

/// Between cards, and between a card and the window's edge.
pub(crate) const GAP: f32 = 10.0;
/// The least that the screens are laid out for, in points.
pub(crate) const LEAST_ROOM: Vec2 = vec2(1200.0, 675.0);
const BAR_HEIGHT: f32 = 46.0;
const CARD_RADIUS: f32 = 8.0;
/// Of cards and the bar. Any less, and the map's labels can be read through them.
const OPACITY: f32 = 0.96;

/// The whole window. Call it once a frame.
pub(crate) fn root(ctx: &Context) -> Ui {
    // The scale trails a resize by a frame, and stops shrinking for a tiny window.
    let window = ctx.viewport_rect().union(Rect::from_min_size(Pos2::ZERO, LEAST_ROOM));
    let builder = UiBuilder::new().layer_id(LayerId::background()).max_rect(window);
    Ui::new(ctx.clone(), Id::new("root"), builder)
}

pub(crate) fn frame() -> Frame {
    Frame::new()
        .fill(PANEL)
        .stroke(Stroke::new(1.0, LINE))
        .corner_radius(CARD_RADIUS)
        .inner_margin(12)
}

/// A panel that fills `rect` and keeps clicks from what is under it.
pub(crate) fn card<R>(
    ui: &mut Ui,
    name: &str,
    rect: Rect,
    contents: impl FnOnce(&mut Ui) -> R,
) -> R {
    ui.interact(rect, Id::new(name), Sense::CLICK | Sense::DRAG);
    let inner = rect - frame().total_margin();
    ui.painter().rect(rect, CARD_RADIUS, PANEL.veiled(OPACITY), frame().stroke, StrokeKind::Inside);
    let inner = Rect::from_min_size(inner.min, inner.size().max(vec2(0.0, 0.0)));
    let builder =
        UiBuilder::new().id_salt(name).max_rect(inner).layout(Layout::top_down(Align::Min));
    let mut ui = ui.new_child(builder);
    ui.shrink_clip_rect(rect.shrink(1.0));
    contents(&mut ui)
}

/// The bar across the top. `contents` follow the title, left to right. Returns the room below.
pub(crate) fn bar(ui: &mut Ui, name: &str, contents: impl FnOnce(&mut Ui)) -> Rect {
    let window = ui.max_rect();
    let (bar, below) = window.split_top_bottom_at_y(window.top() + BAR_HEIGHT);
    ui.interact(bar, Id::new("bar"), Sense::CLICK | Sense::DRAG);
    ui.painter().rect_filled(bar, 0, PANEL.veiled(OPACITY));
    ui.painter().hline(bar.x_range(), bar.bottom(), Stroke::new(1.0, LINE));
    let builder = UiBuilder::new().id_salt("bar").max_rect(bar.shrink2(vec2(16.0, 0.0)));
    let mut ui = ui.new_child(builder.layout(Layout::left_to_right(Align::Center)));
    ui.scope(|ui| {
        ui.set_max_width(280.0);
        ui.add(bevy_egui::egui::Label::new(title(name, 26.0)).truncate());
    });
    ui.add_space(10.0);
    contents(&mut ui);
    below.shrink(GAP)
}

/// Equal columns with room between them.
pub(crate) fn columns<const N: usize>(
    ui: &mut Ui,
    gutter: f32,
    contents: impl FnOnce(&mut [Ui; N]),
) {
    let usual = std::mem::replace(&mut ui.spacing_mut().item_spacing.x, gutter);
    ui.columns_const(|columns: &mut [Ui; N]| {
        columns.iter_mut().for_each(|column| column.spacing_mut().item_spacing.x = usual);
        contents(columns);
    });
    ui.spacing_mut().item_spacing.x = usual;
}

/// Moves `rect` just far enough to be inside `room`.
pub(crate) fn nudged(rect: Rect, room: Rect) -> Rect {
    Rect::from_min_size(rect.min.min(room.max - rect.size()).max(room.min), rect.size())
}

/// A dialog over a dimmed screen.
pub(crate) fn modal<R>(
    ctx: &Context,
    name: &str,
    width: f32,
    contents: impl FnOnce(&mut Ui) -> R,
) -> ModalResponse<R> {
    let frame = frame().inner_margin(20);
    Modal::new(Id::new(name)).frame(frame).backdrop_color(Color32::from_black_alpha(200)).show(
        ctx,
        |ui| {
            ui.set_width(width);
            contents(ui)
        },
    )
}
