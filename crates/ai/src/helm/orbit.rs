//! Piloting in orbit: staying out of the planet and on the map, and matching a prize's velocity.

use std::iter;

use ironwake_rules::{
    Burn, Facing, Flight, FlightEnd, Hex, Map, Order, Position, Ship, SpecialOrder, Status, View,
    geometry, longest_burn,
};
use smallvec::SmallVec;

use super::{
    choice::{Choice, RUIN, Shortlist},
    search::{Judge, MoveSearch},
};
use crate::{budget::Work, intent::Task};

const DEBRIS: i32 = 500;
const PRIZE: i32 = 700;
/// For a track that only working engines can get it out of.
const NO_SAFE_COAST: i32 = 120;
/// The rounds ahead for which it makes sure of a way out.
const FORESIGHT: usize = 4;
/// Longer burns than this are tried only along the six directions, and at ever wider steps.
const FINE_BURN: u32 = 3;

/// The thrusts worth trying, the shortest first. Their order turns with the ship, or ties would
/// favor one seat of a symmetric map.
pub(crate) fn burns(
    ship: &Ship,
    special: Option<SpecialOrder>,
) -> impl Iterator<Item = Hex> + use<> {
    let longest = longest_burn(ship, special);
    let lengths = iter::successors(Some(FINE_BURN + 1), |length| Some(length + 1 + length / 8));
    let coarse = (lengths.take_while(move |&length| length <= longest))
        .flat_map(|length| Facing::ALL.map(|way| way.ahead() * length.cast_signed()));
    let (fine, bow) = (Hex::ZERO.spiral_range(0..=longest.min(FINE_BURN)), ship.position.facing);
    fine.chain(coarse).map(move |thrust| thrust.rotate_cw(bow as u32))
}

/// Every facing, from the ship's own, for the same reason.
pub(crate) fn facings(ship: &Ship) -> [Facing; 6] {
    [0, 1, 2, 3, 4, 5].map(|sixths| ship.position.facing.turned(sixths))
}

pub(super) fn best_burns(
    search: &MoveSearch,
    special: Option<SpecialOrder>,
    count: usize,
    judge: &impl Judge,
) -> SmallVec<[Choice; 1]> {
    let MoveSearch { view, ship, plan, ref route, budget } = *search;
    let jump = plan.intent == Task::Jump;
    let can_face =
        |&facing: &Facing| ship.position.facing.turns_to(facing) <= ship.condition.turns_in_orbit();
    let (facings, mut shortlist) = (facings(ship), Shortlist::new(count));
    let end_of =
        |flight: Flight| Position { hex: flight.to, velocity: flight.velocity, ..ship.position };
    let line = Work::of_line(view, ship.position.velocity.ulength() + ship.condition.thrust());
    let places = burns(ship, special).map(|thrust| end_of(view.flight(ship, thrust)));
    let sieve = search.sieve(burns(ship, special).count(), judge.work() + line, places);
    let flights = budget.step().affords(line);
    let mut foresight = Foresight { map: view.map(), flights };
    for (_, thrust) in burns(ship, special).enumerate().filter(|&(index, _)| sieve.keeps(index)) {
        let flight = view.flight(ship, thrust);
        let at = |facing| Position { facing, ..end_of(flight) };
        // Of equal facings, the one toward its station serves best next round.
        let toward =
            |facing: Facing| geometry::dot(facing.ahead(), plan.station.zone.center - flight.to);
        let judged = facings.into_iter().filter(can_face).map(|it| (judge.score(&at(it)), it));
        let Some((score, facing)) = judged.max_by_key(|&(score, facing)| (score, toward(facing)))
        else {
            continue;
        };
        let score = score - route.cost(&at(facing))
            + PRIZE * i32::from(is_alongside_a_prize(view, ship, flight))
            - DEBRIS * flight.debris.cast_signed();
        if score > shortlist.bar {
            let leaves =
                jump || (plan.intent == Task::Run && plan.station.zone.contains(flight.to));
            let peril = match flight.end {
                FlightEnd::Crash => 2 * RUIN,
                FlightEnd::OffTheMap if plan.intent == Task::Withdraw => 0,
                FlightEnd::OffTheMap => RUIN,
                FlightEnd::Aloft if leaves => 0,
                FlightEnd::Aloft => foresight.peril(flight, ship.condition.thrust()),
            };
            shortlist.offer(score - peril, Burn { thrust, facing, special, jump });
        }
    }
    budget.spend(line * (flights - foresight.flights));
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

struct Foresight<'a> {
    map: &'a Map,
    /// How many more burns it can afford to try.
    flights: usize,
}

impl Foresight<'_> {
    fn peril(&mut self, flight: Flight, thrust: u32) -> i32 {
        let can_hover = || (flight.velocity + self.map.gravity(flight.to)).ulength() <= thrust;
        if flight.and_onward(self.map).nth(FORESIGHT).is_some_and(|it| it.end == FlightEnd::Aloft) {
            0
        } else if can_hover() || self.can_stay_aloft(flight, thrust.cast_signed(), FORESIGHT) {
            NO_SAFE_COAST
        } else {
            RUIN / 2
        }
    }

    /// Whether coasting, or full burns along the six directions, can keep it flying for some rounds.
    fn can_stay_aloft(&mut self, flight: Flight, thrust: i32, rounds: usize) -> bool {
        let full_burns =
            Facing::ALL.into_iter().filter(|_| thrust > 0).map(|way| way.ahead() * thrust);
        let saves_it = |burn| {
            let Some(left) = self.flights.checked_sub(1) else { return false };
            self.flights = left;
            let next = Flight::of(self.map, flight.to, flight.velocity, burn);
            self.can_stay_aloft(next, thrust, rounds - 1)
        };
        flight.end == FlightEnd::Aloft
            && (rounds == 0 || iter::once(Hex::ZERO).chain(full_burns).any(saves_it))
    }
}
