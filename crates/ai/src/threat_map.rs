//! What a ship could hit from a place, less what could hit it there.

use std::{array, cell::RefCell, collections::BTreeMap};

use ironwake_rules::{Facing, Hex, Layer, Pose, Position, Ship, SpecialOrder, View, geometry};
use smallvec::{SmallVec, smallvec};

use crate::{
    budget::{Budget, Work},
    evaluation::{WHOLE_SHIP, harms_of_boarding, is_to_be_captured, stake},
    firepower::{ByFacing, Firepower, Sightline},
    goals::destination,
    helm::{burns, facings, with_reach},
    intent::Plan,
    repertoire::Repertoire,
    station::held_on,
};

/// In a crowd it minds only the nearest enemies.
const ENEMIES_MINDED: usize = 6;
/// How many of the places that an enemy could move to are tried.
const SAMPLES: usize = 12;
/// It tries fewer, if that is the only way to afford this many hexes of its own.
const FEWEST_HEXES: usize = 24;
/// The most that one gun can score, which keeps every sum within an `i32`.
const BEST_GUN: i64 = 50_000;

pub(crate) struct ThreatMap<'a> {
    view: &'a View,
    foes: Vec<Foe<'a>>,
    /// What the ship itself is worth.
    stake: i64,
    /// The harm times stake that counts as a score of 1.
    scale: i64,
    /// The weight of harm suffered, as a percentage of harm dealt.
    caution: i32,
    work_a_hex: Work,
    /// The hexes appraised so far.
    known: RefCell<BTreeMap<[i32; 2], ByFacing>>,
}

type Poses = SmallVec<[Pose; SAMPLES]>;

struct Foe<'a> {
    ship: &'a Ship,
    stake: i64,
    /// Where it is, or a spread of the places that it could still move to.
    poses: Poses,
    ours: Firepower,
    theirs: Firepower,
    /// What it could do to another ship instead. Drawing its fire costs only the difference.
    otherwise: i64,
}

