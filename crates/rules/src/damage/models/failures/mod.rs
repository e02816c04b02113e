//! Ship failures, from Legends of Lur-Asko.

use bevy_ecs::prelude::Component;
use serde::{Deserialize, Serialize};
use smallvec::SmallVec;
use strum::VariantArray;

use super::tracks::{
    Failure, are_within_tracks, degrees_gained, lasting, scaled, scars_of, table_gauges,
};
use crate::{
    basics::{Damage, DiceExpr, Hindrance, Odds, Purpose, Share, Throw},
    damage::{
        AimPoint, Crew, CrewRepairs, DamageModel, Department, Facts, Gauge, MILLION, ModelSpec,
        NamedFailures, RepairId, RepairJob, Scars, SheetRow, ShipInfo, Victim, damage_table,
    },
    rule_set::{Degrees, RuleChapter, Tracks},
    terms::{Cause, Condition, HarmEvent, Hit, Impact, Kind, Nature, Outlook, Track, slowed},
};

damage_table! {
    FailuresTable, "failures";
    factor: u32 = 25, required "Failure factor" 1..=1000 * MILLION, 5..=80,
        "Each multiple of this in total damage is one degree of failure.";
    dcn: u32 = 8, required "Damage control (DCN)" 0..=1000, 1..=20,
        "Saves against destruction, and repairs, succeed at or under this.";
}

/// The degrees at which a ship is wholly worn.
const WORN_OUT: u32 = 11;
/// The order in which a repair crew takes degrees off, unless it is told otherwise.
const REPAIR_ORDER: [Track; 3] = [Track::Engineering, Track::Mobility, Track::Weaponry];
/// The order in which a dock lists failures: what stops a ship comes first.
const DOCK_ORDER: [Track; 4] = [Track::Engineering, Track::Mobility, Track::Hull, Track::Weaponry];

#[derive(Component, Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct FailureDegrees {
    pub table: FailuresTable,
    pub degrees: Degrees,
    /// The degrees as they stood when the round began.
    settled: Degrees,
    /// This round's degrees that will harm the crew, in the order gained.
    crew_hits: SmallVec<[(Track, Nature); 8]>,
}

fn tracks_of<'a>(ship: &ShipInfo<'a>) -> Tracks<'a> {
    ship.rules.failures.tracks(ship.kind, ship.in_flight)
}

/// About how many degrees stop it under the standard rules.
fn degrees_to_stop(ship: &ShipInfo) -> u32 {
    match ship.kind {
        Kind::Submarine | Kind::Liftgas => 9,
        Kind::Gravnet if ship.in_flight => 6,
        _ => 11,
    }
}

/// A failure of any other type goes to Hull.
fn has_track(ship: &ShipInfo, track: Track) -> bool {
    match track {
        Track::Engineering => ship.powered,
        Track::Weaponry => ship.is_armed(),
        Track::Control => false,
        Track::Hull | Track::Mobility => true,
    }
}

pub fn failure_news(ship: &ShipInfo, failure: Failure) -> HarmEvent {
    tracks_of(ship).news(ship.kind, failure)
}

pub fn crew_news(department: Department, throw: &Throw, hit: u32) -> HarmEvent {
    let text = match hit {
        0 => format!("lost no {department} crew"),
        _ => format!("had {hit} of its {department} crew hit"),
    };
    HarmEvent::new(Impact::Detail, text).dice(format!("{throw}, the percent hit before shields"))
}

impl FailureDegrees {
    fn harm_crew(&mut self, ship: &mut Victim) {
        for (track, nature) in self.crew_hits.drain(..) {
            let crew_hit = &ship.info.rules.failures.crew_hit;
            let (department, dice) = match track {
                Track::Mobility => (Department::Engine, crew_hit.mobility),
                Track::Engineering => (Department::Engine, crew_hit.engineering),
                Track::Weaponry => (Department::Weapons, crew_hit.weaponry),
                Track::Hull | Track::Control => continue,
            };
            let throw = ship.throw(Purpose::CrewHit, dice);
            let exposed = ship.info.crew.unshielded(nature) / if ship.is_braced { 2 } else { 1 };
            let hit = ship.crew.harm(department, throw.total.max(0).cast_unsigned(), exposed);
            ship.report(|_| crew_news(department, &throw, hit));
        }
    }

    /// The tracks whose top degree the crew can take off.
    fn eligible(&self, ship: &ShipInfo) -> impl Iterator<Item = Track> {
        let tracks = tracks_of(ship);
        REPAIR_ORDER.into_iter().filter(move |&track| self.degrees[track] == tracks.length(track))
    }

    /// The least damage that the crew can get it down to.
    fn repair_floor(&self, ship: &ShipInfo, total: Damage) -> Damage {
        let factor = u64::from(self.table.factor);
        Damage((total.0 / factor).saturating_sub(self.eligible(ship).count() as u64) * factor)
    }

