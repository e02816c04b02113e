//! The captain weighs what a ship could hit against what could hit it, wherever it could go.

use std::{cell::Cell, cmp::Reverse};

use ironwake_rules::{
    Evasion, Facing, Hex, Layer, Order, Pose, Position, Ship, Side, View, geometry,
};
use smallvec::{SmallVec, smallvec};

use crate::{
    ensign,
    firepower::Firepower,
    helm::{Choice, best_moves, burns, with_reach},
    intent::Plan,
    station::{Route, held_on},
    worth::stake,
};

/// In a crowd it minds only the nearest enemies.
const ENEMIES_MINDED: usize = 6;
/// How many of the places that an enemy could move to are tried.
const SAMPLES: usize = 12;

/// Ships far from the enemy learn least by waiting, so they go first. Then come the slow at sea and
/// the fast in orbit, which is what wins most simulated battles.
pub(crate) fn next_to_move(view: &View, side: Side) -> Option<&Ship> {
    let patience = if view.map().is_orbit() { -2 } else { 2 };
    view.fleet(side).filter(|ship| ship.awaits_move()).min_by_key(|ship| {
        let ranges = view.fleet(side.enemy()).map(|enemy| enemy.position.range_to(&ship.position));
        patience * ship.condition.speed.cast_signed() - ranges.min().unwrap_or(0).cast_signed()
    })
}

pub(crate) fn steer(view: &View, ship: &Ship) -> Order {
    let best = choices(view, ship, &Plan::of(view, ship), 1).into_iter().next();
    best.map_or_else(|| ensign::stand_still(view, ship), |choice| choice.order)
}

/// Its best few moves, evading or not, the best first.
pub(crate) fn choices(
    view: &View,
    ship: &Ship,
    plan: &Plan,
    count: usize,
) -> SmallVec<[Choice; 1]> {
    let route = Route::new(view, ship, plan.station);
    let mut appraisal = Appraisal::new(view, ship, plan);
    let pull = 2 * plan.pull();
    let search = |appraisal: &Appraisal, evade| {
        best_moves(view, ship, plan, evade, count, |at| {
            appraisal.of(at.pose()) - pull * route.error(at)
        })
    };
    let mut choices = search(&appraisal, false);
    if !appraisal.foes.is_empty() && view.check_evasion(ship).is_ok() {
        appraisal.suppose_evading(ship, plan);
        choices.extend(search(&appraisal, true));
        choices.sort_by_key(|choice| Reverse(choice.score));
        choices.truncate(count);
    }
    choices
}

struct Appraisal<'a> {
    view: &'a View,
    foes: SmallVec<[Foe<'a>; ENEMIES_MINDED]>,
    /// What the ship itself is worth.
    stake: i64,
    /// The harm times stake that counts as a score of 1.
    scale: i64,
    /// The weight of harm suffered, as a percentage of harm dealt.
    caution: i64,
}

struct Foe<'a> {
    ship: &'a Ship,
    stake: i64,
    /// Where it is, or a spread of the places that it could still move to.
    poses: SmallVec<[Pose; 16]>,
    /// For each pose, the last hex that it was sighted from, and whether the line was clear.
    sightings: SmallVec<[Cell<Option<(Hex, bool)>>; 16]>,
    ours: Firepower,
    theirs: Firepower,
    /// What it could do to another ship instead. Drawing its fire costs only the difference.
    otherwise: i64,
}

impl<'a> Appraisal<'a> {
    fn new(view: &'a View, ship: &Ship, plan: &Plan) -> Self {
        let reach = |it: &Ship| {
            let guns = view.class(it.id).weapons.iter().map(|weapon| weapon.range());
            (guns.max().unwrap_or(0), it.condition.speed + it.position.velocity.ulength())
        };
        let (our_guns, our_run) = reach(ship);
        let range = |enemy: &Ship| enemy.position.range_to(&ship.position);
        let mut near: SmallVec<[&Ship; 8]> = (view.fleet(ship.side.enemy()))
            .filter(|enemy| {
                let (guns, run) = reach(enemy);
                let run = if enemy.awaits_move() { run } else { 0 };
                !view.is_unseen(enemy) && range(enemy) <= guns.max(our_guns) + run + our_run
            })
            .collect();
        near.sort_by_key(|enemy| range(enemy));
        let foes =
            near.into_iter().take(ENEMIES_MINDED).map(|enemy| Foe::new(view, ship, plan, enemy));
        let foes: SmallVec<_> = foes.collect();
        let stake = i64::from(stake(view, ship));
        let salvos = foes.iter().map(|foe: &Foe| i64::from(foe.ours.at_best()) * foe.stake);
        let scale = salvos.fold(stake * 600, i64::max) / 1_000;
        // It grows bolder, or two captains would circle each other until the round limit.
        let caution = (90 - 4 * i64::from(view.turn().round.0)).max(25);
        Self { view, foes, stake, scale: scale.max(1), caution }
    }

