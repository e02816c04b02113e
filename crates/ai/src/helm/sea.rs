//! Seamanship: keeping off the shoals, out of irons and out of friends' way, and diving, ramming
//! or landing at the end.

use std::cell::RefCell;

use ironwake_rules::{
    Course, Destination, Finish, Helm, Hex, Hit, Kind, Layer, Order, PointOfSail, Pose, Reach,
    STEERAGE_WAY, Ship, SpecialOrder, Track, View, geometry,
};
use smallvec::SmallVec;

use super::{
    choice::{Choice, RUIN, Shortlist},
    search::{Judge, MoveSearch},
    torpedoes::TorpedoDanger,
};
use crate::{
    budget::{Budget, Work},
    evaluation::{WHOLE_SHIP, harm_of_hit, priority},
    intent::{Plan, Task},
    route::{Route, SHOAL},
};

const DEAD_END: i32 = 350;
/// For stopping under the bow of a friend that has yet to move, or else will want to.
const IN_THE_WAY: [i32; 2] = [1_200, 200];
/// For the fire that a sailing ship loses by rolling where it lies.
const NO_WAY: i32 = 200;
const CHANGE_OF_DEPTH: i32 = 600;
const HOME_TO_REARM: i32 = 5_000;
/// Trying one way to a pose, and ranking it.
const WAY: Work = Work(50);

thread_local! {
    /// Only its memory is kept from one search to the next.
    static REACH: RefCell<Reach> = RefCell::default();
}

/// Shows `read` as much of a ship's reach as one of so many parts of a step will pay for.
pub(crate) fn with_reach<T>(
    view: &View,
    ship: &Ship,
    special: Option<SpecialOrder>,
    (budget, parts): (&Budget, usize),
    read: impl FnOnce(&Reach) -> T,
) -> T {
    REACH.with_borrow_mut(|reach| {
        let reach = reach.search_within(view, ship, special, budget.step().affords(WAY * parts));
        budget.spend(WAY * reach.ways_tried());
        read(reach)
    })
}

pub(super) fn best_courses(
    search: &MoveSearch,
    special: Option<SpecialOrder>,
    count: usize,
    judge: &impl Judge,
) -> SmallVec<[Choice; 1]> {
    let MoveSearch { view, ship, plan, ref route, budget } = *search;
    let pilot = Pilot::new(view, ship, plan, special);
    with_reach(view, ship, special, (budget, 1), |reach| {
        let mut shortlist = Shortlist::new(count);
        let places = reach.destinations().map(|to| ship.position.at(to.pose));
        // A hex is come to with about three facings, which are judged together.
        let sieve = search.sieve(reach.ways_tried() / 3, judge.work(), places);
        let (mut hex, mut ceiling) = (Hex::splat(i32::MAX), i32::MAX);
        for (index, to) in reach.destinations().enumerate() {
            if hex != to.pose.hex {
                hex = to.pose.hex;
                ceiling =
                    judge.ceiling(hex).map_or(i32::MAX, |score| score + pilot.most_to_gain(hex));
                if ceiling > shortlist.bar {
                    ceiling = ceiling.saturating_sub(route.least_cost(hex));
                }
            }
            if ceiling > shortlist.bar && sieve.keeps(index) {
                pilot.weigh(to, route, judge, &mut shortlist);
            }
        }
        let choice = |(score, (to, finish))| {
            let course = Course { finish, ..reach.course(to) };
            let order = match ship.position.layer {
                Layer::Submerged => Order::Plot { ship: ship.id, course: Some(course) },
                _ => Order::Move { ship: ship.id, course },
            };
            Choice { order, score }
        };
        shortlist.best.into_iter().map(choice).collect()
    })
}

