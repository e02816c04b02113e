//! Ship failures, from Legends of Lur-Asko.

use bevy_ecs::prelude::Component;
use enum_map::EnumMap;
use serde::{Deserialize, Serialize};
use smallvec::SmallVec;

use super::{Assessed, Department, Hit, Model, Track, Victim};
use crate::{
    Cause, Class, Condition, Damage, FailuresTable, Hindrance, Kind, Layer, Nature, Odds, Outlook,
    Purpose, ShipEvent, Status, Test, battle::Referee, ship::slowed,
};

/// About this many degrees stop a ship.
const DEGREES_TO_STOP: u32 = 11;

#[derive(Component, Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct FailureDegrees {
    pub table: FailuresTable,
    pub degrees: EnumMap<Track, u32>,
    /// The degrees as they stood when the round began.
    settled: EnumMap<Track, u32>,
    /// This round's degrees that will harm the crew, in the order gained.
    crew_hits: SmallVec<[(Track, Nature); 8]>,
}

/// What reaching a degree of failure does to a ship's chances.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Peril {
    /// Destroyed unless it rolls a die of this many sides on DCN.
    Save(u32),
    Destruction,
}

impl Peril {
    pub fn of(kind: Kind, in_flight: bool, track: Track, degree: u32) -> Option<Self> {
        let fragile = matches!(kind, Kind::Submarine | Kind::Liftgas);
        let gravnet = kind == Kind::Gravnet && in_flight;
        Some(match (track, degree) {
            (Track::Hull, 3) if fragile => Self::Save(12),
            (Track::Hull, 4) if fragile => Self::Save(20),
            (Track::Hull, 5..) if fragile => Self::Destruction,
            (Track::Hull, 5) => Self::Save(12),
            (Track::Hull, 6) => Self::Save(20),
            (Track::Hull, 7..) => Self::Destruction,
            _ if kind.is_vehicle() => return None,
            (Track::Engineering, 1 | 2) if gravnet => Self::Save(20),
            (Track::Engineering, 3) if gravnet => Self::Destruction,
            (Track::Engineering, 3) => Self::Save(12),
            (Track::Weaponry, 4) => Self::Save(6),
            _ => return None,
        })
    }
}

/// The tracks that can destroy a unit, in the order of their saves.
const FATAL: [(Track, Cause); 3] = [
    (Track::Hull, Cause::HullGaveWay),
    (Track::Engineering, Cause::EngineRoomBlew),
    (Track::Weaponry, Cause::MagazineBlew),
];

/// Certain destruction first, then a save for the final degree of each track that rose.
pub(super) fn face_perils(
    before: &EnumMap<Track, u32>,
    now: &EnumMap<Track, u32>,
    dcn: u32,
    ship: &mut Victim,
    referee: &mut Referee,
) {
    let (id, kind, in_flight) = (*ship.id, ship.class.kind, ship.position.layer == Layer::Air);
    let perils = FATAL.map(|(track, cause)| {
        let risen = now[track] > before[track];
        (track, cause, Peril::of(kind, in_flight, track, now[track]).filter(|_| risen))
    });
    let certain = perils.iter().find(|(.., peril)| *peril == Some(Peril::Destruction));
    let fatal = certain.or_else(|| {
        perils.iter().find(|&&(track, _, peril)| {
            let Some(Peril::Save(sides)) = peril else { return false };
            let save = Test::Save { track, degree: now[track] };
            !referee.test(id, save, Odds::unhindered(sides, dcn))
        })
    });
    if let Some(&(_, cause, _)) = fatal {
        ship.declare(Status::Destroyed, cause, referee);
    }
}

pub(super) fn is_on_the_brink(degrees: &EnumMap<Track, u32>, ship: &Assessed) -> bool {
    let next = |track| Peril::of(ship.class.kind, ship.in_flight, track, degrees[track] + 1);
    FATAL.iter().any(|&(track, _)| next(track).is_some())
}

