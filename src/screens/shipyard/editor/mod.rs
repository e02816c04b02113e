//! The left-hand card: every stat of the class, and the house rules.

use bevy_egui::egui::{Key, ScrollArea, Ui};
use ironwake_content::Library;
use ironwake_rules::RuleSet;

use super::draft::Draft;
use crate::ui::{class_editor::Page, history::HistoryStep, theme};

#[derive(Default)]
pub(super) struct Editor {
    tab: Tab,
    /// The weapon that is being edited, and whose chance to hit is charted.
    pub(super) weapon: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Hash)]
enum Tab {
    Class(Page),
    Rules,
}

impl Default for Tab {
    fn default() -> Self {
        Self::Class(Page::default())
    }
}

impl Editor {
    pub(super) fn weapon_in_focus(&self) -> Option<usize> {
        (self.tab == Tab::Class(Page::Guns)).then_some(self.weapon)
    }

    pub(super) fn show(
        &mut self,
        ui: &mut Ui,
        draft: &mut Draft,
        library: &Library,
        rules_page: impl FnOnce(&mut Ui, &mut Draft),
    ) {
        let tabs = Page::ALL.into_iter().map(|(page, name)| (Tab::Class(page), name));
        theme::tabs(ui, &mut self.tab, tabs.chain([(Tab::Rules, "Rules")]), |tab| match tab {
            Tab::Class(page) => page.is_changed(draft.class(), draft.base()),
            Tab::Rules => draft.rules() != RuleSet::standard(),
        });
        draft.is_trying_rules = self.tab == Tab::Rules;
        let ui = &mut theme::footer(ui, 30.0, |ui| history(ui, draft));
        let base = draft.base().clone();
        ScrollArea::vertical().id_salt(self.tab).auto_shrink(false).show(ui, |ui| {
            ui.set_max_width(ui.available_width() - 8.0);
            ui.spacing_mut().item_spacing.y = 7.0;
            match self.tab {
                Tab::Class(page) => {
                    draft.edit(|class| page.show(ui, class, &base, library, &mut self.weapon))
                }
                Tab::Rules => rules_page(ui, draft),
            }
        });
    }
}

fn history(ui: &mut Ui, draft: &mut Draft) {
    let [undo, redo] = [Key::Z, Key::Y].map(|key| theme::shortcut_name(ui.ctx(), key));
    let reset = if draft.is_trying_rules {
        "Back to the standard rules"
    } else {
        "Every stat back to the base's"
    };
    let steps: [(_, &str, _, fn(&mut Draft)); 3] = [
        ("Undo", &undo, draft.can_take(HistoryStep::Undo), |it| it.take(HistoryStep::Undo)),
        ("Redo", &redo, draft.can_take(HistoryStep::Redo), |it| it.take(HistoryStep::Redo)),
        ("Reset", reset, draft.can_reset(), Draft::reset),
    ];
    ui.columns(steps.len(), |columns| {
        for (ui, (name, about, is_possible, step)) in columns.iter_mut().zip(steps) {
            let button = ui.add_enabled_ui(is_possible, |ui| {
                ui.add_sized(ui.available_size(), theme::button(name))
            });
            if button.inner.on_hover_text(about).clicked() {
                step(draft);
            }
        }
    });
}
