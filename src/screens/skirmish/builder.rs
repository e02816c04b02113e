//! All that the builder holds, and keeping it in the user folder.

use std::sync::Arc;

use bevy::prelude::*;
use bevy_egui::egui::Context;
use ironwake_content::{BuilderDraft, Home, Library, Problem};
use ironwake_rules::{Map, Player, Setup};

use super::{
    draft::{Draft, Edit},
    odds::Odds,
};
use crate::ui::history::is_mid_step;

/// It outlives the screen, so that a player comes back from the battle to the same fleets.
#[derive(Resource)]
pub(super) struct Builder {
    /// One at sea and one in orbit, since no ship can be in both.
    drafts: [Draft; 2],
    pub(super) in_orbit: bool,
    pub(super) players: [Player; 2],
    /// What the fleets were drawn from.
    pub(super) library: Library,
    pub(super) odds: Odds,
    /// As it was last saved as a scenario.
    pub(super) saved: Option<Arc<Setup>>,
    /// As it was last written to the user folder's drafts.
    kept: Option<BuilderDraft>,
    /// The map that the world under the panels shows.
    pub(super) scene: Option<Map>,
}

#[derive(Debug, PartialEq)]
pub(super) enum Intent {
    Edit(Edit),
    InOrbit(bool),
    Players([Player; 2]),
    Save,
    Fight,
    Back,
}

impl Builder {
    /// As it was left, or else with fleets and maps from the seed.
    pub(super) fn new(kept: Option<BuilderDraft>, library: &Library, seed: u64) -> Self {
        let (drafts, in_orbit, players) = match kept.clone() {
            Some(it) => (it.skirmishes.map(Draft::new), it.in_orbit, it.players),
            None => {
                let drafts = [false, true].map(|in_orbit| Draft::random(in_orbit, library, seed));
                (drafts, false, [Player::Human, Player::Ensign])
            }
        };
        let (library, odds) = (library.clone(), Odds::default());
        Self { drafts, in_orbit, players, library, odds, saved: None, kept, scene: None }
    }

    pub(super) fn draft(&self) -> &Draft {
        &self.drafts[usize::from(self.in_orbit)]
    }

    pub(super) fn edit(&mut self, edit: Edit) -> Result<(), &'static str> {
        self.drafts[usize::from(self.in_orbit)].apply(edit, &self.library)
    }

    /// A class that was changed in the shipyard changes in the fleets too.
    pub(super) fn follow(&mut self, library: &Library) {
        let before = std::mem::replace(&mut self.library, library.clone());
        self.drafts.iter_mut().for_each(|draft| draft.follow_classes(&before, library));
    }

    pub(super) fn play_odds(&mut self) {
        self.odds.keep_playing(&self.drafts[usize::from(self.in_orbit)]);
    }

    /// Ends the frame's edits, and keeps them unless a drag is still making them.
    pub(super) fn settle(&mut self, ctx: &Context, home: &Home) -> Result<(), Problem> {
        if !is_mid_step(ctx) {
            self.drafts.iter_mut().for_each(Draft::end_step);
        }
        if ctx.input(|input| input.pointer.any_down()) { Ok(()) } else { self.keep(home) }
    }

    /// Writes it if it has changed. A failure is reported once, and the next change tries again.
    pub(super) fn keep(&mut self, home: &Home) -> Result<(), Problem> {
        let (in_orbit, players) = (self.in_orbit, self.players);
        let plans = self.drafts.each_ref().map(Draft::plan);
        let is_kept = |it: &BuilderDraft| {
            (it.in_orbit, it.players, it.skirmishes.each_ref()) == (in_orbit, players, plans)
        };
        if self.kept.as_ref().is_some_and(is_kept) {
            return Ok(());
        }
        let now = BuilderDraft { in_orbit, players, skirmishes: plans.map(Clone::clone) };
        self.kept.insert(now).write(home, &self.library)
    }
}
