//! Deterioration, from d20 FuturePath.

use arrayvec::ArrayVec;
use bevy_ecs::prelude::*;
use serde::{Deserialize, Serialize};
use smallvec::SmallVec;
use strum::VariantArray;

use super::{Assessed, Crew, Hit, Model, Victim};
use crate::{
    Cause, Class, Condition, Damage, DeteriorationTable, Fate, Hindrance, Odds, Outlook, Purpose,
    Round, ShipEvent, ShipId, Status,
    battle::{Referee, Roster, RulesInForce},
};

/// In the order of the d6.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, VariantArray)]
#[derive(strum::IntoStaticStr)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum ShipSystem {
    Weapons,
    Bays,
    Shields,
    Sensors,
    Engines,
    Ftl,
}

#[derive(Component, Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Deterioration {
    pub table: DeteriorationTable,
    pub battle_damage: u32,
    pub crippled: bool,
    pub points: u32,
    /// In the order lost.
    pub systems_lost: ArrayVec<ShipSystem, 6>,
    /// The round in which it began Deteriorating.
    pub since: Option<Round>,
    /// The enemy deals at most 1 Deterioration a round.
    last_dealt: Option<Round>,
    pub stabilized_in: Option<Round>,
}

impl Deterioration {
    pub(super) fn fresh(table: DeteriorationTable, _: &Class) -> Self {
        Self {
            table,
            battle_damage: 0,
            crippled: false,
            points: 0,
            systems_lost: ArrayVec::new(),
            since: None,
            last_dealt: None,
            stabilized_in: None,
        }
    }

    pub fn has(&self, system: ShipSystem) -> bool {
        !self.systems_lost.contains(&system)
    }

    pub fn shields(&self) -> u32 {
        if self.has(ShipSystem::Shields) { self.table.shields } else { 0 }
    }

    pub fn stabilize_dc(&self) -> i32 {
        12 + self.table.capacity.cast_signed() - self.points.cast_signed()
    }

    /// The chance that two d10 and the engineer reach the DC, as odds out of 100.
    pub fn stabilize_odds(&self) -> Odds {
        let needed = self.stabilize_dc() - self.table.engineer;
        let needs = (1..=10).map(|first| (11 + first - needed).clamp(0, 10).cast_unsigned()).sum();
        Odds { needs, sides: 100 }
    }

    /// The round at whose end it is wrecked, whatever is done.
    pub fn last_round(&self, wreck_after_rounds: u32) -> Option<Round> {
        Some(self.since?.after(wreck_after_rounds.checked_sub(1)?))
    }

    fn worsen(&mut self, ftl_is_safe: bool, id: ShipId, fate: &mut Fate, referee: &mut Referee) {
        self.points += 1;
        let mut faces = SmallVec::new();
        let face = loop {
            let face = referee.roll(id, Purpose::Deterioration, 6);
            faces.push(face);
            if !(ftl_is_safe && face == 6) {
                break face;
            }
        };
        let upward = ShipSystem::VARIANTS.iter().cycle().skip(face as usize - 1).take(6);
        let mut exposed = upward.filter(|&&system| !(ftl_is_safe && system == ShipSystem::Ftl));
        if let Some(&system) = exposed.find(|&&system| self.has(system)) {
            self.lose(system, faces, id, fate, referee);
        }
    }

    fn lose(
        &mut self,
        system: ShipSystem,
        faces: SmallVec<[u32; 4]>,
        id: ShipId,
        fate: &mut Fate,
        referee: &mut Referee,
    ) {
        self.systems_lost.push(system);
        referee.tell(id, ShipEvent::SystemLost { faces, system });
        if self.systems_lost.is_full() {
            referee.declare(id, fate, Status::Wrecked, Some(Cause::Deterioration));
        }
    }
}

