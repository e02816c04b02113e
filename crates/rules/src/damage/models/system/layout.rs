//! What a system and one class's stats come to, worked out once.

use std::ops::Range;

use super::{
    amount::{Amount, Operand, Quantity},
    definition::{Level, MeterStep, Pool, System},
    outcome::{Consequence, Outcome, Place, Trigger},
};
use crate::terms::{MAX_WEAPONS, Rigs, Track};

/// The most that a pool with no points counts.
const MOST_COUNTED: u32 = 1_000_000_000;

#[derive(Debug)]
pub(super) struct Layout {
    /// One for each pool, then one for each track.
    pub(super) meters: Vec<Meter>,
    /// For each row of each table, the parts that it harms.
    pub(super) rows: Vec<Vec<Rigs>>,
    pub(super) slot_count: usize,
    /// What comes off every hit before it can do anything.
    pub(super) first_defense: Option<Consequence>,
    pub(super) leaks: bool,
    pub(super) hits_crew: bool,
    pub(super) reads_attack_die: bool,
    pub(super) has_facings: bool,
}

/// A pool or a track. Both count a loss up from 0, and reach steps on the way.
#[derive(Debug)]
pub(super) struct Meter {
    pub(super) place: Place,
    /// Its places in a ship's list of losses: one for each facing, or for each weapon.
    pub(super) slots: Range<usize>,
    /// A pool's points or a track's length. `None` for a pool that only counts.
    pub(super) full: Option<u32>,
    /// The most that it can lose.
    pub(super) capacity: u32,
    /// The least loss first.
    pub(super) marks: Vec<Milestone>,
    pub(super) part: Option<Track>,
    pub(super) is_per_weapon: bool,
    /// Its losses are forgotten after a battle.
    pub(super) recharges: bool,
    /// The loss that disables or destroys the ship, and the meters that overflow into it.
    pub(super) fatal: Option<(u32, Vec<usize>)>,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Milestone {
    pub(super) loss: u32,
    /// Its index among the levels or the steps.
    step: usize,
    pub(super) destroys: bool,
}

impl Meter {
    /// How many of its marks a loss has reached.
    pub(super) fn reached(&self, loss: u32) -> usize {
        self.marks.iter().take_while(|mark| mark.loss <= loss).count()
    }

    pub(super) fn step<'a>(&self, system: &'a System, mark: usize) -> &'a MeterStep {
        let step = self.marks[mark].step;
        match self.place {
            Place::Pool(index) => &system.pools[index].levels[step].1,
            Place::Track(index) | Place::Table(index) => &system.tracks[index].steps[step],
        }
    }

    /// What a player is shown of a loss: the points that are left, or else the count.
    pub(super) fn reading(&self, loss: u32) -> i64 {
        match (self.place, self.full) {
            (Place::Pool(_), Some(full)) => i64::from(full) - i64::from(loss),
            _ => loss.into(),
        }
    }
}

