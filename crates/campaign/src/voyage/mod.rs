//! One playing of a campaign: the fleet, its coins and its days, and what it has to decide next.

mod battles;
mod passage;
mod port;
mod prizes;

use std::sync::Arc;

use ironwake_content::{
    document::{ByName, same_name},
    setup_flaws,
};
use ironwake_report::narration::count;
use ironwake_rules::{Dice, Player, Side, seed_of_run};
use serde::{Deserialize, Serialize};

use ironwake_rules::Note;

use crate::{
    campaign::{Campaign, Chapter, MAX_DAYS, own_units},
    prize::Prize,
    repairs::Work,
    vessel::Vessel,
};

pub const WATCHES_A_DAY: u32 = 6;
/// What it costs to reach port with a ship that cannot move.
pub const TOW_DAYS: u32 = 3;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Voyage {
    /// A copy, so that editing its file or a class never breaks a voyage.
    campaign: Arc<Campaign>,
    enemy: Player,
    seed: u64,
    /// How many times dice have been taken up, so that reloading rerolls nothing.
    throws: u64,
    stage: Stage,
    /// The battle that is next, or that the fleet is coming back from.
    chapter: usize,
    coins: u64,
    watches_left: u32,
    /// Every ship that has sailed with it, in the order that they joined.
    fleet: Vec<Vessel>,
    /// Taken in the battle just fought. A save of version 1 has none.
    #[serde(default)]
    prizes: Vec<Prize>,
    fought: Vec<Fought>,
    /// What has befallen the fleet since the last battle.
    news: Vec<Note>,
    /// Empty until the player changes the suggestion.
    #[serde(default)]
    dock_orders: Vec<Work>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Stage {
    Briefing,
    /// The casualty roll of the battle just fought.
    Debrief,
    /// On the way back from a battle, where the crews can repair.
    AtSea,
    /// The briefing of an ambush.
    Ambushed,
    InPort,
    Won,
    Lost,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Fought {
    pub name: String,
    /// `None` is a draw, which counts as a defeat.
    pub winner: Option<Side>,
    pub was_ambush: bool,
    /// Who won and why.
    pub verdict: String,
    /// The coins that it earned.
    pub reward: u64,
}

impl Fought {
    pub fn is_won(&self) -> bool {
        self.winner == Some(Side::Blue)
    }
}

/// Why the fleet cannot do as it is told.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Denial {
    #[error("The fleet cannot do that now")]
    WrongStage,
    #[error("You are {} short", count(.0, "coin", "coins"))]
    TooDear(u64),
    #[error("That overruns the deadline by {}", count(.0, "day", "days"))]
    TooSlow(u32),
    #[error("There is no time left")]
    NoTime,
    #[error("No crew has been set to a repair")]
    NothingToRepair,
    #[error("The battle cannot be fought without that ship")]
    ShipNeeded,
    #[error("No battle ahead has a place for it")]
    NoPlace,
    #[error("The port has no such refit for that ship")]
    NotOffered,
}

impl Voyage {
    pub fn new(campaign: Arc<Campaign>, enemy: Player, seed: u64) -> Self {
        let mut voyage = Self {
            enemy,
            seed,
            throws: 0,
            stage: Stage::Briefing,
            chapter: 0,
            coins: campaign.coins,
            watches_left: campaign.days * WATCHES_A_DAY,
            fleet: Vec::new(),
            prizes: Vec::new(),
            fought: Vec::new(),
            news: Vec::new(),
            dock_orders: Vec::new(),
            campaign,
        };
        voyage.brief();
        voyage
    }

    /// A save holds the rules once, and not for each ship.
    pub(crate) fn share_rules(&mut self) {
        for vessel in self.fleet.iter_mut().chain(self.prizes.iter_mut().map(|it| &mut it.vessel)) {
            vessel.rules = Arc::clone(&self.campaign.rules);
        }
    }

    pub fn campaign(&self) -> &Arc<Campaign> {
        &self.campaign
    }

    pub fn stage(&self) -> Stage {
        self.stage
    }

    /// Counted from 0.
    pub fn chapter_index(&self) -> usize {
        self.chapter
    }

    pub fn chapter(&self) -> &Chapter {
        &self.campaign.chapters[self.chapter]
    }

    pub fn coins(&self) -> u64 {
        self.coins
    }

    pub fn watches_left(&self) -> u32 {
        self.watches_left
    }

    /// Whole days.
    pub fn days_left(&self) -> u32 {
        self.watches_left / WATCHES_A_DAY
    }

    pub fn fleet(&self) -> &[Vessel] {
        &self.fleet
    }

    /// The ships that are afloat and have a battle still to fight, each with its place in `fleet`.
    pub fn serving(&self) -> impl Iterator<Item = (usize, &Vessel)> {
        let ahead =
            &self.campaign.chapters[self.chapter + usize::from(self.stage != Stage::Briefing)..];
        let units = ahead.iter().flat_map(|chapter| own_units(&chapter.setup));
        let needed: ByName<_> = units.map(|unit| (&*unit.name, ())).collect();
        let suits = |prize: &Vessel| ahead.iter().any(|it| prize.is_at_home_on(&it.setup.map));
        self.fleet.iter().enumerate().filter(move |(_, vessel)| {
            vessel.lost.is_none()
                && if vessel.is_prize {
                    suits(vessel)
                } else {
                    needed.named(&vessel.name).is_some()
                }
        })
    }

    pub fn fought(&self) -> &[Fought] {
        &self.fought
    }

    /// Battles not won, ambushes aside.
    pub fn defeats(&self) -> u32 {
        self.fought.iter().filter(|battle| !battle.is_won() && !battle.was_ambush).count() as u32
    }

    pub fn news(&self) -> &[Note] {
        &self.news
    }

    pub fn enemy(&self) -> Player {
        self.enemy
    }

    /// The battles after the present chapter's.
    pub fn chapters_ahead(&self) -> &[Chapter] {
        &self.campaign.chapters[self.chapter + 1..]
    }

    fn require(&self, stage: Stage) -> Result<(), Denial> {
        if self.stage == stage { Ok(()) } else { Err(Denial::WrongStage) }
    }

    fn take_up_dice(&mut self) -> Dice {
        self.throws = self.throws.wrapping_add(1);
        Dice::seeded(seed_of_run(self.seed, u64::MAX), [self.throws])
    }

    fn spend_days(&mut self, days: u32) {
        self.watches_left = self.watches_left.saturating_sub(days.saturating_mul(WATCHES_A_DAY));
    }

    /// Opens the present chapter. Ships that are new in it join the fleet.
    fn brief(&mut self) {
        let campaign = Arc::clone(&self.campaign);
        let known: ByName<_> = self.fleet.iter().map(|vessel| (&*vessel.name, ())).collect();
        for unit in own_units(&campaign.chapters[self.chapter].setup) {
            if known.named(&unit.name).is_none() {
                let posted =
                    campaign.officers.iter().filter(|(ship, _)| same_name(ship, &unit.name));
                self.fleet.push(Vessel::new(
                    unit,
                    &self.campaign.rules,
                    posted.map(|(_, it)| it.clone()).collect(),
                ));
            }
        }
        self.stage = Stage::Briefing;
        let grounded = self.serving().filter_map(|(_, craft)| {
            let text = format!(
                "{} cannot sail without its carrier, {}",
                craft.name,
                self.missing_carrier(craft)?
            );
            Some(Note::new(text).grave_if(true))
        });
        self.news.extend(grounded.collect::<Vec<_>>());
        if self.next_setup().is_none() {
            let text = format!("Too few ships are left to fight {}", self.chapter().setup.name);
            self.news.push(Note::new(text).grave_if(true));
            self.stage = Stage::Lost;
        }
    }

    /// Version 1 left each ship's points to the campaign's file.
    pub(crate) fn migrate_from_version_1(&mut self) {
        let ships = self.campaign.ships();
        let points: ByName<_> = ships.iter().map(|(_, unit)| (&*unit.name, unit.points)).collect();
        for vessel in &mut self.fleet {
            vessel.points = points.named(&vessel.name).copied().unwrap_or_default();
        }
    }

    /// Why a voyage that was read from a file cannot be played.
    pub(crate) fn flaw(&self) -> Option<String> {
        let is_between = matches!(self.stage, Stage::AtSea | Stage::Ambushed | Stage::InPort);
        let is_known = |vessel: &Vessel| {
            let side = if vessel.is_prize { Side::Orange } else { Side::Blue };
            let mut units = self.campaign.setups().flat_map(|setup| &setup.units);
            units.any(|unit| unit.side == side && vessel.was_built_as(&unit.class))
                && vessel.is_sound()
        };
        let setups = || self.campaign.setups().flat_map(|setup| setup_flaws(setup)).next();
        let holds_together = || {
            self.campaign.rules.flaws().is_empty()
                && self.chapter < self.campaign.chapters.len().saturating_sub(is_between.into())
                && self.campaign.days <= MAX_DAYS
                && self.watches_left <= self.campaign.days * WATCHES_A_DAY
                && (self.stage != Stage::Debrief || !self.fought.is_empty())
                && (self.stage == Stage::Debrief || self.prizes.is_empty())
                && self.fleet.iter().chain(self.prizes.iter().map(|it| &it.vessel)).all(is_known)
                && self.next_setup().map_or(!self.awaits_battle(), |it| setup_flaws(&it).is_empty())
        };
        match setups() {
            Some(flaw) => Some(format!("one of its battles cannot be played: {}", flaw.cause)),
            None => (!holds_together())
                .then(|| "it is damaged: its fleet does not fit its campaign".into()),
        }
    }
}
