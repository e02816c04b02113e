//! One file in a list: a tile that opens it, and a button that deletes it.

use std::time::SystemTime;

use bevy_egui::egui::{Align, Layout, RichText, ScrollArea, Ui, vec2};

use crate::{
    platform::machine,
    ui::theme::{self, palette},
};

pub(super) const ROW_HEIGHT: f32 = 48.0;
const BUTTON_WIDTH: f32 = 70.0;

pub(super) struct Words<'a> {
    pub(super) file: &'a str,
    /// Its scenario and how it stands, unless the file cannot be read.
    pub(super) summary: Option<(&'a str, String)>,
    pub(super) modified: SystemTime,
    pub(super) is_deleted: bool,
}

#[derive(Clone, Copy)]
pub(super) enum Intent {
    Open,
    DeleteOrRestore,
}

pub(super) fn list<'a>(
    ui: &mut Ui,
    count: usize,
    words: impl Fn(usize) -> Words<'a>,
) -> Option<(usize, Intent)> {
    let mut chosen = None;
    ScrollArea::vertical().show_rows(ui, ROW_HEIGHT, count, |ui, shown| {
        for index in shown {
            let (size, layout) =
                (vec2(ui.available_width(), ROW_HEIGHT), Layout::right_to_left(Align::Min));
            let intent = ui.push_id(index, |ui| {
                ui.allocate_ui_with_layout(size, layout, |ui| row(ui, words(index))).inner
            });
            chosen = chosen.or(intent.inner.map(|intent| (index, intent)));
        }
    });
    chosen
}

fn row(ui: &mut Ui, Words { file, summary, modified, is_deleted }: Words) -> Option<Intent> {
    let button = theme::button(if is_deleted { "Undo" } else { "Delete" });
    let button = ui.add_sized([BUTTON_WIDTH, ROW_HEIGHT], button);
    let name = summary.as_ref().map_or(file, |(scenario, _)| scenario);
    let about = match &summary {
        _ if is_deleted => theme::small("Moved to the folder “deleted”"),
        Some((_, about)) => theme::small(about),
        None => RichText::new("⚠ This file cannot be opened. Click to see why.")
            .size(12.0)
            .color(palette::BAD),
    };
    let tile = ui.add_enabled_ui(!is_deleted, |ui| {
        theme::tile(ui, file, ROW_HEIGHT, false, |ui| {
            ui.add_space(1.0);
            theme::row(ui, theme::bold(name), theme::small(age(modified)));
            ui.label(about);
        })
    });
    let open = tile.inner.clicked().then_some(Intent::Open);
    open.or(button.clicked().then_some(Intent::DeleteOrRestore))
}

fn age(modified: SystemTime) -> String {
    match machine::now().duration_since(modified).unwrap_or_default().as_secs() / 60 {
        0..2 => "just now".to_owned(),
        minutes @ 2..120 => format!("{minutes} minutes ago"),
        minutes @ 120..2880 => format!("{} hours ago", minutes / 60),
        minutes => format!("{} days ago", minutes / 1440),
    }
}
