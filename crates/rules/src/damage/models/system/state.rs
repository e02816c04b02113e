//! What one ship has lost under a system, and what that comes to.

use serde::{Deserialize, Serialize};

use super::{
    amount::{Amount, Operand, Quantity},
    definition::MeterStep,
    handicap::Handicap,
    layout::Meter,
    outcome::Place,
    table::SystemTable,
};
use crate::{
    damage::ShipInfo,
    terms::{MAX_WEAPONS, Rigs, Row},
};

/// The longest that an effect can be timed for.
pub(super) const MOST_ROUNDS: u32 = 100;
/// A ship with so many at once takes no more.
pub(super) const MOST_AFFLICTIONS: usize = 256;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Hurts {
    /// The points or the steps that are lost, by `Meter::slots`.
    pub(super) slots: Vec<u32>,
    pub(super) afflictions: Vec<Affliction>,
}

/// An ailment that a ship has.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Affliction {
    pub(super) ailment: usize,
    pub(super) count: u32,
    /// A bit for each weapon that it took.
    pub(super) weapons: u16,
    /// How many more ends of rounds it sees, unless it is for good.
    pub(super) rounds: Option<u32>,
}

/// What an amount can know of the hit that is landing. Between hits it is all 0.
#[derive(Clone, Copy, Default)]
pub(super) struct Blow {
    pub(super) damage: i64,
    pub(super) strength: u32,
    pub(super) sector: Option<u8>,
}

/// All that is in force at once.
#[derive(Default)]
pub(super) struct InForce {
    pub(super) handicap: Handicap,
    pub(super) weapons_lost: u16,
    pub(super) weapon_hindrance: [i8; MAX_WEAPONS],
}

/// A ship's losses, with the table that gives them their meaning.
#[derive(Clone, Copy)]
pub(super) struct State<'a> {
    pub(super) table: &'a SystemTable,
    pub(super) hurts: &'a Hurts,
}

impl Hurts {
    pub(super) fn none(table: &SystemTable) -> Self {
        Self { slots: vec![0; table.layout().slot_count], afflictions: Vec::new() }
    }
}