impl<'a> ThreatMap<'a> {
    pub(crate) fn new(
        view: &'a View,
        ship: &Ship,
        plan: &Plan,
        repertoire: Repertoire,
        budget: &Budget,
    ) -> Self {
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
        let everyone = || near.iter().copied().chain([ship]);
        let guns = everyone().map(|it| view.class(it.id).weapons.len()).max().unwrap_or(0);
        let longest = everyone().map(|it| reach(it).0).max().unwrap_or(0);
        let attack = everyone().map(|it| Work::of_attack(view, it)).max().unwrap_or(Work(0));
        // Up to seven batteries are rated for each foe, at two ranges.
        let sizing_up = attack * (14 * guns);
        near.truncate(budget.step().affords(sizing_up).min(ENEMIES_MINDED));
        budget.spend(sizing_up * near.len());
        let line = Work::of_line(view, longest) + Work::GUN * (3 * guns);
        let samples = budget.step().affords(line * (FEWEST_HEXES * near.len())).min(SAMPLES);
        let foe = |enemy: &&'a Ship| {
            let mut foe =
                Foe::new(view, ship, plan, enemy, likely_poses(view, enemy, ship, samples, budget));
            foe.theirs.add_boarders(boarders(view, enemy, ship));
            if repertoire == Repertoire::Full {
                foe.ours.add_boarders(boarders(view, ship, enemy));
            }
            foe
        };
        let foes: Vec<_> = near.iter().map(foe).collect();
        let work_a_hex = line * foes.iter().map(|foe| foe.poses.len()).sum();
        let stake = i64::from(stake(view, ship));
        let salvos = foes.iter().map(|foe| i64::from(foe.ours.at_best()) * foe.stake);
        let scale = (salvos.fold(stake * 600, i64::max) / 1_000).max(1);
        let caution = caution(view, ship);
        let known = RefCell::default();
        let mut threats = Self { view, foes, stake, scale, caution, work_a_hex, known };
        threats.foes.iter_mut().for_each(|foe| foe.otherwise /= scale);
        threats.turn_harm_into_score();
        threats
    }

    pub(crate) fn work_a_hex(&self) -> Work {
        self.work_a_hex
    }

    pub(crate) fn is_under_threat(&self) -> bool {
        self.foes.iter().any(|foe| foe.theirs.range > 0)
    }

    /// Rates every place again, for a ship that moves with this order.
    pub(crate) fn suppose(&mut self, order: SpecialOrder, ship: &Ship, plan: &Plan) {
        let mut ship = ship.clone();
        ship.activity.note_special(Some(order));
        for foe in &mut self.foes {
            (foe.ours, foe.theirs) = exchange(self.view, &ship, plan, foe.ship);
            foe.theirs.add_boarders(boarders(self.view, foe.ship, &ship));
        }
        self.turn_harm_into_score();
        self.known.get_mut().clear();
    }

    /// What some harm to the ship itself costs.
    pub(crate) fn score_of_harm(&self, harm: i32) -> i32 {
        self.score_of(i64::from(harm) * self.stake)
    }

    /// Of some harm times its victim's stake.
    pub(crate) fn score_of(&self, worth: i64) -> i32 {
        (worth / self.scale).clamp(-BEST_GUN, BEST_GUN) as i32
    }

    fn turn_harm_into_score(&mut self) {
        let score =
            |harm: i32, stake: i64| (i64::from(harm) * stake / self.scale).min(BEST_GUN) as i32;
        for foe in &mut self.foes {
            foe.ours.convert(|harm| score(harm, foe.stake));
            foe.theirs.convert(|harm| score(harm, self.stake));
        }
    }

    /// The best that it could do from a pose, less all that it would suffer there.
    pub(crate) fn of(&self, pose: Pose) -> i32 {
        let mut known = self.known.borrow_mut();
        let scores = known.entry(pose.hex.to_array()).or_insert_with(|| self.of_hex(pose.hex));
        scores[pose.facing as usize]
    }

    fn of_hex(&self, hex: Hex) -> ByFacing {
        let [mut best, mut all, mut suffered] = [ByFacing::default(); 3];
        for foe in &self.foes {
            let [dealt, taken] = foe.likely_exchange(self.view, hex);
            for facing in 0..6 {
                best[facing] = best[facing].max(dealt[facing]);
                all[facing] += dealt[facing];
                suffered[facing] += taken[facing];
            }
        }
        array::from_fn(|facing| {
            let dealt = best[facing] + (all[facing] - best[facing]) / 10;
            (dealt - suffered[facing] * self.caution / 100).clamp(-50_000, 50_000)
        })
    }
}

fn caution(view: &View, ship: &Ship) -> i32 {
    // It grows bolder, or two captains would circle each other until the round limit.
    let caution = 90 - 4 * view.turn().round.0.min(22).cast_signed();
    // An escort that hangs back leaves its convoy to take the fire.
    let is_an_escort = destination(view, ship).is_none()
        && view.fleet(ship.side).any(|ward| destination(view, ward).is_some());
    if is_an_escort { caution / 3 } else { caution }
}

impl<'a> Foe<'a> {
    fn new(view: &View, ship: &Ship, plan: &Plan, enemy: &'a Ship, poses: Poses) -> Self {
        let (ours, theirs) = exchange(view, ship, plan, enemy);
        let is_placed = |other: &&Ship| other.id != ship.id && !other.awaits_move();
        let in_reach = |other: &&Ship| other.position.range_to(&enemy.position) <= theirs.range + 2;
        let others =
            view.fleet(ship.side).filter(is_placed).filter(in_reach).take(3).map(|other| {
                let fire = Firepower::of(view, enemy, enemy.position.layer, other, 0);
                let harms =
                    poses.iter().map(|&from| fire.between(view, from, other.position.pose()));
                i64::from(harms.max().unwrap_or(0)) * i64::from(stake(view, other))
            });
        let otherwise = others.max().unwrap_or(0) * 4 / 5;
        Self { ship: enemy, stake: stake(view, enemy).into(), poses, ours, theirs, otherwise }
    }