impl Model for Deterioration {
    fn take_hit(&mut self, _: &Hit, damage: Damage, ship: &mut Victim, referee: &mut Referee) {
        let (id, round, shields) = (*ship.id, referee.round(), self.shields());
        if damage.0 <= shields.into() {
            referee.tell(id, ShipEvent::ShieldsHeld { shields });
        } else if self.battle_damage < self.table.capacity {
            self.battle_damage += 1;
            referee.tell(id, ShipEvent::BattleDamage { total: self.battle_damage });
        } else if self.crippled && self.last_dealt != Some(round) {
            self.last_dealt = Some(round);
            let began = *self.since.get_or_insert_with(|| {
                referee.tell(id, ShipEvent::BeganDeteriorating);
                round
            });
            self.worsen(began == round, id, &mut ship.fate, referee);
        }
    }

    fn assess(&self, ship: &Assessed, condition: &mut Condition, outlook: &mut Outlook) {
        for system in &self.systems_lost {
            match system {
                ShipSystem::Weapons => condition.can_fire = false,
                // Life support goes with the bays, and the crew fights in suits.
                ShipSystem::Bays => {
                    condition.can_launch = false;
                    condition.offense_hindrance += Hindrance(1);
                }
                ShipSystem::Sensors => condition.offense_hindrance += Hindrance(3),
                ShipSystem::Engines => condition.speed = 0,
                ShipSystem::Shields | ShipSystem::Ftl => {}
            }
        }
        condition.shields = self.shields();
        let filled = (50 * self.battle_damage).checked_div(self.table.capacity).unwrap_or(0);
        outlook.wear = filled + 50 * self.systems_lost.len() as u32 / 6;
        outlook.on_the_brink = self.crippled;
        outlook.can_stabilize = self.points > 0 && !ship.status.is_out();
        outlook.can_jump = self.has(ShipSystem::Ftl);
        outlook.doomed = ship.wrecks_on_schedule && !self.has(ShipSystem::Weapons);
    }
}

pub(crate) fn deteriorate(
    mut ships: Query<(&ShipId, &mut Fate, &mut Deterioration)>,
    roster: Res<Roster>,
    mut referee: Referee,
) {
    let round = referee.round();
    roster.each(&mut ships, |(&id, mut fate, mut ship)| {
        if !fate.is_in_play() {
            return;
        }
        if !ship.crippled && ship.battle_damage == ship.table.capacity {
            ship.crippled = true;
            referee.tell(id, ShipEvent::Crippled);
        }
        let steadied = ship.stabilized_in.is_some_and(|stabilized| stabilized.after(1) == round);
        if let Some(began) = ship.since.filter(|_| !steadied) {
            ship.worsen(began.after(1) == round, id, &mut fate, &mut referee);
        }
    });
}

pub(crate) fn stabilize(
    mut ships: Query<(&ShipId, &Fate, &Crew, &mut Deterioration)>,
    roster: Res<Roster>,
    mut referee: Referee,
) {
    roster.each(&mut ships, |(&id, fate, crew, mut ship)| {
        if !crew.stabilizing || ship.points == 0 || !fate.is_in_play() {
            return;
        }
        let faces = [(); 2].map(|()| referee.roll(id, Purpose::Stabilize, 10));
        let (bonus, dc) = (ship.table.engineer, ship.stabilize_dc());
        let passed = (faces[0] + faces[1]).cast_signed() + bonus >= dc;
        referee.tell(id, ShipEvent::Stabilize { faces, bonus, dc, passed });
        if passed {
            ship.points -= 1;
            ship.stabilized_in = Some(referee.round());
        }
    });
}

/// "Within 6 rounds, no matter what."
pub(crate) fn wreck_on_schedule(
    mut ships: Query<(&ShipId, &mut Fate, &mut Deterioration)>,
    rules: Res<RulesInForce>,
    roster: Res<Roster>,
    mut referee: Referee,
) {
    roster.each(&mut ships, |(&id, mut fate, mut ship)| {
        let last_round = ship.last_round(rules.wreck_after_rounds);
        if fate.is_in_play() && last_round.is_some_and(|last| referee.round() >= last) {
            for &system in ShipSystem::VARIANTS {
                if ship.has(system) {
                    ship.lose(system, SmallVec::new(), id, &mut fate, &mut referee);
                }
            }
        }
    });
}
