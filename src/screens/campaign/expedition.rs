//! The voyage that is open, and its file.

use std::path::PathBuf;

use bevy::prelude::*;
use ironwake_campaign::{Denial, SavedVoyage, Work};
use ironwake_content::{Home, Problem};
use ironwake_rules::Track;

use crate::{platform::SaveQueue, ui::notices::Notices};

#[derive(Resource)]
pub(super) struct Expedition {
    pub(super) saved: SavedVoyage,
    home: Home,
    path: PathBuf,
    queue: SaveQueue,
}

/// Ships go by their place in the fleet.
#[derive(Clone, Debug, PartialEq)]
pub(super) enum Decision {
    Reserve(usize, bool),
    /// By its place among the prizes.
    KeepPrize(usize, bool),
    CarryOn,
    Repair(usize, bool),
    MendFirst(usize, Track),
    StandAWatch,
    SailOn,
    /// What each ship is to order from the dock.
    Order(Vec<Work>),
    LeavePort,
}

impl Expedition {
    pub(super) fn new(home: &Home, path: PathBuf, mut saved: SavedVoyage) -> Self {
        saved.settle();
        Self { saved, home: home.clone(), path, queue: default() }
    }

    pub(super) fn decide(&mut self, decision: Decision) -> Result<(), Denial> {
        // A battle that is under way was set up from the fleet as it is.
        if self.saved.battle.is_some() {
            return Err(Denial::WrongStage);
        }
        let voyage = &mut self.saved.voyage;
        match decision {
            Decision::Reserve(ship, in_reserve) => voyage.set_reserve(ship, in_reserve),
            Decision::KeepPrize(prize, is_kept) => voyage.set_kept(prize, is_kept),
            Decision::CarryOn => voyage.carry_on(),
            Decision::Repair(ship, under_repair) => voyage.set_under_repair(ship, under_repair),
            Decision::MendFirst(ship, track) => voyage.set_mend_first(ship, track),
            Decision::StandAWatch => voyage.stand_a_watch(),
            Decision::SailOn => voyage.sail_on(),
            Decision::Order(orders) => voyage.set_dock_orders(orders),
            Decision::LeavePort => voyage.leave_port(&voyage.dock_orders()),
        }
    }

    /// Writes in the background.
    pub(super) fn save(&mut self) {
        let (saved, home, path) = (self.saved.clone(), self.home.clone(), self.path.clone());
        self.queue.push(move || saved.save(&home, &path));
    }

    pub(super) fn check_on_saving(&mut self, notices: &mut Notices) {
        warn(notices, self.queue.poll());
    }

    pub(super) fn finish_saving(&mut self, notices: &mut Notices) {
        warn(notices, self.queue.finish());
    }
}

fn warn(notices: &mut Notices, failure: Option<Problem>) {
    if let Some(problem) = failure {
        notices.warn(format!("The campaign goes on, but it could not be saved. {problem}"));
    }
}