    /// The score that we should deal from a hex, and the score that we should take there.
    fn likely_exchange(&self, view: &View, hex: Hex) -> [ByFacing; 2] {
        let longest = self.ours.range.max(self.theirs.range);
        let otherwise = self.otherwise.min(BEST_GUN) as i32;
        let (mut total, mut worst) = ([[0; 6]; 2], [[i32::MAX / 2; 6], [0; 6]]);
        for pose in &self.poses {
            let line = Sightline::between(view, hex, pose.hex, longest);
            let [dealt, taken] = line.map_or([[0; 6]; 2], |line| {
                let reply = |raking| {
                    let taken = self.theirs.along(line.reversed(), pose.facing, raking);
                    (taken - otherwise).max(taken / 4)
                };
                let plain = reply(false);
                let taken =
                    Facing::ALL.map(|ours| if line.rakes(ours) { reply(true) } else { plain });
                [self.ours.by_facing(line, line.rakes(pose.facing)), taken]
            });
            if self.poses.len() == 1 {
                return [dealt, taken];
            }
            for facing in 0..6 {
                total[0][facing] += dealt[facing];
                total[1][facing] += taken[facing];
                let is_worse = dealt[facing] - taken[facing] < worst[0][facing] - worst[1][facing];
                worst[0][facing] = if is_worse { dealt[facing] } else { worst[0][facing] };
                worst[1][facing] = if is_worse { taken[facing] } else { worst[1][facing] };
            }
        }
        // An enemy that moves later will pick a good place, if not always the very best.
        let per_pose = (3 << 16) / self.poses.len() as i64;
        let likely =
            |total: i32, worst: i32| (((i64::from(total) * per_pose) >> 16) as i32 + worst) / 4;
        [0, 1].map(|side| array::from_fn(|facing| likely(total[side][facing], worst[side][facing])))
    }
}

/// What a ship at sea stands to gain by boarding another, if it can still be given the order.
fn boarders(view: &View, ship: &Ship, target: &Ship) -> i32 {
    let is_free = ship.activity.special.is_none() && !view.map().is_orbit();
    let Some(boarding) = is_free.then(|| view.boarding_alongside(ship, target).ok()).flatten()
    else {
        return 0;
    };
    let [dealt, taken] = harms_of_boarding(&boarding, ship, target);
    // It gives up another order and some of its fire, and it may be held fast.
    dealt - taken - WHOLE_SHIP / 25
}

/// Our guns against an enemy, and its guns against us.
fn exchange(view: &View, ship: &Ship, plan: &Plan, enemy: &Ship) -> (Firepower, Firepower) {
    let rounds_on = u32::from(ship.position.layer == Layer::Submerged);
    let us = Ship { position: Position { layer: plan.layer, ..ship.position }, ..ship.clone() };
    (
        if is_to_be_captured(view, enemy) {
            Firepower::default()
        } else {
            Firepower::of(view, &us, plan.layer, enemy, rounds_on)
        },
        Firepower::of(view, enemy, enemy.position.layer, &us, rounds_on),
    )
}

/// Where an enemy will be when we fire: an even sample of the places that it could still move to.
/// In orbit it is taken to face us.
fn likely_poses(view: &View, enemy: &Ship, us: &Ship, samples: usize, budget: &Budget) -> Poses {
    let mut poses: Poses = if us.position.layer == Layer::Submerged {
        smallvec![held_on(view, enemy).pose()]
    } else if !enemy.awaits_move() {
        Poses::new()
    } else if view.map().is_orbit() {
        let target = held_on(view, us).hex;
        let pose = |thrust| {
            let hex = view.flight(enemy, thrust).to;
            let facing =
                facings(enemy).into_iter().max_by_key(|it| geometry::dot(it.ahead(), target - hex));
            Pose { hex, facing: facing.unwrap_or_default() }
        };
        burns(enemy, None).step_by(burns(enemy, None).count().div_ceil(samples)).map(pose).collect()
    } else {
        with_reach(view, enemy, None, (budget, ENEMIES_MINDED), |reach| {
            let step = reach.destinations().count().div_ceil(samples).max(1);
            reach.destinations().step_by(step).map(|to| to.pose).collect()
        })
    };
    if poses.is_empty() {
        poses.push(enemy.position.pose());
    }
    poses
}
