//! The button that makes a link, and what a link has brought for the shipyard.

use std::sync::Arc;

use bevy::prelude::*;
use bevy_egui::egui::{Context, Id, Ui};
use ironwake_content::Shared;
use ironwake_rules::RuleSet;

use super::theme;

/// What the shipyard is to open. It waits as a resource until the shipyard takes it.
#[derive(Resource, Default)]
pub(crate) struct ShipyardArrival {
    pub(crate) class: Option<String>,
    pub(crate) rules: Option<Arc<RuleSet>>,
}

/// The last of `contents` is what the link is of, and any others go with it.
pub(crate) fn button(ui: &mut Ui, about: &str, contents: impl FnOnce() -> Vec<Shared>) {
    if ui.add(theme::button("Share")).on_hover_text(format!("A link that holds {about}")).clicked()
    {
        let contents = contents();
        ui.data_mut(|data| data.insert_temp(Id::new("share"), contents));
    }
}

/// What a button was last pressed for.
pub(crate) fn take_request(ctx: &Context) -> Option<Vec<Shared>> {
    ctx.data_mut(|data| data.remove_temp(Id::new("share")))
}
