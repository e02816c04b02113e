//! The box in which the battle, a side or a ship is named.

use bevy_egui::egui::{Margin, Ui};

use crate::ui::{field::Field, theme};

/// Gives the new name once the player has changed it.
pub(super) fn name_field(ui: &mut Ui, name: &str, about: &str, width: f32) -> Option<String> {
    let mut typed = name.to_owned();
    let field = Field::name(&mut typed).hint(about).font(theme::semibold(13.5));
    let response = ui.add(field.margin(Margin::symmetric(7, 4)).width(width));
    ui.ctx().accesskit_node_builder(response.id, |node| node.set_label(about));
    (typed != name).then_some(typed)
}
