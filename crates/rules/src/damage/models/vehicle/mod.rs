//! Vehicle failures, from Legends of Lur-Asko.

pub mod news;

use std::iter::repeat_n;

use bevy_ecs::prelude::Component;
use serde::{Deserialize, Serialize};
use smallvec::{SmallVec, smallvec};

use self::news::{glide_news, immobilized_news, occupant_news};

use super::tracks::{
    Failure, are_within_tracks, degrees_gained, lasting, scaled, scars_of, table_gauges,
};
use crate::{
    basics::{Damage, Hindrance, Odds, Purpose, Round, Share},
    damage::{
        Crew, DamageModel, Fact, Facts, Gauge, MILLION, ModelSpec, NamedFailures, RepairId,
        RepairJob, Scars, SheetRow, ShipInfo, Victim, damage_table,
    },
    rule_set::{Degrees, RuleChapter, Tracks, VehicleRules},
    terms::{
        Cause, Condition, HarmEvent, Hit, Kind, Outlook, Rigs, ShipEvent, Status, Test, Track,
        slowed,
    },
};

damage_table! {
    VehicleTable, "vehicle";
    factor: u32 = 25, required "Failure factor" 1..=1000 * MILLION, 2..=60,
        "Each multiple of this in total damage is one degree of failure.";
    dcn: u32 = 7, required "Damage control (DCN)" 0..=1000, 1..=20,
        "Saves against destruction succeed at or under this.";
    occupants: u32 = 0, optional "Occupants" 0..=1000, 0..=10,
        "Each may be hurt by a Control failure. With all of them down it is disabled.";
    occupant_hp: u32 = 10, optional "Occupant hit points" 1..=1000 * MILLION, 1..=30,
        "The damage that puts one occupant down.";
    energy: u32 = 15, optional "Glide energy" 0..=MILLION, 0..=40,
        "An immobilized aircraft loses some each round, and comes down at 0.";
}

/// About this many degrees stop a vehicle, and one more wears it out.
const DEGREES_TO_STOP: u32 = 7;

#[derive(Component, Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct VehicleFailures {
    pub table: VehicleTable,
    pub degrees: Degrees,
    /// The degrees as they stood when the round began.
    settled: Degrees,
    /// The hit points that each occupant has left, in seat order.
    pub occupants: SmallVec<[u32; 4]>,
    pub energy: u32,
    pub landed: bool,
    /// The round at whose end it was immobilized.
    immobilized_in: Option<Round>,
}

fn tracks_of<'a>(ship: &ShipInfo<'a>) -> Tracks<'a> {
    ship.rules.vehicle.tracks()
}

pub fn vehicle_failure_news(ship: &ShipInfo, failure: Failure) -> HarmEvent {
    tracks_of(ship).news(ship.kind, failure)
}

impl VehicleFailures {
    fn new(table: VehicleTable) -> Self {
        Self {
            table,
            degrees: Degrees::default(),
            settled: Degrees::default(),
            occupants: smallvec![table.occupant_hp; table.occupants as usize],
            energy: table.energy,
            landed: false,
            immobilized_in: None,
        }
    }

    pub fn standing(&self) -> usize {
        self.occupants.iter().filter(|&&hp| hp > 0).count()
    }

    fn is_unmanned(&self) -> bool {
        !self.occupants.is_empty() && self.standing() == 0
    }

    fn harm_occupants(&mut self, damage: u64, ship: &mut Victim) {
        for (seat, hp) in self.occupants.iter_mut().enumerate().filter(|(_, hp)| **hp > 0) {
            let face = ship.roll(Purpose::Occupant, 100);
            let taken = if face <= ship.info.rules.vehicle.occupant_chance { damage } else { 0 };
            *hp = hp.saturating_sub(u32::try_from(taken).unwrap_or(u32::MAX));
            ship.report(|ship| occupant_news(ship, seat, face, Damage(taken), *hp == 0));
        }
    }
}

impl DamageModel for VehicleFailures {
    type Table = VehicleTable;