impl Layout {
    pub(super) fn of(system: &System, values: &[i64]) -> Self {
        let mut meters: Vec<Meter> = Vec::new();
        for place in system.places().filter(|it| !matches!(it, Place::Table(_))) {
            let first = meters.last().map_or(0, |last| last.slots.end);
            meters.push(meter(system, values, place, first));
        }
        for index in 0..meters.len() {
            let meter = &meters[index];
            let stops = |&mark: &usize| meter.step(system, mark).stops() && !meter.is_per_weapon;
            let loss = (0..meter.marks.len()).find(stops).map(|mark| meter.marks[mark].loss);
            let feeds = |&other: &usize| {
                let other = &meters[other];
                matches!(other.place, Place::Pool(_))
                    && other.full.is_some()
                    && !other.recharges
                    && system.fittings(other.place).overflow == Some(meter.place)
            };
            let feeders: Vec<_> = (0..meters.len()).filter(feeds).collect();
            if let Some(loss) = loss {
                feeders.iter().for_each(|&it| _ = meters[it].part.get_or_insert(Track::Hull));
                meters[index].fatal = Some((loss, feeders));
            }
        }
        let part_of = |place| meters.iter().find(|it| it.place == place)?.part;
        let rows = system.tables.iter().map(|table| {
            table.rows.bands().iter().map(|(_, row)| system.parts_in(row, part_of)).collect()
        });
        let outcomes = system.outcomes();
        let deeds = || outcomes.iter().flat_map(|it| &it.deeds);
        let triggers = || outcomes.iter().flat_map(|it| &it.triggers);
        Self {
            rows: rows.collect(),
            slot_count: meters.last().map_or(0, |last| last.slots.end),
            first_defense: first_defense(&system.each_hit),
            leaks: deeds().any(|it| matches!(it, Consequence::Leaks(_))),
            hits_crew: deeds().any(|it| matches!(it, Consequence::HitCrew { .. })),
            reads_attack_die: triggers().any(|it| matches!(it, Trigger::BestFaces { .. })),
            has_facings: system.pools.iter().any(|pool| pool.facings > 1)
                || triggers().any(|it| matches!(it, Trigger::Facing(_))),
            meters,
        }
    }
}

fn meter(system: &System, values: &[i64], place: Place, first_slot: usize) -> Meter {
    let steps = system.steps(place);
    let (pool, is_per_weapon) = match place {
        Place::Pool(index) => (Some(&system.pools[index]), false),
        Place::Track(index) | Place::Table(index) => (None, system.tracks[index].is_per_weapon),
    };
    let full = match pool {
        Some(pool) => pool.points.map(|stat| within_count(values[stat])),
        None => Some(steps.len() as u32),
    };
    let loss_at = |step: usize| match pool {
        Some(Pool { levels, .. }) => loss_at(&levels[step].0, full, values),
        None => step as u32 + 1,
    };
    let mark = |step| Milestone { loss: loss_at(step), step, destroys: steps[step].destroys() };
    let mut marks: Vec<_> = (0..steps.len()).map(mark).collect();
    marks.sort_by_key(|mark| mark.loss);
    let slots = if is_per_weapon { MAX_WEAPONS } else { pool.map_or(1, |pool| pool.facings) };
    Meter {
        place,
        slots: first_slot..first_slot + slots,
        full,
        capacity: full.unwrap_or(MOST_COUNTED).max(marks.last().map_or(0, |mark| mark.loss)),
        marks,
        part: system.part(place),
        is_per_weapon,
        recharges: pool.is_some_and(|pool| pool.recharge.is_some()),
        fatal: None,
    }
}

fn loss_at(level: &Level, full: Option<u32>, values: &[i64]) -> u32 {
    let (mark, strict) = (fixed(&level.mark, values), i64::from(level.is_strict));
    let Some(full) = full.map(i64::from) else { return within_count(mark.saturating_add(strict)) };
    let left = match level.is_percent {
        true => full.saturating_mul(mark).saturating_sub(strict).div_euclid(100),
        false => mark.saturating_sub(strict),
    };
    within_count(full.saturating_sub(left))
}

pub(super) fn within_count(number: i64) -> u32 {
    number.clamp(0, MOST_COUNTED.into()) as u32
}

/// An amount that `is_fixed`.
pub(super) fn fixed(amount: &Amount, values: &[i64]) -> i64 {
    amount.value(&mut |operand| match operand {
        Operand::Of(Quantity::Stat(index)) => values[index],
        _ => 0,
    })
}

fn first_defense(each_hit: &Outcome) -> Option<Consequence> {
    let is_defense = |it: &&Consequence| {
        matches!(it, Consequence::Armor(_) | Consequence::Threshold(_) | Consequence::Absorb(_))
    };
    each_hit.certain_deeds().first().copied().filter(is_defense).cloned()
}
