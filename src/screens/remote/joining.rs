//! The wait for a server, and why it has not let the player in.

use bevy::prelude::*;
use bevy_egui::EguiContexts;
use ironwake_remote::LinkState;

use crate::{
    battle::session::Joining,
    state::Dialog,
    ui::theme::{self, palette},
};

pub(super) fn show(
    mut contexts: EguiContexts,
    mut dialog: ResMut<NextState<Dialog>>,
    joining: If<Res<Joining>>,
) -> Result {
    let line = joining.connection.client().line().clone();
    let (title, trouble, button) = match line {
        LinkState::Closed(why) => ("Not joined", Some(why), "Close"),
        LinkState::Joining(why) => ("Joining…", why.map(|it| it + " Trying again."), "Cancel"),
        LinkState::Open => ("Joining…", None, "Cancel"),
    };
    let modal = theme::modal(contexts.ctx_mut()?, "joining", 420.0, |ui| {
        ui.label(theme::title(title, 26.0));
        ui.label(theme::small(joining.ticket.link.server.to_string()));
        trouble.into_iter().for_each(|why| _ = ui.colored_label(palette::BAD, why));
        ui.add_space(6.0);
        ui.add_sized([120.0, theme::FINGER], theme::button(button)).clicked()
    });
    // Not on a click beside it, which may be only the one that gives the window the focus.
    if modal.inner || (modal.should_close() && !modal.backdrop_response.clicked()) {
        dialog.set(Dialog::None);
    }
    Ok(())
}
