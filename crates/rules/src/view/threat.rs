//! What the enemy could do to a ship with the round's fire, from the attacks that would be rolled.

use std::{iter::Sum, ops::Add};

use super::{
    attack::{Attack, Chance},
    flight::{FlightEnd, longest_burn},
    knowledge::View,
    reach::Reach,
};
use crate::{
    basics::{Damage, Facing, Hex, Share, ShipId, geometry},
    state::{Ship, TorpedoRun},
    terms::{Layer, Pose, SpecialOrder, Status},
};

const CERTAIN: u64 = Chance::CERTAIN.0 as u64;

/// What some shots come to on average.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Expected {
    /// Each of these three is weighted by a `Chance`, and the damage is quadrupled too.
    hits: u64,
    damage: u64,
    toll: u64,
    pub raking: bool,
}

impl Expected {
    pub fn is_nothing(self) -> bool {
        self.hits == 0
    }

    pub fn hundredths_of_hits(self) -> u64 {
        self.hits.saturating_mul(100).div_ceil(CERTAIN)
    }

    /// Rounded to the nearest.
    pub fn damage(self) -> Damage {
        Damage(self.damage.saturating_add(2 * CERTAIN) / (4 * CERTAIN))
    }

    /// What its target's damage model makes of it.
    pub fn toll(self) -> Share {
        Share::of(self.toll, CERTAIN * u64::from(Share::WHOLE.0))
    }

    /// Orders salvos on one ship, even those that are more than enough to stop it.
    fn rank(self) -> (u64, u64) {
        (self.toll, self.damage)
    }
}

impl Add for Expected {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self {
            hits: self.hits.saturating_add(other.hits),
            damage: self.damage.saturating_add(other.damage),
            toll: self.toll.saturating_add(other.toll),
            raking: self.raking || other.raking,
        }
    }
}

impl Sum for Expected {
    fn sum<I: Iterator<Item = Self>>(all: I) -> Self {
        all.fold(Self::default(), Add::add)
    }
}

/// One enemy's fire, if it aims every weapon that bears at the ship.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Salvo {
    pub from: ShipId,
    /// Where it is, or the best place that it could move to.
    pub pose: Pose,
    /// It depends on a move that the enemy has yet to make.
    pub is_pending: bool,
    pub expected: Expected,
}

/// Rams, boarders, secret orders and unseen submarines are not counted.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Threat {
    /// The heaviest first.
    pub salvos: Vec<Salvo>,
    /// From the spreads that run through its hex with this round's fire.
    pub torpedoes: Expected,
    /// How many weapons were tried, each once for every place, for a caller that paces itself.
    pub work: usize,
}

impl Threat {
    /// From torpedoes, and from the enemies that will fire from where they are.
    pub fn settled(&self) -> Expected {
        let salvos = self.salvos.iter().filter(|salvo| !salvo.is_pending);
        self.torpedoes + salvos.map(|salvo| salvo.expected).sum()
    }

    /// If each of the others makes its best move as well.
    pub fn at_worst(&self) -> Expected {
        self.torpedoes + self.salvos.iter().map(|salvo| salvo.expected).sum()
    }
}

/// The end of one move that a ship could make.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct MoveEnd {
    pub pose: Pose,
    run: u32,
    special: Option<SpecialOrder>,
}

/// A ship's enemies in sight, and where each could yet go. It holds wherever that ship goes.
pub struct Foes(Vec<(Ship, Vec<MoveEnd>)>);

impl Foes {
    pub fn this_round(view: &View, ship: &Ship) -> Self {
        Self::of(view.clone(), ship)
    }

    /// For a plotted course, which is run before any of them moves again.
    pub fn next_round(view: &View, ship: &Ship) -> Self {
        let mut view = view.clone();
        for ship in &mut view.ships {
            (ship.activity.moved, ship.activity.special) = (false, None);
            ship.activity.grappled = ship.activity.grappled.saturating_sub(1);
        }
        Self::of(view, ship)
    }

    fn of(mut view: View, ship: &Ship) -> Self {
        let can_fire = |foe: &&Ship| !view.is_unseen(foe) && !foe.activity.jumping;
        let foes: Vec<Ship> = view.fleet(ship.side.enemy()).filter(can_fire).cloned().collect();
        // Whatever has yet to move may be out of their way by then.
        for other in view.ships.iter_mut().filter(|it| it.id == ship.id || it.awaits_move()) {
            other.fate.gone = true;
        }
        let mut reach = Reach::default();
        let with_stops = |foe: Ship| {
            let stops = if foe.awaits_move() { view.stops(&foe, &mut reach) } else { Vec::new() };
            (foe, stops)
        };
        Self(foes.into_iter().map(with_stops).collect())
    }
}

