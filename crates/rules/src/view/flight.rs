//! Vector movement: add gravity, then the burn, then move.

use super::{
    knowledge::View,
    refusal::{Refusal, require},
};
use crate::{
    basics::{
        Hex,
        geometry::{self, Touch},
    },
    defs::{Map, Terrain},
    state::{Burn, MapObject, Ship},
    terms::{Position, SpecialOrder},
};

/// One round's motion.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Flight {
    pub to: Hex,
    pub velocity: Hex,
    /// Hexes of debris crossed, each of which is a hit.
    pub debris: u32,
    pub end: FlightEnd,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FlightEnd {
    Aloft,
    /// `to` is the first solid hex in its way.
    Crash,
    OffTheMap,
}

impl Flight {
    pub fn of(map: &Map, from: Hex, velocity: Hex, thrust: Hex) -> Self {
        let velocity = velocity + map.gravity(from) + thrust;
        let to = from + velocity;
        let end = if map.contains(to) { FlightEnd::Aloft } else { FlightEnd::OffTheMap };
        let mut flight = Self { to, velocity, debris: 0, end };
        if map.is_plainly_clear(from, to) {
            return flight;
        }
        let along = |hex| geometry::dot(hex - from, velocity);
        let crossed = |&(hex, touch): &_| touch == Touch::Crosses && hex != from;
        for (hex, _) in geometry::touched(from, to).filter(crossed) {
            match map.terrain(hex) {
                Terrain::Debris => flight.debris += 1,
                Terrain::Land if along(hex) <= along(flight.to) => {
                    (flight.to, flight.end) = (hex, FlightEnd::Crash);
                }
                _ => {}
            }
        }
        flight
    }

    /// The hexes that it leaves behind, if it began in `from`.
    pub(crate) fn wake(self, from: Hex) -> impl Iterator<Item = Hex> {
        let is_left = move |&(hex, touch): &_| hex != self.to && touch != Touch::GrazesRight;
        geometry::touched(from, self.to).filter(is_left).map(|(hex, _)| hex)
    }

    /// This flight and the coasting ones after it, up to a crash or the edge of the map.
    pub fn and_onward(self, map: &Map) -> impl Iterator<Item = Self> {
        std::iter::successors(Some(self), move |last| {
            (last.end == FlightEnd::Aloft).then(|| Self::of(map, last.to, last.velocity, Hex::ZERO))
        })
    }
}

pub fn longest_burn(ship: &Ship, special: Option<SpecialOrder>) -> u32 {
    SpecialOrder::pace(special, ship.condition.thrust())
}

impl View {
    pub fn flight(&self, ship: &Ship, thrust: Hex) -> Flight {
        Flight::of(self.map(), ship.position.hex, ship.position.velocity, thrust)
    }

    /// As `after_course`.
    pub fn after_burn(&self, ship: &Ship, burn: Burn) -> Ship {
        let (Flight { to, velocity, .. }, mut ship) =
            (self.flight(ship, burn.thrust), ship.clone());
        ship.position = Position { hex: to, facing: burn.facing, velocity, ..ship.position };
        ship.activity.note_move(0, burn.special);
        ship
    }

    /// What it would lay, if it made smoke with this burn.
    pub fn smoke_of_burn(&self, ship: &Ship, burn: Burn) -> MapObject {
        let flight = self.flight(ship, burn.thrust);
        MapObject::smoke(flight.wake(ship.position.hex), flight.to, self.turn.round, self.rules())
    }

    pub(crate) fn check_burn(&self, ship: &Ship, burn: Burn) -> Result<(), Refusal> {
        require(self.map().is_orbit(), Refusal::WrongMap)?;
        require(!ship.activity.moved, Refusal::AlreadyMoved)?;
        require(ship.awaits_move(), Refusal::CannotMove)?;
        self.check_maneuver(ship, burn.special)?;
        // Each axis first, since the length of a wild vector would overflow.
        let longest = longest_burn(ship, burn.special);
        let within = burn.thrust.x.unsigned_abs().max(burn.thrust.y.unsigned_abs()) <= longest;
        require(within && burn.thrust.ulength() <= longest, Refusal::BurnTooLong)?;
        // In orbit a tow is passed at the end of the flight.
        let towed = burn.special.and_then(SpecialOrder::other).map(|id| self.ship(id).position.hex);
        let is_alongside =
            |hex: Hex| hex.unsigned_distance_to(self.flight(ship, burn.thrust).to) <= 1;
        require(towed.is_none_or(is_alongside), Refusal::NothingToTow)?;
        let turns = ship.position.facing.turns_to(burn.facing);
        require(turns <= ship.condition.turns_in_orbit(), Refusal::TurnTooSharp)?;
        require(!burn.jump || ship.outlook.can_jump, Refusal::CannotJump)
    }
}
