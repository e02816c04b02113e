//! Every class as a card, and the files that could not be loaded.

use bevy_egui::egui::{Color32, RichText, ScrollArea, Sense, Ui, vec2};
use ironwake_content::{ClassEntry, Library, document::same_name, points};
use ironwake_rules::Side;
use strum::VariantArray;

use super::yard::Yard;
use crate::ui::{
    class_group::ClassGroup,
    theme::{self, palette},
};

const ACROSS: usize = 6;

/// Unless it is `to_open` one, it shows only the classes that the design can meet.
pub(super) fn show(
    ui: &mut Ui,
    yard: &Yard,
    library: &Library,
    to_open: bool,
) -> Option<ClassEntry> {
    let (mut picked, height) = (None, ui.ctx().viewport_rect().height() - 150.0);
    ScrollArea::vertical().max_height(height).min_scrolled_height(height).show(ui, |ui| {
        ui.set_max_width(ui.available_width() - 10.0);
        if to_open && !library.problems().is_empty() {
            theme::heading(ui, "Files that were skipped");
            for problem in library.problems() {
                ui.label(RichText::new(format!("⚠ {problem}")).color(palette::BAD));
            }
            ui.add_space(4.0);
        }
        for &group in ClassGroup::VARIANTS {
            let offered = yard.openable(library).filter(|entry| {
                to_open
                    || (library.class(&entry.id).is_some()
                        && yard.draft.shares_a_map_with(&entry.class))
            });
            let mut entries: Vec<_> =
                offered.filter(|entry| ClassGroup::of(entry) == group).collect();
            entries.sort_by_cached_key(|entry| {
                (entry.class.kind as u8, points(&entry.class, yard.draft.rules()))
            });
            if !entries.is_empty() {
                theme::heading(ui, &group.to_string());
            }
            for row in entries.chunks(ACROSS) {
                ui.columns(ACROSS, |columns| {
                    for (ui, &entry) in columns.iter_mut().zip(row) {
                        picked = picked.or(card(ui, entry, yard, to_open).then_some(entry));
                    }
                });
                ui.add_space(3.0);
            }
        }
    });
    picked.cloned()
}

fn card(ui: &mut Ui, entry: &ClassEntry, yard: &Yard, to_open: bool) -> bool {
    let (class, is_open) = (&entry.class, to_open && same_name(yard.draft.id(), &entry.id));
    let is_unsaved = to_open
        && yard.drafts().any(|draft| same_name(draft.id(), &entry.id) && draft.is_unsaved());
    let tile = theme::tile(ui, &class.name, 104.0, is_open, |ui| {
        let (rect, _) = ui.allocate_exact_size(vec2(ui.available_width(), 58.0), Sense::hover());
        let side = if to_open { Side::Blue } else { Side::Orange };
        theme::portrait(ui.painter(), rect.shrink(2.0), class, side, Color32::WHITE);
        theme::row(
            ui,
            theme::bold(&class.name),
            theme::small(points(class, yard.draft.rules()).to_string()),
        );
        ui.label(if is_unsaved {
            theme::small("Unsaved changes").color(palette::BRASS)
        } else {
            theme::small(&class.role)
        });
    });
    if class.description.is_empty() {
        tile.clicked()
    } else {
        tile.on_hover_text(&class.description).clicked()
    }
}
