//! Every screen but the battle. None imports another.

mod backdrop;
mod campaign;
mod files;
mod load;
mod manual;
mod options;
mod referee;
mod remote;
mod scenarios;
mod shipyard;
mod skirmish;
mod title;

#[cfg(test)]
pub(crate) use manual::titles as manual_titles;

use bevy::prelude::*;

pub(crate) fn plugin(app: &mut App) {
    app.add_plugins((
        backdrop::plugin,
        title::plugin,
        scenarios::plugin,
        load::plugin,
        files::plugin,
        options::plugin,
        manual::plugin,
        shipyard::plugin,
        skirmish::plugin,
        campaign::plugin,
        referee::plugin,
        remote::plugin,
    ));
}