    fn spec() -> &'static ModelSpec {
        &ModelSpec {
            title: "Vehicle failures",
            chapter: Some(RuleChapter::Vehicle),
            suits: Kind::is_vehicle,
            named_failures: NamedFailures::AtShortRange,
            mark: "New failure",
            ..ModelSpec::PLAIN
        }
    }

    fn fresh(table: VehicleTable, _: &ShipInfo) -> Self {
        Self::new(table)
    }

    fn fits(&self, table: VehicleTable) -> bool {
        self.table == table && [self.degrees, self.settled].iter().all(are_within_tracks)
    }

    fn take_hit(&mut self, hit: &Hit, damage: Damage, ship: &mut Victim) {
        let gained = degrees_gained(ship.total, damage, self.table.factor);
        if gained == 0 {
            return;
        }
        let tracks = tracks_of(&ship.info);
        let named = if hit.area { Some(Track::Hull) } else { hit.track };
        let mut face = named.is_none().then(|| ship.roll(Purpose::FailureType, tracks.sides()));
        let called_for = named.or(face.map(|face| tracks.track_of(face))).unwrap_or(Track::Hull);
        let track = match called_for {
            Track::Control if ship.info.kind == Kind::Automount => Track::Mobility,
            Track::Control if hit.melee && !hit.internal => Track::Hull,
            Track::Weaponry if !ship.info.is_armed() => Track::Hull,
            track => track,
        };
        let control = self.degrees[Track::Control];
        // Any more would change nothing, as both tracks would be full.
        for _ in 0..gained.min(u64::from(tracks.length(track) + tracks.length(Track::Hull))) {
            let track = tracks.add_degree(&mut self.degrees, track);
            ship.crew.rigs.remove(track);
            let failure =
                Failure { face: face.take(), called_for, track, degree: self.degrees[track] };
            ship.report(|ship| vehicle_failure_news(ship, failure));
        }
        if self.degrees[Track::Control] > control && hit.is_external_ranged() {
            let unshielded = u64::from(ship.info.crew.unshielded(hit.nature));
            let share = damage.0 * u64::from(ship.info.rules.vehicle.occupant_share) / 100;
            self.harm_occupants(share * unshielded / 200, ship);
        }
    }

    fn end_round(&mut self, ship: &mut Victim) {
        let tracks = tracks_of(&ship.info);
        tracks.roll_saves(&self.settled, &self.degrees, self.table.dcn, ship);
        self.settled = self.degrees;
        let stopped =
            tracks.in_force(&self.settled, Rigs::default()).speed == 0 || self.is_unmanned();
        if !stopped && !self.landed && ship.fate.status != Status::Destroyed {
            // A house rule's next row may be lighter than its last.
            self.immobilized_in = None;
        } else if self.immobilized_in.is_none() {
            self.immobilized_in = Some(ship.round);
            ship.report(immobilized_news);
        }
    }

    fn glide(&mut self, ship: &mut Victim) {
        if self.immobilized_in.is_none_or(|round| round == ship.round) {
            return;
        }
        self.energy = self.energy.saturating_sub(ship.info.rules.vehicle.glide_loss);
        ship.report(|_| glide_news(self.energy));
        if self.energy > 0 {
            return;
        }
        let odds = Odds::on(
            12,
            ship.info.mnv,
            Hindrance::of(
                tracks_of(&ship.info).in_force(&self.settled, ship.info.rigs).mnv_hindrance,
            ),
        );
        self.landed = !self.is_unmanned() && ship.test(Test::CrashLanding, odds);
        if self.landed {
            ship.emit(|| ShipEvent::Landed);
        } else {
            ship.declare(Status::Crashed, Cause::CrashLanding);
        }
    }

    fn has_landed(&self) -> bool {
        self.landed
    }

    fn disabled_by(&self, ship: &ShipInfo) -> Option<Cause> {
        tracks_of(ship)
            .disabled_by(&self.settled)
            .or(self.is_unmanned().then_some(Cause::OccupantsDown))
    }

    fn assess(&self, ship: &ShipInfo, condition: &mut Condition, outlook: &mut Outlook) {
        let row = tracks_of(ship).in_force(&self.settled, ship.rigs);
        // No rig gets an aircraft out of a glide.
        let is_rigged = ship.kind.is_ashore()
            && [Track::Mobility, Track::Engineering].iter().any(|&it| ship.rigs.has(it));
        condition.immobilized = self.immobilized_in.is_some()
            && !(is_rigged && row.speed > 0 && self.disabled_by(ship).is_none());
        let percent = match (condition.immobilized, ship.kind) {
            (false, _) => row.speed,
            (true, Kind::Aircraft) if !self.landed => 50,
            (true, _) => 0,
        };
        condition.speed = slowed(condition.speed, percent);
        condition.mnv_hindrance = Hindrance::of(row.mnv_hindrance);
        condition.offense_hindrance = Hindrance::of(row.offense_hindrance);
        let has_turret = || ship.weapons.iter().any(|weapon| weapon.turret);
        condition.can_fire &= row.can_fire && (!condition.immobilized || has_turret());
        outlook.wear =
            10_000 * self.degrees.values().sum::<u32>() / scaled(DEGREES_TO_STOP + 1, ship);
        outlook.on_the_brink = tracks_of(ship).is_on_the_brink(&self.degrees);
    }

    fn rig_odds(&self, _: &ShipInfo) -> Odds {
        Odds::unhindered(12, self.table.dcn)
    }

    fn gauges(&self, ship: &ShipInfo, total: Damage, now: &Condition) -> Vec<Gauge> {
        let VehicleTable { factor, dcn, occupants, energy, .. } = self.table;
        let VehicleRules { occupant_chance, occupant_share, glide_loss, .. } = ship.rules.vehicle;
        let tracks = tracks_of(ship)
            .all()
            .filter(|&it| it != Track::Control || ship.kind != Kind::Automount);
        let gauge = |track| {
            tracks_of(ship).gauge(ship, track, [self.degrees[track], self.settled[track]], dcn, now)
        };
        let occupants = (occupants > 0).then(|| {
            Gauge::bar("Occupants", self.standing() as u32, occupants).rule(
                format!("A Control failure has a {occupant_chance}% chance of hurting each, for {occupant_share}% of the hit. With none standing it is disabled."),
            )
        });
        let glide = (ship.kind == Kind::Aircraft).then(|| {
            Gauge::bar("Glide", self.energy, energy).rule(format!(
                "Once immobilized it glides, at {glide_loss} a round. At 0 it rolls on MNV to land, or crashes."
            ))
        });
        let own = tracks.map(gauge).chain(occupants).chain(glide);
        table_gauges(total, factor, dcn).into_iter().chain(own).collect()
    }

    fn scars(&self, _: &ShipInfo) -> Scars {
        scars_of(&self.degrees)
    }

    fn marks(&self) -> u64 {
        self.degrees.values().sum::<u32>().into()
    }

    fn sheet(&self, ship: &ShipInfo, total: Damage, _: &Crew) -> Vec<SheetRow> {
        let VehicleTable { factor, occupants, occupant_hp, energy, .. } = self.table;
        let VehicleRules { occupant_chance, occupant_share, glide_loss, .. } = ship.rules.vehicle;
        let tracks = tracks_of(ship);
        let mut sheet = tracks.sheet(ship.kind, factor, total, &self.degrees);
        sheet.push(SheetRow::note(format!(
            "Each hit has one type, on a {}.",
            tracks.faces_in_words(ship.kind)
        )));
        sheet.extend(
            tracks
                .stop_when_both
                .then(|| SheetRow::note("Mobility and Engine together immobilize it.")),
        );
        if occupants > 0 {
            let left =
                |index: usize| self.occupants.get(index).copied().filter(|&hp| hp < occupant_hp);
            let each = repeat_n(format!("{occupant_hp} hp"), occupants as usize);
            let row = SheetRow::labeled("Occupants", SheetRow::WIDE, each)
                .written(left)
                .ticked(|index| left(index) == Some(0));
            sheet.extend([
                row.or_ledger(occupants, self.standing() as u32),
                SheetRow::note(format!("On a Control failure from ranged fire, each takes {occupant_share}% of the damage on a d100 of {occupant_chance} or less.")),
            ]);
        }
        if ship.kind == Kind::Aircraft && glide_loss > 0 {
            let steps = (0..=energy).rev().step_by(glide_loss as usize);
            let spent = energy.saturating_sub(self.energy).div_ceil(glide_loss) as usize;
            let row = SheetRow::labeled("Glide energy", SheetRow::NARROW, steps);
            sheet.push(row.ticked(|index| index < spent).or_ledger(energy, self.energy));
        }
        sheet
    }

    fn facts(&self, ship: &ShipInfo, total: Damage, now: &Condition, facts: &mut Facts) {
        facts.extend(tracks_of(ship).facts(ship.kind, &self.degrees, total, now));
        facts.extend([
            ("immobilized", Fact::Flag(now.immobilized)),
            ("occupants", Fact::number(self.standing())),
        ]);
        if ship.kind == Kind::Aircraft {
            facts.extend([
                ("energy", Fact::number(self.energy)),
                ("landed", Fact::Flag(self.landed)),
            ]);
        }
    }

    fn toll(&self, hit: &Hit, ship: &ShipInfo) -> Share {
        let degrees = match hit.track {
            _ if hit.area => 6,
            Some(_) => 3,
            None => DEGREES_TO_STOP,
        };
        Share::of(
            100 * ship.quadruple_mean(hit),
            4 * u64::from(scaled(degrees, ship)) * u64::from(self.table.factor),
        )
    }

    fn weakest_track(&self, ship: &ShipInfo, now: &Condition) -> Track {
        tracks_of(ship).weakest(&self.degrees, true, now.can_fire)
    }

    fn staying_power(&self, ship: &ShipInfo) -> f64 {
        lasting(scaled(DEGREES_TO_STOP, ship), self.table.factor, self.table.dcn)
    }

    /// A vehicle that survives is repaired in the field.
    fn carry_over(&mut self, _: &ShipInfo, total: &mut Damage) -> Option<&'static str> {
        let was_damaged = self.marks() > 0;
        (*self, *total) = (Self::new(self.table), Damage(0));
        was_damaged.then_some("It is repaired in the field")
    }

    fn jobs(&self, _: &ShipInfo) -> Vec<RepairJob> {
        Vec::new()
    }

    fn mend(&mut self, _: &ShipInfo, _: RepairId, _: u32, _: &mut Damage) {}
}
