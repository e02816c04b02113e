//! Editing the selected ship's class, with the map and the odds still in sight.

use std::sync::Arc;

use bevy_egui::egui::{ScrollArea, Ui};
use ironwake_content::Library;
use ironwake_rules::{Class, ShipId};

use crate::{
    screens::skirmish::{controls::ClassEdit, draft::Draft, edit::Edit},
    ui::{class_editor::Page, theme},
};

impl ClassEdit {
    pub(in crate::screens::skirmish) fn new(
        draft: &Draft,
        ship: ShipId,
        library: &Library,
    ) -> Self {
        let (setup, class) = (draft.setup(), &draft.setup().unit(ship).class);
        let stock = library.classes().iter().map(|entry| &entry.class);
        let namesake = stock.filter(|it| it.name == class.name).max_by_key(|it| *it == class);
        Self {
            ship,
            sisters: setup.ids().filter(|&id| setup.unit(id).class == *class).collect(),
            is_for_all: true,
            base: Arc::clone(namesake.unwrap_or(class)),
            page: Page::Hull,
            weapon: 0,
        }
    }

    /// Returns whether the player is done.
    pub(super) fn show(
        &mut self,
        ui: &mut Ui,
        draft: &Draft,
        library: &Library,
        edits: &mut Vec<Edit>,
    ) -> bool {
        let unit = draft.setup().unit(self.ship);
        let (_, is_done) = theme::labeled(ui, theme::title(&unit.class.name, 22.0), 28.0, |ui| {
            let done = ui.add(theme::toggle("Done", false)).clicked();
            ui.label(theme::small(format!("{} points", unit.points)));
            done
        });
        if self.sisters.len() > 1 {
            let all = format!("All {} of this class", self.sisters.len());
            theme::choice(ui, &mut self.is_for_all, [(true, all), (false, "This ship".into())]);
        }
        theme::tabs(ui, &mut self.page, Page::ALL, |page| page.is_changed(&unit.class, &self.base));
        let mut class = Class::clone(&unit.class);
        ScrollArea::vertical().id_salt(self.page).auto_shrink(false).show(ui, |ui| {
            ui.set_max_width(ui.available_width() - 4.0);
            ui.spacing_mut().item_spacing.y = 7.0;
            self.page.show(ui, &mut class, &self.base, library, &mut self.weapon);
        });
        if class != *unit.class {
            let ships = if self.is_for_all { self.sisters.clone() } else { vec![self.ship] };
            edits.push(Edit::Class(ships, Arc::new(class)));
        }
        is_done
    }
}
