//! Vector movement: add gravity, then the burn, then move.

use bevy_ecs::prelude::*;

use super::sail::Mover;
use crate::{
    Burn, Cause, DiceExpr, Evasion, Hex, Hit, Map, Outlook, Position, Refusal, Ship, ShipEvent,
    ShipId, Source, Status, Terrain, View,
    battle::{Referee, Roster, Stage},
    damage::IncomingHits,
    map::geometry::{self, Touch},
    view::require,
};

const DEBRIS: Hit = Hit { damage: DiceExpr::of(3, 10, 0), source: Source::Debris, ..Hit::HARMLESS };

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

    /// This flight and the coasting ones after it, up to a crash or the edge of the map.
    pub fn and_onward(self, map: &Map) -> impl Iterator<Item = Self> {
        std::iter::successors(Some(self), move |last| {
            (last.end == FlightEnd::Aloft).then(|| Self::of(map, last.to, last.velocity, Hex::ZERO))
        })
    }
}

/// Evading takes half of its thrust.
pub fn longest_burn(ship: &Ship, evade: bool) -> u32 {
    ship.condition.thrust() / if evade { 2 } else { 1 }
}

impl View {
    pub fn flight(&self, ship: &Ship, thrust: Hex) -> Flight {
        Flight::of(self.map(), ship.position.hex, ship.position.velocity, thrust)
    }

    pub(crate) fn check_burn(&self, ship: &Ship, burn: Burn) -> Result<(), Refusal> {
        require(self.map().is_orbit(), Refusal::WrongMap)?;
        require(!ship.activity.moved, Refusal::AlreadyMoved)?;
        require(ship.awaits_move(), Refusal::CannotMove)?;
        if burn.evade {
            self.check_evasion(ship)?;
        }
        // Each axis first, since the length of a wild vector would overflow.
        let longest = longest_burn(ship, burn.evade);
        let within = burn.thrust.x.unsigned_abs().max(burn.thrust.y.unsigned_abs()) <= longest;
        require(within && burn.thrust.ulength() <= longest, Refusal::BurnTooLong)?;
        let turns = ship.position.facing.turns_to(burn.facing);
        require(turns <= ship.condition.turns_in_orbit(), Refusal::TurnTooSharp)?;
        require(!burn.jump || ship.outlook.can_jump, Refusal::CannotJump)
    }
}

/// Burns that wait for the next `fly`.
#[derive(Resource, Default)]
pub(crate) struct Burns(pub(crate) Vec<(ShipId, Burn)>);

/// Whatever will get no turn this round coasts as the Move phase opens.
pub(crate) fn coast(
    mut ships: Query<(Mover, &Outlook)>,
    mut burns: ResMut<Burns>,
    stage: Res<Stage>,
    roster: Res<Roster>,
) {
    if !stage.map.is_orbit() {
        return;
    }
    roster.each(&mut ships, |(ship, outlook)| {
        let steers =
            ship.fate.status == Status::Active && (ship.condition.speed > 0 || outlook.can_jump);
        if !ship.fate.gone && !steers {
            burns.0.push((*ship.id, Burn::coast(ship.position.facing)));
        }
    });
}

pub(crate) fn fly(
    mut burns: ResMut<Burns>,
    mut ships: Query<Mover>,
    mut hits: ResMut<IncomingHits>,
    stage: Res<Stage>,
    roster: Res<Roster>,
    mut referee: Referee,
) {
    for (id, burn) in burns.0.drain(..) {
        let Ok(mut ship) = ships.get_mut(roster[id]) else { continue };
        let Position { hex: from, velocity, layer, .. } = *ship.position;
        let Flight { to, velocity, debris, end } =
            Flight::of(&stage.map, from, velocity, burn.thrust);
        *ship.position = Position { hex: to, facing: burn.facing, layer, velocity };
        ship.activity.moved = true;
        ship.activity.jumping = burn.jump;
        ship.activity.evasion = if burn.evade { Evasion::Trying } else { Evasion::Steady };
        referee.tell(id, ShipEvent::Flew { from, to, burn: burn.thrust });
        match end {
            FlightEnd::Aloft => hits.0.extend((0..debris).map(|_| (id, DEBRIS))),
            _ if ship.fate.status.is_out() => ship.fate.gone = true,
            FlightEnd::Crash => {
                referee.declare(id, &mut ship.fate, Status::Crashed, Some(Cause::HitPlanet))
            }
            FlightEnd::OffTheMap => referee.declare(id, &mut ship.fate, Status::Withdrawn, None),
        }
        if burn.jump && end == FlightEnd::Aloft {
            referee.tell(id, ShipEvent::JumpDeclared);
        }
    }
}

pub(crate) fn jump_out(mut ships: Query<Mover>, roster: Res<Roster>, mut referee: Referee) {
    roster.each(&mut ships, |mut ship| {
        if ship.activity.jumping && ship.fate.is_in_play() {
            referee.declare(*ship.id, &mut ship.fate, Status::Jumped, None);
        }
    });
}