    fn take_off(&mut self, track: Track, degrees: u32) {
        self.degrees[track] = self.degrees[track].saturating_sub(degrees);
        self.settled = self.degrees;
    }
}

impl DamageModel for FailureDegrees {
    type Table = FailuresTable;

    fn spec() -> &'static ModelSpec {
        &ModelSpec {
            title: "Ship failures",
            chapter: Some(RuleChapter::Failures),
            suits: |kind| !kind.is_vehicle(),
            named_failures: NamedFailures::ByVehicles,
            hits_crew: true,
            mark: "New failure",
            ..ModelSpec::PLAIN
        }
    }

    fn fresh(table: FailuresTable, _: &ShipInfo) -> Self {
        let degrees = Degrees::default();
        Self { table, degrees, settled: degrees, crew_hits: SmallVec::new() }
    }

    fn fits(&self, table: FailuresTable) -> bool {
        self.table == table && [self.degrees, self.settled].iter().all(are_within_tracks)
    }

    fn start_with(
        &mut self,
        track: Track,
        degree: u32,
        ship: &ShipInfo,
        total: &mut Damage,
    ) -> Result<(), &'static str> {
        if !has_track(ship, track) {
            return Err("its class has no such failure");
        }
        let tracks = tracks_of(ship);
        if degree > tracks.length(track) {
            return Err("that is past the end of its track");
        }
        if tracks.is_perilous(track, degree) || tracks.is_fatal(track, degree) {
            return Err("a ship cannot start at a degree that could have destroyed it");
        }
        (self.degrees[track], self.settled[track]) = (degree, degree);
        total.0 += u64::from(degree) * u64::from(self.table.factor);
        Ok(())
    }

    fn degree(&self, track: Track) -> u32 {
        self.degrees[track]
    }

    fn take_hit(&mut self, hit: &Hit, damage: Damage, ship: &mut Victim) {
        let tracks = tracks_of(&ship.info);
        for _ in 0..degrees_gained(ship.total, damage, self.table.factor) {
            let face = hit.track.is_none().then(|| tracks.roll_type(hit, ship));
            let rolled = face.map(|face| tracks.track_of(face));
            let called_for = hit.track.or(rolled).unwrap_or(Track::Hull);
            let track = if has_track(&ship.info, called_for) { called_for } else { Track::Hull };
            let track = tracks.add_degree(&mut self.degrees, track);
            ship.crew.rigs.remove(track);
            if track != Track::Hull && hit.is_external_ranged() {
                self.crew_hits.push((track, hit.nature));
            }
            let degree = self.degrees[track];
            ship.report(|ship| failure_news(ship, Failure { face, called_for, track, degree }));
        }
    }

    fn end_round(&mut self, ship: &mut Victim) {
        if self.degrees == self.settled {
            return;
        }
        self.harm_crew(ship);
        tracks_of(&ship.info).roll_saves(&self.settled, &self.degrees, self.table.dcn, ship);
        (0..self.leaks_due(&ship.info)).for_each(|_| ship.spring_leak());
        self.settled = self.degrees;
    }

    fn leaks_due(&self, ship: &ShipInfo) -> u32 {
        let from = ship.leaks.map_or(u32::MAX, |leaks| leaks.from_hull_degree);
        (self.degrees[Track::Hull] + 1).saturating_sub(from.max(self.settled[Track::Hull] + 1))
    }

    fn disabled_by(&self, ship: &ShipInfo) -> Option<Cause> {
        tracks_of(ship).disabled_by(&self.settled)
    }

    fn assess(&self, ship: &ShipInfo, condition: &mut Condition, outlook: &mut Outlook) {
        // Effects wait for the end of the round.
        let tracks = tracks_of(ship);
        let row = tracks.in_force(&self.settled, ship.rigs);
        condition.speed = slowed(condition.speed, row.speed);
        condition.mnv_hindrance = Hindrance::of(row.mnv_hindrance);
        condition.offense_hindrance = Hindrance::of(row.offense_hindrance);
        condition.can_fire &= row.can_fire;
        outlook.wear = 10_000 * self.degrees.values().sum::<u32>() / scaled(WORN_OUT, ship);
        outlook.on_the_brink = tracks.is_on_the_brink(&self.degrees);
    }

    fn aim_points(&self, ship: &ShipInfo) -> Vec<AimPoint> {
        tracks_of(ship).aim_points(ship, &self.degrees, |track| has_track(ship, track))
    }

    fn rig_odds(&self, _: &ShipInfo) -> Odds {
        Odds::unhindered(12, self.table.dcn)
    }

    /// One degree.
    fn strain(&self) -> Hit {
        Hit { damage: DiceExpr::of(0, 0, self.table.factor.cast_signed()), ..Hit::STRAIN }
    }

    fn gauges(&self, ship: &ShipInfo, total: Damage, now: &Condition) -> Vec<Gauge> {
        let (FailuresTable { factor, dcn }, tracks) = (self.table, tracks_of(ship));
        let gauge =
            |track| tracks.gauge(ship, track, [self.degrees[track], self.settled[track]], dcn, now);
        table_gauges(total, factor, dcn).into_iter().chain(tracks.all().map(gauge)).collect()
    }

    fn scars(&self, _: &ShipInfo) -> Scars {
        scars_of(&self.degrees)
    }

    fn marks(&self) -> u64 {
        self.degrees.values().sum::<u32>().into()
    }

    fn sheet(&self, ship: &ShipInfo, total: Damage, crew: &Crew) -> Vec<SheetRow> {
        let tracks = tracks_of(ship);
        let dice = &ship.rules.failures.crew_hit;
        let crews = [
            format!(
                "Engine: {:#} for Mobility, {:#} for Engineering",
                dice.mobility, dice.engineering
            ),
            format!("Weapons: {:#} for Weaponry", dice.weaponry),
        ];
        let mut sheet = tracks.sheet(ship.kind, self.table.factor, total, &self.degrees);
        sheet.push(SheetRow::note(format!(
            "Each degree rolls a {}.",
            tracks.faces_in_words(ship.kind)
        )));
        sheet.extend(
            tracks.stop_when_both.then(|| {
                SheetRow::note("Mobility and Engineering together leave it with speed 0.")
            }),
        );
        let hit = [Department::Engine, Department::Weapons].map(|it| crew.percent_hit(it));
        sheet.push(
            SheetRow::labeled("Crew hit, %", 2, crews)
                .written(|index| Some(hit[index]).filter(|&it| it > 0)),
        );
        sheet
    }

    fn facts(&self, ship: &ShipInfo, total: Damage, now: &Condition, facts: &mut Facts) {
        facts.extend(tracks_of(ship).facts(ship.kind, &self.degrees, total, now));
    }

    fn toll(&self, hit: &Hit, ship: &ShipInfo) -> Share {
        let degrees = match hit.track {
            Some(Track::Hull) => 6,
            Some(_) => 4,
            None => degrees_to_stop(ship),
        };
        let gain =
            hit.aimed.map_or(100, |part| tracks_of(ship).gain_of_aiming(&self.degrees, part));
        Share::of(
            ship.quadruple_mean(hit) * gain,
            4 * u64::from(scaled(degrees, ship)) * u64::from(self.table.factor),
        )
    }

    fn weakest_track(&self, ship: &ShipInfo, now: &Condition) -> Track {
        tracks_of(ship).weakest(&self.degrees, ship.powered, now.can_fire)
    }

    fn staying_power(&self, ship: &ShipInfo) -> f64 {
        lasting(scaled(degrees_to_stop(ship), ship), self.table.factor, self.table.dcn)
    }

    fn rolls_for(&self, damage: Damage) -> u64 {
        damage.0 / u64::from(self.table.factor.max(1))
    }

    fn carry_over(&mut self, _: &ShipInfo, _: &mut Damage) -> Option<&'static str> {
        None
    }

    fn lasting_leaks(&self, ship: &ShipInfo) -> u32 {
        let from = ship.leaks.map_or(u32::MAX, |leaks| leaks.from_hull_degree.max(1));
        (self.degrees[Track::Hull] + 1).saturating_sub(from)
    }

    fn crew_repairs(&self, ship: &ShipInfo, total: Damage) -> Option<CrewRepairs> {
        Some(CrewRepairs {
            odds: Odds::unhindered(12, self.table.dcn),
            damage: Damage(total.0 - self.repair_floor(ship, total).0),
            tracks: self.eligible(ship).map(|track| (track, self.degrees[track])).collect(),
        })
    }

    fn repair_by_crew(
        &mut self,
        ship: &ShipInfo,
        total: &mut Damage,
        amount: Damage,
        first: Option<Track>,
    ) {
        let left = Damage(total.0.saturating_sub(amount.0)).max(self.repair_floor(ship, *total));
        for _ in 0..degrees_gained(left, Damage(total.0 - left.0), self.table.factor) {
            let track = self.eligible(ship).min_by_key(|&track| Some(track) != first);
            track.into_iter().for_each(|track| self.take_off(track, 1));
        }
        *total = left;
    }

    fn jobs(&self, ship: &ShipInfo) -> Vec<RepairJob> {
        let job = |track: Track| RepairJob {
            id: RepairId(track as u32),
            name: track.name(Kind::Ship).into(),
            units: self.degrees[track] - u32::from(self.eligible(ship).any(|free| free == track)),
            damage_each: self.table.factor,
            days_each: ship.rules.after.days_per_degree,
        };
        DOCK_ORDER.into_iter().map(job).filter(|job| job.units > 0).collect()
    }

    fn mend(&mut self, _: &ShipInfo, job: RepairId, units: u32, total: &mut Damage) {
        total.0 = total.0.saturating_sub(u64::from(units) * u64::from(self.table.factor));
        self.take_off(Track::VARIANTS[job.0 as usize], units);
    }
}
