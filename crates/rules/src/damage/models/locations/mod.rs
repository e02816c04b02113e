//! Hit locations, from NiS.

pub mod hands;
pub mod news;
pub mod parts;
mod readouts;

use bevy_ecs::prelude::Component;
use enum_map::{EnumMap, enum_map};
use serde::{Deserialize, Serialize};
use smallvec::SmallVec;
use strum::VariantArray;

use self::{
    hands::{Injury, Post, recovers},
    news::{hit_count_news, injury_news, location_news, stat_news, wound_roll_news},
    parts::Stat,
};

use crate::{
    basics::{Damage, Odds, Purpose, Share},
    damage::{
        AimPoint, Crew, DamageModel, Fact, Facts, Gauge, ModelSpec, RepairId, RepairJob, Scars,
        SheetRow, ShipInfo, SickBay, Victim, Weighs, damage_table, gain_of_aiming,
    },
    rule_set::RuleChapter,
    terms::{Condition, Hit, Kind, Location, Outlook, Status, Test, Track},
};

damage_table! {
    LocationsTable, "locations";
    armor: u32 = 3, required "Armor" 0..=1000, 0..=8,
        "A hit wounds on a d6 that is harder by this, and easier by the hit's strength.";
    reliability: u32 = 3, required "Reliability" 0..=1000, 0..=6,
        "A d6 at or under this saves a location from its loss. A 6 always fails.";
    offense: u32 = 4, required "Offense" 0..=1000, 1..=10,
        "The strength of its shots. With enough of it lost the ship is dead in the water.";
    batteries: u32 = 3, required "Batteries" 0..=200, 0..=8, "How many shots it fires.";
    sensors: u32 = 3, required "Sensors" 0..=1000, 0..=8, "Offsets the Hindrance of long range.";
    comms: u32 = 3, required "Comms" 0..=1000, 0..=8,
        "Lets ships that aim at one target help each other.";
    security: u32 = 3, required "Security" 0..=1000, 0..=6, "A d6 at or under this repels boarders.";
    hands: u32 = 0, optional "Hands" 0..=1000, 0..=8,
        "Named crew members, each with a bonus that is lost with them.";
}

/// About this many wounds stop a ship.
const WOUNDS_TO_STOP: u64 = 10;
/// What a dock counts a lost point as, and the days that it takes.
const DAMAGE_A_POINT: u32 = 15;
const DAYS_A_POINT: u32 = 2;

#[derive(Component, Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct HitLocations {
    pub original: EnumMap<Stat, u32>,
    pub stats: EnumMap<Stat, u32>,
    pub hits: EnumMap<Location, u32>,
    pub hands: u32,
    /// Which hand, and how badly, in the order taken.
    pub injuries: SmallVec<[(u32, Injury); 4]>,
}

/// The least d6 that wounds.
fn wounds_on(ship: &ShipInfo, armor: u32, hit: &Hit) -> u32 {
    (ship.rules.locations.wound_on + armor).saturating_sub(hit.strength).clamp(2, 6)
}

impl HitLocations {
    fn wounding_faces(&self, ship: &ShipInfo, hit: &Hit) -> u32 {
        7 - wounds_on(ship, self.stats[Stat::Armor], hit)
    }

    fn injury(&self, hand: u32) -> Option<Injury> {
        self.injuries.iter().find(|(injured, _)| *injured == hand).map(|&(_, injury)| injury)
    }

    fn fit_hands(&self) -> impl Iterator<Item = u32> {
        (0..self.hands).filter(|&hand| self.injury(hand).is_none())
    }

    fn bonus(&self, post: Post) -> u32 {
        self.fit_hands().any(|hand| Post::of(hand) == post).into()
    }

    /// The most that a vital stat can be for the ship to be out. One that began at 0 does not count.
    fn fatal_level(&self, ship: &ShipInfo, stat: Stat) -> Option<u32> {
        let is_vital = Stat::VITAL.iter().any(|&(vital, _)| vital == stat);
        (is_vital && self.original[stat] > 0)
            .then_some(self.original[stat] * ship.rules.locations.out_at / 100)
    }

    fn is_near_fatal(&self, ship: &ShipInfo, stat: Stat) -> bool {
        self.fatal_level(ship, stat).is_some_and(|fatal| self.stats[stat] <= fatal + 1)
    }

