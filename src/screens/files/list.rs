//! The user's files, with what can be done with each.

use std::path::{Path, PathBuf};

use bevy_egui::egui::{Align, Label, Layout, ScrollArea, Ui, vec2};
use ironwake_content::{Home, Library, Shared};

use crate::{
    platform::machine::TRANSFERS,
    ui::{share, theme},
};

const ROW_HEIGHT: f32 = 40.0;

pub(super) enum Intent {
    Download(PathBuf),
    /// Moves it to `deleted`.
    Delete(PathBuf),
    /// For one that is there already.
    Erase(PathBuf),
    /// Takes one out of there.
    Restore(PathBuf),
}

pub(super) fn show(
    ui: &mut Ui,
    files: &[PathBuf],
    home: &Home,
    library: &Library,
) -> Option<Intent> {
    let mut intent = None;
    ScrollArea::vertical().auto_shrink(false).show_rows(
        ui,
        ROW_HEIGHT,
        files.len(),
        |ui, shown| {
            for path in &files[shown] {
                let (size, layout) =
                    (vec2(ui.available_width(), ROW_HEIGHT), Layout::right_to_left(Align::Center));
                ui.push_id(path, |ui| {
                    ui.allocate_ui_with_layout(size, layout, |ui| {
                        ui.set_min_height(ROW_HEIGHT);
                        intent = row(ui, path, home, library).or(intent.take());
                    })
                });
            }
        },
    );
    intent
}

fn row(ui: &mut Ui, path: &Path, home: &Home, library: &Library) -> Option<Intent> {
    let mut intent = None;
    if TRANSFERS.is_some() {
        if ui.add(theme::button("Download")).clicked() {
            intent = Some(Intent::Download(path.into()));
        }
        if path.starts_with(home.deleted()) {
            if ui.add(theme::button("Erase for good")).clicked() {
                intent = Some(Intent::Erase(path.into()));
            }
            if ui.add(theme::button("Restore")).clicked() {
                intent = Some(Intent::Restore(path.into()));
            }
        } else if ui.add(theme::button("Delete")).clicked() {
            intent = Some(Intent::Delete(path.into()));
        }
    }
    let design = design_in(path, library);
    if let Some(design) = &design {
        share::button(ui, "this file", || vec![design.clone()]);
    }
    ui.with_layout(Layout::left_to_right(Align::Center), |ui| {
        let within = path.strip_prefix(home.root()).unwrap_or(path);
        ui.add(Label::new(theme::bold(within.display().to_string())).truncate());
        if let Some(design) = &design {
            let name = match design {
                Shared::System(id, _) if let Some(it) = library.system(id) => {
                    it.table.system().name.as_str()
                }
                _ => design.name(),
            };
            ui.add(Label::new(theme::small(name)).truncate());
        }
    });
    intent
}

fn design_in(path: &Path, library: &Library) -> Option<Shared> {
    let id = path.file_stem()?.to_str()?;
    let is_here = |its: &Option<PathBuf>| its.as_deref() == Some(path);
    let class = library.class(id).filter(|it| is_here(&it.path));
    let rules = library.rule_set(id).filter(|it| is_here(&it.path));
    let system = library.system(id).filter(|it| is_here(&it.path));
    let scenario = library.scenario(id).filter(|it| is_here(&it.path));
    (class.map(|it| Shared::class(&it.class, id, library)))
        .or(rules.map(|it| Shared::Rules(it.rules.clone())))
        .or(system.map(|it| Shared::System(it.id.clone(), it.text.clone())))
        .or(scenario.map(|it| Shared::Scenario(it.setup.clone())))
}
