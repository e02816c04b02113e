//! Vehicle failures, from Legends of Lur-Asko.

use bevy_ecs::prelude::Component;
use enum_map::EnumMap;
use serde::{Deserialize, Serialize};
use smallvec::{SmallVec, smallvec};

use super::{
    Assessed, Hit, Model, Track, Victim,
    failures::{add_degree, face_perils, is_on_the_brink},
};
use crate::{
    Cause, Class, Condition, Damage, Hindrance, Kind, Outlook, Purpose, Round, ShipEvent, Status,
    VehicleTable, battle::Referee, ship::slowed,
};

/// About this many degrees stop a vehicle.
const DEGREES_TO_STOP: u32 = 8;

#[derive(Component, Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct VehicleFailures {
    pub table: VehicleTable,
    pub degrees: EnumMap<Track, u32>,
    /// The degrees as they stood when the round began.
    settled: EnumMap<Track, u32>,
    /// The hit points that each occupant has left, in seat order.
    pub occupants: SmallVec<[u32; 4]>,
    pub energy: u32,
    pub landed: bool,
    /// The round at whose end it was immobilized.
    pub(super) immobilized_in: Option<Round>,
}

impl VehicleFailures {
    pub(super) fn fresh(table: VehicleTable, _: &Class) -> Self {
        Self {
            table,
            degrees: EnumMap::default(),
            settled: EnumMap::default(),
            occupants: smallvec![table.occupant_hp; table.occupants as usize],
            energy: table.energy,
            landed: false,
            immobilized_in: None,
        }
    }

    pub fn standing(&self) -> usize {
        self.occupants.iter().filter(|&&hp| hp > 0).count()
    }

    pub(super) fn is_unmanned(&self) -> bool {
        !self.occupants.is_empty() && self.standing() == 0
    }

    fn harm_occupants(&mut self, damage: u64, ship: &Victim, referee: &mut Referee) {
        for (seat, hp) in self.occupants.iter_mut().enumerate().filter(|(_, hp)| **hp > 0) {
            let face = referee.roll(*ship.id, Purpose::Occupant, 100);
            let taken = if face <= 50 { damage } else { 0 };
            *hp = hp.saturating_sub(u32::try_from(taken).unwrap_or(u32::MAX));
            let (damage, down) = (Damage(taken), *hp == 0);
            referee.tell(*ship.id, ShipEvent::OccupantRoll { seat, face, damage, down });
        }
    }
}

impl Model for VehicleFailures {
    fn take_hit(&mut self, hit: &Hit, damage: Damage, ship: &mut Victim, referee: &mut Referee) {
        let gained = ship.total.degrees_from(damage, self.table.factor);
        if gained == 0 {
            return;
        }
        let named = if hit.area { Some(Track::Hull) } else { hit.track };
        let mut face = named.is_none().then(|| referee.roll(*ship.id, Purpose::FailureType, 20));
        let called_for = named.unwrap_or(match face {
            Some(6..=9) => Track::Mobility,
            Some(10..=13) => Track::Engineering,
            Some(14..=16) => Track::Weaponry,
            Some(17..) => Track::Control,
            _ => Track::Hull,
        });
        let track = match called_for {
            Track::Control if ship.class.kind == Kind::Automount => Track::Mobility,
            Track::Control if hit.melee && !hit.internal => Track::Hull,
            Track::Weaponry if !ship.class.is_armed() => Track::Hull,
            track => track,
        };
        let control = self.degrees[Track::Control];
        // Any more would change nothing, as both tracks would be full.
        for _ in 0..gained.min(u64::from(track.max_degree() + Track::Hull.max_degree())) {
            let track = add_degree(&mut self.degrees, track);
            let (face, degree) = (face.take(), self.degrees[track]);
            referee.tell(*ship.id, ShipEvent::Failure { face, called_for, track, degree });
        }
        if self.degrees[Track::Control] > control && hit.is_external_ranged() {
            let unshielded = u64::from(ship.class.crew.unshielded(hit.nature));
            self.harm_occupants(damage.0 / 4 * unshielded / 200, ship, referee);
        }
    }

    fn end_round(&mut self, ship: &mut Victim, referee: &mut Referee) {
        face_perils(&self.settled, &self.degrees, self.table.dcn, ship, referee);
        self.settled = self.degrees;
        let (mobility, engine) = (self.degrees[Track::Mobility], self.degrees[Track::Engineering]);
        let stopped = mobility == 3 || (mobility > 0 && engine > 0) || self.disabled_by().is_some();
        if self.immobilized_in.is_none() && (stopped || ship.fate.status == Status::Destroyed) {
            self.immobilized_in = Some(referee.round());
            referee.tell(*ship.id, ShipEvent::Immobilized);
        }
    }

    fn disabled_by(&self) -> Option<Cause> {
        if self.settled[Track::Engineering] == 3 {
            Some(Cause::EnginesDead)
        } else if self.settled[Track::Control] == 3 {
            Some(Cause::ControlsShot)
        } else {
            self.is_unmanned().then_some(Cause::OccupantsDown)
        }
    }

    fn assess(&self, ship: &Assessed, condition: &mut Condition, outlook: &mut Outlook) {
        let [_, mobility, engine, weaponry, control] = self.settled.into_array();
        condition.immobilized = self.immobilized_in.is_some();
        let slowing = match (condition.immobilized, ship.class.kind) {
            (false, _) => mobility.max(engine),
            (true, Kind::Aircraft) if !self.landed => 2,
            (true, _) => 3,
        };
        condition.speed = slowed(condition.speed, slowing);
        condition.mnv_hindrance = Hindrance(control.min(2).cast_signed());
        condition.offense_hindrance = Hindrance((weaponry.min(3) + control.min(2)).cast_signed());
        let has_turret = || ship.class.weapons.iter().any(|weapon| weapon.turret);
        condition.can_fire &= weaponry < 4 && (!condition.immobilized || has_turret());
        outlook.wear = 100 * self.degrees.values().sum::<u32>() / DEGREES_TO_STOP;
        outlook.on_the_brink = is_on_the_brink(&self.degrees, ship);
    }
}
