//! The name under which something is about to be saved.

use bevy_egui::egui::{Key, Ui};
use ironwake_content::limits;

use super::{text::Field, unsent};
use crate::ui::theme::{self, palette};

pub(crate) struct NewName<'a> {
    /// What is being named: "class".
    pub(crate) kind: &'a str,
    /// Tells it from others of its kind, so that it gets back only what was typed for it.
    pub(crate) source: &'a str,
    /// What saving does.
    pub(crate) note: &'a str,
}

impl NewName<'_> {
    /// The field, and under it a row of buttons that ends with `others`. Gives the name once it is
    /// to be saved.
    pub(crate) fn ask(
        self,
        ui: &mut Ui,
        name: &mut String,
        is_taken: impl Fn(&str) -> bool,
        others: impl FnOnce(&mut Ui),
    ) -> Option<String> {
        let Self { kind, source, note } = self;
        unsent::keep(ui, &format!("{kind} from {source}"), name);
        let label = ui.label(format!("Name of the new {kind}"));
        let field = Field::free_text(name, 1, limits::PROSE_LENGTH).width(f32::INFINITY).margin(6);
        let field = ui.add(field).labelled_by(label.id);
        let is_entered = field.lost_focus() && ui.input(|input| input.key_pressed(Key::Enter));
        if ui.memory(|memory| memory.focused().is_none()) {
            field.request_focus();
        }
        let name = name.trim();
        let objection = match name.chars().count() > limits::NAME_LENGTH {
            true => Some(format!("A name has at most {} characters.", limits::NAME_LENGTH)),
            false => is_taken(name).then(|| "Another has that name.".into()),
        };
        let is_valid = objection.is_none() && !name.is_empty();
        ui.label(objection.map_or(theme::small(note), |it| theme::small(it).color(palette::BAD)));
        ui.add_space(8.0);
        let row = ui.horizontal(|ui| {
            let save = ui.add_enabled(is_valid, theme::primary(format!("Save the {kind}")));
            others(ui);
            save.clicked()
        });
        (row.inner || (is_entered && is_valid)).then(|| name.into())
    }
}
