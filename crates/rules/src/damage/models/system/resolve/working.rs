//! One hit, or one end of a round, as it is worked out: its dice, its news and its limits.

use crate::{
    basics::{DiceExpr, Purpose},
    damage::{
        Victim,
        models::system::{
            amount::{Amount, Operand},
            state::{Blow, Hurts, State},
            table::SystemTable,
        },
    },
    terms::{AttackDie, HarmEvent, Hit, Impact, Nature, Track},
};

/// The most outcomes and dice that one hit, or one end of a round, can call for.
const MAX_WORK: u32 = 2000;
/// The most times that it can be passed on from one place or outcome to another.
const MAX_DEPTH: u32 = 64;

pub(in super::super) struct Working<'a, 'v> {
    pub(super) table: &'a SystemTable,
    pub(super) hurts: &'a mut Hurts,
    pub(super) ship: &'a mut Victim<'v>,
    pub(super) blow: Blow,
    /// `None` as a round ends.
    pub(super) nature: Option<Nature>,
    pub(super) die: Option<AttackDie>,
    /// Taken by the first table that has a row for it.
    pub(super) aimed: Option<Track>,
    /// Armor and shields are in its way.
    pub(super) is_external: bool,
    /// It can be a critical hit.
    pub(super) is_shot: bool,
    /// Its damage was all stopped, so nothing more comes of it.
    pub(super) is_stopped: bool,
    pub(super) work_left: u32,
    depth: u32,
    /// Those that have yet to be told.
    throws: Vec<String>,
}

impl<'a, 'v> Working<'a, 'v> {
    pub(super) fn new(
        table: &'a SystemTable,
        hurts: &'a mut Hurts,
        ship: &'a mut Victim<'v>,
        hit: Option<&Hit>,
    ) -> Self {
        Self {
            table,
            hurts,
            ship,
            blow: Blow::default(),
            nature: hit.map(|hit| hit.nature),
            die: hit.and_then(|hit| hit.die),
            aimed: hit.and_then(|hit| hit.aimed),
            is_external: hit.is_some_and(|hit| !hit.internal),
            is_shot: false,
            is_stopped: false,
            work_left: MAX_WORK,
            depth: 0,
            throws: Vec::new(),
        }
    }

    pub(super) fn state(&self) -> State<'_> {
        State { table: self.table, hurts: self.hurts }
    }

    pub(super) fn is_over(&self) -> bool {
        self.is_stopped || self.work_left == 0 || !self.ship.fate.is_in_play()
    }

    /// Does a piece of the work, unless the hit is over or has run into a limit.
    pub(super) fn deeper(&mut self, work: impl FnOnce(&mut Self)) {
        if self.depth == MAX_DEPTH {
            self.work_left = 0;
        }
        if !self.is_over() {
            (self.work_left, self.depth) = (self.work_left - 1, self.depth + 1);
            work(self);
            self.depth -= 1;
        }
    }

    pub(super) fn throw(&mut self, purpose: Purpose, dice: DiceExpr) -> i32 {
        let throw = self.ship.throw(purpose, dice);
        self.work_left = self.work_left.saturating_sub(throw.faces.len() as u32);
        self.show(|| throw.to_string());
        throw.total
    }

    /// One of so many, counted from 0. With no choice nothing is rolled.
    pub(super) fn pick(&mut self, purpose: Purpose, among: u32) -> usize {
        if among <= 1 { 0 } else { self.throw(purpose, DiceExpr::of(1, among, 0)) as usize - 1 }
    }

    pub(super) fn roll(&mut self, purpose: Purpose, amount: &Amount) -> i64 {
        amount.value(&mut |operand| match operand {
            Operand::Dice(dice) => self.throw(purpose, dice).into(),
            Operand::Of(quantity) => self.state().quantity(quantity, self.blow, &self.ship.info),
        })
    }

    /// Adds to the dice of the next news.
    pub(super) fn show(&mut self, dice: impl FnOnce() -> String) {
        if self.ship.log.is_some() {
            self.throws.push(dice());
        }
    }

    /// With every die since the last news.
    pub(super) fn tell(&mut self, news: impl FnOnce(&Self) -> HarmEvent) {
        if self.ship.log.is_some() {
            let dice = (!self.throws.is_empty()).then(|| self.throws.join(" · "));
            let news = news(self).dice(dice);
            self.throws.clear();
            self.ship.report(|_| news);
        }
    }

    pub(super) fn finish(mut self) {
        if self.work_left == 0 {
            self.tell(|_| {
                HarmEvent::new(
                    Impact::Aside,
                    "was spared the rest, which ran past the limit on rolls",
                )
            });
        } else if !self.throws.is_empty() {
            self.tell(|_| HarmEvent::new(Impact::Detail, "took no harm from the last of its dice"));
        }
    }
}
