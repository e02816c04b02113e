//! Whether smoke would spoil more of the enemy's fire than of a side's own.

use ironwake_rules::{Hex, MapState, Order, Ship, SpecialOrder, View};
use smallvec::SmallVec;

use crate::{
    budget::{Budget, Work},
    evaluation::stake,
    firepower::Firepower,
    helm::Choice,
    threat_map::ThreatMap,
};

/// Of each side, the nearest ships whose fire it weighs.
const SHIPS_MINDED: usize = 4;
/// What it is worth to have smoke left for a worse moment.
const A_CHARGE: i32 = 250;

/// The ships around one that is about to move. Those that have yet to move can steer round smoke.
pub(crate) struct Crossfire<'a> {
    view: &'a View,
    ship: &'a Ship,
    /// For each ship that is placed, itself included, its guns against each of its enemies.
    batteries: Vec<(&'a Ship, SmallVec<[(&'a Ship, Firepower); SHIPS_MINDED]>)>,
}

impl<'a> Crossfire<'a> {
    /// `None` if no enemy near it has moved, or if it cannot afford to look.
    pub(crate) fn around(view: &'a View, ship: &'a Ship, budget: &Budget) -> Option<Self> {
        let nearest = |side| {
            let is_placed =
                |it: &&Ship| it.id == ship.id || (!it.awaits_move() && !view.is_unseen(it));
            let mut ships: SmallVec<[_; 8]> = view.fleet(side).filter(is_placed).collect();
            ships.sort_by_key(|it| (it.position.range_to(&ship.position), it.id != ship.id));
            ships.truncate(SHIPS_MINDED);
            ships
        };
        let (ours, theirs) = (nearest(ship.side), nearest(ship.side.enemy()));
        let sizing_up = |it: &&Ship| {
            Work::of_attack(view, it) * (4 * SHIPS_MINDED * view.class(it.id).weapons.len())
        };
        let work = ours.iter().chain(&theirs).map(sizing_up).sum();
        if !theirs.iter().any(|it| it.condition.can_fire) || work > budget.step() {
            return None;
        }
        budget.spend(work);
        let battery = |from: &'a Ship, targets: &[&'a Ship]| {
            let against =
                |&it: &&'a Ship| (it, Firepower::of(view, from, from.position.layer, it, 0));
            (from, targets.iter().map(against).collect())
        };
        let batteries = (ours.iter().map(|it| battery(it, &theirs)))
            .chain(theirs.iter().map(|it| battery(it, &ours)));
        Some(Self { view, ship, batteries: batteries.collect() })
    }

    /// The best of some moves to make with smoke, if any is the better for it.
    pub(crate) fn best_screen(
        &self,
        moves: impl Iterator<Item = Choice>,
        threats: &ThreatMap,
    ) -> Option<Choice> {
        let (view, ship) = (self.view, self.ship);
        let with_smoke = |Choice { mut order, score }| {
            let (smoke, after) = match &mut order {
                Order::Move { course, .. } => {
                    course.special = Some(SpecialOrder::MakeSmoke);
                    (view.smoke_of_course(ship, course), view.after_course(ship, course))
                }
                Order::Burn { burn, .. } => {
                    burn.special = Some(SpecialOrder::MakeSmoke);
                    (view.smoke_of_burn(ship, *burn), view.after_burn(ship, *burn))
                }
                _ => return None,
            };
            let clouds = MapState { objects: vec![smoke], ..MapState::default() };
            let gain =
                threats.score_of(self.gain(&after, |from, to| clouds.hides(from, to))) - A_CHARGE;
            (gain > 0).then_some(Choice { order, score: score + gain })
        };
        moves.filter_map(with_smoke).max_by_key(|choice| choice.score)
    }

    /// What the enemy's fire loses, less what its own side's does, once it is placed as `after`.
    fn gain(&self, after: &Ship, is_hidden: impl Fn(Hex, Hex) -> bool) -> i64 {
        let pose = |it: &Ship| if it.id == after.id { after } else { it }.position.pose();
        let losses = self.batteries.iter().map(|(from, targets)| {
            let (mut clear, mut clouded) = (0, 0);
            for (target, guns) in targets {
                let harm = guns.between(self.view, pose(from), pose(target));
                let worth = i64::from(harm) * i64::from(stake(self.view, target));
                clear = worth.max(clear);
                if worth > clouded && !is_hidden(pose(from).hex, pose(target).hex) {
                    clouded = worth;
                }
            }
            if from.side == after.side { clouded - clear } else { clear - clouded }
        });
        losses.sum()
    }
}
