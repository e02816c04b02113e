//! Rolls on tables.

use super::working::Working;
use crate::{
    basics::{Purpose, wording::signed},
    damage::models::system::{
        definition::Spent,
        outcome::{Consequence, Outcome},
        state::State,
    },
    terms::{HarmEvent, Impact},
};

/// After so many, a row that is spent passes to the next.
const MOST_REROLLS: u32 = 50;
/// Looking over so many of a row's deeds is as much work as doing one.
const DEEDS_A_LOOK: u32 = 8;

impl Working<'_, '_> {
    pub(super) fn roll_on(&mut self, first: usize, force: u32) {
        let index = self.state().table_for(first, self.blow.sector);
        let table = &self.table.system().tables[index];
        let (name, bands) = (table.label.name, table.rows.bands());
        let mut rerolls = if table.spent == Some(Spent::RollAgain) { MOST_REROLLS } else { 0 };
        let (total, row) = loop {
            let total = self.roll_total(index);
            let row = table.rows.band_of(total);
            if table.spent.is_none() || !self.is_spent(&bands[row].1) {
                break (total, row);
            }
            let step = if table.spent == Some(Spent::PreviousRow) { bands.len() - 1 } else { 1 };
            let mut onward = (0..bands.len()).map(|passed| (row + passed * step) % bands.len());
            let open = onward.find(|&it| !self.is_spent(&bands[it].1));
            if open.is_none() || rerolls == 0 || !table.roll.has_dice() || self.is_over() {
                self.show(|| format!("nothing is left to break on {}", bands[row].0));
                break (total, open.unwrap_or(row));
            }
            rerolls -= 1;
            self.show(|| "nothing is left to break there".into());
        };
        self.tell(|it| {
            let verb = if table.roll.has_dice() { "rolled" } else { "looked up" };
            let hits = if force > 1 { format!(" for {force} hits") } else { String::new() };
            let row = it.table.outcome(&bands[row].1);
            HarmEvent::new(
                Impact::Detail,
                format!("{verb} {} on {name}{hits}: {row}", signed(total)),
            )
        });
        self.outcome(&bands[row].1, force);
    }

    fn roll_total(&mut self, index: usize) -> i32 {
        let (table, parts) = (&self.table.system().tables[index], &self.table.layout().rows[index]);
        self.ship.dice.name_table(table.label.name.as_str());
        let narrow = |total: i64| total.clamp(i32::MIN.into(), i32::MAX.into()) as i32;
        let aimed = self.aimed.filter(|&part| parts.iter().any(|row| row.has(part)));
        let Some(dice) = aimed.and_then(|_| table.roll.only_dice()) else {
            return narrow(self.roll(Purpose::Table, &table.roll));
        };
        let (state, blow, info) =
            (State { table: self.table, hurts: self.hurts }, self.blow, self.ship.info);
        let total = |dice| narrow(state.value(&table.roll, dice, blow, &info));
        let shows = |dice, part| parts[table.rows.band_of(total(dice))].has(part);
        let total =
            total(self.ship.roll_on_table(Purpose::Table, dice, self.aimed.take(), shows).total);
        self.work_left = self.work_left.saturating_sub(2 * dice.count());
        total
    }

    /// Whether it hits pools, tracks or weapons, and none of those can take any more.
    fn is_spent(&mut self, row: &Outcome) -> bool {
        let (mut breaks, mut is_open, mut deeds) = (false, false, 0);
        let (system, meters) = (self.table.system(), &self.table.layout().meters);
        row.visit(&mut |outcome| {
            deeds += outcome.deeds.len() as u32;
            for deed in &outcome.deeds {
                let has_room = match *deed {
                    Consequence::Hit(_, place) => self.table.meter_of(place).is_none_or(|index| {
                        let has_room =
                            |slot: usize| self.hurts.slots[slot] < meters[index].capacity;
                        system.fittings(place).overflow.is_some()
                            || self.slots(&meters[index]).any(has_room)
                    }),
                    Consequence::Afflict { ailment, .. }
                        if system.ailments[ailment].takes_weapons() =>
                    {
                        self.working_weapons() != 0
                    }
                    _ => continue,
                };
                (breaks, is_open) = (true, is_open || has_room);
            }
        });
        self.work_left = self.work_left.saturating_sub(1 + deeds / DEEDS_A_LOOK);
        breaks && !is_open
    }
}
