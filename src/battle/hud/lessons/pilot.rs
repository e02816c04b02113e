//! Finds the move that a lesson suggests, by trying the rules' own previews.

use std::{cmp::Reverse, collections::HashSet};

use ironwake_rules::{
    Attack, Burn, Course, Destination, Facing, Flight, FlightEnd, Hex, Map, Pose, Position, Reach,
    Ship, View, Zone, longest_burn,
};

/// The most poses that a search sails on from, which covers a lesson's map.
const MOST_POSES: usize = 2000;
/// An orbit has to last this many rounds to count as one.
const STEADY_ROUNDS: usize = 24;

/// The first move of the quickest way to a place that has any `worth`, and to the best of those.
/// Of equal ways it takes the shortest if one move will do, or else the one that starts with the
/// most headway: `toward` a hex or, under sail, close to the wind.
pub(super) fn course_to(
    view: &View,
    ship: &Ship,
    toward: Hex,
    worth: impl Fn(&Position) -> u32,
) -> Course {
    if let Some(course) = best_course(view, ship, |at| Some(worth(at)).filter(|&it| it > 0)) {
        return course;
    }
    let (mut reach, mut onward) = (Reach::default(), Reach::default());
    let mut firsts: Vec<_> = safe_water(view, reach.search(view, ship, None)).collect();
    let wind = view.helm(ship, None).wind();
    let leg =
        |to: &Destination| wind.map(|it| (to.pose.facing.turns_to(it).max(1), Reverse(to.hexes)));
    firsts.sort_by_key(|to| (leg(to), to.pose.hex.unsigned_distance_to(toward), to.hexes));
    let nearest = firsts.iter().copied().min_by_key(|to| to.pose.hex.unsigned_distance_to(toward));
    let key = |pose: Pose| (pose.hex, pose.facing as u8);
    let mut seen: HashSet<_> = firsts.iter().map(|to| key(to.pose)).collect();
    let mut ways: Vec<_> = firsts.iter().map(|&first| (first, first.pose)).collect();
    while !ways.is_empty() && seen.len() < MOST_POSES {
        let rated = ways.iter().map(|&(first, end)| (first, worth(&ship.position.at(end))));
        if let Some((first, 1..)) = rated.min_by_key(|&(_, worth)| Reverse(worth)) {
            return reach.course(first);
        }
        for (first, from) in std::mem::take(&mut ways) {
            let next = safe_water(view, onward.search(view, &placed(ship, from), None));
            ways.extend(next.filter(|to| seen.insert(key(to.pose))).map(|to| (first, to.pose)));
        }
    }
    nearest.map(|first| reach.course(first)).unwrap_or_default()
}

/// The best of this round's moves and the shortest of those, if any has a `worth`.
pub(super) fn best_course<T: Ord>(
    view: &View,
    ship: &Ship,
    worth: impl Fn(&Position) -> Option<T>,
) -> Option<Course> {
    let mut reach = Reach::default();
    let rated = safe_water(view, reach.search(view, ship, None))
        .filter_map(|to| Some(((Reverse(worth(&ship.position.at(to.pose))?), to.hexes), to)));
    let (_, best) = rated.min_by(|(one, _), (other, _)| one.cmp(other))?;
    Some(reach.course(best))
}

fn safe_water(view: &View, reach: &Reach) -> impl Iterator<Item = Destination> {
    reach.destinations().filter(|to| to.shoals == 0 && view.map().contains(to.pose.hex))
}

fn placed(ship: &Ship, pose: Pose) -> Ship {
    Ship { position: ship.position.at(pose), ..ship.clone() }
}

pub(super) fn attacks_from(
    view: &View,
    ship: &Ship,
    from: &Position,
    target: &Ship,
) -> impl Iterator<Item = Attack> {
    (0..view.class(ship.id).weapons.len())
        .filter(move |&weapon| view.check_bears(ship, from, weapon, target).is_ok())
        .map(move |weapon| view.attack_from(ship, from, weapon, target))
}

/// In proportion to the damage that it could expect to deal from there, and 0 if nothing bears.
pub(super) fn firepower(view: &View, ship: &Ship, from: &Position, target: &Ship) -> u32 {
    let weight = |attack: Attack| {
        let hit = attack.hit.damage.twice_mean().saturating_mul(2 + u32::from(attack.hit.raking));
        hit.saturating_mul(attack.shots * attack.chance().percent())
    };
    attacks_from(view, ship, from, target).map(weight).fold(0, u32::saturating_add)
}

/// Whether an enemy that stays in its hex could fire on this place, whichever way it turned.
pub(super) fn is_under_guns(view: &View, enemy: &Ship, at: &Position) -> bool {
    let mut weapons = view.class(enemy.id).weapons.iter();
    enemy.condition.can_fire
        && weapons.any(|it| it.reaches(at.layer) && enemy.position.range_to(at) <= it.range())
}

pub(super) fn rakes(view: &View, ship: &Ship, from: &Position, target: &Ship) -> bool {
    attacks_from(view, ship, from, target).any(|attack| attack.hit.raking)
}

/// How many of the ways that an enemy could face it could rake, a move on from `from`.
pub(super) fn rakes_in_reach(view: &View, ship: &Ship, from: &Position, enemy: &Ship) -> usize {
    let mut reach = Reach::default();
    reach.search(view, &placed(ship, from.pose()), None);
    let can_rake = |&facing: &Facing| {
        let enemy = placed(enemy, Pose { facing, ..enemy.position.pose() });
        safe_water(view, &reach).any(|to| rakes(view, ship, &from.at(to.pose), &enemy))
    };
    // The other three have the same keel lines.
    Facing::ALL[..3].iter().filter(|facing| can_rake(facing)).count()
}

/// The burn that leads to the best track, now or with one more burn. It burns no more than it must.
pub(super) fn best_burn(view: &View, ship: &Ship, zone: Option<Zone>) -> Burn {
    let (map, longest) = (view.map(), longest_burn(ship, None));
    let rank = |&thrust: &Hex| {
        let flight = view.flight(ship, thrust);
        let then = |thrust| Flight::of(map, flight.to, flight.velocity, thrust);
        let next = Hex::ZERO.range(longest).map(|thrust| track_worth(map, then(thrust), zone));
        let (now, is_aloft) = (track_worth(map, flight, zone), flight.end == FlightEnd::Aloft);
        let is_ideal = now == (STEADY_ROUNDS, STEADY_ROUNDS);
        let later = if is_ideal { Some(now) } else { next.max() };
        (is_aloft, is_ideal, now.0 == STEADY_ROUNDS, later, now, Reverse(thrust.ulength()))
    };
    let thrust = Hex::ZERO.range(longest).max_by_key(rank).unwrap_or_default();
    Burn { thrust, ..Burn::coast(ship.position.facing) }
}

/// How many of the coming rounds a coasting ship would end aloft, and how many in the zone.
fn track_worth(map: &Map, flight: Flight, zone: Option<Zone>) -> (usize, usize) {
    let track = flight.and_onward(map).take(STEADY_ROUNDS).filter(|it| it.end == FlightEnd::Aloft);
    track.fold((0, 0), |(aloft, inside), flight| {
        (aloft + 1, inside + usize::from(zone.is_none_or(|zone| zone.contains(flight.to))))
    })
}

/// How a ship's track ends if this burn is its last. `Aloft` is an orbit.
pub(super) fn end_of_track(view: &View, ship: &Ship, thrust: Hex) -> FlightEnd {
    let track = view.flight(ship, thrust).and_onward(view.map()).take(STEADY_ROUNDS);
    track.last().map_or(FlightEnd::Aloft, |flight| flight.end)
}
