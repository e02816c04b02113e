//! The left-hand card, whose pages between them set all that a scenario's file can.

mod battle;
mod catalog;
mod goals;
mod map;
mod refit;
mod zones;

pub(super) use catalog::classes;

use bevy_egui::egui::{ScrollArea, Ui};
use ironwake_content::Library;

use super::{
    controls::{Controls, Page, Tool},
    draft::Draft,
    edit::Edit,
};
use crate::ui::theme;

const TABS: [(Page, &str); 4] =
    [(Page::Ships, "Ships"), (Page::Map, "Map"), (Page::Goals, "Goals"), (Page::Battle, "Battle")];

pub(super) fn show(
    ui: &mut Ui,
    draft: &Draft,
    library: &Library,
    controls: &mut Controls,
    edits: &mut Vec<Edit>,
) {
    if let Some(refit) = &mut controls.refit {
        if refit.show(ui, draft, library, edits) {
            controls.refit = None;
        }
        return;
    }
    if theme::tabs(ui, &mut controls.page, TABS, |_| false) {
        controls.tool = Tool::Move;
    }
    let page = ScrollArea::vertical().id_salt(controls.page).auto_shrink(false);
    match controls.page {
        Page::Ships => catalog::show(ui, draft, library, edits),
        Page::Map => _ = page.show(ui, |ui| map::show(ui, draft, library, controls, edits)),
        Page::Goals => _ = page.show(ui, |ui| goals::show(ui, draft, controls, edits)),
        Page::Battle => _ = page.show(ui, |ui| battle::show(ui, draft, library, controls, edits)),
    }
}
