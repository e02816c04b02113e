//! Vital wounds, from Rise.

use bevy_ecs::prelude::Component;
use serde::{Deserialize, Serialize};
use smallvec::SmallVec;

use super::{Assessed, Hit, Model, Victim};
use crate::{
    Class, Condition, Damage, Defense, Hindrance, Outlook, Purpose, ShipEvent, WoundsTable,
    battle::Referee,
};

/// About this many wounds let in more water than a crew can bail.
const WOUNDS_TO_STOP: u32 = 8;

#[derive(Component, Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct VitalWounds {
    pub table: WoundsTable,
    /// Below 0 only until the end of the round.
    pub hp: i64,
    pub dr: u32,
    /// Each wound's modified roll, in order.
    pub wounds: SmallVec<[i32; 10]>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum WoundEffect {
    Leak,
    WorseRolls,
    Accuracy,
    Speed,
    TurnCost,
    Resistance,
    AllDefenses,
    Defense(Defense),
    Nothing,
}

impl WoundEffect {
    pub fn of(modified_roll: i32) -> Self {
        match modified_roll {
            ..=0 => Self::Leak,
            1 => Self::WorseRolls,
            2 => Self::Accuracy,
            3 => Self::Speed,
            4 => Self::TurnCost,
            5 => Self::Resistance,
            6 => Self::AllDefenses,
            7 => Self::Defense(Defense::Fortitude),
            8 => Self::Defense(Defense::Reflex),
            9 => Self::Defense(Defense::Mental),
            10.. => Self::Nothing,
        }
    }
}

impl VitalWounds {
    pub(super) fn fresh(table: WoundsTable, _: &Class) -> Self {
        Self { table, hp: table.hp.into(), dr: table.dr, wounds: SmallVec::new() }
    }

    pub fn effects(&self) -> impl Iterator<Item = WoundEffect> {
        self.wounds.iter().map(|&roll| WoundEffect::of(roll))
    }

    /// From the sixth wound on every roll is a leak, so only the first five can be anything else.
    fn other_effects(&self) -> impl Iterator<Item = WoundEffect> {
        self.effects().take(5)
    }

    /// What comes off the next vital roll.
    pub fn penalty(&self) -> i32 {
        let ones = self.other_effects().filter(|&effect| effect == WoundEffect::WorseRolls).count();
        i32::try_from(2 * (self.wounds.len() + ones)).unwrap_or(i32::MAX)
    }

    /// The damage resistance that it will start its next battle with.
    pub fn max_dr(&self) -> u32 {
        self.table.dr >> self.other_effects().filter(|&it| it == WoundEffect::Resistance).count()
    }
}

impl Model for VitalWounds {
    fn take_hit(&mut self, _: &Hit, damage: Damage, ship: &mut Victim, referee: &mut Referee) {
        let resisted = u32::try_from(damage.0).unwrap_or(u32::MAX).min(self.dr);
        self.dr -= resisted;
        self.hp -= (damage.0 - u64::from(resisted)).cast_signed();
        referee.tell(*ship.id, ShipEvent::Absorbed { dr: self.dr, hp: self.hp });
    }

    fn end_round(&mut self, ship: &mut Victim, referee: &mut Referee) {
        if self.hp >= 0 {
            return;
        }
        for _ in 0..=-self.hp / i64::from(self.table.hp) {
            let face = referee.roll(*ship.id, Purpose::Vital, 10);
            let modified = face.cast_signed() - self.penalty();
            self.wounds.push(modified);
            referee.tell(*ship.id, ShipEvent::VitalWound { face, modified });
            if WoundEffect::of(modified) == WoundEffect::Leak {
                ship.spring_leak(referee);
            }
        }
        self.hp = 0;
    }

    fn assess(&self, _: &Assessed, condition: &mut Condition, outlook: &mut Outlook) {
        let penalty = &mut condition.defense_penalty;
        for effect in self.other_effects() {
            match effect {
                WoundEffect::Accuracy => condition.offense_hindrance += Hindrance(1),
                WoundEffect::Speed => condition.speed = condition.speed.saturating_sub(1),
                WoundEffect::TurnCost => condition.turn_cost += 1,
                WoundEffect::AllDefenses => penalty.values_mut().for_each(|penalty| *penalty += 1),
                WoundEffect::Defense(defense) => penalty[defense] += 2,
                _ => {}
            }
        }
        let whole = self.table.hp + self.table.dr;
        let left = self.dr + u32::try_from(self.hp).unwrap_or(0);
        let wounds = self.wounds.len().min(WOUNDS_TO_STOP as usize) as u32;
        outlook.wear = 20 * whole.saturating_sub(left) / whole + 80 * wounds / WOUNDS_TO_STOP;
        outlook.on_the_brink = self.penalty() >= 8;
    }
}
