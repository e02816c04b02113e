//! One page of the manual. `egui_commonmark` sets the prose, but its tables do not wrap.

use bevy_egui::egui::{Frame, Ui, vec2};
use egui_commonmark::{CommonMarkCache, CommonMarkViewer};

use crate::ui::theme::{self, palette};

/// A column is as wide as its longest cell, counted within these bounds.
const COLUMN_LETTERS: (usize, usize) = (9, 60);

pub(super) fn show(ui: &mut Ui, cache: &mut CommonMarkCache, page: &str) {
    for (index, block) in page.split("\n\n").map(str::trim).enumerate() {
        ui.push_id(index, |ui| {
            if let Some(title) = block.strip_prefix("# ") {
                ui.label(theme::title(title, 32.0));
            } else if let Some(heading) = block.strip_prefix("## ") {
                ui.add_space(8.0);
                ui.label(theme::title(heading, 23.0).color(palette::BRASS));
            } else if block.starts_with('|') {
                table(ui, cache, block);
            } else {
                CommonMarkViewer::new().show(ui, cache, block);
            }
        });
        ui.add_space(3.0);
    }
}

fn table(ui: &mut Ui, cache: &mut CommonMarkCache, block: &str) {
    let rows: Vec<Vec<&str>> = (block.lines().filter(|line| !line.starts_with("|-")))
        .map(|line| line.trim_matches('|').split('|').map(str::trim).collect())
        .collect();
    let letters = |column: usize| {
        let longest = rows.iter().filter_map(|row| row.get(column)).map(|cell| cell.len()).max();
        longest.unwrap_or(0).clamp(COLUMN_LETTERS.0, COLUMN_LETTERS.1) as f32 + 3.0
    };
    let widths: Vec<f32> = (0..rows[0].len()).map(letters).collect();
    let per_letter = (ui.available_width() - 16.0) / widths.iter().sum::<f32>();
    ui.spacing_mut().item_spacing = vec2(0.0, 0.0);
    for (index, row) in rows.iter().enumerate() {
        let fill = if index % 2 == 1 { palette::RAISED } else { palette::PANEL };
        Frame::new().fill(fill).corner_radius(4).inner_margin(vec2(8.0, 4.0)).show(ui, |ui| {
            ui.horizontal_top(|ui| {
                for (cell, letters) in row.iter().zip(&widths) {
                    ui.vertical(|ui| {
                        ui.set_width(letters * per_letter - 12.0);
                        match index {
                            0 => _ = theme::heading(ui, cell),
                            _ => _ = CommonMarkViewer::new().show(ui, cache, cell),
                        }
                    });
                    ui.add_space(12.0);
                }
            });
        });
    }
}
