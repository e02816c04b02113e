//! Which battle is to come: what the battle list has picked out, and how the end screen leads on.

use std::{path::PathBuf, sync::Arc};

use bevy::prelude::*;
use ironwake_host::Game;
use ironwake_rules::{Player, RuleSet, Setup};

use super::session::{Origin, StartBattle};
use crate::{platform::fresh_seed, state::Screen};

/// The player is Blue, against the lowest level. Every lesson is played so.
pub(crate) const SOLO: [Player; 2] = [Player::Human, Player::Ensign];

#[derive(Resource, Clone, Debug, PartialEq)]
pub(crate) struct Lineup {
    /// `None` is the first battle that has yet to be won.
    pub(crate) scenario: Option<String>,
    pub(crate) players: [Player; 2],
}

impl Default for Lineup {
    fn default() -> Self {
        Self { scenario: None, players: SOLO }
    }
}

/// A scenario for the builder to open when it next shows.
#[derive(Resource)]
pub(crate) struct ToEdit {
    pub(crate) id: String,
    /// Those that it was to be played under.
    pub(crate) rules: Arc<RuleSet>,
}

/// A voyage's file, for the campaign's screen to open when it next shows.
#[derive(Resource)]
pub(crate) struct ToResume(pub(crate) PathBuf);

/// A fight's file, for the referee to open when it next shows.
#[derive(Resource)]
pub(crate) struct ToReferee(pub(crate) PathBuf);

/// The battle that `Dialog::Invite` is for.
#[derive(Resource)]
pub(crate) struct ToInviteTo(pub(crate) Arc<Setup>);

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Sequel {
    Fight(Arc<Setup>, [Player; 2], Origin),
    /// Opens the battle list at a battle, whose briefing the player has yet to read.
    Brief(Lineup),
}

impl Command for Sequel {
    type Out = ();

    fn apply(self, world: &mut World) {
        match self {
            Self::Fight(setup, players, origin) => {
                StartBattle::new(Game::new(setup, fresh_seed(), players), origin).apply(world);
            }
            Self::Brief(lineup) => {
                world.insert_resource(lineup);
                world.resource_mut::<NextState<Screen>>().set(Screen::Scenarios);
            }
        }
    }
}
