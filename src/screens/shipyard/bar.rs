//! The bar across the top: which class is open, what to do with it, and the keys for that.

use bevy_egui::egui::{Align, Key, Label, Layout, Modifiers, Popup, Rect, RichText, Ui};
use ironwake_content::{Library, Shared};
use ironwake_report::narration::count;
use ironwake_rules::RuleSet;

use super::{
    intents::{Intent, YardDialog},
    yard::Yard,
};
use crate::ui::{
    field::shortcut,
    history::HistoryStep,
    print, share,
    theme::{self, palette},
};

/// Returns the room below it.
pub(super) fn show(ui: &mut Ui, yard: &mut Yard, library: &Library) -> (Rect, Option<Intent>) {
    let mut intent = None;
    HistoryStep::pressed(ui).into_iter().for_each(|step| yard.draft.take(step));
    let room = theme::bar(ui, "Shipyard", |ui| {
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            let has_file = yard.draft.stored().path.is_some();
            if ui.add(theme::primary("Fight with it now")).clicked() {
                yard.dialog = Some(YardDialog::fight());
            }
            let save_key = theme::shortcut_name(ui.ctx(), Key::S);
            let save = ui
                .add(theme::button(if yard.draft.is_trying_rules { "Save class" } else { "Save" }))
                .on_hover_text(format!("As a class file in your folder ({save_key})"))
                .clicked()
                || shortcut(ui, Modifiers::COMMAND, Key::S);
            if save && has_file {
                intent = Some(Intent::Save);
            } else if save || (has_file && ui.add(theme::button("Save a copy")).clicked()) {
                yard.dialog = Some(YardDialog::save_as(&yard.draft));
            }
            if has_file && ui.add(theme::button("Delete")).on_hover_text("This class").clicked() {
                yard.dialog = Some(YardDialog::DeleteClass);
            }
            let sheet = ui.add(theme::button("Record sheet"));
            Popup::menu(&sheet.on_hover_text("A page to print for the tabletop")).show(|ui| {
                intent = intent.take().or(print::papers(ui).map(Intent::Print));
                intent =
                    intent.take().or(ui.button("As SVG").clicked().then_some(Intent::ExportSheet));
            });
            share::button(ui, "this class, and its rules", || {
                let (draft, rules) = (&yard.draft, yard.draft.rules());
                let rules = (rules != RuleSet::standard()).then(|| Shared::Rules(rules.clone()));
                let class = Shared::class(draft.class(), draft.id(), library);
                rules.into_iter().chain([class]).collect()
            });
            if ui.add(theme::button("Back")).clicked() || shortcut(ui, Modifiers::NONE, Key::Escape)
            {
                intent = Some(Intent::Leave);
            }
            ui.with_layout(Layout::left_to_right(Align::Center), |ui| {
                if open_class(ui, yard, library) || shortcut(ui, Modifiers::COMMAND, Key::O) {
                    yard.dialog = Some(YardDialog::Open);
                }
            });
        });
    });
    (room, intent)
}

/// Returns whether the player wants the list of classes.
fn open_class(ui: &mut Ui, yard: &Yard, library: &Library) -> bool {
    let draft = &yard.draft;
    let name = ui.scope(|ui| {
        ui.set_max_width(260.0);
        ui.add(theme::button(theme::bold(&draft.class().name)).right_text("⏷").truncate())
    });
    let about = format!("Open another class ({})", theme::shortcut_name(ui.ctx(), Key::O));
    let mut clicked = name.inner.on_hover_text(about).clicked();
    if !library.problems().is_empty() {
        let count = count(library.problems().len(), "problem", "problems");
        clicked |= ui
            .add(theme::button(RichText::new(format!("⚠ {count}")).color(palette::BAD)))
            .clicked();
    }
    let about = match (draft.is_changed(), draft.is_unsaved()) {
        _ if draft.is_trying_rules => "Compared with itself under the standard rules".into(),
        (false, false) => "Drag any slider to make a house rule".into(),
        (_, unsaved) => format!(
            "Compared with {}{}",
            draft.base().name,
            if unsaved { " · not saved" } else { "" }
        ),
    };
    ui.add(Label::new(RichText::new(about).color(palette::MUTED)).truncate());
    clicked
}
