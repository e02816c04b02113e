//! What lasts from one battle to the next under a system, and what a dock charges for it.

use super::{
    outcome::Place,
    state::{Affliction, Hurts, State},
    table::SystemTable,
};
use crate::damage::{RepairId, RepairJob, ShipInfo};

/// A dock prices work by the damage that it stands for. These are a cruiser's, where an author
/// gives no price: for a step or an ailment, and for a whole pool.
const DAMAGE_A_STEP: u32 = 21;
const DAMAGE_A_POOL: u32 = 150;
const DAYS_A_STEP: u32 = 2;

/// Pools that recharge are full again, and timed effects are over.
pub(super) fn carry_over(table: &SystemTable, hurts: &mut Hurts) {
    for meter in table.layout().meters.iter().filter(|meter| meter.recharges) {
        hurts.slots[meter.slots.clone()].fill(0);
    }
    hurts.afflictions.retain(|it| it.rounds.is_none());
}

/// A job's id is the index of its meter, or that of its ailment after all of the meters.
pub(super) fn jobs(state: State, ship: &ShipInfo) -> Vec<RepairJob> {
    let (system, meters) = (state.table.system(), state.meters());
    let of_meters = (0..).zip(meters).filter(|(_, meter)| !meter.recharges).map(|(id, meter)| {
        let (damage, days) = match meter.place {
            Place::Pool(_) => (
                meter.full.map_or(1, |full| DAMAGE_A_POOL / full.max(1)).clamp(1, DAMAGE_A_STEP),
                0,
            ),
            _ => (DAMAGE_A_STEP, DAYS_A_STEP),
        };
        let fittings = system.fittings(meter.place);
        RepairJob {
            id: RepairId(id),
            name: state.table.name_of(meter.place).into(),
            units: state.of(meter).iter().fold(0, |sum, &loss| loss.saturating_add(sum)),
            damage_each: fittings
                .price
                .map_or(damage, |coins| coins.saturating_mul(ship.rules.after.damage_per_coin)),
            days_each: fittings.days.unwrap_or(days),
        }
    });
    let of_ailments =
        state.hurts.afflictions.iter().filter(|it| it.rounds.is_none()).map(|it| RepairJob {
            id: RepairId((meters.len() + it.ailment) as u32),
            name: system.ailments[it.ailment].title(),
            units: units_of(it),
            damage_each: DAMAGE_A_STEP,
            days_each: DAYS_A_STEP,
        });
    of_meters.chain(of_ailments).filter(|job| job.units > 0).collect()
}

/// In points, steps and ailments together.
pub(super) fn lasting_harm(state: State) -> u64 {
    let meters = state.meters().iter().filter(|meter| !meter.recharges);
    let afflictions = state.hurts.afflictions.iter().filter(|it| it.rounds.is_none());
    let losses = meters.flat_map(|meter| state.of(meter)).copied();
    losses.chain(afflictions.map(units_of)).map(u64::from).sum()
}

fn units_of(affliction: &Affliction) -> u32 {
    if affliction.weapons == 0 { affliction.count } else { affliction.weapons.count_ones() }
}

pub(super) fn mend(table: &SystemTable, hurts: &mut Hurts, job: RepairId, mut units: u32) {
    let (meters, job) = (&table.layout().meters, job.0 as usize);
    for loss in meters.get(job).map_or(&mut [][..], |meter| &mut hurts.slots[meter.slots.clone()]) {
        let mended = units.min(*loss);
        (*loss, units) = (*loss - mended, units - mended);
    }
    hurts.afflictions.retain_mut(|it| {
        if meters.len() + it.ailment != job || it.rounds.is_some() {
            return true;
        }
        let left = units_of(it).saturating_sub(units);
        while it.weapons.count_ones() > left {
            it.weapons &= it.weapons - 1;
        }
        it.count = it.count.min(left);
        left > 0
    });
}
