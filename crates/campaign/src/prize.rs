//! An enemy ship that the fleet has taken: what it would fetch, and where it would sail.

use enum_map::EnumMap;
use ironwake_rules::{
    Crew, Dice, Flight, FlightEnd, Hex, Position, Setup, Ship, Side, Status, Terrain, Unit,
};
use serde::{Deserialize, Serialize};

use crate::{
    after_battle::{HeldBy, is_adrift},
    campaign::{Campaign, own_units},
    report::Report,
    vessel::Vessel,
};

/// How far from the fleet's first ship a prize may be stationed, in hexes or in rounds of orbit.
const FARTHEST_STATION: u32 = 12;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Prize {
    /// As it would join the fleet.
    pub vessel: Vessel,
    /// It is to join, and not be sold.
    pub is_kept: bool,
}

impl Prize {
    /// One that was boarded is a prize whoever won. One that lies helpless falls to the winner.
    pub(crate) fn is_due(unit: &Unit, ship: &Ship, field: HeldBy) -> bool {
        let was_boarded = ship.status() == Status::Taken && !ship.fate.gone;
        !unit.class.kind.is_vehicle() && (was_boarded || field == HeldBy::Held && is_adrift(ship))
    }

    /// It keeps its damage, and has a prize crew of half its complement.
    pub(crate) fn new(unit: &Unit, ship: &Ship, campaign: &Campaign, dice: &mut Dice) -> Self {
        let (mut vessel, mut report) =
            (Vessel::new(unit, &campaign.rules, Vec::new()), Report::default());
        vessel.keep_damage(&ship.harm, &mut report);
        vessel.treat_hands(0, campaign.toughness, dice, &mut report);
        let complement = vessel.harm.crew.mustered;
        vessel.harm.crew = Crew::of(EnumMap::from_fn(|crew| complement[crew].div_ceil(2)));
        Self { vessel: Vessel { is_prize: true, dead: 0, ..vessel }, is_kept: false }
    }

    /// Half of what is left of its points once its repairs are paid for, and at least a tenth.
    pub fn price(&self) -> u64 {
        let (harm, points) = (&self.vessel.harm, u64::from(self.vessel.points.0));
        let info = self.vessel.info();
        let repairs = harm.dock_bill(&info, &harm.model.jobs(&info), false).coins;
        (points.saturating_sub(repairs) / 2).max(points.div_ceil(10))
    }
}

/// A battle with a place for each of these prizes that it has room for. They come last.
pub(crate) fn with_stations<'a>(plan: &Setup, prizes: impl Iterator<Item = &'a Vessel>) -> Setup {
    let mut setup = plan.clone();
    for prize in prizes {
        let unit = station(&setup, prize).map(|position| Unit {
            name: prize.name.clone(),
            side: Side::Blue,
            class: prize.class.clone(),
            points: prize.points,
            position,
            aboard: None,
            harm: None,
            unready_rounds: 0,
        });
        setup.units.extend(unit);
    }
    setup
}

/// At sea, the nearest open water to the fleet's first ship, on the side away from the enemy. In
/// orbit, the next free place along that ship's track, which is as safe as its own.
fn station(setup: &Setup, prize: &Vessel) -> Option<Position> {
    let (map, layer) = (&setup.map, prize.class.kind.layer());
    let leader = Position { layer, ..own_units(setup).next()?.position };
    if !prize.is_at_home_on(map) {
        return None;
    }
    let is_free = |hex: Hex| setup.units.iter().all(|unit| unit.position.hex != hex);
    if map.is_orbit() {
        let track = Flight::of(map, leader.hex, leader.velocity, Hex::ZERO).and_onward(map);
        let mut aloft =
            track.take(FARTHEST_STATION as usize).filter(|it| it.end == FlightEnd::Aloft);
        let ahead = aloft.find(|flight| is_free(flight.to));
        return Some(ahead.map_or(leader, |it| Position {
            hex: it.to,
            velocity: it.velocity,
            ..leader
        }));
    }
    let enemy = setup.units.iter().find(|unit| unit.side == Side::Orange)?.position.hex;
    let is_open = |&hex: &Hex| map.contains(hex) && map.terrain(hex) == Terrain::Open;
    let hex = (1..=FARTHEST_STATION).find_map(|radius| {
        let ring = leader.hex.ring(radius).filter(is_open).filter(|&hex| is_free(hex));
        ring.max_by_key(|hex| hex.unsigned_distance_to(enemy))
    })?;
    Some(Position { hex, ..leader })
}
