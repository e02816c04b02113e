//! Any legal order but conceding. It is for tests, so it tries everything.

use ironwake_rules::{
    Burn, Course, Facing, Finish, Order, Phase, Pose, Ship, ShipId, Side, SpecialOrder, Timing,
    Track, View,
};
use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus};
use strum::VariantArray;

use crate::{
    budget::Budget,
    commander::Commander,
    helm::{burns, with_reach},
    repertoire::Repertoire,
};

struct RandomPlayer(Xoshiro256PlusPlus, Repertoire);

impl RandomPlayer {
    fn new(seed: u64, repertoire: Repertoire) -> Self {
        Self(Xoshiro256PlusPlus::seed_from_u64(seed), repertoire)
    }

    fn one_in(&mut self, odds: u32) -> bool {
        self.0.random_range(0..odds) == 0
    }

    fn pick<T>(&mut self, items: impl IntoIterator<Item = T>) -> Option<T> {
        let mut items: Vec<T> = items.into_iter().collect();
        (!items.is_empty())
            .then(|| items.swap_remove(self.0.random_range(0..items.len() as u32) as usize))
    }

    /// One of those that it could be given at this time, now and then.
    fn special(&mut self, view: &View, ship: &Ship, timing: Timing) -> Option<SpecialOrder> {
        let mut orders = if self.one_in(3) { view.special_orders(ship) } else { Vec::new() };
        orders.retain(|&order| order.timing() == timing && self.1.has(order));
        self.pick(orders)
    }

    fn course(&mut self, view: &View, ship: &Ship) -> Course {
        let special = self.special(view, ship, Timing::WithMove);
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
    pub(crate) repertoire: Repertoire,
}

impl Commander for Random {
    fn repertoire(&self) -> Repertoire {
        self.repertoire
    }

    fn steer(&self, view: &View, ship: &Ship) -> Order {
        steer(view, ship, RandomPlayer::new(self.seed, self.repertoire))
    }

    fn take_turn(&self, view: &View, ship: &Ship) -> Order {
        let rig = RandomPlayer::new(self.seed.rotate_left(1), self.repertoire).special(
            view,
            ship,
            Timing::AtOnce,
        );
        rig.map_or_else(
            || self.steer(view, ship),
            |rig| Order::Special { ship: ship.id, order: Some(rig) },
        )
    }

    fn next_to_move<'a>(&self, view: &'a View, side: Side) -> Option<&'a Ship> {
        RandomPlayer::new(!self.seed, self.repertoire)
            .pick(view.fleet(side).filter(|ship| ship.awaits_move()))
    }

    fn standing_orders(&self, view: &View, side: Side, only: Option<ShipId>) -> Vec<Order> {
        let ships = view.fleet(side).filter(|ship| only.is_none_or(|id| id == ship.id));
        let mut dice = RandomPlayer::new(self.seed, self.repertoire);
        match view.turn().phase {
            Phase::Deploy => {
                Vec::from_iter(dice.pick(ships).and_then(|ship| deploy(view, ship, &mut dice)))
            }
            _ => standing_orders(view, ships, dice),
        }
    }
}

fn deploy(view: &View, ship: &Ship, dice: &mut RandomPlayer) -> Option<Order> {
    let hex =
        dice.pick(view.map().hexes().filter(|&hex| view.check_deployment(ship, hex).is_ok()))?;
    Some(Order::Deploy { ship: ship.id, pose: Pose { hex, facing: dice.pick(Facing::ALL)? } })
}

fn steer(view: &View, ship: &Ship, mut dice: RandomPlayer) -> Order {
    if !view.map().is_orbit() {
        return Order::Move { ship: ship.id, course: dice.course(view, ship) };
    }
    let special = dice.special(view, ship, Timing::WithMove);
    let now = ship.position.facing;
    let facings =
        Facing::ALL.into_iter().filter(|&to| now.turns_to(to) <= ship.condition.turns_in_orbit());
    let burn = Burn {
        thrust: dice.pick(burns(ship, special)).unwrap_or_default(),
        facing: dice.pick(facings).unwrap_or(now),
        special,
        jump: ship.outlook.can_jump && dice.one_in(20),
    };
    // Not every burn ends alongside a tow.
    let is_legal = |burn| view.check(ship.side, &Order::Burn { ship: ship.id, burn }).is_ok();
    Order::Burn {
        ship: ship.id,
        burn: if is_legal(burn) { burn } else { Burn { special: None, ..burn } },
    }
}

fn standing_orders<'a>(
    view: &View,
    ships: impl Iterator<Item = &'a Ship>,
    mut dice: RandomPlayer,
) -> Vec<Order> {
    let mut orders = Vec::new();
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
        let special = dice
            .special(view, unit, Timing::WithFire)
            .or_else(|| dice.special(view, unit, Timing::AtOnce));
        orders.extend(
            launch.into_iter().chain(special.map(|it| Order::Special { ship, order: Some(it) })),
        );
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
