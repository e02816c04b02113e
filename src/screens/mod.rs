//! Which screen is up, and the menus that lead to a battle.

mod backdrop;
mod load;
mod manual;
mod options;
mod page;
mod scenarios;
mod title;

#[cfg(test)]
pub(crate) use manual::titles as manual_titles;
pub(crate) use scenarios::{fresh_seed, player_choice};

use bevy::prelude::*;

pub(crate) fn plugin(app: &mut App) {
    app.init_state::<Screen>().init_state::<Dialog>().add_plugins((
        backdrop::plugin,
        title::plugin,
        scenarios::plugin,
        load::plugin,
        options::plugin,
        manual::plugin,
    ));
}

#[derive(States, Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) enum Screen {
    #[default]
    Title,
    Scenarios,
    Load,
    Battle,
    Shipyard,
    Skirmish,
    Campaign,
}

impl Screen {
    /// Whether a battle plays behind it. The others but `Battle` cover the whole window.
    pub(crate) fn has_backdrop(self) -> bool {
        matches!(self, Self::Title | Self::Scenarios | Self::Load)
    }
}

/// What is open over the screen. A battle waits for it.
#[derive(States, Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) enum Dialog {
    #[default]
    None,
    Menu,
    Settings,
    Rules,
}