impl View {
    /// Every pose in which a ship's next move could leave it in the battle, flank speed counted.
    pub fn stops(&self, ship: &Ship, reach: &mut Reach) -> Vec<MoveEnd> {
        let flank = Some(SpecialOrder::FlankSpeed);
        let mut unordered = ship.clone();
        unordered.activity.special = ship.activity.special.filter(|_| !ship.activity.moved);
        let orders = [None, flank].into_iter();
        let mut stops = Vec::new();
        for special in orders.filter(|&it| self.check_maneuver(&unordered, it).is_ok()) {
            if self.map().is_orbit() {
                let turns = ship.condition.turns_in_orbit();
                let facings = Facing::ALL.into_iter();
                let facings = facings.filter(|&it| ship.position.facing.turns_to(it) <= turns);
                let thrusts = Hex::ZERO.range(longest_burn(ship, special));
                let flights = thrusts.map(|thrust| self.flight(ship, thrust));
                for hex in flights.filter(|it| it.end == FlightEnd::Aloft).map(|it| it.to) {
                    let poses = facings.clone().map(|facing| Pose { hex, facing });
                    stops.extend(poses.map(|pose| MoveEnd { pose, run: 0, special }));
                }
            } else if ship.status() == Status::Active {
                let ends = reach.search(self, ship, special).destinations();
                let ends = ends.filter(|to| self.map().contains(to.pose.hex));
                stops.extend(ends.map(|to| MoveEnd { pose: to.pose, run: to.hexes, special }));
            }
        }
        stops.sort_by_key(|stop| (stop.pose.hex.to_array(), stop.pose.facing as u8));
        stops.dedup_by_key(|stop| stop.pose);
        stops
    }

    /// Torpedoes that have yet to be launched come to nothing, since they strike in a later round.
    pub fn expected(&self, attack: &Attack, target: &Ship) -> Expected {
        let shots = if attack.runs { 0 } else { u64::from(attack.shots) };
        self.expected_of(attack, shots * u64::from(attack.chance().0), target)
    }

    fn expected_of(&self, attack: &Attack, hits: u64, target: &Ship) -> Expected {
        let info = self.info(target);
        let toll = target.harm.model.toll(&attack.hit, &info);
        Expected {
            hits,
            damage: hits.saturating_mul(info.quadruple_mean(&attack.hit)),
            toll: hits * u64::from(toll.0),
            raking: attack.hit.raking && hits > 0,
        }
    }

    /// To a ship that has made its move.
    pub fn threat(&self, ship: &Ship, foes: &Foes) -> Threat {
        let mut threat = Threat::default();
        if !ship.is_in_play() || ship.activity.jumping {
            return threat;
        }
        let runs = self.map_state.torpedoes().filter(|_| self.draws_water(ship));
        threat.torpedoes = runs.map(|run| self.torpedoed(ship, run)).sum();
        let range_from = |stop: &MoveEnd| geometry::distance(stop.pose.hex, ship.position.hex);
        let is_hidden = ship.activity.hidden_since.is_some();
        let could_sight = |(foe, stops): &(Ship, Vec<MoveEnd>)| {
            stops.iter().any(|stop| range_from(stop) <= self.lookout(foe))
        };
        if is_hidden && !foes.0.iter().any(could_sight) {
            return threat;
        }
        for (foe, stops) in &foes.0 {
            let weapons = &self.class(foe.id).weapons;
            let ready = (0..weapons.len()).filter(|&it| self.check_ready(foe, it).is_ok());
            let ready: Vec<usize> = ready.collect();
            let Some(longest) = ready.iter().map(|&it| weapons[it].range()).max() else { continue };
            let mut salvo = |foe: &Ship| {
                threat.work += ready.len();
                let bearing = (ready.iter().copied())
                    .filter(|&it| self.check_bears(foe, &foe.position, it, ship).is_ok());
                let attacks = bearing.map(|it| self.attack_from(foe, &foe.position, it, ship));
                Salvo {
                    from: foe.id,
                    pose: foe.position.pose(),
                    is_pending: is_hidden || !stops.is_empty(),
                    expected: attacks.map(|attack| self.expected(&attack, ship)).sum(),
                }
            };
            let best = if stops.is_empty() {
                Some(salvo(foe))
            } else {
                let mut moved = foe.clone();
                let nearest = u32::from(ship.position.layer == foe.position.layer)
                    * u32::from(!self.map().is_orbit());
                let near = stops.iter().filter(|it| (nearest..=longest).contains(&range_from(it)));
                let salvos = near.map(|stop| {
                    moved.position = foe.position.at(stop.pose);
                    moved.activity.special = foe.activity.special;
                    moved.activity.note_move(stop.run, stop.special);
                    salvo(&moved)
                });
                salvos.max_by_key(|salvo| salvo.expected.rank())
            };
            threat.salvos.extend(best.filter(|salvo| !salvo.expected.is_nothing()));
        }
        threat.salvos.sort_by_key(|salvo| std::cmp::Reverse(salvo.expected.rank()));
        threat
    }

    /// Ships that lie before it in the leg, and will stay there, take their share first.
    fn torpedoed(&self, ship: &Ship, run: &TorpedoRun) -> Expected {
        let leg = run.next_leg();
        let Some(place) = leg.iter().position(|&hex| hex == ship.position.hex) else {
            return Expected::default();
        };
        let chance = |ship| u64::from(self.torpedo_attack(run.from, run.weapon, ship).chance().0);
        let screen = leg[..place].iter().filter_map(|&hex| self.occupant(hex, Layer::Surface));
        let screen = screen.filter(|other| self.draws_water(other) && !other.awaits_move());
        let launched = u64::from(run.torpedoes) * CERTAIN;
        let left = screen.fold(launched, |left, other| left * (CERTAIN - chance(other)) / CERTAIN);
        let attack = self.torpedo_attack(run.from, run.weapon, ship);
        self.expected_of(&attack, left * chance(ship) / CERTAIN, ship)
    }

    /// How far off it sights a submerged submarine.
    pub fn lookout(&self, ship: &Ship) -> u32 {
        self.class(ship.id).lookout_on(ship.position.layer)
    }
}