/// Adds a degree, to Hull if its own track is full, and returns the track that took it.
pub(super) fn add_degree(degrees: &mut EnumMap<Track, u32>, track: Track) -> Track {
    let track = if degrees[track] < track.max_degree() { track } else { Track::Hull };
    degrees[track] = (degrees[track] + 1).min(track.max_degree());
    track
}

impl FailureDegrees {
    pub(super) fn fresh(table: FailuresTable, _: &Class) -> Self {
        let degrees = EnumMap::default();
        Self { table, degrees, settled: degrees, crew_hits: SmallVec::new() }
    }

    /// Takes a degree off a track, as repairs do.
    pub(super) fn mend(&mut self, track: Track) {
        self.degrees[track] = self.degrees[track].saturating_sub(1);
        self.settled = self.degrees;
    }

    fn harm_crew(&mut self, ship: &mut Victim, referee: &mut Referee) {
        for (track, nature) in self.crew_hits.drain(..) {
            let (department, sides) = match track {
                Track::Mobility => (Department::Engine, 8),
                Track::Engineering => (Department::Engine, 12),
                _ => (Department::Weapons, 10),
            };
            let face = referee.roll(*ship.id, Purpose::CrewHit, sides);
            let hit = ship.crew.harm(department, face, ship.class.crew.unshielded(nature));
            referee.tell(*ship.id, ShipEvent::CrewHit { department, sides, face, hit });
        }
    }
}

impl Model for FailureDegrees {
    fn take_hit(&mut self, hit: &Hit, damage: Damage, ship: &mut Victim, referee: &mut Referee) {
        for _ in 0..ship.total.degrees_from(damage, self.table.factor) {
            let face =
                hit.track.is_none().then(|| referee.roll(*ship.id, Purpose::FailureType, 20));
            let called_for = hit.track.unwrap_or(match face {
                Some(6..=9) => Track::Mobility,
                Some(10..=14) => Track::Engineering,
                Some(15..) => Track::Weaponry,
                _ => Track::Hull,
            });
            let track = match called_for {
                Track::Engineering if !ship.class.powered => Track::Hull,
                Track::Weaponry if !ship.class.is_armed() => Track::Hull,
                Track::Control => Track::Hull,
                track => track,
            };
            let track = add_degree(&mut self.degrees, track);
            if track != Track::Hull && hit.is_external_ranged() {
                self.crew_hits.push((track, hit.nature));
            }
            let degree = self.degrees[track];
            referee.tell(*ship.id, ShipEvent::Failure { face, called_for, track, degree });
        }
    }

    fn end_round(&mut self, ship: &mut Victim, referee: &mut Referee) {
        self.harm_crew(ship, referee);
        face_perils(&self.settled, &self.degrees, self.table.dcn, ship, referee);
        if let Some(leaks) = ship.class.leaks {
            let first = (self.settled[Track::Hull] + 1).max(leaks.from_hull_degree);
            (first..=self.degrees[Track::Hull]).for_each(|_| ship.spring_leak(referee));
        }
        self.settled = self.degrees;
    }

    fn disabled_by(&self) -> Option<Cause> {
        (self.settled[Track::Engineering] == 3).then_some(Cause::EnginesDead)
    }

    fn assess(&self, ship: &Assessed, condition: &mut Condition, outlook: &mut Outlook) {
        // Effects wait for the end of the round.
        let [hull, mobility, engineering, weaponry, _] = self.settled.into_array();
        let slowing = if mobility > 0 && engineering > 0 { 3 } else { mobility.max(engineering) };
        condition.speed = slowed(condition.speed, slowing);
        condition.mnv_hindrance = Hindrance(match hull {
            0 => 0,
            1 | 2 => 1,
            3 => 2,
            4 => 3,
            _ => 4,
        });
        condition.offense_hindrance = Hindrance(weaponry.min(3).cast_signed());
        condition.can_fire &= weaponry < 4;
        outlook.wear = 100 * self.degrees.values().sum::<u32>() / DEGREES_TO_STOP;
        outlook.on_the_brink = is_on_the_brink(&self.degrees, ship);
    }
}
