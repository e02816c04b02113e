//! What is on screen, and the order in which a frame's systems run.

use std::sync::Arc;

use bevy::{prelude::*, window::ExitSystems};
use ironwake_rules::RuleSet;

pub(crate) fn plugin(app: &mut App) {
    app.init_state::<Screen>()
        .init_state::<Dialog>()
        .init_state::<Showing>()
        .init_resource::<CampaignRules>()
        .configure_sets(
            Update,
            (BattleSystems::Advance, BattleSystems::Place, BattleSystems::Decorate).chain(),
        )
        .configure_sets(Last, BeforeExit.after(ExitSystems).run_if(on_message::<AppExit>));
}

#[derive(States, Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) enum Screen {
    #[default]
    Title,
    Scenarios,
    Load,
    Files,
    Battle,
    Shipyard,
    Skirmish,
    Campaign,
    Referee,
}

impl Screen {
    /// Whether a battle plays behind it. The others but `Battle` cover the whole window.
    pub(crate) fn has_backdrop(self) -> bool {
        matches!(self, Self::Title | Self::Scenarios | Self::Load | Self::Files)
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
    Invite,
    Joining,
    /// Those of the remote battle on screen.
    Links,
}

/// Those of the voyage on the campaign screen, for `Dialog::Rules` to show.
#[derive(Resource, Default)]
pub(crate) struct CampaignRules(pub(crate) Option<Arc<RuleSet>>);

/// What is under the panels. A battle shows behind the menus too, so its entities are scoped to
/// this and not to a [`Screen`]. Each new battle leaves `Battle` and enters it again.
#[derive(States, Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) enum Showing {
    #[default]
    Nothing,
    Battle,
}

/// The steps of a battle's frame, in `Update`.
#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) enum BattleSystems {
    /// Moves the battle and its playback on.
    Advance,
    /// Puts the ships where they are to be seen this frame.
    Place,
    /// Adds what follows the ships: shells, smoke and wreckage.
    Decorate,
}

/// Runs in `Last` of the final frame, closing the window included. A kill or Cmd+Q skips it.
#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct BeforeExit;
