//! What opens over the builder: the scenarios to open, saving under a new name, and the rules.

use std::path::Path;

use bevy_egui::egui::{Context, RichText, ScrollArea, Sense, Ui, vec2};
use ironwake_content::{Library, ScenarioEntry};

use super::{
    builder::{Builder, FileAction},
    controls::{BuilderDialog, Controls, LooseFiles},
    edit::Edit,
};
use crate::ui::{
    field::NewName,
    theme::{self, palette},
};

const ACROSS: usize = 6;

pub(super) fn show(
    ctx: &Context,
    builder: &Builder,
    controls: &mut Controls,
    edits: &mut Vec<Edit>,
) -> Option<FileAction> {
    let dialog = controls.dialog.as_mut()?;
    let (heading, way_out, width) = match dialog {
        BuilderDialog::Open(_) => ("Open a scenario", "Cancel", 1000.0),
        BuilderDialog::SaveAs(_) => ("Save as a new scenario", "Cancel", 440.0),
        BuilderDialog::Rules(_) => ("This scenario's rules", "Done", 720.0),
    };
    let height = ctx.viewport_rect().height() - 170.0;
    let modal = theme::modal(ctx, heading, width, |ui| {
        let title = theme::title(heading, 28.0);
        if theme::labeled(ui, title, 34.0, |ui| ui.add(theme::button(way_out))).1.clicked() {
            ui.close();
        }
        match dialog {
            BuilderDialog::Open(loose) => {
                let list = ScrollArea::vertical().max_height(height).min_scrolled_height(height);
                list.show(ui, |ui| openable(ui, loose, &builder.library)).inner
            }
            BuilderDialog::SaveAs(name) => save_as(ui, name, &builder.draft().setup().name),
            BuilderDialog::Rules(editor) => {
                let (room, rules) =
                    (vec2(ui.available_width(), height.min(420.0)), &builder.draft().setup().rules);
                edits.extend(
                    ui.allocate_ui(room, |ui| editor.show(ui, rules)).inner.map(Edit::Rules),
                );
                None
            }
        }
    });
    if modal.should_close() || matches!(modal.inner, Some(FileAction::SaveAs(_))) {
        controls.dialog = None;
    }
    modal.inner
}

fn openable(ui: &mut Ui, loose: &LooseFiles, library: &Library) -> Option<FileAction> {
    let mut chosen = None;
    let name_of = |path: &Path| path.file_stem().unwrap_or_default().to_string_lossy().into_owned();
    grid(ui, "Unsaved work", &loose.unsaved, |ui, path| {
        let (name, mut is_discarded) = (name_of(path), false);
        let tile = theme::tile(ui, &format!("Resume {name}"), 32.0, false, |ui| {
            theme::labeled(ui, theme::bold(&name), 22.0, |ui| {
                let menu = ui.menu_button("×", |ui| ui.button("Delete it for good").clicked());
                is_discarded = menu.inner == Some(true);
            });
        });
        if is_discarded {
            chosen = Some(FileAction::Discard(path.clone()));
        } else if tile.clicked() {
            chosen = Some(FileAction::Resume(path.clone()));
        }
    });
    grid(ui, "Your own, with problems", &loose.faulty, |ui, path| {
        let name = name_of(path);
        let words = RichText::new(format!("⚠ {name}")).color(palette::BAD);
        if theme::tile(ui, &format!("Open {name}"), 28.0, false, |ui| _ = ui.label(words)).clicked()
        {
            chosen = Some(FileAction::OpenFaulty(path.clone()));
        }
    });
    let openable: [(_, fn(&&ScenarioEntry) -> bool); 3] = [
        ("Your own", |it| it.path.is_some()),
        ("Battles", |it| it.path.is_none() && !it.tutorial),
        ("Lessons", |it| it.path.is_none() && it.tutorial),
    ];
    for (name, holds) in openable {
        let entries: Vec<_> = library.scenarios().iter().filter(holds).collect();
        grid(ui, name, &entries, |ui, &entry| {
            let tile = theme::tile(ui, &format!("Open {}", entry.setup.name), 108.0, false, |ui| {
                ui.add_space(3.0);
                let (map, _) =
                    ui.allocate_exact_size(vec2(ui.available_width(), 74.0), Sense::hover());
                theme::map_preview(ui.painter(), map, &entry.setup);
                ui.add_space(3.0);
                ui.label(theme::bold(&entry.setup.name));
            });
            if tile.on_hover_text(&entry.id).clicked() {
                chosen = Some(FileAction::Open(entry.into()));
            }
        });
    }
    chosen
}

fn grid<T>(ui: &mut Ui, name: &str, items: &[T], mut show: impl FnMut(&mut Ui, &T)) {
    if !items.is_empty() {
        theme::section(ui, name);
    }
    for row in items.chunks(ACROSS) {
        ui.columns(ACROSS, |columns| columns.iter_mut().zip(row).for_each(|(ui, it)| show(ui, it)));
        ui.add_space(3.0);
    }
}

fn save_as(ui: &mut Ui, name: &mut String, source: &str) -> Option<FileAction> {
    let note = "It becomes a text file in your folder, and joins the Battle menu.";
    NewName { kind: "scenario", source, note }
        .ask(ui, name, |_| false, |_| {})
        .map(FileAction::SaveAs)
}
