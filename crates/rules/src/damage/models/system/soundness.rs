//! What the model trusts a system to be. Its reader gives no other, but a damaged save might.

use super::{
    amount::{Amount, Operand, Quantity},
    definition::System,
    handicap::Handicap,
    outcome::{Consequence, Outcome, Place, Trigger},
};
use crate::terms::{Effects, MAX_WEAPONS};

impl System {
    pub(super) fn is_sound(&self) -> bool {
        let counts = [self.stats.len(), self.pools.len(), self.tracks.len(), self.tables.len()];
        let is_tame = |it: &Handicap| it.row.flaw().or(it.losses.flaw()).is_none();
        let is_fixed = |it: &Amount| it.is_fixed() && self.knows(it);
        let pools = self.pools.iter().all(|pool| {
            pool.points.is_none_or(|stat| stat < self.stats.len())
                && pool.facings == pool.facing_names().len()
                && pool.recharge.iter().all(|it| self.knows(it))
                && pool.levels.iter().all(|(level, _)| is_fixed(&level.mark))
                && pool.every.iter().all(|(amount, _)| is_fixed(amount))
        });
        let tables = self.tables.iter().all(|table| {
            let has = |(pool, next)| self.has(Place::Pool(pool)) && self.has(Place::Table(next));
            self.knows(&table.roll) && table.afterward.is_none_or(has)
        });
        let places = self.places().all(|place| {
            let steps = self.steps(place);
            self.fittings(place).overflow.is_none_or(|it| self.has(it))
                && steps.len() <= 3 * Self::MAX_ROWS
                && steps.iter().all(|step| is_tame(&step.handicap))
        });
        let ailments = (self.ailments.iter())
            .all(|it| is_tame(&it.handicap) && it.weapons.max(it.arcs) as usize <= MAX_WEAPONS);
        counts.iter().all(|&count| count <= 2 * Self::MAX_OF_EACH)
            && self.ailments.len() <= Self::MAX_AILMENTS
            && (pools && tables && places && ailments)
            && self.jury_rig.iter().all(is_fixed)
            && self.outcomes().into_iter().all(|outcome| self.can_do(outcome))
    }

    fn has(&self, place: Place) -> bool {
        match place {
            Place::Pool(index) => index < self.pools.len(),
            Place::Track(index) => index < self.tracks.len(),
            Place::Table(index) => index < self.tables.len(),
        }
    }

    fn knows(&self, amount: &Amount) -> bool {
        !amount.any(|operand| match operand {
            Operand::Of(Quantity::Stat(index)) => index >= self.stats.len(),
            Operand::Of(Quantity::Left(it) | Quantity::Lost(it)) => !self.has(Place::Pool(it)),
            Operand::Of(Quantity::Steps(index)) => !self.has(Place::Track(index)),
            Operand::Of(
                Quantity::Damage | Quantity::Strength | Quantity::Size | Quantity::Weapons,
            )
            | Operand::Dice(_) => false,
        })
    }

    fn can_do(&self, outcome: &Outcome) -> bool {
        let can_try = |trigger: &Trigger| match trigger {
            Trigger::If(it) | Trigger::Unless(it) => it.sides.iter().all(|it| self.knows(it)),
            Trigger::Nature(_) | Trigger::Facing(_) | Trigger::BestFaces { .. } => true,
        };
        let can_do = |deed: &Consequence| match deed {
            Consequence::SetDamage(it)
            | Consequence::Threshold(it)
            | Consequence::Armor(it)
            | Consequence::Leaks(it) => self.knows(it),
            Consequence::HitCrew { percent, .. } => self.knows(percent),
            Consequence::Absorb(pool) => self.has(Place::Pool(*pool)),
            Consequence::Hit(by, place) | Consequence::Mend(by, place) => {
                self.knows(by) && self.has(*place)
            }
            Consequence::Afflict { ailment, rounds } => {
                *ailment < self.ailments.len() && rounds.iter().all(|it| self.knows(it))
            }
            Consequence::Save { stat, .. } => *stat < self.stats.len(),
            Consequence::Then(_) | Consequence::Destroy => true,
        };
        outcome.times.iter().all(|it| self.knows(it))
            && outcome.triggers.iter().all(can_try)
            && outcome.deeds.iter().all(can_do)
    }
}