    fn injure_a_hand(&mut self, ship: &mut Victim) {
        let fit: SmallVec<[u32; 8]> = self.fit_hands().collect();
        if fit.is_empty() {
            return;
        }
        let hand = fit[ship.roll(Purpose::Hand, fit.len() as u32) as usize - 1];
        let face = ship.roll(Purpose::LocationDetail, 6);
        let injury = match face {
            ..=2 => Injury::Stunned,
            3..=5 => Injury::LaidUp,
            _ => Injury::Serious,
        };
        self.injuries.push((hand, injury));
        ship.report(|ship| injury_news(ship, hand, face, injury));
    }

    fn degrade(&mut self, stat: Stat, by: u32, ship: &mut Victim) {
        let was = self.stats[stat];
        self.stats[stat] = was.saturating_sub(by);
        if by > 0 {
            stat.part().into_iter().for_each(|part| ship.crew.rigs.remove(part));
            ship.report(|_| stat_news(stat, was, self.stats[stat]));
        }
    }

    /// A hit on any location whose damage escalates.
    fn damage(&mut self, location: Location, critical_loss: u32, ship: &mut Victim) {
        self.hits[location] += 1;
        let hits = self.hits[location];
        let has_detail = location != Location::ControlSurfaces;
        let detail = has_detail.then(|| ship.roll(Purpose::LocationDetail, 6));
        ship.report(|_| hit_count_news(location, detail, hits));
        let save = Odds::unhindered(6, self.stats[Stat::Reliability]).never_certain();
        let saved = ship.test(Test::Reliability, save);
        for &stat in location.stats(detail) {
            self.degrade(stat, if saved { 0 } else { hits } + critical_loss, ship);
        }
    }
}

impl DamageModel for HitLocations {
    type Table = LocationsTable;

