//! Pieces that several of the campaign's panels use.

use bevy_egui::egui::{
    Align, Align2, Color32, Key, Layout, Mesh, Rect, Response, RichText, ScrollArea, Sense, Ui,
    UiBuilder, vec2,
};
use ironwake_campaign::WATCHES_A_DAY;
use ironwake_report::narration::count;
use ironwake_rules::{Note, Setup, Side, Unit};

use super::Intent;
use crate::{
    state::Dialog,
    ui::theme::{self, palette},
};

pub(super) const BUTTON_HEIGHT: f32 = 36.0;

/// Night over deep water, behind everything.
pub(super) fn backdrop(ui: &Ui) {
    let (rect, deep) = (ui.max_rect(), palette::BACKGROUND.lerp_to_gamma(palette::WATER, 0.6));
    let mut mesh = Mesh::default();
    for (corner, color) in [
        (rect.left_top(), palette::BACKGROUND),
        (rect.right_top(), palette::BACKGROUND),
        (rect.left_bottom(), deep),
        (rect.right_bottom(), deep),
    ] {
        mesh.colored_vertex(corner, color);
    }
    (0..2).for_each(|first| mesh.add_triangle(first, first + 1, first + 2));
    ui.painter().add(mesh);
}

/// The buttons at the right end of the top bar. Lay them out right to left.
pub(super) fn bar_buttons(ui: &mut Ui, back: &str) -> Option<Intent> {
    let leaves =
        ui.add(theme::button(back)).clicked() || ui.input(|input| input.key_pressed(Key::Escape));
    let reads = ui.add(theme::button("Rules")).clicked();
    leaves.then_some(Intent::Back).or(reads.then_some(Intent::Open(Dialog::Rules)))
}

/// Cuts a strip off the bottom of what is left of `ui`, for what must never scroll out of sight.
pub(super) fn foot(ui: &mut Ui, height: f32) -> Ui {
    let room = ui.available_rect_before_wrap();
    let builder =
        UiBuilder::new().id_salt("foot").max_rect(room.with_min_y(room.bottom() - height));
    let foot = ui.new_child(builder.layout(Layout::top_down(Align::Min)));
    ui.set_max_height((room.bottom() - ui.min_rect().top() - height - 6.0).max(0.0));
    foot
}

pub(super) fn scrolling<R>(ui: &mut Ui, contents: impl FnOnce(&mut Ui) -> R) -> R {
    ScrollArea::vertical().auto_shrink(false).min_scrolled_height(0.0).show(ui, contents).inner
}

/// The button that moves the campaign on.
pub(super) fn onward(ui: &mut Ui, label: &str) -> Response {
    ui.add_sized([ui.available_width(), BUTTON_HEIGHT], theme::primary(label).truncate())
}

/// Plain words, with the dice under the pointer.
pub(super) fn note(ui: &mut Ui, note: &Note) {
    let text =
        theme::small(&note.text).color(if note.is_grave { palette::BAD } else { palette::TEXT });
    let label = ui.label(text);
    if let Some(dice) = &note.dice {
        label.on_hover_text(dice);
    }
}

pub(super) fn coins(coins: u64) -> String {
    count(coins, "coin", "coins")
}

pub(super) fn days(days: u32) -> String {
    count(days, "day", "days")
}

/// "12 days", or "12 days 16 h".
pub(super) fn time(watches: u32) -> String {
    match (days(watches / WATCHES_A_DAY), watches % WATCHES_A_DAY * 24 / WATCHES_A_DAY) {
        (days, 0) => days,
        (days, hours) => format!("{days} {hours} h"),
    }
}

/// What lies under a ship's portrait.
pub(super) fn element(setup: &Setup) -> Color32 {
    if setup.map.is_orbit() { palette::SPACE } else { palette::WATER }
}

/// A small portrait of each ship, over two lines of caption.
pub(super) fn lineup<'a>(ui: &mut Ui, width: f32, ships: impl Iterator<Item = (&'a Unit, String)>) {
    ui.horizontal_wrapped(|ui| {
        ui.spacing_mut().item_spacing.x = 4.0;
        for (unit, caption) in ships {
            let (rect, hover) =
                ui.allocate_exact_size(vec2(width, 0.3 * width + 34.0), Sense::hover());
            let (painter, picture) = (ui.painter_at(rect), rect.with_max_y(rect.bottom() - 30.0));
            theme::portrait(
                &painter,
                picture.shrink2(vec2(8.0, 1.0)),
                &unit.class,
                unit.side,
                Color32::WHITE,
            );
            let name = painter.text(
                picture.center_bottom(),
                Align2::CENTER_TOP,
                &unit.name,
                theme::semibold(12.0),
                palette::TEXT,
            );
            painter.text(
                name.center_bottom(),
                Align2::CENTER_TOP,
                caption,
                theme::sans(11.0),
                palette::MUTED,
            );
            hover.on_hover_text(format!(
                "{} class, {} points. {}",
                unit.class.name, unit.points, unit.class.description
            ));
        }
    });
}

pub(super) fn enemies(ui: &mut Ui, setup: &Setup) {
    let ships = setup.units.iter().filter(|unit| unit.side == Side::Orange);
    lineup(ui, 108.0, ships.map(|unit| (unit, unit.class.role.clone())));
}

pub(super) fn map(ui: &mut Ui, height: f32, setup: &Setup) -> Rect {
    let (rect, _) = ui.allocate_exact_size(vec2(ui.available_width(), height), Sense::hover());
    theme::map_preview(ui.painter(), rect, setup);
    rect
}

pub(super) fn brass(text: impl Into<String>) -> RichText {
    RichText::new(text).color(palette::BRASS)
}
