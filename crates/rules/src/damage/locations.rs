//! Hit locations, from NiS.

use bevy_ecs::prelude::Component;
use enum_map::{Enum, EnumMap, enum_map};
use serde::{Deserialize, Serialize};
use smallvec::SmallVec;
use strum::VariantArray;

use super::{Assessed, Hit, Model, Victim};
use crate::{
    Cause, Class, Condition, Damage, LocationsTable, Odds, Outlook, Purpose, ShipEvent, ShipId,
    Status, Test, battle::Referee,
};

/// In the order of the d6.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Enum, Serialize, Deserialize, VariantArray)]
#[serde(rename_all = "snake_case")]
pub enum Location {
    Crew,
    Command,
    Weapons,
    Armor,
    ControlSurfaces,
    EngineRoom,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Enum, Serialize, Deserialize, VariantArray)]
#[derive(strum::IntoStaticStr)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum Stat {
    Speed,
    Mnv,
    Offense,
    Batteries,
    Armor,
    Reliability,
    Sensors,
    Comms,
    Security,
}

impl Stat {
    /// Halve one of these and the ship is dead in the water.
    pub const VITAL: [(Self, Cause); 3] = [
        (Self::Speed, Cause::SpeedHalved),
        (Self::Mnv, Cause::MnvHalved),
        (Self::Offense, Cause::OffenseHalved),
    ];
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[derive(strum::IntoStaticStr)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum Injury {
    Stunned,
    LaidUp,
    Serious,
}

/// A hand's job, worth +1 in play while anyone fit holds it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, VariantArray, strum::Display)]
pub enum Post {
    /// To attacks.
    Gunner,
    /// To MNV.
    Pilot,
    /// To speed, for the length of a burn.
    Engineer,
    /// To security.
    Marine,
}

impl Post {
    /// The posts are filled in turn, so a fifth hand is a second gunner.
    pub fn of(hand: u32) -> Self {
        Self::VARIANTS[hand as usize % Self::VARIANTS.len()]
    }
}

#[derive(Component, Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct HitLocations {
    pub original: EnumMap<Stat, u32>,
    pub stats: EnumMap<Stat, u32>,
    pub hits: EnumMap<Location, u32>,
    pub hands: u32,
    /// Which hand, and how badly, in the order taken.
    pub injuries: SmallVec<[(u32, Injury); 4]>,
}

impl HitLocations {
    pub(super) fn fresh(table: LocationsTable, class: &Class) -> Self {
        let stats = enum_map! {
            Stat::Speed => class.speed,
            Stat::Mnv => class.mnv,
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

    /// The least d6 that wounds.
    pub fn wounded_on(&self, strength: u32) -> u32 {
        (4 + self.stats[Stat::Armor]).saturating_sub(strength).clamp(2, 6)
    }

    pub fn injury(&self, hand: u32) -> Option<Injury> {
        self.injuries.iter().find(|(injured, _)| *injured == hand).map(|&(_, injury)| injury)
    }

    fn fit_hands(&self) -> impl Iterator<Item = u32> {
        (0..self.hands).filter(|&hand| self.injury(hand).is_none())
    }

    fn bonus(&self, post: Post) -> u32 {
        self.fit_hands().any(|hand| Post::of(hand) == post).into()
    }

    fn injure_a_hand(&mut self, id: ShipId, referee: &mut Referee) {
        let fit: SmallVec<[u32; 8]> = self.fit_hands().collect();
        if fit.is_empty() {
            return;
        }
        let hand = fit[referee.roll(id, Purpose::Hand, fit.len() as u32) as usize - 1];
        let face = referee.roll(id, Purpose::LocationDetail, 6);
        let injury = match face {
            ..=2 => Injury::Stunned,
            3..=5 => Injury::LaidUp,
            _ => Injury::Serious,
        };
        self.injuries.push((hand, injury));
        referee.tell(id, ShipEvent::HandInjured { hand, face, injury });
    }

    fn degrade(&mut self, stat: Stat, by: u32, id: ShipId, referee: &mut Referee) {
        let was = self.stats[stat];
        self.stats[stat] = was.saturating_sub(by);
        if by > 0 {
            referee.tell(id, ShipEvent::StatLost { stat, was, now: self.stats[stat] });
        }
    }

    /// A hit on any location whose damage escalates.
    fn damage(&mut self, location: Location, critical: bool, id: ShipId, referee: &mut Referee) {
        self.hits[location] += 1;
        let hits = self.hits[location];
        let has_detail = location != Location::ControlSurfaces;
        let detail = has_detail.then(|| referee.roll(id, Purpose::LocationDetail, 6));
        referee.tell(id, ShipEvent::LocationDamaged { location, detail, hits });
        let stats: &[Stat] = match (location, detail) {
            (Location::Command, Some(..=2)) => &[Stat::Sensors],
            (Location::Command, Some(3 | 4)) => &[Stat::Comms],
            (Location::Command, _) => &[Stat::Security],
            (Location::Weapons, Some(..=3)) => &[Stat::Offense],
            (Location::Weapons, Some(4 | 5)) => &[Stat::Batteries],
            (Location::Weapons, _) => &[Stat::Offense, Stat::Batteries],
            (Location::EngineRoom, Some(..=3)) => &[Stat::Speed],
            (Location::EngineRoom, Some(4 | 5)) => &[Stat::Reliability],
            (Location::EngineRoom, _) => &[Stat::Speed, Stat::Reliability],
            _ => &[Stat::Mnv],
        };
        let save = Odds::unhindered(6, self.stats[Stat::Reliability]).never_certain();
        let saved = referee.test(id, Test::Reliability, save);
        for &stat in stats {
            self.degrade(stat, if saved { 0 } else { hits } + u32::from(critical), id, referee);
        }
    }
}

impl Model for HitLocations {
    fn take_hit(&mut self, hit: &Hit, _: Damage, ship: &mut Victim, referee: &mut Referee) {
        let (id, needs) = (*ship.id, self.wounded_on(hit.strength));
        let face = referee.roll(id, Purpose::Wound, 6);
        let again = (face == 6).then(|| referee.roll(id, Purpose::Wound, 6));
        referee.tell(id, ShipEvent::WoundRoll { needs, face, again });
        if face < needs {
            return;
        }
        let critical = again.is_some_and(|again| again >= needs);
        let face = referee.roll(id, Purpose::Location, 6);
        let location = Location::VARIANTS[face as usize - 1];
        referee.tell(id, ShipEvent::LocationHit { face, location, critical });
        match location {
            Location::Crew => {
                (0..=u32::from(critical)).for_each(|_| self.injure_a_hand(id, referee))
            }
            Location::Armor => self.degrade(Stat::Armor, 1 + u32::from(critical), id, referee),
            _ => self.damage(location, critical, id, referee),
        }
    }

    /// Out of the Fight.
    fn end_round(&mut self, ship: &mut Victim, referee: &mut Referee) {
        let halved = |stat| self.original[stat] > 0 && 2 * self.stats[stat] <= self.original[stat];
        if let Some(&(_, cause)) = Stat::VITAL.iter().find(|&&(stat, _)| halved(stat)) {
            ship.declare(Status::DeadInWater, cause, referee);
        }
    }

    fn counts_damage(&self) -> bool {
        false
    }

    fn assess(&self, _: &Assessed, condition: &mut Condition, outlook: &mut Outlook) {
        let stats = self.stats;
        condition.speed = stats[Stat::Speed];
        condition.mnv = stats[Stat::Mnv] + self.bonus(Post::Pilot);
        condition.strength = Some(stats[Stat::Offense]);
        condition.shots = Some(stats[Stat::Batteries]);
        condition.can_fire &= stats[Stat::Batteries] > 0;
        condition.sensors = stats[Stat::Sensors];
        condition.comms = stats[Stat::Comms];
        condition.security = stats[Stat::Security] + self.bonus(Post::Marine);
        condition.gunnery_bonus = self.bonus(Post::Gunner);
        condition.thrust_bonus = self.bonus(Post::Engineer);
        for (stat, _) in Stat::VITAL {
            let (original, now) = (self.original[stat], stats[stat]);
            let wear = (200 * (original - now)).checked_div(original).unwrap_or(0);
            outlook.wear = outlook.wear.max(wear);
            outlook.on_the_brink |= original > 0 && 2 * now <= original + 2;
        }
    }
}
