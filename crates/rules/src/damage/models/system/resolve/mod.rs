//! Working out a hit, or the end of a round, by a system's tables.

mod ailments;
mod meters;
mod outcomes;
mod tables;
mod working;

use self::working::Working;
use super::{
    outcome::Place,
    state::{Blow, Hurts},
    table::SystemTable,
};
use crate::{
    basics::{Damage, Purpose},
    damage::Victim,
    terms::{Hit, Source, Track},
};

pub(super) fn take_hit(
    table: &SystemTable,
    hurts: &mut Hurts,
    hit: &Hit,
    damage: Damage,
    ship: &mut Victim,
) {
    let (layout, mut working) = (table.layout(), Working::new(table, hurts, ship, Some(hit)));
    let sector = layout
        .has_facings
        .then(|| hit.sector.unwrap_or_else(|| working.pick(Purpose::Facing, 6) as u8));
    working.blow = Blow { damage: damage.0.cast_signed(), strength: hit.strength, sector };
    working.is_shot = !hit.internal && matches!(hit.source, Source::Fire { .. } | Source::Drill);
    let track_for = |part| {
        layout.meters.iter().find(|it| matches!(it.place, Place::Track(_)) && it.part == Some(part))
    };
    let is_strain = hit.source == Source::Strain;
    match is_strain
        .then(|| track_for(Track::Mobility).or_else(|| track_for(Track::Engineering)))
        .flatten()
    {
        Some(engines) => working.hit(engines.place, 1),
        None => working.outcome(&table.system().each_hit, 1),
    }
    working.finish();
}

pub(super) fn end_round(table: &SystemTable, hurts: &mut Hurts, ship: &mut Victim) {
    let (system, mut working) = (table.system(), Working::new(table, hurts, ship, None));
    for meter in table.layout().meters.iter().filter(|meter| !meter.marks.is_empty()) {
        let loss = working.state().worst(meter);
        // A class whose pool starts at a fatal level has never crossed it.
        if meter.marks.iter().any(|mark| mark.destroys && mark.loss <= loss) {
            working.destroy();
        } else if let Some(step) = meter.reached(loss).checked_sub(1) {
            working.outcome(&meter.step(system, step).each_round, 1);
        }
    }
    working.outcome(&system.each_round, 1);
    for (index, pool) in system.pools.iter().enumerate() {
        let is_drained = working.state().worst(&table.layout().meters[index]) > 0;
        if let Some(amount) = pool.recharge.as_ref().filter(|_| is_drained && !working.is_over()) {
            let points = working.roll(Purpose::Amount, amount);
            working.mend(Place::Pool(index), points);
        }
    }
    working.count_down();
    working.finish();
}
