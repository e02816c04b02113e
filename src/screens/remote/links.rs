//! A remote battle's links, from its menu.

use bevy::prelude::*;
use bevy_egui::EguiContexts;

use super::link_row::{self, FRIEND, OWN, WATCHERS};
use crate::{
    battle::session::Session,
    state::Dialog,
    ui::{notices::Notices, theme},
};

pub(super) fn show(
    mut contexts: EguiContexts,
    mut dialog: ResMut<NextState<Dialog>>,
    mut notices: ResMut<Notices>,
    session: Res<Session>,
) -> Result {
    let modal = theme::modal(contexts.ctx_mut()?, "links", 560.0, |ui| {
        ui.label(theme::title("Links", 26.0));
        if let Some(ticket) = session.remote().map(|seat| &seat.ticket) {
            // A host's own link is to loopback, which is no use on another device.
            let mut own = Some(ticket.link.clone());
            own.iter_mut().zip(&ticket.friend).for_each(|(own, it)| own.server = it.server.clone());
            for (words, link) in
                [(FRIEND, &ticket.friend), (WATCHERS, &ticket.watchers), (OWN, &own)]
            {
                link.iter().for_each(|link| _ = link_row::show(ui, words, link, &mut notices));
            }
        }
        ui.add_space(10.0);
        ui.add_sized([120.0, theme::FINGER], theme::primary("Done")).clicked()
    });
    if modal.inner || modal.should_close() {
        dialog.set(Dialog::None);
    }
    Ok(())
}