struct Pilot<'a> {
    view: &'a View,
    ship: &'a Ship,
    plan: &'a Plan<'a>,
    helm: Helm<'a>,
    tracks: TorpedoDanger<'a>,
    /// The hexes that it has to cover to aim well.
    steerage_way: u32,
    /// What it would like to do on arriving, and what that is worth.
    wish: Option<(Finish, i32)>,
    /// Enemies within a move that it would pay to ram.
    rams: SmallVec<[(&'a Ship, i32); 2]>,
    /// The ships on its layer that it could end up next to.
    neighbors: SmallVec<[(Hex, &'a Ship); 8]>,
}

impl<'a> Pilot<'a> {
    fn new(view: &'a View, ship: &'a Ship, plan: &'a Plan, special: Option<SpecialOrder>) -> Self {
        let helm = view.helm(ship, special);
        let wish = match (plan.intent, ship.position.layer, plan.layer) {
            (Task::Rearm(carrier), ..) => Some((Finish::Recover(carrier), HOME_TO_REARM)),
            (_, Layer::Surface, Layer::Submerged) => Some((Finish::Dive, CHANGE_OF_DEPTH)),
            (_, Layer::Submerged, Layer::Surface) => Some((Finish::Surface, CHANGE_OF_DEPTH)),
            _ => None,
        };
        let afloat =
            |it: &Ship| view.class(it.id).kind.floats() && it.position.layer == Layer::Surface;
        let may_ram = afloat(ship)
            && matches!(
                plan.intent,
                Task::Fight | Task::Ram | Task::Hold | Task::Patrol | Task::Screen(_)
            );
        let is_near = |it: &&Ship| {
            it.id != ship.id
                && geometry::distance(it.position.hex, ship.position.hex) <= helm.range() + 1
        };
        let (mut rams, mut neighbors) = (SmallVec::new(), SmallVec::new());
        for other in view.obstacles(ship.position.layer).filter(is_near) {
            neighbors.push((other.position.hex, other));
            if may_ram && other.side != ship.side && other.is_in_play() && afloat(other) {
                let gain = worth_of_ram(view, ship, plan, other);
                if gain > 0 {
                    rams.push((other, gain));
                }
            }
        }
        let has_a_shot = plan
            .target
            .is_some_and(|it| it.position.range_to(&ship.position) <= plan.firepower.range + 2);
        let steerage_way = if helm.wind().is_some() && has_a_shot {
            STEERAGE_WAY.min(ship.condition.speed)
        } else {
            0
        };
        let tracks = TorpedoDanger::about(view, ship, plan);
        Self { view, ship, plan, helm, tracks, steerage_way, wish, rams, neighbors }
    }

    /// Kept apart, so that the loop which passes over most places stays small.
    #[inline(never)]
    fn weigh(
        &self,
        to: Destination,
        route: &Route,
        judge: &impl Judge,
        shortlist: &mut Shortlist<(Destination, Finish)>,
    ) {
        let ((finish, gain), at) = (self.finish(to), self.ship.position.at(to.pose));
        let score = judge.score(&at) - route.cost(&at) + gain - SHOAL * to.shoals.cast_signed();
        if score > shortlist.bar {
            let torpedoes = if finish == Finish::Dive { 0 } else { self.tracks.cost(to.pose.hex) };
            let rolling = NO_WAY * i32::from(to.hexes < self.steerage_way);
            let perils = self.peril(to.pose, route) + self.snarl(to) + torpedoes + rolling;
            shortlist.offer(score - perils, (to, finish));
        }
    }

    /// By any finish in a hex.
    #[inline]
    fn most_to_gain(&self, hex: Hex) -> i32 {
        let alongside =
            self.rams.iter().filter(|(it, _)| geometry::distance(it.position.hex, hex) == 1);
        alongside.fold(self.wish.map_or(0, |(_, gain)| gain), |most, &(_, gain)| most.max(gain))
    }

    #[inline]
    fn finish(&self, to: Destination) -> (Finish, i32) {
        let is_plain = self.wish.is_none() && self.rams.is_empty();
        if is_plain { (Finish::Stay, 0) } else { self.best_finish(to) }
    }

    fn best_finish(&self, to: Destination) -> (Finish, i32) {
        let ahead = to.pose.hex + to.pose.facing.ahead();
        let rammed = self.rams.iter().find(|(enemy, _)| enemy.position.hex == ahead);
        let is_legal =
            |&(finish, _): &_| self.view.check_finish(self.ship, to.pose, to.hexes, finish).is_ok();
        let wish = self.wish.or(rammed.map(|&(enemy, gain)| (Finish::Ram(enemy.id), gain)));
        wish.filter(is_legal).unwrap_or_default()
    }

    /// A ship can only go ahead, so one that has another under its bow loses a move to warping.
    fn snarl(&self, to: Destination) -> i32 {
        let (ship, Pose { hex, facing }) = (self.ship, to.pose);
        let cost_of = |other: &Ship| {
            let (there, is_a_friend) = (&other.position, other.side == ship.side);
            let is_under_way = other.is_in_play() && other.condition.speed > 0;
            if is_a_friend && is_under_way && there.hex + there.facing.ahead() == hex {
                IN_THE_WAY[usize::from(!other.awaits_move())]
            } else if there.hex == hex + facing.ahead() && (to.hexes == 0 || !is_under_way) {
                DEAD_END
            } else {
                0
            }
        };
        // With its station dead astern, the first turn toward it would seem to gain nothing.
        let dawdles = to.pose == ship.position.pose() && !self.plan.station.zone.contains(hex);
        let neighbors =
            self.neighbors.iter().filter(|&&(there, _)| geometry::distance(there, hex) == 1);
        neighbors.map(|(_, other)| cost_of(other)).sum::<i32>() + i32::from(dawdles)
    }

    /// What it costs to be left like this for the next move.
    fn peril(&self, pose: Pose, route: &Route) -> i32 {
        let (map, class) = (self.view.map(), self.view.class(self.ship.id));
        let ahead = pose.hex + pose.facing.ahead();
        let in_irons = |wind| PointOfSail::of(pose.facing, wind) == PointOfSail::InIrons;
        if self.plan.intent == Task::Run
            && self.plan.station.zone.contains(pose.hex)
            && map.contains(pose.hex)
        {
            0
        } else if !map.contains(pose.hex) {
            if self.plan.intent == Task::Withdraw { 0 } else { RUIN }
        } else if class.kind == Kind::Aircraft {
            // It cannot stop, so it needs room to turn.
            let room =
                [ahead, ahead + pose.facing.ahead()].into_iter().filter(|&hex| map.contains(hex));
            [RUIN / 2, 4 * DEAD_END, 0][room.count()]
        } else if route.counts_turns(pose.hex) {
            0
        } else if self.helm.wind().is_some_and(in_irons)
            || !map.contains(ahead)
            || self.helm.may_enter(ahead).is_err()
        {
            DEAD_END
        } else {
            i32::from(self.helm.risks_grounding(ahead)) * SHOAL / 2
        }
    }
}

/// The harm dealt less the harm taken, each by what its ship costs, against a round of gunfire.
fn worth_of_ram(view: &View, ship: &Ship, plan: &Plan, enemy: &Ship) -> i32 {
    let run = enemy.position.range_to(&ship.position).saturating_sub(1);
    let (dealt, taken) = Hit::ram_damage(view.class(ship.id), view.class(enemy.id), run);
    let loss = |damage, victim: &Ship| {
        let hit = Hit { damage, track: Some(Track::Hull), ..Hit::HARMLESS };
        let points = view.setup().unit(victim.id).points.0.max(1);
        i64::from(harm_of_hit(view, &hit, victim) * priority(view, victim) / 100)
            * i64::from(points)
    };
    let dodges = if enemy.condition.speed > 0 { enemy.condition.mnv_odds().needs } else { 0 };
    let gain = (loss(dealt, enemy) - 2 * loss(taken, ship)) * i64::from(12 - dodges) / 12;
    let salvo = i64::from(plan.firepower.at_best().max(WHOLE_SHIP / 10));
    let points = i64::from(view.setup().unit(enemy.id).points.0.max(1));
    (500 * gain / (salvo * points)).clamp(-1, 3_000) as i32
}
