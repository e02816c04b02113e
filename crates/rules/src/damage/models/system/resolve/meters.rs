//! Hits on pools and tracks, and their repair.

use std::ops::Range;

use super::working::Working;
use crate::{
    basics::{Purpose, wording::signed},
    damage::models::system::{
        layout::{Meter, fixed, within_count},
        outcome::Place,
    },
    terms::{HarmEvent, Impact},
};

impl Working<'_, '_> {
    /// The slots that are in question: the facing that is struck, or else all that the ship has.
    pub(super) fn slots(&self, meter: &Meter) -> Range<usize> {
        let Range { start, end } = meter.slots;
        match (meter.place, self.blow.sector) {
            (Place::Pool(pool), Some(sector)) => {
                let slot = start + self.table.system().pools[pool].facing_of(sector);
                slot..slot + 1
            }
            _ if meter.is_per_weapon => start..end.min(start + self.ship.info.weapons.len()),
            _ => start..end,
        }
    }

    pub(super) fn hit_meter(&mut self, index: usize, hits: u32) {
        let table = self.table;
        let meter = &table.layout().meters[index];
        let mut slots = self.slots(meter);
        if meter.is_per_weapon {
            let open = |it: &Self| {
                slots
                    .clone()
                    .filter(|&slot| it.hurts.slots[slot] < meter.capacity)
                    .collect::<smallvec::SmallVec<[_; 16]>>()
            };
            let open = open(self);
            let picked = open.get(self.pick(Purpose::Weapon, open.len() as u32));
            slots = picked.map_or(0..0, |&slot| slot..slot + 1);
        }
        let taken =
            slots.map(|slot| self.lose(meter, slot, hits, Impact::Degraded)).min().unwrap_or(0);
        match table.system().fittings(meter.place).overflow {
            Some(next) => self.hit(next, hits - taken),
            None if taken == 0 && matches!(meter.place, Place::Track(_)) => self.tell(|_| {
                HarmEvent::new(
                    Impact::Detail,
                    format!("had no more {} to lose", table.name_of(meter.place)),
                )
            }),
            None => {}
        }
    }

    /// Takes what it can of the damage, and leaves the rest.
    pub(super) fn absorb(&mut self, pool: usize) {
        let meter = &self.table.layout().meters[pool];
        let (slot, damage) = (self.slots(meter).start, within_count(self.blow.damage));
        let room = meter.full.unwrap_or(meter.capacity).saturating_sub(self.hurts.slots[slot]);
        let impact =
            if damage <= room && meter.recharges { Impact::Shielded } else { Impact::Degraded };
        self.blow.damage -= i64::from(damage.min(room));
        self.lose(meter, slot, damage.min(room), impact);
        self.is_stopped |= self.blow.damage == 0;
    }

    /// Returns how many of the hits it could take.
    fn lose(&mut self, meter: &Meter, slot: usize, hits: u32, impact: Impact) -> u32 {
        let (table, before) = (self.table, self.hurts.slots[slot]);
        let now = before.saturating_add(hits).min(meter.capacity);
        if now == before {
            return 0;
        }
        self.hurts.slots[slot] = now;
        let reached = meter.reached(before)..meter.reached(now);
        if let Some(part) = meter.part.filter(|_| !reached.is_empty()) {
            self.ship.crew.rigs.remove(part);
        }
        self.tell(|it| it.loss_news(meter, slot, before, impact));
        if let Place::Pool(pool) = meter.place {
            for (each, outcome) in &table.system().pools[pool].every {
                let each = within_count(fixed(each, table.values())).max(1);
                for _ in (before / each..now / each).take(self.work_left as usize) {
                    self.deeper(|it| it.outcome(outcome, 1));
                }
            }
        }
        reached.for_each(|mark| self.outcome(&meter.step(table.system(), mark).on_reaching, 1));
        now - before
    }

    fn loss_news(&self, meter: &Meter, slot: usize, before: u32, impact: Impact) -> HarmEvent {
        let (name, now) = (self.slot_name(meter, slot), self.hurts.slots[slot]);
        let (lost, reading) = (now - before, meter.reading(now));
        let step = (meter.reached(now) > meter.reached(before))
            .then(|| self.table.step(meter.step(self.table.system(), meter.reached(now) - 1)));
        let text = match (meter.place, meter.full) {
            (Place::Pool(_), Some(_)) => format!("lost {lost} {name}, leaving {}", signed(reading)),
            (Place::Pool(_), None) => format!("took {lost} {name}, making {now}"),
            _ => format!("went to {name} {now}"),
        };
        let text = step.iter().fold(text, |text, step| format!("{text}: {step}"));
        let news = HarmEvent::new(impact, text).level(&name, within_count(reading));
        match meter.place {
            Place::Track(_) => news.callout(format!("{} {now}", self.table.name_of(meter.place))),
            _ => news,
        }
    }

    /// "Shields (fore)", or "Turret (Fore laser)".
    fn slot_name(&self, meter: &Meter, slot: usize) -> String {
        let (name, index) = (self.table.name_of(meter.place), slot - meter.slots.start);
        let which = match meter.place {
            Place::Pool(pool) => {
                self.table.system().pools[pool].facing_names()[index].replace('_', " ")
            }
            _ if meter.is_per_weapon => self.ship.info.weapons[index].name.clone(),
            _ => String::new(),
        };
        if which.is_empty() { name.into() } else { format!("{name} ({which})") }
    }

    /// Each facing in question gets the points back, but only the worst-hit weapon does.
    pub(super) fn mend(&mut self, place: Place, points: i64) {
        let Some(index) = self.table.meter_of(place) else { return };
        let meter = &self.table.layout().meters[index];
        let mut slots = self.slots(meter);
        if meter.is_per_weapon {
            let worst = slots.rev().max_by_key(|&slot| self.hurts.slots[slot]);
            slots = worst.map_or(0..0, |slot| slot..slot + 1);
        }
        for slot in slots {
            let mended = within_count(points).min(self.hurts.slots[slot]);
            self.hurts.slots[slot] -= mended;
            if mended > 0 {
                self.tell(|it| {
                    let (name, now) =
                        (it.slot_name(meter, slot), meter.reading(it.hurts.slots[slot]));
                    let impact = if meter.recharges { Impact::Aside } else { Impact::Mended };
                    HarmEvent::new(impact, format!("got {name} back to {}", signed(now)))
                });
            }
        }
    }
}
