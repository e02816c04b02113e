//! Any legal order but conceding. It is for tests, so it tries everything.

use ironwake_rules::{
    Burn, Course, Facing, Finish, Order, Ship, ShipId, Side, SpecialOrder, Track, View,
};
use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus};
use strum::VariantArray;

use crate::{
    budget::Budget,
    commander::Commander,
    helm::{burns, with_reach},
};

struct Dice(Xoshiro256PlusPlus);

impl Dice {
    fn new(seed: u64) -> Self {
        Self(Xoshiro256PlusPlus::seed_from_u64(seed))
    }

    fn one_in(&mut self, odds: u32) -> bool {
        self.0.random_range(0..odds) == 0
    }

    fn pick<T>(&mut self, items: impl IntoIterator<Item = T>) -> Option<T> {
        let mut items: Vec<T> = items.into_iter().collect();
        (!items.is_empty())
            .then(|| items.swap_remove(self.0.random_range(0..items.len() as u32) as usize))
    }

    fn course(&mut self, view: &View, ship: &Ship) -> Course {
        let special = (self.one_in(4) && view.check_maneuver(ship, Some(SpecialOrder::Evade)).is_ok()).then_some(SpecialOrder::Evade);
        with_reach(view, ship, special, (&Budget::of_a_move(view, ship.side), 1), |reach| {
            let Some(to) = self.pick(reach.destinations()) else { return Course::default() };
            let meetings = view.setup().ids().flat_map(|id| [Finish::Ram(id), Finish::Recover(id)]);
            let finishes =
                [Finish::Stay, Finish::Dive, Finish::Surface].into_iter().chain(meetings);
            let legal = finishes
                .filter(|&finish| view.check_finish(ship, to.pose, to.hexes, finish).is_ok());
            Course { finish: self.pick(legal).unwrap_or_default(), ..reach.course(to) }
        })
    }
}

pub(crate) struct Random {
    pub(crate) seed: u64,
}

impl Commander for Random {
    fn steer(&self, view: &View, ship: &Ship) -> Order {
        steer(view, ship, self.seed)
    }

    fn next_to_move<'a>(&self, view: &'a View, side: Side) -> Option<&'a Ship> {
        Dice::new(!self.seed).pick(view.fleet(side).filter(|ship| ship.awaits_move()))
    }

    fn standing_orders(&self, view: &View, side: Side, only: Option<ShipId>) -> Vec<Order> {
        let ships = view.fleet(side).filter(|ship| only.is_none_or(|id| id == ship.id));
        standing_orders(view, ships, self.seed)
    }
}

fn steer(view: &View, ship: &Ship, seed: u64) -> Order {
    let mut dice = Dice::new(seed);
    if !view.map().is_orbit() {
        return Order::Move { ship: ship.id, course: dice.course(view, ship) };
    }
    let special = (dice.one_in(4) && view.check_maneuver(ship, Some(SpecialOrder::Evade)).is_ok())
        .then_some(SpecialOrder::Evade);
    let now = ship.position.facing;
    let facings =
        Facing::ALL.into_iter().filter(|&to| now.turns_to(to) <= ship.condition.turns_in_orbit());
    let burn = Burn {
        thrust: dice.pick(burns(ship, special)).unwrap_or_default(),
        facing: dice.pick(facings).unwrap_or(now),
        special,
        jump: ship.outlook.can_jump && dice.one_in(20),
    };
    Order::Burn { ship: ship.id, burn }
}

fn standing_orders<'a>(
    view: &View,
    ships: impl Iterator<Item = &'a Ship>,
    seed: u64,
) -> Vec<Order> {
    let (mut dice, mut orders) = (Dice::new(seed), Vec::new());
    let anyone = || view.setup().ids().map(Some).chain([None]);
    for unit in ships {
        let ship = unit.id;
        let is_legal = |order: &Order| view.check(unit.side, order).is_ok();
        for weapon in 0..view.class(ship).weapons.len() {
            orders.extend(
                dice.pick(
                    anyone().map(|target| Order::Aim { ship, weapon, target }).filter(is_legal),
                ),
            );
        }
        let launch =
            dice.pick(anyone().map(|craft| Order::Launch { ship, craft }).filter(is_legal));
        let board = dice.pick(
            anyone()
                .map(|target| Order::Special { ship, order: target.map(SpecialOrder::Board) })
                .filter(is_legal),
        );
        orders.extend(launch.into_iter().chain(board));
        if is_legal(&Order::Plot { ship, course: Some(Course::default()) }) {
            let plot = Order::Plot { ship, course: Some(dice.course(view, unit)) };
            orders.extend(Some(plot).filter(is_legal));
        }
        let standing = [
            Order::Bail { ship, bailers: dice.0.random_range(0..=unit.harm.crew.all_fit()) },
            Order::Patch { ship, on: dice.one_in(2) },
            Order::Stabilize { ship, on: dice.one_in(2) },
        ];
        let call = dice.pick(Track::VARIANTS).map(|&track| Order::Call { ship, track });
        orders.extend(standing.into_iter().chain(call).filter(is_legal).filter(|_| dice.one_in(3)));
    }
    orders
}