    fn spec() -> &'static ModelSpec {
        &ModelSpec {
            title: "Hit locations",
            chapter: Some(RuleChapter::Locations),
            suits: |kind| kind == Kind::Spaceship,
            weighs: Weighs::Strength,
            ..ModelSpec::PLAIN
        }
    }

    fn fresh(table: LocationsTable, ship: &ShipInfo) -> Self {
        let stats = enum_map! {
            Stat::Speed => ship.speed,
            Stat::Mnv => ship.mnv,
            Stat::Offense => table.offense,
            Stat::Batteries => table.batteries,
            Stat::Armor => table.armor,
            Stat::Reliability => table.reliability,
            Stat::Sensors => table.sensors,
            Stat::Comms => table.comms,
            Stat::Security => table.security,
        };
        let (hits, injuries) = Default::default();
        Self { original: stats, stats, hits, hands: table.hands, injuries }
    }

    fn fits(&self, table: LocationsTable) -> bool {
        let is_within =
            |(stat, &now): (Stat, &u32)| now <= self.original[stat] && self.original[stat] <= 1000;
        self.hands == table.hands && self.stats.iter().all(is_within)
    }

    fn take_hit(&mut self, hit: &Hit, _: Damage, ship: &mut Victim) {
        let needs = wounds_on(&ship.info, self.stats[Stat::Armor], hit);
        let face = ship.roll(Purpose::Wound, 6);
        let again = (face == 6).then(|| ship.roll(Purpose::Wound, 6));
        ship.report(|_| wound_roll_news(needs, face, again));
        if face < needs {
            return;
        }
        let critical = again.is_some_and(|again| again >= needs);
        let rules = &ship.info.rules.locations;
        let location_of = |face: u32| *rules.table.row(face.cast_signed());
        let sides = rules.table.faces().count();
        let face = ship.face_on_table(Purpose::Location, sides, hit.aimed, |face, part| {
            location_of(face).part() == Some(part)
        });
        let (location, loss) = (location_of(face), if critical { rules.critical_loss } else { 0 });
        ship.report(|ship| location_news(ship, face, location, critical));
        match location {
            Location::Crew => (0..=u32::from(critical)).for_each(|_| self.injure_a_hand(ship)),
            Location::Armor => self.degrade(Stat::Armor, 1 + loss, ship),
            _ => self.damage(location, loss, ship),
        }
        if rules.out_at_once {
            self.end_round(ship);
        }
    }

    /// Out of the Fight.
    fn end_round(&mut self, ship: &mut Victim) {
        let info = ship.info;
        let is_spent =
            |stat| self.fatal_level(&info, stat).is_some_and(|fatal| self.stats[stat] <= fatal);
        if let Some(&(_, cause)) = Stat::VITAL.iter().find(|&&(stat, _)| is_spent(stat)) {
            ship.declare(Status::DeadInWater, cause);
        }
    }

    fn assess(&self, ship: &ShipInfo, condition: &mut Condition, outlook: &mut Outlook) {
        let is_rigged = |stat: Stat| stat.part().is_some_and(|part| ship.rigs.has(part));
        let stats =
            self.stats.map(|stat, now| self.original[stat].min(now + u32::from(is_rigged(stat))));
        condition.speed = stats[Stat::Speed];
        condition.mnv = stats[Stat::Mnv] + self.bonus(Post::Pilot);
        condition.strength = Some(stats[Stat::Offense]);
        condition.shots = Some(stats[Stat::Batteries]);
        condition.can_fire &= stats[Stat::Batteries] > 0;
        condition.shields = None;
        condition.sensors = stats[Stat::Sensors];
        condition.comms = stats[Stat::Comms];
        condition.security = stats[Stat::Security] + self.bonus(Post::Marine);
        condition.gunnery_bonus = self.bonus(Post::Gunner);
        condition.thrust_bonus = self.bonus(Post::Engineer);
        for (stat, _) in Stat::VITAL {
            let (original, now) = (self.original[stat], self.stats[stat]);
            let margin = original * (100 - ship.rules.locations.out_at);
            let wear = (10_000 * (original - now)).checked_div(margin).unwrap_or(0);
            outlook.wear = outlook.wear.max(wear);
            outlook.on_the_brink |= self.is_near_fatal(ship, stat);
        }
    }

    fn aim_points(&self, ship: &ShipInfo) -> Vec<AimPoint> {
        let table = &ship.rules.locations.table;
        let point = |it: &Location| {
            let odds =
                Odds { needs: table.faces_of(|row| row == it), sides: table.faces().count() };
            Some(AimPoint { part: it.part()?, name: it.name(), odds }).filter(|_| odds.needs > 0)
        };
        Location::VARIANTS.iter().filter_map(point).collect()
    }

    fn rig_odds(&self, _: &ShipInfo) -> Odds {
        Odds::unhindered(6, self.stats[Stat::Reliability]).never_certain()
    }

    fn part_name(&self, part: Track, _: &ShipInfo) -> &'static str {
        Stat::VARIANTS.iter().find(|stat| stat.part() == Some(part)).map_or("", |stat| stat.name())
    }

    /// It wounds on a 2, under the standard rules.
    fn strain(&self) -> Hit {
        Hit {
            strength: self.original[Stat::Armor] + 2,
            aimed: Some(Track::Engineering),
            ..Hit::STRAIN
        }
    }

    fn gauges(&self, ship: &ShipInfo, _: Damage, _: &Condition) -> Vec<Gauge> {
        self.card_rows(ship)
    }

    fn scars(&self, _: &ShipInfo) -> Scars {
        let [_, hull, guns, _, propulsion, engines] = self.hits.into_array();
        Scars { hull, propulsion, engines, guns, dark: 0 }
    }

    fn plating(&self) -> Option<u32> {
        Some(self.original[Stat::Armor])
    }

    fn marks(&self) -> u64 {
        let lost = self.stats.iter().map(|(stat, now)| u64::from(self.original[stat] - now));
        lost.sum::<u64>() + self.injuries.len() as u64
    }

    fn hurdle(&self, ship: &ShipInfo, hit: &Hit) -> Option<[String; 2]> {
        let needs = wounds_on(ship, self.stats[Stat::Armor], hit);
        Some(["Wounds on a d6 roll of".into(), format!("{needs} or more")])
    }

    fn sheet(&self, ship: &ShipInfo, _: Damage, _: &Crew) -> Vec<SheetRow> {
        self.sheet_rows(ship)
    }

    fn facts(&self, _: &ShipInfo, _: Damage, _: &Condition, facts: &mut Facts) {
        let injuries = self.injuries.iter().map(|&(_, injury)| Fact::word(injury));
        facts.extend([
            ("stats", Fact::numbers(self.stats)),
            ("injuries", Fact::List(injuries.collect())),
        ]);
    }

    fn toll(&self, hit: &Hit, ship: &ShipInfo) -> Share {
        let row = |location: &Location| {
            let vital = Stat::VITAL.iter().find(|(stat, _)| stat.part() == location.part());
            let spare = vital.and_then(|&(stat, _)| {
                Some(self.stats[stat].saturating_sub(self.fatal_level(ship, stat)?))
            });
            let faces = ship.rules.locations.table.faces_of(|it| it == location);
            (location.part() == hit.aimed, faces, spare.unwrap_or(u32::MAX))
        };
        let gain = hit.aimed.map_or(100, |_| gain_of_aiming(Location::VARIANTS.iter().map(row)));
        // The standard rules leave half of a stat to lose.
        let margin =
            2 * (100 - ship.rules.locations.out_at) * ship.rules.location_toughness() / 100;
        Share::of(
            u64::from(self.wounding_faces(ship, hit)) * gain,
            6 * WOUNDS_TO_STOP * u64::from(margin),
        )
    }

    #[expect(clippy::float_arithmetic, reason = "a price, which no battle depends on")]
    fn staying_power(&self, ship: &ShipInfo) -> f64 {
        let margins = Stat::VITAL
            .iter()
            .filter_map(|&(it, _)| Some(self.original[it] - self.fatal_level(ship, it)?));
        let frailty = margins.map(|margin| 1.0 / f64::from(margin)).sum::<f64>().max(0.1);
        let wounds = 1.3 * f64::from(3 + self.original[Stat::Reliability].min(5)) / frailty.sqrt();
        let wounds = wounds * f64::from(ship.rules.location_toughness()) / 100.0;
        let shells = wounds * 6.0 / f64::from(self.wounding_faces(ship, &Hit::SHELL));
        shells * f64::from(Hit::SHELL.damage.twice_mean()) / 2.0
    }

    /// The vital stat with the least to spare.
    fn weakest_track(&self, ship: &ShipInfo, _: &Condition) -> Track {
        let spare = |&(stat, _): &(Stat, _)| {
            Some((self.stats[stat].saturating_sub(self.fatal_level(ship, stat)?), stat.part()?))
        };
        Stat::VITAL
            .iter()
            .filter_map(spare)
            .min_by_key(|it| it.0)
            .map_or(Track::Engineering, |it| it.1)
    }

    #[expect(clippy::float_arithmetic, reason = "a price, which no battle depends on")]
    fn penetration(&self, ship: &ShipInfo, hit: &Hit) -> Option<f64> {
        Some(
            f64::from(self.wounding_faces(ship, hit))
                / f64::from(self.wounding_faces(ship, &Hit::SHELL)),
        )
    }

    fn premium(&self) -> f64 {
        0.11
    }

    fn carry_over(&mut self, ship: &ShipInfo, total: &mut Damage) -> Option<&'static str> {
        // Patched up, or it would be dead in the water from the first round.
        for (stat, _) in Stat::VITAL {
            self.stats[stat] =
                self.stats[stat].max(self.fatal_level(ship, stat).map_or(0, |it| it + 1));
        }
        (self.hits, *total) = Default::default();
        None
    }

    fn jobs(&self, _: &ShipInfo) -> Vec<RepairJob> {
        let job = |&stat: &Stat| RepairJob {
            id: RepairId(stat as u32),
            name: format!("Lost {}", stat.name()),
            units: self.original[stat] - self.stats[stat],
            damage_each: DAMAGE_A_POINT,
            days_each: DAYS_A_POINT,
        };
        Stat::VARIANTS.iter().map(job).filter(|job| job.units > 0).collect()
    }

    fn mend(&mut self, _: &ShipInfo, job: RepairId, units: u32, _: &mut Damage) {
        self.stats[Stat::VARIANTS[job.0 as usize]] += units;
    }

    fn refit(&mut self, ship: &ShipInfo) {
        for (stat, raised) in [(Stat::Speed, ship.speed), (Stat::Mnv, ship.mnv)] {
            let gain = raised.saturating_sub(self.original[stat]);
            self.original[stat] += gain;
            self.stats[stat] += gain;
        }
    }

    fn injuries(&self) -> usize {
        self.injuries.len()
    }

    fn treat_injuries(&mut self, mut bay: SickBay) {
        for (index, (hand, injury)) in std::mem::take(&mut self.injuries).into_iter().enumerate() {
            let is_old = index < bay.old_injuries;
            if bay.gone.contains(&hand) || !recovers(&mut bay, hand, injury, is_old) {
                self.injuries.push((hand, injury));
            }
        }
    }
}