impl<'a> State<'a> {
    pub(super) fn meters(self) -> &'a [Meter] {
        &self.table.layout().meters
    }

    pub(super) fn is_sound(self) -> bool {
        let Hurts { slots, afflictions } = self.hurts;
        let is_sound = |it: &Affliction| {
            it.ailment < self.table.system().ailments.len()
                && (1..=Handicap::MOST).contains(&it.count)
                && it.rounds.is_none_or(|rounds| (1..=MOST_ROUNDS + 1).contains(&rounds))
        };
        slots.len() == self.table.layout().slot_count
            && self.meters().iter().all(|meter| self.worst(meter) <= meter.capacity)
            && afflictions.len() <= MOST_AFFLICTIONS
            && afflictions.iter().all(is_sound)
    }

    pub(super) fn of(self, meter: &Meter) -> &'a [u32] {
        &self.hurts.slots[meter.slots.clone()]
    }

    /// The greatest loss of any of its facings or weapons.
    pub(super) fn worst(self, meter: &Meter) -> u32 {
        self.of(meter).iter().copied().max().unwrap_or(0)
    }

    /// The loss of the facing that is struck, or else the greatest.
    pub(super) fn loss(self, meter: &Meter, sector: Option<u8>) -> u32 {
        match (meter.place, sector) {
            (Place::Pool(pool), Some(sector)) => {
                self.of(meter)[self.table.system().pools[pool].facing_of(sector)]
            }
            _ => self.worst(meter),
        }
    }

    pub(super) fn quantity(self, quantity: Quantity, blow: Blow, ship: &ShipInfo) -> i64 {
        let meters = self.meters();
        match quantity {
            Quantity::Damage => blow.damage,
            Quantity::Strength => blow.strength.into(),
            Quantity::Size => ship.size.rank().into(),
            Quantity::Weapons => self.working_weapons(ship).count_ones().into(),
            Quantity::Stat(index) => self.table.values()[index],
            Quantity::Left(pool) => meters[pool].reading(self.loss(&meters[pool], blow.sector)),
            Quantity::Lost(pool) => self.loss(&meters[pool], blow.sector).into(),
            Quantity::Steps(track) => {
                self.worst(&meters[self.table.system().pools.len() + track]).into()
            }
        }
    }

    /// Supposing that its dice come to `dice`.
    pub(super) fn value(self, amount: &Amount, dice: i32, blow: Blow, ship: &ShipInfo) -> i64 {
        amount.value(&mut |operand| match operand {
            Operand::Dice(_) => dice.into(),
            Operand::Of(quantity) => self.quantity(quantity, blow, ship),
        })
    }

    /// The table that is rolled on now in the place of this one.
    pub(super) fn table_for(self, first: usize, sector: Option<u8>) -> usize {
        let tables = &self.table.system().tables;
        let next = |&index: &usize| {
            let (pool, next) = tables[index].afterward?;
            let meter = &self.meters()[pool];
            (self.loss(meter, sector) >= meter.full?).then_some(next)
        };
        std::iter::successors(Some(first), next).take(tables.len()).last().unwrap_or(first)
    }

    /// The last step that a loss has reached, or the one before it under a jury rig.
    pub(super) fn step(self, meter: &Meter, loss: u32, rigs: Rigs) -> Option<&'a MeterStep> {
        let eased = usize::from(meter.part.is_some_and(|part| rigs.has(part)));
        Some(meter.step(self.table.system(), meter.reached(loss).checked_sub(1 + eased)?))
    }

    pub(super) fn in_force(self, rigs: Rigs) -> InForce {
        let mut sum = InForce::default();
        for meter in self.meters().iter().filter(|meter| !meter.marks.is_empty()) {
            if !meter.is_per_weapon {
                let step = self.step(meter, self.worst(meter), rigs);
                step.into_iter().for_each(|step| sum.handicap.add(&step.handicap, 1));
                continue;
            }
            for (weapon, &loss) in self.of(meter).iter().enumerate().filter(|it| *it.1 > 0) {
                let Some(&MeterStep { handicap, .. }) = self.step(meter, loss, rigs) else {
                    continue;
                };
                let (row, hindrance) = (handicap.row, &mut sum.weapon_hindrance[weapon]);
                *hindrance = hindrance.saturating_add(row.offense_hindrance as i8);
                sum.weapons_lost |= u16::from(!row.can_fire) << weapon;
                let row = Row { offense_hindrance: 0, can_fire: true, ..row };
                sum.handicap.add(&Handicap { row, ..handicap }, 1);
            }
        }
        for affliction in &self.hurts.afflictions {
            let handicap = &self.table.system().ailments[affliction.ailment].handicap;
            let is_eased = handicap.part().is_some_and(|part| rigs.has(part));
            sum.handicap.add(handicap, affliction.count - u32::from(is_eased));
            sum.weapons_lost |= affliction.weapons;
        }
        sum
    }

    /// A bit for each.
    pub(super) fn working_weapons(self, ship: &ShipInfo) -> u16 {
        let all = (1_u32 << ship.weapons.len().min(MAX_WEAPONS)) - 1;
        all as u16 & !self.in_force(Rigs::default()).weapons_lost
    }

    /// From 0 to 100: how near the nearest fatal loss is, or else how much is lost in all.
    pub(super) fn wear(self) -> u32 {
        let (mut nearest, mut sum, mut count) = (0, 0, 0);
        for meter in self.meters().iter().filter(|meter| !meter.recharges) {
            let loss = u64::from(self.worst(meter));
            let percent = |part: u64, whole: u64| (100 * part / whole.max(1)).min(100);
            count += u64::from(meter.full.is_some());
            if let (Some(full), 1..) = (meter.full, loss) {
                sum += percent(loss, full.into());
            }
            let Some((fatal, feeders)) = &meter.fatal else { continue };
            let feeders = feeders.iter().map(|&it| &self.meters()[it]);
            let (lost, all) = feeders.fold((loss, u64::from(*fatal)), |(lost, all), it| {
                (lost + u64::from(self.worst(it)), all + u64::from(it.capacity))
            });
            let wear = percent(lost, all).max(percent(loss, (*fatal).into()));
            // A track is one of many that a hit may fall on, so its first steps mean less.
            let is_track = matches!(meter.place, Place::Track(_));
            nearest = nearest.max(if is_track { wear * wear / 100 } else { wear });
        }
        nearest.max(4 * sum / (5 * count.max(1))) as u32
    }
}
