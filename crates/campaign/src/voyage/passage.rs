//! The way back from a battle: repair by the crew, at the risk of an ambush.

use ironwake_rules::{Dice, Note, Odds, Purpose, Track};

use super::{Denial, Stage, TOW_DAYS, Voyage};
use crate::{muster::STREAM, vessel::Vessel};

impl Voyage {
    /// Sets every crew to work that has cause to, and sails straight on if none has. With a port
    /// ahead, damage short of a degree is no cause.
    pub(super) fn begin_passage(&mut self) -> Result<(), Denial> {
        let has_port = self.chapter().port.is_some();
        for vessel in &mut self.fleet {
            vessel.under_repair = !has_port || !vessel.mendable_at_sea().is_empty();
        }
        self.stage = Stage::AtSea;
        if self.can_repair() { Ok(()) } else { self.sail_on() }
    }

    fn can_repair(&self) -> bool {
        self.serving().any(|(_, vessel)| vessel.is_repairing())
    }

    /// The percent chance in each watch. A fleet is ambushed at most once on a passage.
    pub fn ambush_risk(&self) -> u32 {
        let is_past = self.fought.last().is_some_and(|battle| battle.was_ambush);
        if is_past || self.ambush_setup().is_none() { 0 } else { self.chapter().ambush_risk }
    }

    /// Sets a ship's crew to repair, or to stand guard.
    pub fn set_under_repair(&mut self, ship: usize, under_repair: bool) -> Result<(), Denial> {
        self.require(Stage::AtSea)?;
        self.fleet[ship].under_repair = under_repair;
        Ok(())
    }

    pub fn set_mend_first(&mut self, ship: usize, track: Track) -> Result<(), Denial> {
        self.require(Stage::AtSea)?;
        self.fleet[ship].mend_first = Some(track);
        Ok(())
    }

    pub fn check_watch(&self) -> Result<(), Denial> {
        self.require(Stage::AtSea)?;
        if !self.can_repair() {
            return Err(Denial::NothingToRepair);
        }
        if self.watches_left == 0 { Err(Denial::NoTime) } else { Ok(()) }
    }

    /// Lies still for four hours, while every crew that can repair does.
    pub fn stand_a_watch(&mut self) -> Result<(), Denial> {
        self.check_watch()?;
        self.watches_left -= 1;
        let mut dice = self.take_up_dice();
        let risk = Odds::unhindered(100, self.ambush_risk());
        let lookout = (risk.needs > 0).then(|| dice.roll_on(STREAM, Purpose::Ambush, risk));
        if let Some(roll) = lookout.filter(|roll| roll.passed()) {
            let note = Note::new("The fleet is ambushed under repair").grave_if(true);
            self.news.push(note.rolling(&[roll], "the risk"));
            self.stage = Stage::Ambushed;
            return Ok(());
        }
        self.news.push(Note::new("A watch passes quietly").rolling(lookout.as_slice(), "the risk"));
        for ship in self.serving().map(|(ship, _)| ship).collect::<Vec<_>>() {
            self.news.extend(self.fleet[ship].repair(&mut dice));
        }
        Ok(())
    }

    /// Whether reaching port will cost `TOW_DAYS`.
    pub fn needs_a_tow(&self) -> bool {
        self.chapter().port.is_some() && self.serving().any(|(_, vessel)| vessel.needs_a_tow())
    }

    /// Makes for port or, where there is none, for the next battle.
    pub fn sail_on(&mut self) -> Result<(), Denial> {
        self.require(Stage::AtSea)?;
        if self.needs_a_tow() {
            self.spend_days(TOW_DAYS);
            let text = format!("Towing a ship that cannot move takes {TOW_DAYS} days");
            self.news.push(Note::new(text).grave_if(true));
        }
        if self.chapter().port.is_some() {
            self.stage = Stage::InPort;
        } else {
            self.chapter += 1;
            self.brief();
        }
        Ok(())
    }
}

impl Vessel {
    pub fn is_repairing(&self) -> bool {
        self.under_repair && self.damage_mendable_at_sea() > 0
    }

    fn repair(&mut self, dice: &mut Dice) -> Option<Note> {
        if !self.is_repairing() {
            return None;
        }
        let (before, mut tracks) = (self.harm.total.0, self.mendable_at_sea());
        let (info, party) = (self.class.info(&self.rules), self.repair_party());
        let roll = self.harm.stand_a_watch(&info, party, self.mend_first, dice, STREAM)?;
        tracks.retain(|track| !self.mendable_at_sea().contains(track));
        let mended = tracks.iter().map(|(it, degree)| {
            format!(", and is down to {} {}", it.name(self.class.kind), degree - 1)
        });
        let text = match before.0 - self.harm.total.0.0 {
            0 => format!("{} made no headway with its repairs", self.name),
            damage => {
                format!("{} repaired {damage} damage{}", self.name, mended.collect::<String>())
            }
        };
        Some(Note::new(text).rolling(&[roll], "DCN"))
    }
}
