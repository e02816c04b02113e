//! Piloting in orbit: staying out of the planet and on the map, and matching a prize's velocity.

use ironwake_rules::{
    Burn, Facing, Flight, FlightEnd, Hex, Map, Order, Position, Ship, Status, View, geometry,
    longest_burn,
};
use smallvec::SmallVec;

use super::choice::{Choice, RUIN, Shortlist};
use crate::intent::{Intent, Plan};

const DEBRIS: i32 = 500;
const PRIZE: i32 = 700;
/// For a track that only working engines can get it out of.
const NO_SAFE_COAST: i32 = 120;
/// The rounds ahead for which it makes sure of a way out.
const FORESIGHT: u32 = 4;
/// Longer burns than this are tried only along the six directions.
const FINE_BURN: u32 = 3;

/// The thrusts worth trying, the shortest first. Their order turns with the ship, or ties would
/// favor one seat of a symmetric map.
pub(crate) fn burns(ship: &Ship, evade: bool) -> impl Iterator<Item = Hex> + use<> {
    let longest = longest_burn(ship, evade);
    let coarse = (FINE_BURN + 1..=longest)
        .flat_map(|length| Facing::ALL.map(|way| way.ahead() * length.cast_signed()));
    let (fine, bow) = (Hex::ZERO.spiral_range(0..=longest.min(FINE_BURN)), ship.position.facing);
    fine.chain(coarse).map(move |thrust| thrust.rotate_cw(bow as u32))
}

/// Every facing, from the ship's own, for the same reason.
pub(crate) fn facings(ship: &Ship) -> [Facing; 6] {
    [0, 1, 2, 3, 4, 5].map(|sixths| ship.position.facing.turned(sixths))
}

pub(super) fn best_burns(
    view: &View,
    ship: &Ship,
    plan: &Plan,
    evade: bool,
    count: usize,
    judge: impl Fn(&Position) -> i32,
) -> SmallVec<[Choice; 1]> {
    let jump = plan.intent == Intent::Jump;
    let can_face =
        |&facing: &Facing| ship.position.facing.turns_to(facing) <= ship.condition.turns_in_orbit();
    let (facings, mut shortlist) = (facings(ship), Shortlist::new(count));
    for thrust in burns(ship, evade) {
        let flight = view.flight(ship, thrust);
        let at = |facing| Position {
            hex: flight.to,
            velocity: flight.velocity,
            facing,
            ..ship.position
        };
        // Of equal facings, the one toward its station serves best next round.
        let toward =
            |facing: Facing| geometry::dot(facing.ahead(), plan.station.zone.center - flight.to);
        let judged = facings.into_iter().filter(can_face).map(|it| (judge(&at(it)), it));
        let Some((score, facing)) = judged.max_by_key(|&(score, facing)| (score, toward(facing)))
        else {
            continue;
        };
        let score = score + PRIZE * i32::from(is_alongside_a_prize(view, ship, flight))
            - DEBRIS * flight.debris.cast_signed();
        if score > shortlist.bar {
            let leaves =
                jump || (plan.intent == Intent::Run && plan.station.zone.contains(flight.to));
            let peril = match flight.end {
                FlightEnd::Crash => 2 * RUIN,
                FlightEnd::OffTheMap if plan.intent == Intent::Withdraw => 0,
                FlightEnd::OffTheMap => RUIN,
                FlightEnd::Aloft if leaves => 0,
                FlightEnd::Aloft => peril(view.map(), flight, ship.condition.thrust()),
            };
            shortlist.offer(score - peril, Burn { thrust, facing, evade, jump });
        }
    }
    let choice = |(score, burn)| Choice { order: Order::Burn { ship: ship.id, burn }, score };
    shortlist.best.into_iter().map(choice).collect()
}

fn is_alongside_a_prize(view: &View, ship: &Ship, flight: Flight) -> bool {
    view.ships().iter().any(|hulk| {
        hulk.status() == Status::DeadInWater
            && hulk.side != ship.side
            && !hulk.fate.gone
            && hulk.position.velocity == flight.velocity
            && hulk.position.hex.unsigned_distance_to(flight.to) <= 1
    })
}

fn peril(map: &Map, flight: Flight, thrust: u32) -> i32 {
    if can_stay_aloft(map, flight, 0, FORESIGHT) {
        0
    } else if can_stay_aloft(map, flight, thrust.cast_signed(), FORESIGHT) {
        NO_SAFE_COAST
    } else {
        RUIN / 2
    }
}

/// Whether coasting, or full burns along the six directions, can keep it flying for some rounds.
fn can_stay_aloft(map: &Map, flight: Flight, thrust: i32, rounds: u32) -> bool {
    let full_burns = Facing::ALL.into_iter().filter(|_| thrust > 0).map(|way| way.ahead() * thrust);
    flight.end == FlightEnd::Aloft
        && (rounds == 0
            || [Hex::ZERO].into_iter().chain(full_burns).any(|burn| {
                can_stay_aloft(
                    map,
                    Flight::of(map, flight.to, flight.velocity, burn),
                    thrust,
                    rounds - 1,
                )
            }))
}
