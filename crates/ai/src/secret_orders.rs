//! The special order of a ship that has kept it for the Fire phase: to aim for a part, brace, board
//! or rig. Each is worth the harm that it adds or saves, by its victim's stake.

use std::cell::OnceCell;

use ironwake_rules::{Attack, Hit, Order, Ship, SpecialOrder, Status, Track, View};
use smallvec::SmallVec;
use strum::VariantArray;

use crate::{
    evaluation::{
        WHOLE_SHIP, harm_of_attack, harm_of_hit, harms_of_boarding, is_to_be_captured, stake,
    },
    fire::FirePlan,
    rigging,
};

pub(crate) fn give_orders<'a>(
    view: &'a View,
    plan: &FirePlan<'a>,
    ships: impl Iterator<Item = &'a Ship>,
    orders: &mut Vec<Order>,
) {
    let reply = OnceCell::new();
    for ship in ships.filter(|it| it.status() == Status::Active && view.special(it).is_none()) {
        let salvos: SmallVec<[&Attack; 4]> =
            plan.salvos().filter(|(from, _)| *from == ship.id).map(|(_, it)| it).collect();
        let order = if plan.is_studied() {
            let reply = reply.get_or_init(|| FirePlan::foreseen(view, ship.side.enemy()));
            SecretOrders { view, ship, salvos: &salvos, reply }.best()
        } else {
            rule_of_thumb(view, ship, &salvos)
        };
        orders.extend(order.map(|order| Order::Special { ship: ship.id, order: Some(order) }));
    }
}

/// The ensign boards what it came for or what cannot resist, and rigs when it has nothing to fire.
fn rule_of_thumb(view: &View, ship: &Ship, salvos: &[&Attack]) -> Option<SpecialOrder> {
    let mut prizes = alongside(view, ship)
        .filter(|it| it.status() != Status::Active || is_to_be_captured(view, it));
    let prize = prizes.find(|it| {
        view.boarding(ship, it).map(|it| it.chances()).is_ok_and(|[wins, loses]| wins > loses)
    });
    let rig =
        || salvos.is_empty().then(|| rigging::best(view, ship)).flatten().map(|(_, order)| order);
    prize.map(|it| SpecialOrder::Board(it.id)).or_else(rig)
}

fn alongside<'a>(view: &'a View, ship: &Ship) -> impl Iterator<Item = &'a Ship> {
    view.ships()
        .iter()
        .filter(|it| it.side != ship.side && it.position.range_to(&ship.position) <= 1)
}

struct SecretOrders<'a, 'v> {
    view: &'a View,
    ship: &'a Ship,
    /// What it will fire.
    salvos: &'a [&'a Attack],
    /// What the enemy most likely will.
    reply: &'a FirePlan<'v>,
}

impl SecretOrders<'_, '_> {
    fn best(&self) -> Option<SpecialOrder> {
        let (view, ship) = (self.view, self.ship);
        let can_aim = self.salvos.iter().any(|attack| attack.can_be_aimed);
        let aims =
            Track::VARIANTS.iter().filter(|_| can_aim).map(|&part| (0, SpecialOrder::AimFor(part)));
        let brace =
            Some((self.saved_by_bracing(), SpecialOrder::Brace)).filter(|&(saved, _)| saved > 0);
        let boardings = alongside(view, ship)
            .filter_map(|it| Some((self.worth_of_boarding(it)?, SpecialOrder::Board(it.id))));
        // A round of its fire does about a sixth of the harm that stops its like.
        let a_round = || i64::from(stake(view, ship).max(100)) * i64::from(WHOLE_SHIP / 6);
        let rig = rigging::best(view, ship)
            .map(|(gain, order)| (i64::from(gain) * a_round() / 100, order));
        let plain = self.worth_of_fire(None);
        let options = aims.chain(brace).chain(boardings).chain(rig);
        let mut gains: SmallVec<[_; 8]> = options
            .map(|(gain, order)| (gain + self.worth_of_fire(Some(order)) - plain, order))
            .collect();
        gains.retain(|&mut (gain, _)| gain > plain / 20);
        gains.sort_by_key(|&(gain, _)| -gain);
        gains
            .into_iter()
            .map(|(_, order)| order)
            .find(|&order| view.check_special(ship, order).is_ok())
    }

    fn worth_of_fire(&self, order: Option<SpecialOrder>) -> i64 {
        let (view, mut ship) = (self.view, self.ship.clone());
        ship.activity.special = order;
        let worth = |salvo: &&Attack| {
            let target = view.ship(salvo.target);
            let attack = view.attack_from(&ship, &ship.position, salvo.weapon, target);
            i64::from(harm_of_attack(view, &attack, target)) * i64::from(stake(view, target))
        };
        self.salvos.iter().map(worth).sum()
    }

    fn saved_by_bracing(&self) -> i64 {
        let (view, ship) = (self.view, self.ship);
        let of_attack = |attack: &Attack| {
            let braced =
                Attack { hit: attack.hit.on_braced(view.rules().orders.brace.per_die), ..*attack };
            i64::from(harm_of_attack(view, attack, ship) - harm_of_attack(view, &braced, ship))
        };
        let of_hit = |hit: Hit| {
            i64::from(
                harm_of_hit(view, &hit, ship)
                    - harm_of_hit(view, &hit.on_braced(view.rules().orders.brace.per_die), ship),
            )
        };
        let is_seen = ship.activity.hidden_since.is_none();
        let gunfire =
            self.reply.salvos().filter(|(_, it)| is_seen && it.target == ship.id && !it.runs);
        let gunfire = gunfire.map(|(_, attack)| of_attack(attack)).sum::<i64>();
        let torpedoes =
            view.torpedoes_bound_for(ship).map(|it| of_attack(&Attack { runs: false, ..it }));
        let saved =
            gunfire + torpedoes.sum::<i64>() + view.incoming(ship.id).map(of_hit).sum::<i64>();
        // Its saves are easier too.
        saved * i64::from(stake(view, ship)) * if ship.outlook.on_the_brink { 3 } else { 2 } / 2
    }

    fn worth_of_boarding(&self, target: &Ship) -> Option<i64> {
        let (view, ship) = (self.view, self.ship);
        let [dealt, taken] = harms_of_boarding(&view.boarding(ship, target).ok()?, ship, target);
        let prize = match is_to_be_captured(view, target) {
            true => 5_000,
            // A hulk fires nothing, and is worth only its points.
            false => stake(view, target).max(100),
        };
        Some(
            i64::from(dealt) * i64::from(prize)
                - i64::from(taken) * i64::from(stake(view, ship).max(100)),
        )
    }
}
