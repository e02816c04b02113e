//! A link, with a button that copies it.

use bevy_egui::egui::{Label, Ui};
use ironwake_remote::SeatLink;

use crate::{
    platform::machine,
    ui::{notices::Notices, theme},
};

pub(super) const FRIEND: [&str; 2] =
    ["Copy your friend's link", "Whoever opens it plays the other side."];
pub(super) const WATCHERS: [&str; 2] =
    ["Copy the watchers' link", "It shows only what both sides know."];
pub(super) const OWN: [&str; 2] =
    ["Copy your own link", "To go on from another device. Keep it to yourself."];

/// Returns whether it was copied.
pub(super) fn show(
    ui: &mut Ui,
    [name, about]: [&str; 2],
    link: &SeatLink,
    notices: &mut Notices,
) -> bool {
    ui.add_space(6.0);
    let row = ui.horizontal(|ui| {
        let button = ui.add_sized([190.0, theme::FINGER], theme::button(name));
        ui.vertical(|ui| {
            ui.spacing_mut().item_spacing.y = 2.0;
            ui.label(about);
            // Without its secret, since screens get shared.
            ui.add(Label::new(theme::small(format!("{}#…", link.server))).truncate());
        });
        button.clicked()
    });
    if row.inner && machine::give_link(ui.ctx(), link.to_string(), about) {
        notices.inform("Copied the link.");
    }
    row.inner
}