    fn suppose_evading(&mut self, ship: &Ship, plan: &Plan) {
        let mut ship = ship.clone();
        ship.activity.evasion = Evasion::Trying;
        for foe in &mut self.foes {
            (foe.ours, foe.theirs) = exchange(self.view, &ship, plan, foe.ship);
        }
    }

    /// The best that it could do from a pose, less all that it would suffer there.
    fn of(&self, pose: Pose) -> i32 {
        let map = self.view.map();
        let (mut best, mut all, mut suffered) = (0, 0, 0);
        for foe in &self.foes {
            let (mut total, mut worst) = ((0, 0), (i64::MAX / 2, 0));
            for (&theirs, sighting) in foe.poses.iter().zip(&foe.sightings) {
                let is_clear = || match sighting.get() {
                    Some((from, is_clear)) if from == pose.hex => is_clear,
                    _ => {
                        let is_clear = map.is_clear_between(pose.hex, theirs.hex);
                        sighting.set(Some((pose.hex, is_clear)));
                        is_clear
                    }
                };
                let dealt = i64::from(foe.ours.along(pose, theirs, is_clear)) * foe.stake;
                let taken = i64::from(foe.theirs.along(theirs, pose, is_clear)) * self.stake;
                let taken = (taken - foe.otherwise).max(taken / 4);
                total = (total.0 + dealt, total.1 + taken);
                if dealt - taken < worst.0 - worst.1 {
                    worst = (dealt, taken);
                }
            }
            // An enemy that moves later will pick a good place, if not always the very best.
            let likely = |total: i64, worst: i64| (3 * total / foe.poses.len() as i64 + worst) / 4;
            let dealt = likely(total.0, worst.0);
            (best, all) = (best.max(dealt), all + dealt);
            suffered += likely(total.1, worst.1);
        }
        let dealt = best + (all - best) / 10;
        ((dealt - suffered * self.caution / 100) / self.scale).clamp(-50_000, 50_000) as i32
    }
}

impl<'a> Foe<'a> {
    fn new(view: &View, ship: &Ship, plan: &Plan, enemy: &'a Ship) -> Self {
        let plots = ship.position.layer == Layer::Submerged;
        let poses = match plots {
            true => smallvec![held_on(view, enemy).pose()],
            false if enemy.awaits_move() => spread(view, enemy, ship),
            false => smallvec![enemy.position.pose()],
        };
        let (ours, theirs) = exchange(view, ship, plan, enemy);
        let is_placed = |other: &&Ship| other.id != ship.id && !other.awaits_move();
        let in_reach = |other: &&Ship| other.position.range_to(&enemy.position) <= theirs.range + 2;
        let others =
            view.fleet(ship.side).filter(is_placed).filter(in_reach).take(3).map(|other| {
                let fire = Firepower::of(view, enemy, enemy.position.layer, other, 0);
                let harms =
                    poses.iter().map(|&from| fire.between(view.map(), from, other.position.pose()));
                i64::from(harms.max().unwrap_or(0)) * i64::from(stake(view, other))
            });
        let otherwise = others.max().unwrap_or(0) * 4 / 5;
        let sightings = smallvec![Cell::new(None); poses.len()];
        Self {
            ship: enemy,
            stake: stake(view, enemy).into(),
            poses,
            sightings,
            ours,
            theirs,
            otherwise,
        }
    }
}

/// Our guns against an enemy, and its guns against us.
fn exchange(view: &View, ship: &Ship, plan: &Plan, enemy: &Ship) -> (Firepower, Firepower) {
    let rounds_on = u32::from(ship.position.layer == Layer::Submerged);
    let us = Ship { position: Position { layer: plan.layer, ..ship.position }, ..ship.clone() };
    (
        Firepower::of(view, &us, plan.layer, enemy, rounds_on),
        Firepower::of(view, enemy, enemy.position.layer, &us, rounds_on),
    )
}

/// An even sample of the places that an enemy could move to. In orbit it is taken to face us.
fn spread(view: &View, enemy: &Ship, us: &Ship) -> SmallVec<[Pose; 16]> {
    let mut poses: SmallVec<[Pose; 16]> = if view.map().is_orbit() {
        let target = held_on(view, us).hex;
        let pose = |thrust| {
            let hex = view.flight(enemy, thrust).to;
            let facing =
                Facing::ALL.into_iter().max_by_key(|it| geometry::dot(it.ahead(), target - hex));
            Pose { hex, facing: facing.unwrap_or_default() }
        };
        burns(enemy, false)
            .step_by(burns(enemy, false).count().div_ceil(SAMPLES))
            .map(pose)
            .collect()
    } else {
        with_reach(view, enemy, false, |reach| {
            let step = reach.destinations().count().div_ceil(SAMPLES).max(1);
            reach.destinations().step_by(step).map(|to| to.pose).collect()
        })
    };
    if poses.is_empty() {
        poses.push(enemy.position.pose());
    }
    poses
}
